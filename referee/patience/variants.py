"""Each face-up game, as its layout and its pairs."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from i18n import tr
from referee.cards import FACES, RANK, RANKS, SAME_PICTURE, Face, Match, Mismatch, Place, is_unnamed, rank_of
from referee.deck import grid, pair_off
from referee.patience import connect


def _shuffle(cards: Sequence[Face], places: Sequence[Place], chance: Random) -> list[Face]:
    return chance.sample(cards, len(cards))


@dataclass(frozen=True)
class Variant:
    name: str
    places: tuple[Place, ...]
    match: Match
    cards: tuple[Face, ...] = FACES
    """Those that the places do not hold are the stock. With none, the places are filled with pairs of pictures."""
    depth: int = 1
    """The cards in each place's own pile, of which the top one shows."""
    covered_by: Callable[[Place], Place | None] = lambda _: None
    """The place that must be empty before this one's card is free."""
    path: Callable[[Place, Place, Collection[Place]], connect.Path] | None = None
    """The line that must join a pair, given the places that hold cards."""
    arrange: Callable[[Sequence[Face], Sequence[Place], Random], list[Face]] = _shuffle
    """Puts the cards in the order in which a screen deals them."""
    reshuffles: bool = False
    """Whether a screen deals the remaining cards again when no move is left."""
    aim: str = ""
    """What is said as it starts."""

    @cached_property
    def unpaired(self) -> int:
        """How many cards have no partner, and are still there when the game is won."""
        return len(pair_off(self.cards, self.match)[1])


def _by_tens(a: Face, b: Face) -> Mismatch | None:
    values = sorted(RANKS.find(rank) + 1 for rank in map(rank_of, (a, b)) if rank)
    if len(values) < 2:
        return Mismatch.SUM
    low, high = values
    if 10 in (low, high):
        return Mismatch.TEN
    return None if low + high == 10 or low == high > 10 else Mismatch.SUM


def _have_names(a: Face, b: Face) -> bool:
    return not (is_unnamed(a) or is_unnamed(b))


TENS = Match(
    "tens",
    _by_tens,
    can_say=_have_names,
    rule=tr("Pairs make ten, or are two jacks, queens or kings."),
    reason=tr("they go together"),
)

_COLUMNS, _ROWS, _RESERVE = 8, 6, 4
_IN_COLUMNS = grid(_COLUMNS, _ROWS)
NESTOR_PLACES = grid(_COLUMNS, _ROWS + 1)[: len(_IN_COLUMNS) + _RESERVE]
"""Eight columns of six, in which no rank comes twice, and below them a reserve of four."""
_NESTOR_COVERS = dict(zip(_IN_COLUMNS, _IN_COLUMNS[_COLUMNS:], strict=False))


def _arrange_nestor(cards: Sequence[Face], places: Sequence[Place], chance: Random) -> list[Face]:
    """Deal as people do: pass over a card whose rank is in its column already, and begin again if only such remain."""
    while True:
        pack, dealt = chance.sample(cards, len(cards)), list[Face]()
        for index in range(len(_IN_COLUMNS)):
            column = dealt[index % _COLUMNS :: _COLUMNS]
            card = next((card for card in pack if not any(RANK.pairs(card, other) for other in column)), None)
            if card is None:
                break
            pack.remove(card)
            dealt.append(card)
        else:
            return dealt + pack


PATIENCES = {
    variant.name: variant
    for variant in (
        Variant("simple-pairs", grid(3, 3), RANK, aim=tr("Take two cards of the same rank.")),
        Variant(
            "block-ten",
            grid(3, 3),
            TENS,
            aim=tr("Take two cards that make ten, or two jacks, queens or kings. Tens stay."),
        ),
        Variant("patient-pairs", grid(5, 3)[:13], RANK, depth=4, aim=tr("Take two top cards of the same rank.")),
        Variant(
            "nestor",
            NESTOR_PLACES,
            RANK,
            covered_by=_NESTOR_COVERS.get,
            arrange=_arrange_nestor,
            aim=tr("Take two cards of the same rank, from the ends of the columns or the reserve."),
        ),
        Variant(
            "connect",
            grid(6, 8),
            SAME_PICTURE,
            cards=(),
            path=connect.path,
            arrange=connect.arrange,
            reshuffles=True,
            aim=tr("Join two that are the same, by a line with at most two bends."),
        ),
    )
}
