"""Every round card in one picture, and the symbol that each two share. Points are in pixels of the picture."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from calibration.geometry import Array
from vision.dobble.finder import FoundDisc, find_discs
from vision.dobble.matching import SymbolDescriptors, best_match
from vision.dobble.ovals import circle, placed, radii
from vision.dobble.paper import FROM_PIXELS, RADIUS_PX
from vision.dobble.symbols import Blob

Point = tuple[float, float]

OUTLINE_POINTS = 36


@dataclass(frozen=True)
class RoundCard:
    centre: Point
    outline: tuple[Point, ...]
    """Clockwise, round the rim."""


@dataclass(frozen=True)
class SharedSymbol:
    """Where two cards' common symbol is. If not `sure`, it is the best guess, and they may have none, or several."""

    cards: tuple[int, int]
    """Their positions among the reading's cards."""
    at: tuple[Point, Point]
    radius: tuple[float, float]
    sure: bool


@dataclass(frozen=True)
class RoundCardsReading:
    cards: tuple[RoundCard, ...]
    """In reading order."""
    shared: tuple[SharedSymbol, ...]


def read_round_cards(image_bgr: Array) -> RoundCardsReading:
    """Raises VisionError if there are more than MOST_CARDS."""
    discs = _in_reading_order(find_discs(image_bgr))
    descriptors = [SymbolDescriptors.on(disc) for disc in discs]
    shared = []
    for i, j in combinations(range(len(discs)), 2):
        match, sure = best_match(descriptors[i], descriptors[j])
        (at_i, radius_i), (at_j, radius_j) = _ring(match.a, discs[i]), _ring(match.b, discs[j])
        shared.append(SharedSymbol((i, j), (at_i, at_j), (radius_i, radius_j), sure))
    return RoundCardsReading(tuple(map(_card, discs)), tuple(shared))


def _in_reading_order(discs: list[FoundDisc]) -> list[FoundDisc]:
    """A row is the topmost card left, and those whose centres are level with some part of it."""
    left, ordered = sorted(discs, key=lambda disc: disc.rim[1, 2]), []
    while left:
        foot_px = left[0].rim[1, 2] + np.hypot(*left[0].rim[1, :2])
        ordered += sorted((disc for disc in left if disc.rim[1, 2] < foot_px), key=lambda disc: disc.rim[0, 2])
        left = [disc for disc in left if disc not in ordered]
    return ordered


def _card(disc: FoundDisc) -> RoundCard:
    return RoundCard(_point(disc.rim[:, 2]), tuple(map(_point, placed(disc.rim, circle(OUTLINE_POINTS)))))


def _ring(blob: Blob, disc: FoundDisc) -> tuple[Point, float]:
    centre, radius_px = blob.circle
    return _point(placed(disc.rim @ FROM_PIXELS, centre)), round(float(radius_px * radii(disc.rim)[0] / RADIUS_PX), 1)


def _point(point: Array) -> Point:
    return round(float(point[0]), 1), round(float(point[1]), 1)
