"""A first, rough search: which example a card is most like, which way up, and about where its edges are.

A sketch is a card's lowest cosine terms. They are separable, so those of hundreds of windows on a picture take two
matrix products, and comparing them with every example takes a third.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

import cv2
import numpy as np

from calibration.geometry import Array
from vision.gallery.ink import OPPONENTS, brightened

TERMS = 10  # Along each side: enough to count pips.
LIGHT_TERMS = 3  # Terms whose two orders add up to less than this are put down to the light.
RIM = 0.06  # Of the card, left out.
WIDE = np.array([1.8, 1.5])
"""How much wider and taller than the outline the picture is that `search` takes."""
WIDE_PX = (48, 56)

TURNS = np.array([(np.array(order) + quarter) % 4 for order in ([0, 1, 2, 3], [1, 0, 3, 2]) for quarter in range(4)])
"""The eight ways in which a card may lie or be mirrored, as orders of its corners."""
_ORDER = np.add.outer(np.arange(TERMS), np.arange(TERMS))
_WEIGHTS = (np.sqrt(_ORDER) * (_ORDER >= LIGHT_TERMS)).astype(np.float32)


class Windows:
    """Where to look for a card. Each of its edges may lie so far outside the outline, as a share of the outline."""

    def __init__(self, sideways: Sequence[float], lengthways: Sequence[float]) -> None:
        across, down = ([(-0.5 - a, 0.5 + b) for a, b in product(slack, slack)] for slack in (sideways, lengthways))
        self.corners = np.array([[(x0, y0), (x1, y0), (x1, y1), (x0, y1)] for y0, y1 in down for x0, x1 in across])
        self.across = _cosines(np.array(across), WIDE[0], WIDE_PX[0])
        self.down = _cosines(np.array(down), WIDE[1], WIDE_PX[1])


def sketches_of(picture_bgr: Array) -> Array:
    """A row for each of the TURNS."""
    side_px = 4 * TERMS
    card = _tones(cv2.resize(picture_bgr, (side_px, side_px), interpolation=cv2.INTER_AREA))
    whole = _cosines(np.array([(-0.5, 0.5)]), 1, side_px)
    turned = [np.rot90(side, -quarter) for side in (card, card[:, ::-1]) for quarter in range(4)]
    return np.vstack([_sketches(each, whole, whole) for each in turned])


def search(wide_bgr: Array, sketches: Array, windows: Windows) -> tuple[Array, Array]:
    """For each example, how alike it is at best, from -1 to 1, and its corners there, in the outline's own terms."""
    picture = _tones(cv2.resize(wide_bgr, WIDE_PX, interpolation=cv2.INTER_AREA))
    in_windows = _sketches(picture, windows.across, windows.down)
    alike = (sketches.reshape(-1, in_windows.shape[1]) @ in_windows.T).reshape(len(sketches), -1)
    turn, window = np.divmod(alike.argmax(1), len(in_windows))
    return alike.max(1), windows.corners[window[:, None], TURNS[turn]]


def _tones(picture_bgr: Array) -> Array:
    return cv2.transform(np.log(brightened(picture_bgr)), OPPONENTS)


def _cosines(spans: Array, length: float, length_px: int) -> Array:
    """For each span of a side, the weights of its pixels in each term. Lengths are in cards, from the middle."""
    pixels = ((np.arange(length_px) + 0.5) / length_px - 0.5) * length
    within = ((pixels - spans[:, :1]) / np.diff(spans) - RIM) / (1 - 2 * RIM)
    weights = ((0.5 - np.abs(within - 0.5)) * TERMS * 2 + 0.5).clip(0, 1)[:, None]
    cosines = np.cos(np.pi * np.arange(TERMS)[:, None] * within[:, None])
    cosines[:, 1:] -= (cosines * weights).sum(2, keepdims=True)[:, 1:] / weights.sum(2, keepdims=True)
    return np.asarray(cosines * weights, np.float32)


def _sketches(picture: Array, across: Array, down: Array) -> Array:
    """A unit vector for each window, which is one span across and one down."""
    height_px, width_px, _ = picture.shape
    terms = down.reshape(-1, height_px) @ picture.transpose(2, 0, 1).copy() @ across.reshape(-1, width_px).T
    terms = terms.reshape(3, len(down), TERMS, len(across), TERMS).transpose(1, 3, 0, 2, 4) * _WEIGHTS
    rows = terms.reshape(len(down) * len(across), -1)
    return np.asarray(rows / (np.sqrt(np.einsum("ij,ij->i", rows, rows))[:, None] + 1e-3))


NEAR = Windows((-0.04, 0, 0.04), (0,))
FAR = Windows((-0.1, 0, 0.1, 0.22, 0.35), (-0.08, 0, 0.08, 0.17))
"""The networks may have taken a frame that is printed on the card for the card."""
