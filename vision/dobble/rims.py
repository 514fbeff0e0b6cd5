"""Smooth arcs in a picture, and the whole rim of the round card that one of them may belong to."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from calibration.geometry import Array
from vision.dobble.ovals import circle, oval_through, placed, radii, reach

LEVELS = range(40, 250, 16)  # One of them lies between the paper and the table, in any light.
EDGE_STEPS = ((8, 20), (30, 80))  # For Canny. On a white table, a card shows by its thin shadow alone.
STRIDE_PX, FEWEST_POINTS = 4, 14  # Of an arc. Points any closer would show the steps of the pixels.
CORNER = np.radians(42)  # A turn between chords of two strides, as where two cards touch.
SMOOTH_PX = 0.9  # How far, on the whole, a true arc strays from its oval.
RAGGED = 0.025  # How far one that was cut with scissors may, as a share of its radius.
LEAST_SWEEP = 0.9  # In radians. A shorter arc says too little about the rest of its oval.
SMALLEST_PX = 24  # The longer radius. On a smaller card, the symbols are mere specks.
FLATTEST = 0.3  # A card seen from 72° off the vertical.

SPOKES = circle(120)
SEARCHES_PX = (4, 8, 8, 6, 4, 3)  # How far to each side of the oval its edge is looked for, in each round of fitting.
SETTLED_PX = 0.3  # A round that moves the oval less is the last.
FAINTEST_EDGE = 1.2  # In grey levels to the pixel.
SQUARE_ON = 0.92  # The cosine between an edge's gradient and the spoke, for the edge to run along the oval.
ON_THE_RIM_PX = 1.5
LEAST_SEEN = 0.45  # The share of a rim that must show. Fingers, glare or another card may hide the rest.
BY_CHANCE_PX = 8  # Over its radius, how much more a small rim must show: any clutter has small ovals in it.
MARGIN = 0.94  # How far out the ring lies that printers leave blank.
PLAIN, LEAST_PLAIN = 0.035, 0.6  # The change in paleness to the pixel, and the share of the margin within it.


class Arc(NamedTuple):
    points: Array
    oval: Array
    radius_px: float
    sweep: float
    """How far round its oval it goes, in radians."""


def arcs_in(paleness: Array) -> list[Arc]:
    """The longest first."""
    masks: list[Array] = [(paleness > level).view(np.uint8) for level in LEVELS]
    masks += [cv2.Canny(paleness, *steps, L2gradient=True) for steps in EDGE_STEPS]
    arcs = [
        arc
        for mask in masks
        for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
        if len(contour) > 2 * STRIDE_PX * FEWEST_POINTS
        for stretch in _between_corners(contour[::STRIDE_PX, 0])
        for arc in _arcs_along(stretch)
    ]
    return sorted(arcs, key=lambda arc: -len(arc.points))


def _between_corners(loop: Array) -> list[Array]:
    points = loop[:, 0] + 1j * loop[:, 1]
    chords = np.diff(np.concatenate([points[-2:], points, points[:2]]))
    chords = chords[1:] + chords[:-1]
    corners = np.flatnonzero(np.abs(np.angle(chords[2:] * chords[:-2].conj())) > CORNER)
    if not len(corners):
        return [loop]
    ends = np.append(corners[1:], corners[0] + len(loop))
    long = ends - corners > FEWEST_POINTS
    return [loop[np.arange(start + 1, end) % len(loop)] for start, end in zip(corners[long], ends[long], strict=True)]


def _arcs_along(points: Array) -> Iterator[Arc]:
    """A stretch may leave the rim with no corner, as it does into glare. Then one half of it may still serve."""
    if len(points) < FEWEST_POINTS or (oval := oval_through(points)) is None:
        return
    longer, shorter = radii(oval)
    sweep = 2 * len(points) * STRIDE_PX / (longer + shorter)
    if longer < SMALLEST_PX or shorter < FLATTEST * longer or sweep < LEAST_SWEEP:
        return
    stray_px = np.std(reach(oval, points)) * shorter
    if stray_px < max(SMOOTH_PX, RAGGED * shorter):
        yield Arc(points, oval, longer, sweep)
    if stray_px > SMOOTH_PX:
        yield from _arcs_along(points[: len(points) // 2])
        yield from _arcs_along(points[len(points) // 2 :])


def paleness_of(image_bgr: Array) -> Array:
    """Mostly the darkest channel, which is high on white paper and low on any colour, however bright."""
    blue, green, red = cv2.split(image_bgr)
    darkest = cv2.min(cv2.min(blue, green), red)
    return cv2.GaussianBlur(cv2.addWeighted(darkest, 0.7, green, 0.3, 0), (0, 0), 1)


def relief_of(paleness: Array) -> Array:
    """Three planes: the slope across, the slope down, and the paleness itself."""
    slopes = [cv2.Sobel(paleness, cv2.CV_32F, *order, scale=1 / 8) for order in ((1, 0), (0, 1))]
    return cv2.merge([*slopes, paleness.astype(np.float32)])


def rim_from(oval: Array, relief: Array) -> Array | None:
    """An arc's oval is true near the arc. So edges are found just past its ends, and each fit reaches further."""
    for search_px in SEARCHES_PX:
        points = _edge_near(oval, relief, search_px)
        if len(points) < len(SPOKES) / 4 or (better := _fitted(points)) is None:
            return None
        oval, moved_px = better, np.abs(better - oval).max()
        if moved_px < SETTLED_PX:
            break
    longer, shorter = radii(oval)
    leeway_px = max(ON_THE_RIM_PX, RAGGED * shorter)
    misses_px = np.abs(reach(oval, _edge_near(oval, relief, round(leeway_px + 1.5))) - 1) * shorter
    seen = np.sum(misses_px < leeway_px) / len(SPOKES)
    is_rim = longer > SMALLEST_PX and shorter > FLATTEST * longer and seen > LEAST_SEEN + BY_CHANCE_PX / shorter
    return oval if is_rim and _has_a_margin(oval, relief) else None


