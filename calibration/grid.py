"""Rows and columns from the outlines of cards, however the camera looks at them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.sparse.csgraph import connected_components

from calibration.geometry import (
    CENTRED_SQUARE,
    Array,
    aligned,
    area,
    axes,
    fitted,
    is_convex,
    overlap,
    project,
    seen_from,
    sides,
)
from calibration.layout import Layout, Spot
from referee import grid

FEWEST_CARDS = 5  # Four fit any perspective, and so prove nothing.
TIDY = 0.12  # Cells, from a card to its cell, on average.
SAME_CARD, SAME_SIDE = 0.6, 0.25  # An overlap, and a share of the side.

# Distances between centres, in card widths or heights.
USUAL_PITCH = 1.25
NEXT_DOOR = (0.8, 2.1)
IN_LINE = 0.4
SAME_DEAL = 3.2  # Far enough to reach across one empty place.
# Perspective makes the next row's cards at most this much larger, by area; a greater step is some other object.
AREA_STEP = 2.2


@dataclass(frozen=True, eq=False)
class Lattice:
    """The regular grid behind a tidy deal. It shows the perspective better than any one card can."""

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


def find_grid(outlines: Sequence[Array], size_px: tuple[int, int]) -> Layout:
    """Give every outline a row, a column and a name."""
    cards = _all_one_way(outlines)
    cells = _cells(cards)
    if lattice := Lattice.of(cards, cells):
        cards = np.array([lattice.straightened(card) for card in cards])
    placed = sorted(zip(cells[:, ::-1].tolist(), cards, strict=True), key=lambda pair: pair[0])
    columns, rows = cells.max(0) + 1
    names = grid(columns, rows)
    spots = (Spot(names[row * columns + column], row, column, card) for (row, column), card in placed)
    return Layout(tuple(spots), size_px)


def cells_of(outlines: Sequence[Array]) -> list[tuple[int, int]]:
    """Each outline's row and column, counted from 0. A card that lies in no grid gets the nearest free cell."""
    return [(row, column) for column, row in _cells(_all_one_way(outlines)).tolist()]


def vacancies(outlines: Sequence[Array]) -> list[Array]:
    """Where the grid has room for a card next to these: the likeliest places for one that was overlooked."""
    cards = _all_one_way(outlines)
    cells = _cells(cards)
    lattice = Lattice.of(cards, cells)
    return lattice.next_to(cells) if lattice else []


def the_deal(outlines: Sequence[Array], in_pairs: bool = True) -> list[int]:
    """Which outlines were dealt together, leaving out the likes of the card box and the rest of the pack."""
    cards = _all_one_way(outlines)
    areas = np.array([area(card) for card in cards])
    near = np.linalg.norm(seen_from(cards, cards.mean(1)), axis=2) < SAME_DEAL
    _, group = connected_components(near & (np.abs(np.log(areas / areas[:, None])) < np.log(AREA_STEP)), directed=False)
    dealt = np.flatnonzero(group == np.bincount(group).argmax())
    if in_pairs and len(dealt) % 2 and len(dealt) > 4:
        cells = _cells(cards[dealt])
        alone = ((cells == cells[:, None]).sum(1) == 1).any(1)
        if alone.sum() == 1:
            dealt = dealt[~alone]
    return [int(index) for index in dealt]


def _all_one_way(outlines: Sequence[Array]) -> Array:
    """Each outline started at its top left, where "top" is agreed between the cards even at 45°."""
    directions = axes(np.array(outlines))[..., 0] + 1j * axes(np.array(outlines))[..., 1]
    turn = np.angle((directions**4).sum()) / 4
    return np.array([aligned(outline, np.array([np.cos(turn), np.sin(turn)])) for outline in outlines], np.float32)


def _cells(cards: Array) -> Array:
    """Each card's (column, row), counted from 0, no two the same."""
    walked, pitch = _walk(cards)
    ideal = np.array(list(walked.values()))[:, None] + CENTRED_SQUARE / pitch
    spans_the_table = len(walked) >= max(4, len(cards) / 2)
    exact = project(fitted("projective" if spans_the_table else "affine", cards[list(walked)], ideal), cards.mean(1))
    exact = exact.clip(-len(cards), len(cards))
    low, high = np.floor(exact.min(0)).astype(int), np.ceil(exact.max(0)).astype(int)
    free = np.mgrid[low[0] : high[0] + 2, low[1] : high[1] + 2].reshape(2, -1).T
    # Leaving one's row costs more than leaving one's column: a short last row is often centred.
    _, chosen = linear_sum_assignment((((exact[:, None] - free) * (1, 2)) ** 2).sum(2))
    return np.column_stack([np.unique(line, return_inverse=True)[1] for line in free[chosen].T])


def _walk(cards: Array) -> tuple[dict[int, Array], Array]:
    """Step from card to neighbouring card, outwards from the middle. Returns the cells reached, and the pitch."""
    centres = cards.mean(1)
    offsets = seen_from(cards, centres)
    queue = [int(np.linalg.norm(centres - np.median(centres, 0), axis=1).argmin())]
    cells = {queue[0]: np.zeros(2)}
    strides: tuple[list[float], list[float]] = ([USUAL_PITCH], [USUAL_PITCH])
    for here in queue:
        for axis, sign in ((0, 1), (0, -1), (1, 1), (1, -1)):
            ahead = np.where(np.abs(offsets[here, :, 1 - axis]) < IN_LINE, sign * offsets[here, :, axis], 0)
            there = int(np.where(ahead > NEXT_DOOR[0], ahead, np.inf).argmin())
            if NEXT_DOOR[0] < ahead[there] < NEXT_DOOR[1] and there not in cells:
                cells[there] = cells[here] + sign * np.eye(2)[axis]
                strides[axis].append(ahead[there])
                queue.append(there)
    return cells, np.array([np.median(stride) for stride in strides])
