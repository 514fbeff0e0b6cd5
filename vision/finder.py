"""Where in a picture there may be cards."""

from __future__ import annotations

import math
import statistics
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress

import cv2
import numpy as np
from scipy.special import expit

from calibration.geometry import Array, area, centre_of, encroachment, is_convex, overlap
from vision import networks
from vision.conventions import CELL_PX, CENTRE, FINDER_BLOCK_PX, OFFSET, SHAPE, corners_of
from vision.pictures import shrunk

FAINTEST = 0.2  # Low, because the reader has the last word on every outline.
CLEAR_FIND = 0.5
SIDES_PX = (768, 384, 192, 96)  # Between them, cards from a fortieth of the picture's length to all of its width.
SIZE_STEP = 1.8  # By area, the most between neighbouring cards.
BEST_SIZE_PX = 45  # The root of a card's area, at which the finder does best.
WATCHED_SIZE_PX = 38  # A little smaller, for speed, in play.
SAME_CARD = 0.55  # The overlap of two finds of one card.
CROWDING = 0.35  # Of a card, under all its neighbours. Dealt cards may touch, and their outlines are a little off.
SIZE_TOLERANCE = 0.55  # In the logarithm of the area. Half a card is 0.7 off.
MOST_FINDS = 200


@dataclass(frozen=True, eq=False)
class Find:
    outline: Array
    score: float


def find_cards(image_bgr: Array, longest_sides_px: Iterable[int], finder: str) -> list[Find]:
    """Have this network look at the picture at each of these sizes. Best first, one outline to a card."""
    finds = [find for side_px in longest_sides_px for find in _at_size(image_bgr, side_px, finder)]
    finds = sorted(finds, key=lambda find: -find.score)[: 3 * MOST_FINDS]
    centres = centre_of(np.reshape([find.outline for find in finds], (-1, 4, 2)))
    spare = np.zeros(len(finds), bool)
    # OpenCV's NMSBoxesRotated counts a box inside another as the same box, so a pip would put out its card.
    for index, find in enumerate(finds):
        near = np.hypot(*(centres[:index] - centres[index]).T) < math.sqrt(area(find.outline)) / 2
        rivals = np.flatnonzero(near & ~spare[:index])
        spare[index] = any(overlap(find.outline, finds[rival].outline) > SAME_CARD for rival in rivals)
    return [*compress(finds, ~spare)][:MOST_FINDS]


def find_within(image_bgr: Array, area_px: Array, cards: Array, finder: str) -> list[Find]:
    """In and round one part of the picture, for cards of about the size of these."""
    card_px = math.sqrt(statistics.median(map(area, cards)))
    low, high = np.maximum([area_px.min(0) - card_px / 2, area_px.max(0) + card_px / 2], 0).astype(int)
    part = image_bgr[low[1] : high[1], low[0] : high[0]]
    if min(part.shape[:2]) < card_px:
        return []
    finds = find_cards(part, [round(max(part.shape) * WATCHED_SIZE_PX / card_px)], finder)
    return [Find(find.outline + low.astype(np.float32), find.score) for find in finds]


def find_at_any_size(image_bgr: Array, finder: str) -> list[Find]:
    """For a photograph, of which nothing is known. If its cards prove to be small, it looks more closely."""
    finds = find_cards(image_bgr, SIDES_PX, finder)
    clear = [find.outline for find in finds if find.score > CLEAR_FIND]
    if clear and (closer_px := sides_for(image_bgr, clear)[0]) > 1.3 * SIDES_PX[0]:
        return find_cards(image_bgr, (closer_px, *SIDES_PX), finder)
    return finds


def side_by_side(finds: list[Find]) -> list[Find]:
    """The finds that can be cards of one deal, scored anew: not half a card, nor two, nor the gap between two."""
    weighed = [Find(find.outline, find.score * fit) for find, fit in zip(finds, _fit_in_size(finds), strict=True)]
    kept: list[Find] = []
    for find in sorted(weighed, key=lambda find: -find.score):
        if find.score > FAINTEST and sum(encroachment(find.outline, other.outline) for other in kept) < CROWDING:
            kept.append(find)
    return kept


def _fit_in_size(finds: list[Find]) -> list[float]:
    """From 0 to 1, how well each agrees with the rest. On a flat table, size changes evenly across the picture."""
    if len(finds) < 6:
        return [1.0] * len(finds)
    sizes, trust = np.log([area(find.outline) for find in finds]), np.array([find.score**2 for find in finds])
    centres = np.array([find.outline.mean(0) for find in finds])
    terms = np.column_stack([np.ones(len(finds)), centres - centres.mean(0)])
    fit = np.ones(len(finds))
    for _ in range(4):
        weights = trust * fit
        slope = np.linalg.lstsq(terms * weights[:, None], sizes * weights, rcond=None)[0]
        fit = 1 / (1 + ((sizes - terms @ slope) / SIZE_TOLERANCE) ** 4)
    return [float(each) for each in fit]


def sides_for(image_bgr: Array, outlines: Iterable[Array]) -> list[int]:
    """The sizes at which to look for cards like these: one, or two if the near ones are much larger than the far."""
    far_px, near_px = np.sqrt(np.percentile([area(outline) for outline in outlines], [15, 85]))
    cards_px = [far_px, near_px] if near_px > 1.4 * far_px else [np.sqrt(far_px * near_px)]
    return [int(np.clip(max(image_bgr.shape[:2]) * BEST_SIZE_PX / card_px, 64, 1600)) for card_px in cards_px]


def _at_size(image_bgr: Array, longest_px: int, finder: str) -> list[Find]:
    scale = longest_px / max(image_bgr.shape[:2])
    small = shrunk(image_bgr, longest_px) if scale <= 1 else cv2.resize(image_bgr, None, fx=scale, fy=scale)
    below, right = (-side % FINDER_BLOCK_PX for side in small.shape[:2])
    padded = cv2.copyMakeBorder(small, 0, below, 0, right, cv2.BORDER_CONSTANT, value=(128, 128, 128))
    maps = networks.run(finder, padded[None])[0]
    heat = expit(maps[..., CENTRE])
    rows, columns = np.nonzero((heat > FAINTEST) & (heat == cv2.dilate(heat, np.ones((3, 3)))))
    centres = (np.column_stack([columns, rows]) + 0.5 + maps[rows, columns, OFFSET]) * CELL_PX
    outlines = corners_of(maps[rows, columns, SHAPE], centres) * np.divide(image_bgr.shape[1::-1], small.shape[1::-1])
    finds = map(Find, outlines.astype(np.float32), heat[rows, columns].tolist())
    return [find for find in finds if is_convex(find.outline)]
