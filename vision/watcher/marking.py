"""A deal that somebody has marked on the picture, because it was not found. Outlines are in the frame's pixels."""

from __future__ import annotations

import cv2
import numpy as np

from calibration.geometry import CENTRED_SQUARE, Array, area, encroachment, homography, overlap, project
from vision.finder import CROWDING, MOST_FINDS, SAME_CARD, find_cards, sides_for
from vision.matcher import appearances

USUAL_GAP = 0.2  # Between two cards, as a share of a card.
TEMPLATE_PX = 32  # The root of a card's area, when its picture is searched for.
A_LIKENESS = 0.3  # The correlation at which the matcher is asked.


def grid_within(image_bgr: Array, corners: Array, columns: int, rows: int, finder: str) -> list[Array]:
    """The cards of a grid whose outer corners these are, clockwise from the top left."""
    pitch, counts = 1 + USUAL_GAP, np.array([columns, rows])
    to_picture = homography((CENTRED_SQUARE + 0.5) * (counts * pitch - USUAL_GAP), corners)
    cells = [project(to_picture, CENTRED_SQUARE + 0.5 + np.multiply(cell, pitch)) for cell in np.ndindex(*counts)]
    found = [find.outline for find in find_cards(image_bgr, sides_for(image_bgr, cells), finder)]
    return [next((outline for outline in found if overlap(outline, cell) > SAME_CARD), cell) for cell in cells]


def look_alikes(image_bgr: Array, card: Array, finder: str) -> list[Array]:
    """This card, and all that have its back, among what the finder and a search for its picture offer."""
    found = [find.outline for find in find_cards(image_bgr, sides_for(image_bgr, [card]), finder)]
    offered = [outline for outline in found if 0.5 < area(outline) / area(card) < 2] + _correlated(image_bgr, card)
    marked, *others = appearances(image_bgr, [card, *offered])
    cards = [card]
    for outline, appearance in zip(offered, others, strict=True):
        is_alike = appearance.logit(marked.vector) > 0 and appearance.there > marked.there / 2
        if is_alike and sum(encroachment(outline, other) for other in cards) < CROWDING:
            cards.append(outline)
    return cards


def _correlated(image_bgr: Array, card: Array) -> list[Array]:
    """Where the picture is like the card and its edges, either way up. Best first."""
    scale = min(1, TEMPLATE_PX / np.sqrt(area(card)))
    small = cv2.GaussianBlur(cv2.resize(image_bgr, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), (0, 0), 1)
    size = np.minimum(np.ptp(card, axis=0) * scale * (1 + USUAL_GAP / 2) + 1, small.shape[1::-1]).astype(int)
    template = cv2.getRectSubPix(small, size.tolist(), (card.mean(0) * scale).tolist())
    fits = np.max(
        [cv2.matchTemplate(small, each, cv2.TM_CCOEFF_NORMED) for each in (template, cv2.flip(template, -1))], 0
    )
    peaks = np.argwhere((fits > A_LIKENESS) & (fits == cv2.dilate(fits, np.ones((TEMPLATE_PX // 2,) * 2))))
    peaks = peaks[np.argsort(-fits[tuple(peaks.T)])[:MOST_FINDS]]
    return [(card - card.mean(0) + (peak[::-1] + size / 2) / scale).astype(np.float32) for peak in peaks]
