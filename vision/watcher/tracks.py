"""Faces, followed from frame to frame wherever they are shown."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np

from calibration.geometry import Array, area, distance, encroachment
from referee.cards import Candidates
from vision.decoder.costs import SURE
from vision.finder import CROWDING
from vision.kinds import CONVINCING, CardKind, Detection
from vision.matcher import DECISIVE_LOGIT, Appearance
from vision.watcher.table_view import STIRRED

LEAST_AGREEMENT = 0.1
FORGOTTEN_S = 1.5  # Out of sight for so long, a track ends.
DETECTIONS_KEPT, MOST_READINGS = 4, 6
READ_AGAIN_S = 0.3  # A face that is sure is read no more often, while the matcher can follow it.

_numbers = count(1)


@dataclass(eq=False)
class Track:
    outline: Array
    """In the table's coordinates."""
    latest: Detection[Any]
    born_s: float
    read_s: float = 0
    seen_s: float = 0
    resting: bool = False
    number: int = field(default_factory=lambda: next(_numbers))
    clearest: list[Detection[Any]] = field(default_factory=list)
    candidates: Candidates = ()
    in_sight: bool = True
    readings: int = 0
    lay_at: Array | None = None
    """Where it was first read at rest."""
    is_idle: bool = False
    """It lies where no card in play is missing, as a won card does."""
    arm: int | None = None
    """The bearing of the arm that showed it."""

    @property
    def is_sure(self) -> bool:
        return self.candidates[0][1] > SURE

    def is_new(self, time_s: float) -> bool:
        return time_s - self.born_s < READ_AGAIN_S * (0.5 if self.is_sure else 1.5)

    @property
    def needs_reading(self) -> bool:
        return not self.is_sure and self.readings < MOST_READINGS and self.latest.chance > 0.5

    def is_still(self, outline: Array, appearance: Appearance, resting: bool, time_s: float) -> bool:
        """Whether that is this card, and reading it again would tell nothing new."""
        if not self.reaches(outline, time_s) or appearance.logit(self.latest.appearance.vector) < (
            0 if self.is_idle else DECISIVE_LOGIT
        ):
            return False
        has_landed = resting and not self.resting
        is_clearer = not self.is_sure and appearance.covered < self.clearest[0].covered - STIRRED
        is_stale = time_s - self.read_s > max(READ_AGAIN_S, self.read_s - self.born_s)
        is_doubtful = self.latest.chance < CONVINCING or (resting and self.needs_reading)
        return self.is_idle or not (has_landed or is_clearer or is_stale or is_doubtful)

    def steps_to(self, outline: Array) -> int:
        """The distance, in half cards."""
        return int(2 * distance(self.outline, outline) / np.sqrt(area(outline)))

    def lay_elsewhere(self, outline: Array) -> bool:
        """Then it may be another card by now, and its earlier readings must not name that one."""
        return self.lay_at is not None and distance(self.lay_at, outline) > np.sqrt(area(outline))

    def reaches(self, outline: Array, time_s: float) -> bool:
        """A card that jumps further, or moves unseen, begins a new track, which the decoder may join to the old."""
        return self.steps_to(outline) < (1 if time_s - self.seen_s > READ_AGAIN_S else 2 if self.resting else 4)

    @property
    def picture(self) -> Array:
        return np.asarray(self.clearest[0].reading.picture)


class Tracks:
    def __init__(self, kind: CardKind[Any]) -> None:
        self._kind = kind
        self.all: list[Track] = []

    @property
    def in_sight(self) -> list[Track]:
        return [track for track in self.all if track.in_sight]

    def cover(self, outline: Array) -> bool:
        return any(encroachment(outline, track.outline) > 0.5 for track in self.in_sight)

    def doubt(self) -> None:
        """Each is read again when it is next disturbed."""
        for track in self.all:
            track.read_s = -np.inf

    def update(self, found: list[tuple[Array, Detection[Any], bool]], looked_for: list[Track], time_s: float) -> None:
        """`found` are the faces in the parts that were read, each with its outline, and whether it rests."""
        for known in self.in_sight:
            known.seen_s, known.in_sight = time_s, known not in looked_for
        for outline, detection, resting in sorted(found, key=lambda face: -round(face[1].chance, 1)):
            if any(encroachment(outline, other.outline) > CROWDING for other in self.in_sight):
                continue
            track = self._continued_by(outline, detection, time_s)
            if track is None:
                self.all.append(track := Track(outline, detection, time_s))
            if detection is not track.latest or not track.clearest:
                track.lay_at = outline if track.lay_at is None and resting else track.lay_at
                self._add(track, detection, time_s)
            track.is_idle = track.is_idle and not track.steps_to(outline)
            track.outline, track.resting, track.seen_s, track.in_sight = outline, resting, time_s, True
        self.all = [track for track in self.all if time_s - track.seen_s < FORGOTTEN_S * (1 + 2 * track.is_idle)]

    def _add(self, track: Track, detection: Detection[Any], time_s: float) -> None:
        track.latest, track.read_s, track.readings = detection, time_s, track.readings + detection.resting
        clearest = sorted([*track.clearest, detection], key=lambda each: -each.clarity)[:DETECTIONS_KEPT]
        if detection in clearest:
            track.clearest, track.candidates = clearest, self._kind.name(track.number, clearest)

    def _continued_by(self, outline: Array, detection: Detection[Any], time_s: float) -> Track | None:
        near = [track for track in self.all if not track.in_sight and track.reaches(outline, time_s)]
        if same := next((track for track in self.all if track.latest is detection and not track.in_sight), None):
            return same
        near = [track for track in near if not (detection.resting and track.lay_elsewhere(outline))]
        agreement = {track: self._kind.agreement(track.clearest, detection) for track in near}
        best = max(near, key=lambda track: agreement[track] / (1 + track.steps_to(outline)), default=None)
        return best if best and agreement[best] > LEAST_AGREEMENT else None
