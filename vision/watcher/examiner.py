"""What lies within an outline: the deck's back, a face, or bare table. The reader is asked only if the matcher is unsure."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import expit, logit

from calibration.geometry import Array, encroachment
from vision.finder import CROWDING
from vision.kinds import HALF_HIDDEN, Detection, Kind
from vision.matcher import PLAINLY, Appearance, appearances
from vision.sources import Frame
from vision.watcher.table_view import STIRRED, TableView
from vision.watcher.tracks import Track

FAINTEST_FACE = 0.3


@dataclass(frozen=True, eq=False)
class Examined:
    outline: Array
    """In the table's coordinates."""
    appearance: Appearance
    resting: bool
    back: float
    there: float
    """The chance that a card is in sight, either way up."""
    face: Detection[Any] | None = None


class Examiner:
    def __init__(self, kind: Kind[Any], view: TableView, backs: Array | None) -> None:
        """`backs` are the matcher's vectors, for cards that are dealt face down."""
        self._kind, self._view, self.backs = kind, view, backs

    def examine(
        self, frame: Frame, outlines: Sequence[Array], missing: Sequence[Track], faces: Sequence[Array]
    ) -> list[Examined]:
        """The best outlines come first. `missing` tracks may turn up among them, and `faces` are known to lie still."""
        view, missing, faces, examined = self._view, list(missing), list(faces), []
        looks = appearances(frame.image_bgr, [view.in_frame(outline) for outline in outlines], view.gains)
        stirs = view.shares(view.moving, outlines).tolist()
        for outline, look, stir in zip(outlines, looks, stirs, strict=True):
            seen = Examined(outline, look, stir < 2 * STIRRED, float(expit(self._back_logit(look))), look.there)
            if self._may_be_a_face(look) and all(encroachment(outline, face) < CROWDING for face in faces):
                if track := next((track for track in missing if track.is_still(outline, look, frame.time_s)), None):
                    missing.remove(track)
                    seen = replace(seen, face=track.latest)
                else:
                    seen = self._read(frame, seen)
            if seen.face and seen.face.chance > 0.5:
                faces.append(seen.outline)
            examined.append(seen)
        return examined

    def _may_be_a_face(self, look: Appearance) -> bool:
        return self._back_logit(look) < PLAINLY and logit(look.there) > -PLAINLY and look.covered < HALF_HIDDEN

    def _read(self, frame: Frame, seen: Examined) -> Examined:
        view = self._view
        reading, look = self._kind.read(frame.image_bgr, view.in_frame(seen.outline)), seen.appearance
        outline = view.on_table(reading.outline)
        if encroachment(outline, seen.outline) < 1 - 2 * STIRRED:
            [look] = appearances(frame.image_bgr, [reading.outline], view.gains)
        there = float(expit(logit(np.clip([look.there, 1 - reading.no_card], 0.01, 0.99)).sum()))
        # The reader knows faces from backs in general, and the matcher knows this deck's back.
        lean = np.clip(np.log((reading.face_down + 1e-6) / (reading.face_up + 1e-6)) / 2, -3, 1)
        back = there * (reading.face_down if self.backs is None else float(expit(self._back_logit(look) + lean)))
        face = Detection(reading, look, min(reading.face_up, there - back), seen.resting)
        face = replace(face, chance=face.chance * self._kind.legibility(face))
        return Examined(outline, look, seen.resting, back, there, face if face.chance > FAINTEST_FACE else None)

    def _back_logit(self, look: Appearance) -> float:
        return -2 * PLAINLY if self.backs is None else look.logit(self.backs)
