"""Naming a whole deck in one go, because it was laid out in order: suit after suit, and then any jokers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from i18n import tr
from referee.cards import JOKER, RANKS, Face, card, label, rank_of, suit_of
from referee.errors import Refused, Stale
from referee.forms import Json
from referee.inventory import FRENCH, RANK_SETS, SUIT_SETS, face_of, suits_of

MOST_JOKERS = 3
MOST_CONTRADICTED = 1 / 4
"""The share of the cards that may plainly be others. Beyond it the order is wrong, and not just some of the cards."""

_SUIT_WORDS = {suit for suits in SUIT_SETS for suit in suits} - set(FRENCH)


class Name(NamedTuple):
    face: Face
    sure: bool


@dataclass(frozen=True)
class Order:
    suits: Sequence[str] = FRENCH
    ranks: str = RANKS

    @classmethod
    def typed(cls, suits: str, ranks: str) -> "Order":
        """Such as "SHCD", "♥ ♠" or "coins,cups", and "9 10 J Q K A"."""
        words = suits.translate(str.maketrans("♠♥♣♦,", "SHCD ")).lower().replace("hearts", "h").split()
        named = tuple(suit for word in words for suit in ([word] if word in _SUIT_WORDS else word.upper()))
        if not any(_is_choice_from(named, known) for known in SUIT_SETS):
            raise Refused(
                tr(
                    "Give the suits of one deck in the order of their rows, each once, such as {example} or "
                    "coins,cups.",
                    example="".join(FRENCH),
                )
            )
        letters = "".join(ranks.upper().replace("10", "T").replace(",", " ").split())
        if not _is_choice_from(letters, RANKS):
            raise Refused(tr("Give the ranks from left to right, each once, such as {example}.", example=RANKS))
        return cls(named, letters)

    def as_typed(self) -> Json:
        return {"suits": ("" if set(self.suits) <= set(FRENCH) else ",").join(self.suits), "ranks": self.ranks}

    def fits(self, count: int) -> bool:
        return 0 <= count - len(self.suits) * len(self.ranks) <= MOST_JOKERS

    def faces(self, count: int) -> list[Face]:
        """For so many cards. One too many or too few would give every card after it the wrong name."""
        suited = [face_of(rank, suit) for suit in self.suits for rank in self.ranks]
        if not self.fits(count):
            raise Refused(
                tr(
                    "Cards in that order: {expected}. In the photos: {count}. Is one missing, or one too many?",
                    count=count,
                    expected=len(suited),
                )
            )
        return suited + [JOKER] * (count - len(suited))

    def names(self, known: Sequence[Face | None]) -> list[Name]:
        """A name for each card, given those that are known already. Where the two disagree, the name is unsure."""
        expected = list(self._each_suit_its_own_way(known))
        disputes = {
            index: face for index, face in enumerate(known) if face and not _may_be_named(face, expected[index].face)
        }
        if len(disputes) > max(2, MOST_CONTRADICTED * len(known)):  # Two are a single swap, however few the cards.
            index, face = next(iter(disputes.items()))
            first = {"read": label(face), "expected": label(expected[index].face)}
            raise Stale(
                tr(
                    "They don’t seem to lie in that order. Cards that differ: {count}. The first is {read}, "
                    "where that order has {expected}.",
                    count=len(disputes),
                    **first,
                )
            )
        # Cards that have only changed places with each other were read right. Any other may well have been misread.
        vacant = {expected[index].face for index in disputes}
        for index, face in disputes.items():
            expected[index] = Name(face if face in vacant else expected[index].face, sure=False)
        return expected

    def _each_suit_its_own_way(self, known: Sequence[Face | None]) -> Iterator[Name]:
        """A suit may run backwards, as two do in a new deck. If one does, a suit that shows neither way is unsure."""
        faces, length = self.faces(len(known)), len(self.ranks)
        rows = [slice(start, start + length) for start in range(0, length * len(self.suits), length)]
        leads = [_ranks_agreed(known[row], faces[row]) - _ranks_agreed(known[row], faces[row][::-1]) for row in rows]
        backwards = [lead < -1 for lead in leads]  # One card alone may have been misread.
        for row, lead, is_backwards in zip(rows, leads, backwards, strict=True):
            is_sure = abs(lead) > 1 or not any(backwards)
            yield from (Name(face, is_sure) for face in faces[row][:: -1 if is_backwards else 1])
        yield from (Name(joker, sure=True) for joker in faces[rows[-1].stop :])


def typed_face(name: str) -> Face:
    try:
        return card(name)
    except ValueError:
        advice = tr("{name} is not a card: give a rank and a suit, such as 7D, 10H or 7-coins, or joker.")
        raise Refused(advice.format(name=repr(name))) from None


def likeliest_orders(read: Sequence[Face | None]) -> list[Order]:
    """For each run of ranks that so many cards could be, the order of suits that was most nearly read. Best first."""
    all_suits = suits_of(read)

    def merit(order: Order) -> tuple[bool, int]:
        """One suit in four may agree by chance, and must not outweigh the order that was asked for."""
        faces = order.faces(len(read))
        suits_agreed = sum(suit_of(seen) == suit_of(face) for seen, face in zip(read, faces, strict=True) if seen)
        as_asked = (order.suits == all_suits[: len(order.suits)]) + (order.ranks in _USUAL_RUNS)
        return len(order.suits) == len(all_suits), suits_agreed + _ranks_agreed(read, faces) + len(read) // 4 * as_asked

    def orders(ranks: str) -> list[Order]:
        every = (Order(suits, ranks) for suits in permutations(all_suits, min(len(read) // len(ranks), 4)))
        return [order for order in every if order.suits and order.fits(len(read))]

    return sorted((max(found, key=merit) for ranks in _RUNS if (found := orders(ranks))), key=merit, reverse=True)


def _runs(ranks: str) -> list[str]:
    """The ways in which a suit is laid out, the usual one first. A deck with no twos has its aces high."""
    ace_low, ace_high, ten_high = ranks, ranks[1:] + "A", ranks[1:].replace("T", "") + "TA"
    rising = [ace_low, ace_high] if "2" in ranks else [ace_high, ace_low, ten_high]
    return rising + [run[::-1] for run in rising]


_RUNS = [run for ranks in RANK_SETS for run in _runs(ranks)]
_USUAL_RUNS = [_runs(ranks)[0] for ranks in RANK_SETS]


def _ranks_agreed(read: Sequence[Face | None], faces: Sequence[Face]) -> int:
    return sum(rank_of(seen) == rank_of(face) for seen, face in zip(read, faces, strict=True) if seen)


def _may_be_named(known: Face, name: Face) -> bool:
    """A family may give strange suits to the French ones as it pleases."""
    are_rivals = any({suit_of(known), suit_of(name)} <= set(suits) for suits in SUIT_SETS)
    return known == name if are_rivals else rank_of(known) == rank_of(name)


def _is_choice_from(chosen: Sequence[str], allowed: Sequence[str]) -> bool:
    return bool(chosen) and len(set(chosen) & set(allowed)) == len(chosen)
