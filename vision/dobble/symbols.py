"""What might be a symbol on a flattened card.

Nothing tells the dot of a question mark from a small symbol beside it, so every likely grouping of the ink is offered.
The one that is found again on the other card was the right one.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import cv2
import numpy as np
from scipy.spatial.distance import cdist

from calibration.geometry import Array
from vision.dobble.paper import RADIUS_PX, REACH

STRENGTHS = (0.07, 0.18, 0.4)  # The first keeps a pale symbol whole, and the last parts symbols that nearly touch.
SPECK_PX = 14  # By area.
MOST_PARTS = 60
WIDEST_GAP_PX = 0.1 * RADIUS_PX  # Between the parts of one symbol.
OTHER_COLOUR = 4.0  # A gap counts for this much more for each unit of difference in hue.
SPREADS_PX = (0.035 * RADIUS_PX, 0.42 * RADIUS_PX)  # From the smallest of ten symbols to the largest of three.
INK_COVERS = (0.04, 0.7)  # The least and the most of a card.


@dataclass(frozen=True, eq=False)
class Blob:
    """Some of a card's ink, as the outlines of its parts."""

    outlines: tuple[Array, ...]
    colour: Array
    """The ink that it holds in each channel, added up."""
    moments: Array
    """Of its area: the sums of 1, x, y and x² + y²."""

    def __add__(self, other: Blob) -> Blob:
        return Blob(self.outlines + other.outlines, self.colour + other.colour, self.moments + other.moments)

    @property
    def area_px(self) -> float:
        return float(self.moments[0])

    @cached_property
    def centre(self) -> Array:
        return np.asarray(self.moments[1:3] / self.area_px)

    @cached_property
    def spread_px(self) -> float:
        """The root-mean-square radius."""
        return float(np.sqrt(max(self.moments[3] / self.area_px - self.centre @ self.centre, 0)))

    @property
    def is_symbol_sized(self) -> bool:
        return SPREADS_PX[0] < self.spread_px < SPREADS_PX[1]

    @cached_property
    def hue(self) -> Array:
        return np.asarray(self.colour / np.linalg.norm(self.colour))

    @cached_property
    def circle(self) -> tuple[Array, float]:
        """The smallest that holds it."""
        centre, radius_px = cv2.minEnclosingCircle(np.concatenate(self.outlines))
        return np.array(centre), radius_px


def looks_like_a_card(ink: Array) -> bool:
    """The smallest deck has three symbols to a card. A lid, a plate and a card's back have one picture, or none."""
    parts = _parts(ink, STRENGTHS[1])
    covered = sum(part.area_px for part in parts) / np.sum(REACH < 1)
    return sum(part.is_symbol_sized for part in parts) >= 3 and INK_COVERS[0] < covered < INK_COVERS[1]


def blobs_on(ink: Array) -> list[Blob]:
    blobs: list[Blob] = []
    for strength in STRENGTHS:
        for blob in _groupings(_parts(ink, strength)):
            if blob.is_symbol_sized and not any(_is_same(blob, other) for other in blobs):
                blobs.append(blob)
    return blobs


def _parts(ink: Array, strength: float) -> list[Blob]:
    blue, green, red = cv2.split(cv2.GaussianBlur(ink, (3, 3), 0.7))
    inked = (cv2.max(cv2.max(blue, green), red) > strength).view(np.uint8)
    outlines = sorted(cv2.findContours(inked, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], key=len, reverse=True)
    parts = (_part(ink, outline) for outline in outlines[:MOST_PARTS])
    return [part for part in parts if part.area_px > SPECK_PX]


def _part(ink: Array, outline: Array) -> Blob:
    left, top, width, height = cv2.boundingRect(outline)
    mask = cv2.drawContours(np.zeros((height, width), np.uint8), [outline], 0, 1, cv2.FILLED, offset=(-left, -top))
    y, x = np.nonzero(mask)
    x, y = x + left, y + top
    return Blob((outline[:, 0],), ink[y, x].sum(0) + 1e-6, np.array([len(x), x.sum(), y.sum(), x @ x + y @ y], float))


def _groupings(parts: list[Blob]) -> Iterator[Blob]:
    """The parts, and each group that forms as they are joined, those first that are near and of one colour."""
    yield from parts
    group_of = dict(enumerate(parts))
    for _, a, b in sorted(_gaps(parts)):
        first, second = group_of[a], group_of[b]
        if first is not second and (joined := first + second).spread_px < SPREADS_PX[1]:
            group_of = {part: joined if group in (first, second) else group for part, group in group_of.items()}
            yield joined


def _gaps(parts: list[Blob]) -> Iterator[tuple[float, int, int]]:
    for (i, a), (j, b) in combinations(enumerate(parts), 2):
        if np.hypot(*(a.circle[0] - b.circle[0])) < a.circle[1] + b.circle[1] + WIDEST_GAP_PX:
            gap_px = cdist(a.outlines[0][::3], b.outlines[0][::3]).min()
            if gap_px < WIDEST_GAP_PX:
                yield gap_px * (1 + OTHER_COLOUR * float(np.linalg.norm(a.hue - b.hue))), i, j


def _is_same(a: Blob, b: Blob) -> bool:
    near = np.hypot(*(a.centre - b.centre)) < 0.08 * a.spread_px
    return bool(near and abs(a.spread_px / b.spread_px - 1) < 0.07)
