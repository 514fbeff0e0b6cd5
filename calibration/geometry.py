"""Plain geometry. An outline is a 4 x 2 array of corners in pixels, clockwise as seen in the picture."""

from __future__ import annotations

import math
from typing import Any, TypeAlias

import cv2
import numpy as np
from skimage.transform import estimate_transform

Array: TypeAlias = np.ndarray[Any, Any]

CENTRED_SQUARE = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]], np.float32)
_QUARTERS, _STARTS = np.full(4, 0.25, np.float32), (np.arange(4) + np.arange(4)[:, None]) % 4


def axes(outline: Array) -> Array:
    """Two vectors: across the card, along its first edge, and down it. Also takes a stack of outlines."""
    return np.asarray(CENTRED_SQUARE.T @ outline)


def sides(outline: Array) -> Array:
    """The lengths of the two axes."""
    return np.asarray(np.linalg.norm(axes(outline), axis=-1))


def area(outline: Array) -> float:
    return cv2.contourArea(np.asarray(outline, np.float32))


def centre_of(outline: Array) -> Array:
    """As `mean` gives it, several times sooner. Also takes a stack of outlines."""
    return np.asarray(_QUARTERS @ outline)


def distance(a: Array, b: Array) -> float:
    """Between their centres."""
    return math.hypot(*centre_of(a - b).tolist())


def is_convex(outline: Array) -> bool:
    return bool(np.isfinite(outline).all() and area(outline) > 1 and cv2.isContourConvex(outline.astype(np.float32)))


def contains(outline: Array, point: Array) -> bool:
    return cv2.pointPolygonTest(outline.astype(np.float32), (float(point[0]), float(point[1])), False) >= 0


def shared_area(a: Array, b: Array) -> float:
    return max(0.0, cv2.intersectConvexConvex(np.asarray(a, np.float32), np.asarray(b, np.float32))[0])


def overlap(a: Array, b: Array) -> float:
    """Intersection over union."""
    shared = shared_area(a, b)
    return shared and shared / (area(a) + area(b) - shared)


def encroachment(a: Array, b: Array) -> float:
    """The share of the smaller outline that lies within the larger."""
    shared = shared_area(a, b)
    return shared and shared / min(area(a), area(b))


def seen_from(outline: Array, points: Array) -> Array:
    """Points in the card's own terms: so many widths across from its centre, and so many heights down."""
    return np.asarray((points - outline.mean(-2, keepdims=True)) @ np.linalg.inv(axes(outline)))


def aligned(outline: Array, across: Array) -> Array:
    """The same outline, started at the corner whose edge runs most nearly in this direction."""
    edges = outline[_STARTS[1]] - outline
    return np.asarray(outline[_STARTS[(edges @ across / np.hypot(*edges.T)).argmax()]])


def homography(source: Array, target: Array) -> Array:
    """The exact mapping between two outlines."""
    return cv2.getPerspectiveTransform(source.astype(np.float32), target.astype(np.float32))


def fitted(kind: str, source: Array, target: Array) -> Array:
    """The matrix of this kind ("euclidean" to "projective") that best takes one stack of points to another."""
    return np.asarray(estimate_transform(kind, source.reshape(-1, 2).astype(float), target.reshape(-1, 2)).params)


def project(matrix: Array, points: Array) -> Array:
    return cv2.perspectiveTransform(points.reshape(1, -1, 2).astype(np.float32), matrix).reshape(points.shape)
