"""What the networks take and give. Training and reading both follow this file."""

from __future__ import annotations

import numpy as np

from calibration.geometry import Array
from referee.cards import RANKS, SUITS
from referee.suits import COLOURS, GERMAN_SUITS, LATIN_SUITS, UNKNOWN_SUIT

# The reader takes a BGR crop with one card near CARD_IN_CROP, and a margin that shows where its edges really are.
CROP_PX = (96, 128)
CARD_IN_CROP = np.array([[8, 8], [88, 8], [88, 120], [8, 120]], np.float32)
FACE, BACK, JOKER, NO_CARD = range(4)
UNKNOWN_FACE = "unknown"
"""The face of a card that has no rank that the reader knows."""
RANKS_READ = (*RANKS, "0", UNKNOWN_FACE)
SUITS_READ = (*SUITS, *LATIN_SUITS, *GERMAN_SUITS, *COLOURS, UNKNOWN_SUIT)
KIND, RANK, SUIT = slice(0, 4), slice(4, 19), slice(19, 35)
COVERED, SIDEWAYS, MIRRORED = 35, 36, 37
CORNERS, READER_OUTPUTS = slice(38, 46), 46
CORNER_UNIT_PX = 8.0

# The index reader takes a card's top left corner, large enough for the smallest index, and gives logits for RANKS_READ.
CORNER_PX = (64, 64)
CARD_IN_CORNER = np.array([[7, 7], [147, 7], [147, 207], [7, 207]], np.float32)

# The tile reader takes a crop with one tile near TILE_IN_CROP. It only says whether and where, not which.
TILE_CROP_PX = (64, 64)
TILE_IN_CROP = np.array([[12, 12], [52, 12], [52, 52], [12, 52]], np.float32)
TILE_THERE, TILE_COVERED, TILE_ROUND, TILE_CORNERS, TILE_READER_OUTPUTS = 0, 1, 2, slice(3, 11), 11
TILE_CORNER_UNIT_PX = 4.0

# The tile judge takes two tiles side by side, turned and shifted to agree, and gives the logit of "the same picture".
JUDGED_PX = 48
OUTSIDE_THE_DISC = np.hypot(*(np.mgrid[:JUDGED_PX, :JUDGED_PX] - (JUDGED_PX - 1) / 2)) > 0.48 * JUDGED_PX
"""For round tiles, this is painted mid grey."""

# The matcher takes a crop with a card or a tile near MATCHED_IN_CROP. It gives a unit vector that is alike for crops of
# the same picture, whatever hand or shadow lies on it; how much that vector can be trusted; and the share under a hand.
# The logit of "this crop shows that picture" is the trust times (the dot product of the vectors less SAME_PICTURE).
MATCHED_PX = 48
MATCHED_IN_CROP = np.array([[5, 5], [43, 5], [43, 43], [5, 43]], np.float32)
EMBEDDING, TRUST, MATCHED_THERE, MATCHED_COVERED, MATCHER_OUTPUTS = slice(0, 48), 48, 49, 50, 51
SAME_PICTURE = 0.6

# Each finder takes a BGR picture whose sides divide by FINDER_BLOCK_PX. For each cell it gives the logit of
# "a card's centre is here", the way to that centre in cells, and the card's shape.
CELL_PX, FINDER_BLOCK_PX = 8, 32
CENTRE, OFFSET, SHAPE, FINDER_OUTPUTS = 0, slice(1, 3), slice(3, 10), 10
_TYPICAL_RADIUS_PX = 32.0
_QUARTER_TURNS = 1j ** np.arange(4)


def shape_of(corners: Array) -> Array:
    """Seven numbers for a clockwise quadrilateral, the same whichever corner comes first.

    A network cannot learn corners directly, since their order jumps as a card turns. These are the outline's Fourier
    terms (a square, a stretch and a taper), combined so that the choice of first corner cancels.
    """
    _, square, taper, stretch = np.fft.fft(corners @ np.array([1, 1j])) / 4
    radius = abs(square)
    turn = square / radius
    terms = np.array([turn**4, 4 * stretch * turn / radius, 8 * taper * turn**2 / radius])
    return np.array([3 * np.log(radius / _TYPICAL_RADIUS_PX), *terms.view(float)], np.float32)


def corners_of(shape: Array, centre: Array) -> Array:
    """The inverse of `shape_of`. Also takes stacks."""
    radius = _TYPICAL_RADIUS_PX * np.exp(shape[..., :1] / 3)
    fourth_power, stretch, taper = np.moveaxis(shape[..., 1::2] + 1j * shape[..., 2::2], -1, 0)[..., None]
    turn = np.exp(1j * np.angle(fourth_power) / 4) * _QUARTER_TURNS
    points = radius * (turn + stretch / 4 / turn + taper / 8 / turn**2)
    return np.asarray(np.stack([points.real, points.imag], -1) + centre[..., None, :], np.float32)
