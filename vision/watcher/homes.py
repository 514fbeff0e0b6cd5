"""Where each card belongs. A home moves with its card, when that is nudged or slid face down."""

from __future__ import annotations

import math
from collections.abc import Set

import numpy as np

from calibration.geometry import Array, aligned, area, axes, centre_of, overlap
from calibration.layout import Layout
from referee.cards import Place
from vision.evidence import Home
from vision.finder import SAME_CARD, SIZE_TOLERANCE, Find

OWN_CARD = 0.6  # Card sizes from a home, within which a back is that home's card.
NEXT_TO = 1.5  # An outline made this much larger takes in the table round it.
AT_HOME = 0.45  # Lying at a home is worth as much as this score from the finder.
UNMOVED = 0.8  # The overlap of two outlines of a card that has stayed put.


class Homes:
    """Everything here is in the table's coordinates."""

    def __init__(self, layout: Layout) -> None:
        self.places = [spot.name for spot in layout.spots]
        self._adopt(layout)

    def distances(self, outline: Array) -> Array:
        """From each home, in card sizes."""
        return np.asarray(np.hypot(*(self.centres - centre_of(outline)).T) / self.sizes)

    def owner(self, outline: Array, gone: Set[Place] = frozenset()) -> int | None:
        """The home whose card this is."""
        distances = np.where([place in gone for place in self.places], np.inf, self.distances(outline))
        return int(distances.argmin()) if distances.min() < OWN_CARD else None

    def weighed(self, find: Find, gone: Set[Place]) -> Find:
        """Scored anew, in the light of the deal. A card has a known size, and is expected at its home."""
        index = int(self.distances(find.outline).argmin())
        home = self.outlines[index]
        misfit = math.log(area(find.outline) / self.sizes[index] ** 2) / SIZE_TOLERANCE
        is_at_home = self.places[index] not in gone and overlap(home, find.outline) > SAME_CARD + 0.1
        return Find(find.outline, max(find.score / (1 + (1.5 * misfit) ** 4), AT_HOME * is_at_home))

    def upright(self, outline: Array) -> Array:
        """Started at the corner that lines it up with the nearest home."""
        return aligned(outline, axes(self.outlines[self.distances(outline).argmin()])[0])

    def move(self, index: int, card: Array) -> None:
        """The home keeps its shape if the card was found with quite another."""
        home = self.outlines[index]
        if overlap(home, card) < UNMOVED:
            outlines, moved = self.outlines.copy(), home - home.mean(0) + card.mean(0)
            outlines[index] = (moved + aligned(card, axes(home)[0])) / 2 if overlap(moved, card) > 0.7 else moved
            self._adopt(self.layout.moved_to(outlines, self.layout.size_px))

    def _adopt(self, layout: Layout) -> None:
        self.layout, self.outlines = layout, layout.outlines
        self.centres, self.sizes = self.outlines.mean(1), np.sqrt([area(outline) for outline in self.outlines])
        self.size, self.middle = float(np.median(self.sizes)), self.centres.mean(0)
        rows = np.column_stack([self.centres, self.sizes]).round().tolist()
        self.as_evidence = {place: Home(*row) for place, row in zip(self.places, rows, strict=True)}
