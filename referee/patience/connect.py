"""Connect's line of at most two bends, and deals in which every card can be joined to a partner."""

from collections.abc import Collection, Sequence
from itertools import combinations, pairwise
from random import Random

from referee.cards import SAME_PICTURE, Face, Place
from referee.deck import cell, pair_off

Cell = tuple[int, int]
Path = tuple[Cell, ...]
"""The ends and bends of a line, as (row, column). It may run one step outside the grid."""


def path(a: Place, b: Place, filled: Collection[Place]) -> Path:
    """The shortest line from one place to another through empty ones, or () if it would take three bends."""
    start, end = cell(a), cell(b)
    blocked = {cell(place) for place in filled} - {start, end}
    rows, columns = zip(start, end, *blocked, strict=True)
    # Every such line has a middle stretch along one row or one column. The other two stretches may have no length.
    lines = [
        *((start, (row, start[1]), (row, end[1]), end) for row in range(min(rows) - 1, max(rows) + 2)),
        *((start, (start[0], column), (end[0], column), end) for column in range(min(columns) - 1, max(columns) + 2)),
    ]
    clear = [tuple(dict.fromkeys(line)) for line in lines if _is_clear(line, blocked)]
    return min(clear, key=lambda line: (_length(line), len(line)), default=())


def arrange(cards: Sequence[Face], places: Sequence[Place], chance: Random) -> list[Face]:
    """Clear a board of blank cards by legal moves, and give each two that leave together one picture.

    There is always a move: the top cards of two columns join above the grid, and neighbours in a column directly.
    """
    pictures = [cards[index] for index, _ in pair_off(cards, SAME_PICTURE)[0]]
    left, faces = list(places), dict[Place, Face]()
    for picture in chance.sample(pictures, len(pictures)):
        chance.shuffle(left)
        for place in next(two for two in combinations(left, 2) if path(*two, left)):
            left.remove(place)
            faces[place] = picture
    return [faces[place] for place in places]


def _is_clear(line: Path, blocked: set[Cell]) -> bool:
    return not any(
        (row, column) in blocked
        for (row_a, column_a), (row_b, column_b) in pairwise(line)
        for row in range(min(row_a, row_b), max(row_a, row_b) + 1)
        for column in range(min(column_a, column_b), max(column_a, column_b) + 1)
    )


def _length(line: Path) -> int:
    return sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(line))
