"""Following the camera from frame to frame, by sparse flow against a picture of the table at rest."""

from __future__ import annotations

import cv2
import numpy as np

from calibration.geometry import Array, project

MOST_FEATURES = 64
FEWEST_FEATURES = 6  # A table with fewer is too plain to follow, and is taken to stay put.
FAINTEST_FEATURE = 5e-5  # OpenCV's least eigenvalue. The noise on a blank table stays under it.
AGREEING_PX, UNMOVED_PX = 0.6, 0.25  # In the small picture.
LOCKED = 0.15  # The share of the features that must agree. Arms may hide the rest.
UNMOVED = np.eye(3)
_PATCH = np.mgrid[-2:3, -2:3].reshape(2, -1)
_FLOW = {"winSize": (11, 11), "maxLevel": 3, "criteria": (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.03)}


class CameraMotion:
    """Both pictures are small, in logarithms, and in the table's coordinates as far as those are known."""

    def __init__(self, reference: Array) -> None:
        self._reference = edges = _edges(reference)
        spacing = max(edges.shape) / 22
        corners = cv2.goodFeaturesToTrack(edges[3:-3, 3:-3], MOST_FEATURES, 0.001, spacing)
        points = np.zeros((0, 2), np.float32) if corners is None else corners[:, 0] + 3
        self.features = points[cv2.cornerMinEigenVal(edges, 3)[tuple(points.astype(int).T[::-1])] > FAINTEST_FEATURE]
        columns, rows = self.features.astype(int).T[..., None] + _PATCH[:, None]
        self._patches, green = (rows, columns, 1), reference[..., 1].astype(np.float32)
        self._at_rest = green[rows, columns]
        across, down = (green[rows + y, columns + x] - green[rows - y, columns - x] for x, y in ((1, 0), (0, 1)))
        # Takes the differences in a feature's patch to its shift and its change of light, by least squares.
        self._to_shift = np.linalg.pinv(np.dstack([across / 2, down / 2, np.ones_like(down)]))[:, :2]

    def step_to(self, picture: Array) -> Array | None:
        """The homography from the reference to this picture, or None if they do not show the same table."""
        features = self.features
        if len(features) < FEWEST_FEATURES or self._is_unmoved(picture):
            return UNMOVED
        enough = max(4, LOCKED * len(features))
        moved, found, _ = cv2.calcOpticalFlowPyrLK(self._reference, _edges(picture), features, None, **_FLOW)  # type: ignore[call-overload]
        before, after = features[found[:, 0] == 1], moved[found[:, 0] == 1]
        if len(before) < enough:
            return None
        if np.mean(np.linalg.norm(after - before, axis=1) < UNMOVED_PX) > 0.4:
            return UNMOVED
        shift, agreeing = cv2.estimateAffinePartial2D(before, after, ransacReprojThreshold=AGREEING_PX, maxIters=100)
        best = UNMOVED if shift is None else np.vstack([shift, (0, 0, 1)])
        if agreeing.mean() < 0.5:  # The camera may have tilted too. Believe so only if clearly more features agree.
            tilt, tilted = cv2.findHomography(before, after, cv2.RANSAC, AGREEING_PX, maxIters=100)
            best = tilt if tilt is not None and tilted.sum() > max(12, 1.5 * agreeing.sum()) else best
        errors = np.linalg.norm(project(best, before) - after, axis=1)
        return best if (errors < AGREEING_PX).sum() >= enough else None

    def _is_unmoved(self, picture: Array) -> bool:
        """A quick test for the usual case: most of the features are just where they were."""
        shifts = self._to_shift @ (picture[self._patches] - self._at_rest)[..., None]
        return bool(np.count_nonzero(np.hypot(shifts[:, 0], shifts[:, 1]) < UNMOVED_PX) > len(shifts) / 2)


def _edges(picture: Array) -> Array:
    """Grey, and without the broad light and shade, which the flow would take for movement."""
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    return cv2.addWeighted(grey, 2, cv2.blur(grey, (15, 15)), -2, 128)
