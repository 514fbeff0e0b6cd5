"""Where the arm that reached a card comes from."""

from __future__ import annotations

import math

import cv2
import numpy as np

from calibration.geometry import Array
from vision.watcher.table_view import TableView

RECENT_S, RESTING_S = 0.35, 2.0  # How long an arm's trail lasts, and how long an arm takes to count as resting.
ARM_LENGTH = 9.0  # In card sizes.
ARM_CONTRAST = 0.25  # By how much the best ray from a card must be fuller of arm than the typical one.
_RAYS = np.exp(2j * np.pi * np.arange(48) / 48)
_STEPS = np.linspace(0.7, ARM_LENGTH, 48)


class ArmTrail:
    """Where arms have just been. One that has only now reached in counts for more than one that was resting there."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self._recent, self._resting = np.zeros((2, *view.changed.shape), np.float32)

    def update(self, gap_s: float) -> None:
        cv2.accumulateWeighted(self._view.changed, self._recent, 1 - math.exp(-gap_s / RECENT_S))
        cv2.accumulateWeighted(self._view.changed, self._resting, 1 - math.exp(-gap_s / RESTING_S))

    def bearing(self, card: Array, size: float, middle: Array) -> int | None:
        """In degrees, from the middle of the deal to the shoulder of the arm at this point. None if there is no arm."""
        view, start = self._view, complex(*card)
        points = ((start + np.outer(_RAYS, _STEPS * size)) * view.scale).astype(np.complex64)
        at = points.view(np.float32).reshape(*points.shape, 2)
        masks = (view.in_view, view.changed, self._recent, self._resting)
        in_view, now, recent, resting = (cv2.remap(mask, at, None, cv2.INTER_NEAREST) / 255 for mask in masks)
        fullness = ((0.4 * now + recent - 0.6 * resting) * in_view).sum(1) / (in_view.sum(1) + 3)
        fullness = 2 * fullness + np.roll(fullness, 1) + np.roll(fullness, -1)
        if fullness.max() - np.median(fullness) < 4 * ARM_CONTRAST:
            return None
        shoulder = start + _RAYS[fullness.argmax()] * ARM_LENGTH * size
        return round(float(np.angle(shoulder - complex(*middle), deg=True)))
