"""A reading drawn onto its picture."""

from __future__ import annotations

import cv2
import numpy as np

from calibration.geometry import Array
from vision.annotation import SURE_BGR, UNSURE_BGR
from vision.dobble.reading import RoundCardsReading

RIM_BGR = (170, 90, 20)
CLEARANCE = 1.12  # A ring stands a little off its symbol.


def annotated(image_bgr: Array, reading: RoundCardsReading) -> Array:
    """A copy with each card numbered, and each shared symbol ringed and joined to its twin: in orange, if unsure."""
    canvas = image_bgr.copy()
    weight = max(2, max(canvas.shape) // 300)
    for shared in reading.shared:
        colour, rings = SURE_BGR if shared.sure else UNSURE_BGR, CLEARANCE * np.array(shared.radius)
        a, b = np.array(shared.at)
        along = (b - a) / np.linalg.norm(b - a)
        cv2.line(canvas, _pixel(a + rings[0] * along), _pixel(b - rings[1] * along), colour, weight // 2, cv2.LINE_AA)
        for centre, radius in zip((a, b), rings, strict=True):
            cv2.circle(canvas, _pixel(centre), round(radius), colour, weight, cv2.LINE_AA)
        if not shared.sure:
            _label(canvas, "?", (a + b) / 2, colour, weight)
    for number, card in enumerate(reading.cards, 1):
        outline = np.array(card.outline)
        cv2.polylines(canvas, [outline.round().astype(np.int32)], True, RIM_BGR, weight // 2, cv2.LINE_AA)
        _label(canvas, str(number), outline[outline.sum(1).argmin()] - 3 * weight, RIM_BGR, weight)
    return canvas


def _label(canvas: Array, text: str, centre: Array, colour: tuple[int, int, int], weight: int) -> None:
    font, scale = cv2.FONT_HERSHEY_SIMPLEX, weight / 4
    width, height = cv2.getTextSize(text, font, scale, weight // 2)[0]
    cv2.circle(canvas, _pixel(centre), 6 * weight, colour, cv2.FILLED, cv2.LINE_AA)
    corner = _pixel(centre + np.array([-width, height]) / 2)
    cv2.putText(canvas, text, corner, font, scale, (255, 255, 255), weight // 2, cv2.LINE_AA)


def _pixel(point: Array) -> tuple[int, int]:
    return round(point[0]), round(point[1])
