"""Faces, followed from frame to frame wherever they are shown."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np

from calibration.geometry import Array, area, distance
from referee.moves import Candidates
from vision.decoder.costs import SURE
from vision.kinds import Detection, Kind

FURTHEST_STEP = 0.9  # Card sizes. A card that jumps further begins a new track, which the decoder may join to the old.
LEAST_AGREEMENT = 0.05
FORGOTTEN_S = 1.5  # Out of sight for so long, a track ends.
DETECTIONS_KEPT = 4

_numbers = count(1)


@dataclass(eq=False)
class Track:
    outline: Array
    """In the table's coordinates."""
    latest: Detection[Any]
    seen_s: float
    number: int = field(default_factory=lambda: next(_numbers))
    clearest: list[Detection[Any]] = field(default_factory=list)
    candidates: Candidates = ()
    in_sight: bool = True

    @property
    def is_sure(self) -> bool:
        return self.candidates[0][1] > SURE

    @property
    def picture(self) -> Array:
        return np.asarray(self.clearest[0].reading.picture)


class Tracks:
    def __init__(self, kind: Kind[Any]) -> None:
        self._kind = kind
        self.all: list[Track] = []

    @property
    def in_sight(self) -> list[Track]:
        return [track for track in self.all if track.in_sight]

    def update(self, found: list[tuple[Array, Detection[Any]]], looked_for: Set[Track], time_s: float) -> None:
        """`found` are the faces, with their outlines on the table, in the parts of the picture that were read."""
        for track in self.in_sight:
            track.seen_s, track.in_sight = time_s, track not in looked_for
        for outline, detection in found:
            track = self._continued_by(outline, detection)
            if track is None:
                self.all.append(track := Track(outline, detection, time_s))
            track.outline, track.latest, track.seen_s, track.in_sight = outline, detection, time_s, True
            clearest = sorted([*track.clearest, detection], key=lambda each: -each.clarity)[:DETECTIONS_KEPT]
            if detection in clearest:
                track.clearest, track.candidates = clearest, self._kind.name(track.number, clearest)
        self.all = [track for track in self.all if time_s - track.seen_s < FORGOTTEN_S]

    def _continued_by(self, outline: Array, detection: Detection[Any]) -> Track | None:
        reach = FURTHEST_STEP * np.sqrt(area(outline))
        near = [track for track in self.all if not track.in_sight and distance(track.outline, outline) < reach]
        agreement = {track: self._kind.agreement(track.clearest, detection) for track in near}
        best = max(near, key=agreement.__getitem__, default=None)
        return best if best and agreement[best] > LEAST_AGREEMENT else None
