"""A band across a back can make one card look like two. Nobody deals in touching twos, so such twos are joined."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from calibration.geometry import Array, aligned, axes, centre_of, sides

FEWEST_TWOS = 6  # Fewer may be a deal of two columns.
TOUCHING, APART = 1.3, 1.2  # In short sides, to the other half; and how many times further off any other is.


def halves(outlines: Sequence[Array]) -> list[tuple[int, int]]:
    """The outlines that make one card between them, if most do."""
    if len(outlines) < 2 * FEWEST_TWOS:
        return []
    centres = centre_of(np.array(outlines))
    distances = np.linalg.norm(centres - centres[:, None], axis=2)
    touching = distances < TOUCHING * sides(np.array(outlines)).min(1)
    _, first, second = np.sort(distances)[:, :3].T
    if np.mean((touching.sum(0) > 1) & (second > APART * first)) < 2 / 3:
        return []
    twos: list[tuple[int, int]] = []
    for a, b in sorted(np.argwhere(np.triu(touching, 1)).tolist(), key=lambda two: distances[*two]):
        twos += [] if any(a in two or b in two for two in twos) else [(a, b)]
    return twos


def joined(a: Array, b: Array) -> Array:
    """The outer corners of two halves."""
    left = aligned(a, centre_of(b - a))
    right = aligned(b, axes(left)[0])
    return np.array([left[0], right[1], right[2], left[3]])
