"""What the watcher sees, drawn over a frame."""

from __future__ import annotations

import cv2
import numpy as np

from calibration.geometry import Array
from vision.annotation import annotated
from vision.card import card_at
from vision.watcher.watcher import Watcher

ARM_BGR, BACK_BGR, BARE_BGR, UNSEEN_BGR = (220, 60, 220), (255, 200, 60), (60, 220, 255), (150, 150, 150)


def drawn_over(image_bgr: Array, watcher: Watcher) -> Array:
    """A copy with the arms tinted, each home outlined by what it shows, and each face in sight named."""
    view, tracker, canvas = watcher.view, watcher.tracker, image_bgr.copy()
    if view is None or view.frame_px != image_bgr.shape[1::-1]:
        return canvas
    to_frame = view.to_frame @ np.diag([1 / view.scale, 1 / view.scale, 1])
    arms = cv2.warpPerspective(view.arms, to_frame, view.frame_px)
    cv2.copyTo(cv2.addWeighted(canvas, 0.65, np.full_like(canvas, ARM_BGR), 0.35, 0), arms, canvas)
    if tracker is None:
        return canvas
    for (place, state), outline in zip(tracker.home_states.items(), view.in_frame(tracker.homes.outlines), strict=True):
        colour = BACK_BGR if state.back > 0.5 else BARE_BGR if state.bare > 0.5 else UNSEEN_BGR
        cv2.polylines(canvas, [outline.round().astype(np.int32)], True, colour, 2, cv2.LINE_AA)
        cv2.putText(
            canvas,
            place,
            np.add(outline.min(0), (6, 22)).astype(int).tolist(),
            cv2.FONT_HERSHEY_SIMPLEX,
            0.6,
            colour,
            2,
        )
    tracks = tracker.tracks.in_sight
    faces = [
        card_at(view.in_frame(t.outline), t.candidates[0][0], t.is_sure, t.candidates[0][1], (0, 0)) for t in tracks
    ]
    return annotated(canvas, faces)
