"""The shapes in which the tiles are stacked, and which tile holds which."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from typing import NamedTuple

from i18n import tr
from referee.cards import Place


class Position(NamedTuple):
    """In tiles, from 0. A tile that lies across two rows or two columns has a half."""

    layer: int
    row: float
    column: float

    @property
    def place(self) -> Place:
        """Such as "G4-2": the column, the row and the layer."""
        return f"{ascii_uppercase[int(self.column)]}{int(self.row) + 1}-{self.layer + 1}"


class Neighbours(NamedTuple):
    above: frozenset[Place]
    left: frozenset[Place]
    right: frozenset[Place]


@dataclass(frozen=True)
class TileLayout:
    title: str
    heights: str
    """A row to a line. Each digit is a pile of so many tiles."""
    astride: tuple[Position, ...] = ()
    """The tiles that lie between the rows."""

    @cached_property
    def positions(self) -> dict[Place, Position]:
        """From the lowest layer up."""
        return {position.place: position for position in sorted([*self._piled(), *self.astride])}

    @property
    def size(self) -> tuple[int, int]:
        """In columns and rows."""
        rows = self.heights.split()
        return len(rows[0]), len(rows)

    def is_covered(self, place: Place, lying: Set[Place]) -> bool:
        return not lying.isdisjoint(self._neighbours[place].above)

    def is_free(self, place: Place, lying: Set[Place]) -> bool:
        """Nothing lies on it, and its left or its right side is open."""
        above, left, right = self._neighbours[place]
        return lying.isdisjoint(above) and (lying.isdisjoint(left) or lying.isdisjoint(right))

    def free(self, lying: Set[Place]) -> list[Place]:
        return [place for place in self.positions if place in lying and self.is_free(place, lying)]

    def _piled(self) -> Iterator[Position]:
        for row, line in enumerate(self.heights.split()):
            for column, height in enumerate(line.replace(".", "0")):
                yield from (Position(layer, row, column) for layer in range(int(height)))

    @cached_property
    def _neighbours(self) -> dict[Place, Neighbours]:
        return {place: _around(position, self.positions.values()) for place, position in self.positions.items()}


def _around(tile: Position, others: Iterable[Position]) -> Neighbours:
    near = [other for other in others if abs(other.row - tile.row) < 1 and abs(other.column - tile.column) <= 1]
    return Neighbours(
        frozenset(other.place for other in near if other.layer > tile.layer and abs(other.column - tile.column) < 1),
        frozenset(other.place for other in near if other.layer == tile.layer and other.column < tile.column),
        frozenset(other.place for other in near if other.layer == tile.layer and other.column > tile.column),
    )


LAYOUTS = {
    "turtle": TileLayout(
        # Translators: This and the next three are shapes in which Mahjong tiles are stacked.
        tr("Turtle"),
        """
        .111111111111..
        ...12222221....
        ..1123333211...
        .111234432111..
        .111234432111..
        ..1123333211...
        ...12222221....
        .111111111111..
        """,
        astride=(Position(0, 3.5, 0), Position(0, 3.5, 13), Position(0, 3.5, 14), Position(4, 3.5, 6.5)),
    ),
    "butterfly": TileLayout(
        tr("Butterfly"),
        """
        111...111
        1221.1221
        133212331
        .1223221.
        ..12321..
        .1221221.
        1221.1221
        111...111
        """,
    ),
    "pyramid": TileLayout(
        tr("Pyramid"),
        """
        .1111.
        112211
        123321
        123321
        123321
        112211
        .1111.
        """,
    ),
    "hill": TileLayout(
        tr("Little hill"),
        """
        .11.
        1221
        1331
        1221
        .11.
        """,
    ),
}
