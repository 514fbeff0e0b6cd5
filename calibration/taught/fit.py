"""Laying an example exactly over a card, and measuring what is left between them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from calibration.geometry import Array
from calibration.taught.ink import CARD_PX, INK_PX

GUIDE_PX = (INK_PX[0] // 2, INK_PX[1] // 2)
MOST_STEPS, SETTLED = 8, 0.002  # In cards.
STIFFNESS = 0.003  # Keeps an ace, whose one pip says little of its corners, from being bent at will.
SATURATION = 1.6  # By this factor two cameras may differ in it. Any more, and red could pass for black.
PATCH_PX = 9  # About the size of one of an index's signs.
INDEX_PX = (16, 34)  # The corners in which it lies.
PLAIN_PAPER = 0.5  # A patch counts as having at least this share of the card's mean ink.
SHADE = 1.6  # By this factor glare or shade may change a patch's contrast.
FAINT = 0.05  # Ink that is too little to measure a contrast by.
AT_ONE_END = 0.1  # The weight of a difference that the card's other end lacks. Most are shadows or dirt.

_BRIGHTNESS, _COLOUR = np.diag([1.0, 0, 0]), np.diag([0.0, 1, 1])


def guide_of(ink: Array) -> Array:
    """The ink at half the size and of length 1, by which cards are lined up."""
    guide = cv2.GaussianBlur(cv2.resize(ink, GUIDE_PX, interpolation=cv2.INTER_AREA), (3, 3), 0.6)
    return np.asarray(guide / (np.linalg.norm(guide * _TAPER) + 1e-6), np.float32)


class Target:
    """A card to lay examples over. A warp takes its points to an example's, in card sizes from the middle."""

    def __init__(self, ink: Array) -> None:
        self.ink, guide = ink, guide_of(ink)
        across, down = (cv2.Sobel(guide, -1, 1 - axis, axis, scale=CARD_PX[axis] / 16) for axis in (0, 1))
        slopes = np.stack([across, down, -(across * _X + down * _Y)])
        # How the card changes with each of the eight numbers of a warp, and then the card itself.
        changes = (slopes[:, None] * _POINTS).reshape(9, -1)
        changes[8] = guide.ravel()
        self._changes = changes * _TAPER.ravel() ** 2
        gram = changes @ self._changes.T
        damping = np.diag([STIFFNESS * gram.trace() / 8] * 8 + [0]) + 1e-6 * np.eye(9)
        self._inverse = np.linalg.inv(gram + damping)

    def resemblance(self, guides: Array) -> Array:
        """For a stack of guides, about how alike each would be once lined up, from 0 to 1."""
        products = guides.reshape(len(guides), -1) @ self._changes.T
        return np.asarray(np.sqrt(((products @ self._inverse) * products).sum(-1).clip(0)) * (products[:, 8] > 0))

    def warp_to(self, guide: Array) -> Array:
        """By Lucas and Kanade's inverse method. Its slopes serve for every example, where OpenCV's ECC starts anew."""
        warp = np.eye(3)
        for _ in range(MOST_STEPS):
            step = self._inverse @ (self._changes @ _warped(guide, warp).ravel())
            step, step[8] = step / max(step[8], 0.5), 0
            warp = warp @ np.linalg.inv(np.eye(3) + step.reshape(3, 3))
            if np.abs(step).max() < SETTLED:
                break
        return warp

    def overlay(self, ink: Array, guide: Array) -> Overlay:
        """The example as this camera would show it: lined up, and with the card's contrast, colour and focus."""
        warp = self.warp_to(guide)
        laid, shown = _warped(ink, warp), _warped(_INSIDE, warp)
        blurs = (cv2.blur(laid, size) - laid for size in ((5, 1), (1, 5)))
        parts = np.stack([cv2.transform(laid, _BRIGHTNESS), cv2.transform(laid, _COLOUR), *blurs]).reshape(4, -1)
        gram = np.array([parts @ part for part in parts])
        amounts = np.linalg.solve(gram + np.eye(4, dtype=np.float32), parts @ self.ink.ravel())
        amounts[1] = np.clip(amounts[1], amounts[0] / SATURATION, amounts[0] * SATURATION)
        laid = (amounts @ parts).reshape(laid.shape)
        shared, own = (_by_patch(_dot(laid, other)) + FAINT for other in (self.ink, laid))
        return Overlay(self.ink, laid * cv2.merge([(shared / own).clip(1 / SHADE, SHADE)] * 3), shown)


@dataclass(frozen=True, eq=False)
class Overlay:
    card: Array
    example: Array
    shown: Array
    """1 where the example reaches, and 0 at the edges that it falls short of."""

    @cached_property
    def _left(self) -> Array:
        return np.asarray(_square(self.card - self.example) * self.shown)

    @cached_property
    def misfit(self) -> float:
        """The share of the card's ink that the example does not explain."""
        return float(self._left.mean())

    @cached_property
    def index_misfit(self) -> float:
        """The same for the worst patch where an index may be. It must be bad at both ends, so a finger is not it."""
        left = _by_patch(self._left) / (_by_patch(_square(self.card) + _square(self.example)) + PLAIN_PAPER)
        top, width_px = np.minimum(left, left[::-1, ::-1])[3 : INDEX_PX[1], 3:-3], INDEX_PX[0]
        return float(max(top[:, :width_px].max(), top[:, -width_px:].max()))

    def lead_over(self, rival: Overlay) -> float:
        """The logarithm of how much better it fits, just where the two examples differ. So an index counts in full."""
        shown = self.shown * rival.shown > 0.99
        differ = cv2.blur(_square(self.example - rival.example) * shown, (3, 3)) * shown
        weights = differ * (differ[::-1, ::-1] + AT_ONE_END * differ) + 1e-9
        return float(np.log((np.vdot(weights, rival._left) + 1e-9) / (np.vdot(weights, self._left) + 1e-9)))


def _by_patch(values: Array) -> Array:
    return cv2.blur(values, (PATCH_PX, PATCH_PX))


def _square(ink: Array) -> Array:
    return _dot(ink, ink)


def _dot(a: Array, b: Array) -> Array:
    return cv2.transform(a * b, np.ones((1, 3), np.float32))


def _to_pixels(size_px: tuple[int, int]) -> Array:
    scale = np.multiply(CARD_PX, size_px) / INK_PX
    return np.array([[scale[0], 0, (size_px[0] - 1) / 2], [0, scale[1], (size_px[1] - 1) / 2], [0, 0, 1]])


def _warped(ink: Array, warp: Array) -> Array:
    size_px = ink.shape[1], ink.shape[0]
    to_pixels, from_pixels = _FRAMES[size_px]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(ink, to_pixels @ warp @ from_pixels, size_px, None, flags, cv2.BORDER_REPLICATE)


# The edges count for little in lining up, since a sliver of the table may show there.
_TAPER = np.pad(np.ones((GUIDE_PX[1] - 6, GUIDE_PX[0] - 6, 3), np.float32), [(3, 3), (3, 3), (0, 0)], "linear_ramp")
_INSIDE = np.pad(np.ones((INK_PX[1] - 2, INK_PX[0] - 2), np.float32), 1)
_FRAMES = {size_px: (_to_pixels(size_px), np.linalg.inv(_to_pixels(size_px))) for size_px in (GUIDE_PX, INK_PX)}
# Where each number of a guide lies on the card, in homogeneous coordinates.
_row, _column, _ = np.indices(_TAPER.shape)
_POINTS = np.tensordot(_FRAMES[GUIDE_PX][1], [_column, _row, np.ones_like(_row)], 1).astype(np.float32)
_X, _Y, _ = _POINTS
