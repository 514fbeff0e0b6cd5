"""Where the pieces lie on a sheet of paper."""

from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil
from typing import Self

SMALLEST_TILE_MM, TILE_MM, LARGEST_TILE_MM = 30, 60, 90
"""Shop sets are about 60 mm. Two of the largest still fit across a page."""

MARGIN_MM = 10
"""Home printers leave up to 6 mm blank, and the cut marks need the rest."""

ROUND_GAP_MM = 4
"""Room to turn the scissors in. Square pieces touch, so that one cut serves two."""


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def size_mm(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)


@dataclass(frozen=True)
class Sheet:
    """A block of pieces in the very middle of the page, so that its back lies behind it however the page is turned."""

    paper: Paper
    piece_mm: float
    is_round: bool
    columns: int = 0
    rows: int = 0

    @classmethod
    def filled(cls, paper: Paper, piece_mm: float, *, is_round: bool) -> Self:
        empty = cls(paper, piece_mm, is_round)
        columns, rows = (int((side - 2 * MARGIN_MM + empty.gap_mm) / empty.pitch_mm) for side in paper.size_mm)
        return replace(empty, columns=columns, rows=rows)

    def cut_down_to(self, pieces: int) -> Self:
        """With no more rows than these need."""
        return replace(self, rows=min(self.rows, ceil(pieces / self.columns)))

    @property
    def gap_mm(self) -> float:
        return ROUND_GAP_MM if self.is_round else 0

    @property
    def pitch_mm(self) -> float:
        return self.piece_mm + self.gap_mm

    @property
    def block(self) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        width, height = (count * self.pitch_mm - self.gap_mm for count in (self.columns, self.rows))
        page_width, page_height = self.paper.size_mm
        return (page_width - width) / 2, (page_height - height) / 2, width, height

    @property
    def centres(self) -> list[tuple[float, float]]:
        """In reading order."""
        left, top = (edge + self.piece_mm / 2 for edge in self.block[:2])
        return [
            (left + column * self.pitch_mm, top + row * self.pitch_mm)
            for row in range(self.rows)
            for column in range(self.columns)
        ]
