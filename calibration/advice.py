"""What is wrong with a view of the table, in terms that a family can act on."""

from __future__ import annotations

from enum import StrEnum

import cv2
import numpy as np

from calibration.geometry import Array, axes, sides
from calibration.layout import Layout

DARKEST = 60  # The brightest twentieth of the picture, of 255. Below it, noise drowns the indices.
GLARE_LEVEL, GLARE_SHARE = 250, 0.5
# The reader is trained down to these sizes, and its doubts rise steeply below them.
NARROWEST_PX, FLATTEST_PX = 36, 30
LOW_VIEW = 1.25  # How much larger the nearest card is than the farthest, by length, from a low camera.


class Advice(StrEnum):
    NO_CARDS = "no-cards"
    TOO_DARK = "too-dark"
    GLARE = "glare"
    TOO_LOW = "too-low"
    TOO_SMALL = "too-small"
    CUT_OFF = "cut-off"
    ODD_COUNT = "odd-count"
    TOO_MANY = "too-many"


def advise(image_bgr: Array, layout: Layout | None, in_pairs: bool = True) -> tuple[Advice, ...]:
    """For a table as it is dealt."""
    faults = {Advice.TOO_DARK: np.percentile(image_bgr[::8, ::8].max(2), 95) < DARKEST, Advice.NO_CARDS: not layout}
    if layout:
        outlines = layout.outlines
        lengths = sides(outlines)
        low = lengths.max(1).max() > LOW_VIEW * lengths.max(1).min()
        illegible = lengths.min() < FLATTEST_PX or np.sqrt(lengths.prod(1).min()) < NARROWEST_PX * 1.15
        faults |= {
            Advice.GLARE: _glares(image_bgr, outlines),
            Advice.TOO_LOW: illegible and low,
            Advice.TOO_SMALL: illegible and not low,
            Advice.CUT_OFF: _reaches_the_edge(outlines, layout.size_px),
            Advice.ODD_COUNT: in_pairs and len(outlines) % 2 == 1,
        }
    return tuple(advice for advice, found in faults.items() if found)


def _glares(image_bgr: Array, outlines: Array) -> bool:
    """Whether some back is burnt out while most are not; backs that are simply white are no fault."""
    burnt = []
    for outline in outlines:
        size = np.maximum(np.abs(axes(outline)).max(0) * 0.7, 1).astype(int).tolist()
        middle = cv2.getRectSubPix(image_bgr, size, outline.mean(0).tolist())
        burnt.append((middle.min(2) >= GLARE_LEVEL).mean())
    return bool(max(burnt) - np.median(burnt) > GLARE_SHARE)


def _reaches_the_edge(outlines: Array, size_px: tuple[int, int]) -> bool:
    return bool((outlines < 1).any() or (outlines > np.subtract(size_px, 1)).any())
