"""Whether two tiles that have been lined up show the same picture, even with a fingertip on one of them."""

from __future__ import annotations

from functools import cache

import cv2
import numpy as np

from calibration.geometry import Array
from vision import networks
from vision.colour import logs
from vision.conventions import JUDGED_PX, OUTSIDE_THE_DISC

# The network makes too little of colours that differ only in hue, so a clash beyond the usual is taken off its logit.
USUAL_CLASH, CLASH_WEIGHT = 0.4, 17.0
FAINT_HUE, CAST = 0.05, 0.18  # In logarithms: what grain and noise do to a hue, and another lamp to the whole tile's.
BLANK = 0.09  # The spread of the logarithms across a tile with nothing on it.
INSIDE, WELL_INSIDE = 0.415, 0.35  # From the middle, in sides. Blurring brings the table's colour further in.

CHANGED = 0.16  # In the logarithm of a colour, apart from the strength of the light.
FINGERTIP = 0.2  # The largest share of a tile that is painted out.
SMALLEST_PX = 8  # Any less is noise.


def judged(a_bgr: Array, b_bgr: Array, is_round: bool) -> float:
    """As a logit. Both pictures are JUDGED_PX square."""
    pair = np.hstack([a_bgr, b_bgr])
    if is_round:
        pair[np.tile(OUTSIDE_THE_DISC, 2)] = 128
    clash = _clash(np.array([_colours(a_bgr, is_round), _colours(b_bgr, is_round)]))
    return float(networks.run("tile-judge", pair[None])[0, 0]) - CLASH_WEIGHT * max(0, clash - USUAL_CLASH)


def is_blank(tile_bgr: Array, is_round: bool) -> bool:
    small = cv2.resize(tile_bgr, (JUDGED_PX, JUDGED_PX), interpolation=cv2.INTER_AREA)
    return bool(_colours(small, is_round).std(1).max() < BLANK)


@cache
def inside(is_round: bool, side_px: int, reach: float = INSIDE) -> Array:
    """The pixels that are clear of a tile's edge."""
    away = np.abs(np.mgrid[:side_px, :side_px] - (side_px - 1) / 2)
    return np.asarray((np.hypot(*away) if is_round else away.max(0)) < reach * side_px)


def _colours(tile_bgr: Array, is_round: bool) -> Array:
    """Logarithms, by colour and pixel. Every third pixel is enough, since they are blurred."""
    blurred, middle = cv2.GaussianBlur(tile_bgr, (0, 0), 2), inside(is_round, JUDGED_PX, WELL_INSIDE)
    return logs(blurred[1::3, 1::3][middle[1::3, 1::3]].T)


def _clash(colours: Array) -> float:
    """From 0, if two tiles' patches of colour agree or there are none, to about 1 if they have nothing in common."""
    hues = colours - colours.mean(1, keepdims=True)
    tints = hues.mean(2, keepdims=True)
    # A blank tile has only its tint to go by. Between two pictures, another tint means another lamp.
    has_a_blank = colours.std(2).max(1).min() < BLANK
    (a, b), other_ground = hues - tints, has_a_blank * max(0, float((tints[0] - tints[1]).std()) - CAST) ** 2
    strength = (a**2).mean() + (b**2).mean() + other_ground + FAINT_HUE**2
    return float(np.sqrt((((a - b) ** 2).mean() + other_ground) / strength))


def without_fingertips(a_bgr: Array, b_bgr: Array, is_round: bool) -> Array | None:
    """`b`, with `a` painted over each difference that runs in from its edge. None if there is none, or too much.

    A finger has to come in from outside. What tells near twins apart mostly has a strip of their ground all round it.
    """
    within = inside(is_round, len(a_bgr))
    step = cv2.blur(logs(b_bgr) - logs(a_bgr), (3, 3))
    light = np.median(step[within], axis=0)
    changed = (np.abs(step - light).max(2) > CHANGED).astype(np.uint8)
    # Edges that are a little out of line differ too, but only in thin strips.
    changed = cv2.morphologyEx(changed, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    _, patches = cv2.connectedComponents(changed | ~within)
    fingers = (patches == patches[0, 0]) & within
    if not SMALLEST_PX < fingers.sum() < FINGERTIP * within.sum():
        return None
    painted = cv2.dilate(fingers.astype(np.uint8), np.ones((7, 7), np.uint8)) > 0
    return np.where(painted[..., None], (a_bgr * np.exp(light)).clip(0, 255), b_bgr).astype(np.uint8)
