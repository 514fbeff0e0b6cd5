"""The regular grid behind a tidy deal. It shows the perspective better than any one card can."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from calibration.geometry import CENTRED_SQUARE, Array, axes, fitted, is_convex, overlap, project, sides

FEWEST_CARDS = 5  # Four fit any perspective, and so prove nothing.
TIDY = 0.12  # Cells, from a card to its cell, on average.
SAME_CARD, SAME_SIDE = 0.6, 0.25  # An overlap, and a share of the side.


@dataclass(frozen=True, eq=False)
class Lattice:
    to_picture: Array
    card: Array
    """A card's outline, in cells, about its centre."""

    @classmethod
    def of(cls, cards: Array, cells: Array) -> Lattice | None:
        """For outlines that all start at their top left, at these (column, row). None if they lie too loosely."""
        if len(cards) < FEWEST_CARDS or min((np.bincount(line) > 1).sum() for line in cells.T) < 2:
            return None
        to_cells = fitted("projective", cards.mean(1), cells)
        flat = project(to_cells, cards)
        if not np.linalg.norm(flat.mean(1) - cells, axis=1).mean() < TIDY:
            return None
        return cls(np.linalg.inv(to_cells), CENTRED_SQUARE * np.median(sides(flat), axis=0))

    def straightened(self, outline: Array) -> Array:
        """The card as it would lie there if it were straight, unless it lies quite another way."""
        straight = project(self.to_picture, project(np.linalg.inv(self.to_picture), outline).mean(0) + self.card)
        if not is_convex(straight):
            return outline
        # On a busy cloth, a card with no border may be found with two sides right and two far aslant.
        slips = np.linalg.norm(axes(outline) - axes(straight), axis=1) / sides(straight)
        return straight if overlap(straight, outline) > SAME_CARD or slips.min() < SAME_SIDE else outline

    def next_to(self, cells: Array) -> list[Array]:
        """The outlines of the empty cells that touch these."""
        taken = {(column, row) for column, row in cells.tolist()}
        near = {(column + x, row + y) for column, row in taken for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        return [*filter(is_convex, (project(self.to_picture, self.card + cell) for cell in sorted(near - taken)))]
