"""A band across a back can make one card look like two. Nobody deals in touching twos, so such twos are joined."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from calibration.geometry import Array, aligned, axes, centre_of, sides

FEWEST_CARDS = 6  # Fewer twos than this may be a deal of two columns.
SMALL = 0.7  # By area, against its neighbours.
TOUCHING, APART = 1.3, 1.2  # In short sides, to the other half; and how many times further off any other is.


def halves(outlines: Sequence[Array]) -> list[tuple[int, int]]:
    """The outlines that make one card between them: most of a deal, or two that are small among the rest."""
    if len(outlines) < FEWEST_CARDS:
        return []
    centres, lengths = centre_of(np.array(outlines)), sides(np.array(outlines))
    distances, areas = np.linalg.norm(centres - centres[:, None], axis=2), lengths.prod(1)
    touching = distances < TOUCHING * lengths.min(1)
    _, first, second = np.sort(distances)[:, :3].T
    if len(outlines) < 2 * FEWEST_CARDS or np.mean((touching.sum(0) > 1) & (second > APART * first)) < 2 / 3:
        is_small = areas < SMALL * np.median(areas[distances.argsort()[:, 2:FEWEST_CARDS]], axis=1)
        touching &= is_small & is_small[:, None]
    twos: list[tuple[int, int]] = []
    for a, b in sorted(np.argwhere(np.triu(touching, 1)).tolist(), key=lambda two: distances[*two]):
        twos += [] if any(a in two or b in two for two in twos) else [(a, b)]
    return twos


def joined(a: Array, b: Array) -> Array:
    """The outer corners of two halves."""
    left = aligned(a, centre_of(b - a))
    right = aligned(b, axes(left)[0])
    return np.array([left[0], right[1], right[2], left[3]])