def _edge_near(oval: Array, relief: Array, search_px: int) -> Array:
    """On each spoke, the steepest point of any edge that runs along the oval. Paler inside counts for more."""
    normals = SPOKES @ np.linalg.inv(oval[:, :2])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    offsets = np.arange(-search_px, search_px + 0.5, 0.5)
    points = placed(oval, SPOKES)[:, None] + offsets[:, None] * normals[:, None]
    slopes = _sampled(relief, points)[..., :2]
    fall = -np.einsum("sod,sd->so", slopes, normals)
    along = np.abs(fall) > SQUARE_ON * np.hypot(slopes[..., 0], slopes[..., 1])
    steepness = np.maximum(fall, -fall / 3) * along
    best = steepness.argmax(1)
    spokes = np.arange(len(SPOKES))
    found = (steepness[spokes, best] > FAINTEST_EDGE) & (best > 0) & (best < len(offsets) - 1)
    return np.asarray(points[spokes, best][found])


def _fitted(points: Array) -> Array | None:
    """Twice more without the points that fit worst, which belong to symbols or to the table."""
    oval = oval_through(points)
    for _ in range(2):
        if oval is not None:
            misfit = np.abs(reach(oval, points) - 1)
            oval = oval_through(points[misfit <= 2 * np.median(misfit) + 0.003])
    return oval


def _has_a_margin(oval: Array, relief: Array) -> bool:
    inset = min(MARGIN, 1 - 3.5 / radii(oval)[1])  # Clear of the rim's own blur.
    across, down, paleness = _sampled(relief, placed(oval, inset * SPOKES)[None])[0].T
    return bool(np.mean(np.hypot(across, down) < PLAIN * paleness) > LEAST_PLAIN)


def _sampled(relief: Array, points: Array) -> Array:
    return cv2.remap(relief, points.astype(np.float32), None, cv2.INTER_LINEAR)
