"""Following the camera from frame to frame, by sparse flow against a picture of the table at rest."""

from __future__ import annotations

import cv2
import numpy as np

from calibration.geometry import Array, project

MOST_FEATURES = 80
FEWEST_FEATURES = 6  # A table with fewer is too plain to follow, and is taken to stay put.
FAINTEST_FEATURE = 0.0008  # OpenCV's least eigenvalue. The grain of a bare table stays under it.
AGREEING_PX = 0.6  # In the small picture. A tenth of this is no movement at all.
LOCKED = 0.15  # The share of the features that must agree. Arms may hide the rest.


class CameraMotion:
    """Both pictures are small, grey, and in the table's coordinates as far as those are known."""

    def __init__(self, reference: Array) -> None:
        self._reference = _edges(reference)
        corners = cv2.goodFeaturesToTrack(self._reference, MOST_FEATURES, 0.01, minDistance=max(reference.shape) / 22)
        points = np.zeros((0, 2), np.float32) if corners is None else corners[:, 0]
        strength = cv2.cornerMinEigenVal(self._reference, 3)[tuple(points.astype(int).T[::-1])]
        self._features = points[strength > FAINTEST_FEATURE]

    def step_to(self, picture: Array) -> Array | None:
        """The homography from the reference to this picture, or None if they do not show the same table."""
        features = self._features
        if len(features) < FEWEST_FEATURES:
            return np.eye(3)
        enough = max(4, LOCKED * len(features))
        flow = {
            "winSize": (11, 11),
            "maxLevel": 3,
            "criteria": (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.03),
        }
        moved, found, _ = cv2.calcOpticalFlowPyrLK(self._reference, _edges(picture), features, None, **flow)  # type: ignore[call-overload]
        before, after = features[found[:, 0] == 1], moved[found[:, 0] == 1]
        if len(before) < enough:
            return None
        if np.median(np.linalg.norm(after - before, axis=1)) < AGREEING_PX / 5:
            return np.eye(3)
        shift, agreeing = cv2.estimateAffinePartial2D(before, after, ransacReprojThreshold=AGREEING_PX, maxIters=100)
        best = np.eye(3) if shift is None else np.vstack([shift, (0, 0, 1)])
        if agreeing.mean() < 0.75:  # The camera may have tilted too. Believe so only if clearly more features agree.
            tilt, tilted = cv2.findHomography(before, after, cv2.RANSAC, AGREEING_PX, maxIters=100)
            best = tilt if tilt is not None and tilted.sum() > max(12, 1.25 * agreeing.sum()) else best
        errors = np.linalg.norm(project(best, before) - after, axis=1)
        return best if (errors < AGREEING_PX).sum() >= enough else None


def _edges(picture: Array) -> Array:
    """Without the broad light and shade, which the flow would take for movement."""
    return cv2.addWeighted(picture, 2, cv2.blur(picture, (15, 15)), -2, 128)
