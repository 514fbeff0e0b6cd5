"""Which cards a deck lacks.

In a full deck every two symbols are together on one card. So two that never meet belong on a missing card, with others
that between them touch each card of the deck exactly once. Where that can be done in one way only, the card follows.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, count, islice

from referee.dobble.planes import deck_size

Card = tuple[str, ...]

MOST_STEPS = 100_000
"""Under a second's search. A deck that is nearly whole takes a few hundred; one with no cure could take for ever."""


class _NoWay(Exception):
    pass


def missing_cards(cards: Sequence[Card], order: int) -> list[Card] | None:
    """Those that follow from these sound ones, or None if no full deck holds them. A symbol never seen is "?1"."""
    deck, steps = list(cards), iter(range(MOST_STEPS))
    unseen = (f"?{number}" for number in count(1))
    try:
        while len(deck) < deck_size(order) and (known := _Search(deck, order, steps).forced()):
            deck.append((*known, *islice(unseen, order + 1 - len(known))))
    except _NoWay:
        return None
    return sorted(tuple(sorted(card, key=lambda symbol: (symbol[0] == "?", symbol))) for card in deck[len(cards) :])


class _Search:
    """A set of cards is an integer, with a bit for each."""

    def __init__(self, deck: Sequence[Card], order: int, steps: Iterator[int]) -> None:
        self._deck, self._size, self._steps = deck, order + 1, steps
        self._cards_of: dict[str, int] = {}
        for number, card in enumerate(deck):
            for symbol in card:
                self._cards_of[symbol] = self._cards_of.get(symbol, 0) | 1 << number
        self._unseen = deck_size(order) - len(self._cards_of)

    def forced(self) -> Card | None:
        """The known symbols of a card that must be missing. None if no card is certain, or the steps have run out."""
        if self._unseen < 0:
            raise _NoWay
        for one, other in combinations(sorted(self._cards_of), 2):
            if self._cards_of[one] & self._cards_of[other]:
                continue
            ways = list(islice(self._ways((one, other), self._cards_of[one] | self._cards_of[other]), 2))
            if next(self._steps, None) is None:
                break
            if not ways:
                raise _NoWay
            if len(ways) == 1 and 2 * len(ways[0]) > self._size:  # A card of mostly stand-ins would tell nothing.
                return ways[0]
        return None

    def _ways(self, chosen: Card, touched: int) -> Iterator[Card]:
        untouched = ~touched & (1 << len(self._deck)) - 1
        if not untouched:
            if len(chosen) + self._unseen >= self._size:
                yield chosen
        elif len(chosen) < self._size and next(self._steps, None) is not None:
            for symbol in self._deck[untouched.bit_length() - 1]:
                if not touched & self._cards_of[symbol]:
                    yield from self._ways((*chosen, symbol), touched | self._cards_of[symbol])
