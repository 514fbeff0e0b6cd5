"""Where the cards of a photo really end. On a strange card the networks may settle on a frame that is printed on it."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from calibration.geometry import CENTRED_SQUARE, Array, area, homography, is_convex, project
from calibration.grid import vacancies

LEVELS = 16  # Of blue, green and red, in telling the table's colours from the cards'.
SIDE_PX, REACH_PX = 96, 46  # A card is looked at as a square, and its edges are sought this far either way.
SLANTS_PX = np.arange(-16, 17, 2)  # From one end of an edge to the other.
BAND_PX = 6  # On each side of an edge: about the narrowest gap that people leave between cards.
NEAR_ENOUGH_PX = 3  # Within this, the networks know better.
CLEAR_STEP = 0.4  # Of the way from surely card to surely table. Cards that touch, or match the table, show less.
PREFER_NEAR = 0.004  # What an edge loses of its step for each pixel that it is off.
ODD_SIZE = 0.15  # In the logarithm of the area. A move that leaves a card this much less like the rest is undone.
MOSTLY_CARD = 0.75


def to_the_edges(image_bgr: Array, outlines: Sequence[Array]) -> list[Array]:
    """The outlines, with each side moved to where the cards' colours give way to the table's, if they plainly do."""
    moved = list(outlines)
    for _ in range(2):  # Better outlines tell the colours better.
        cardness = _cardness(image_bgr, moved)
        moved = [_snapped(cardness, outline) for outline in moved]
    usual = np.median([area(outline) for outline in moved])

    def oddness(outline: Array) -> float:
        return abs(float(np.log(area(outline) / usual))) if is_convex(outline) else np.inf

    return [new if oddness(new) < oddness(old) + ODD_SIZE else old for old, new in zip(outlines, moved, strict=True)]


def overlooked(image_bgr: Array, outlines: Sequence[Array]) -> list[Array]:
    """The empty cells of the grid that are the colour of cards and not of the table."""
    cardness, size_px = _cardness(image_bgr, outlines), image_bgr.shape[1::-1]
    in_view = [cell for cell in vacancies(outlines) if (cell > 0).all() and (cell < size_px).all()]
    return [cell for cell in in_view if cardness[_mask(image_bgr, [cell], 0.8)].mean() > MOSTLY_CARD]


def _cardness(image_bgr: Array, outlines: Sequence[Array]) -> Array:
    """For each pixel, from 0 to 1, how much commoner its colour is on the cards than round them."""
    on, near, reach = (_mask(image_bgr, outlines, scale) for scale in (1, 1.15, 2))
    colours = cv2.transform((image_bgr // (256 // LEVELS)).astype(np.uint16), np.array([[LEVELS**2, LEVELS, 1]]))
    card, table = (
        np.bincount(colours[where], minlength=LEVELS**3) / max(where.sum(), 1) + 1e-6 for where in (on, reach & ~near)
    )
    return np.asarray((card / (card + table)).astype(np.float32)[colours])


def _mask(image_bgr: Array, outlines: Sequence[Array], scale: float) -> Array:
    mask = np.zeros(image_bgr.shape[:2], np.uint8)
    for outline in outlines:
        cv2.fillConvexPoly(mask, (outline.mean(0) + scale * (outline - outline.mean(0))).astype(np.int32), 1)
    return mask > 0


def _snapped(cardness: Array, outline: Array) -> Array:
    edges = [_top_edge(cardness, np.roll(outline, -side, axis=0)) for side in range(4)]
    corners = np.cross(np.roll(edges, 1, axis=0), edges)
    return np.asarray(corners[:, :2] / corners[:, 2:], np.float32)


def _top_edge(cardness: Array, outline: Array) -> Array:
    """The line near the outline's first side, in homogeneous coordinates."""
    to_image = homography(CENTRED_SQUARE * SIDE_PX + (0, SIDE_PX / 2), outline)
    along, down = np.linspace(-0.35, 0.35, 24), np.arange(-REACH_PX - BAND_PX, REACH_PX + BAND_PX) + 0.5
    x, y = np.broadcast_arrays(along * SIDE_PX, SLANTS_PX[:, None, None] * along + down[:, None])
    points = project(to_image, np.stack([x, y], -1)).reshape(-1, len(along), 2) - 0.5
    lines = cv2.remap(cardness, points[..., 0], points[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    bands = np.lib.stride_tricks.sliding_window_view(lines.mean(1).reshape(len(SLANTS_PX), -1), BAND_PX, 1).mean(2)
    offsets = np.arange(-REACH_PX, REACH_PX + 1)
    steps = bands[:, BAND_PX:] - bands[:, :-BAND_PX]
    merit = np.where(steps > CLEAR_STEP, steps, -1) - PREFER_NEAR * (np.abs(offsets) + np.abs(SLANTS_PX[:, None]) / 2)
    best = np.unravel_index(merit.argmax(), merit.shape)
    slant, offset = SLANTS_PX[best[0]], offsets[best[1]]
    if merit[best] < 0 or abs(offset) + abs(slant) / 2 <= NEAR_ENOUGH_PX:
        slant = offset = 0
    ends = project(to_image, np.array([[-SIDE_PX / 2, offset - slant / 2], [SIDE_PX / 2, offset + slant / 2]]))
    return np.asarray(np.cross(*np.column_stack([ends, np.ones(2)])))
