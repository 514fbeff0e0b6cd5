"""Frames in, evidence out. Only what has moved is read again, so an idle table costs next to nothing."""

from __future__ import annotations

from collections.abc import Set
from itertools import compress
from typing import Any

import cv2
import numpy as np

from calibration.geometry import Array, area, centre_of, distance, encroachment, overlap
from calibration.layout import Layout
from referee.cards import Place
from referee.survey import BACK, BARE, COVERED
from vision.evidence import A_BACK, Evidence, Shows, Sighting
from vision.finder import CLEAR_FIND, SAME_CARD, SIZE_STEP, Find, find_within
from vision.kinds import CLEAR_UNDER, CONVINCING, Kind
from vision.sources import Frame
from vision.watcher.arms import ArmTrail
from vision.watcher.examiner import Examined, Examiner, table_round
from vision.watcher.homes import Homes
from vision.watcher.table_view import STIRRED, TableView
from vision.watcher.tracks import READ_AGAIN_S, Track, Tracks

REACH = 2.0  # Card sizes round the deal, within which a card may be shown.
NEXT_TO = 1.5  # An outline made this much larger takes in the table round it.
QUIET_S = 2.0  # Evidence ends this long after the last movement, so that a misreading cannot pile up for ever.


class Tracker:
    def __init__(self, kind: Kind[Any], view: TableView, frame: Frame, layout: Layout, backs: Array | None) -> None:
        """`layout` is in the table's coordinates. `backs` are the matcher's vectors, for cards dealt face down."""
        self._kind, self._view = kind, view
        self.examiner = Examiner(kind, view, backs, table_round(layout, frame, view))
        self.homes, self.tracks, self._arms = Homes(layout), Tracks(kind), ArmTrail(view)
        self.shows = [Shows()] * len(layout.spots)
        self._unread = np.full_like(view.moving, 255)
        self._time_s = self._stirred_s = -np.inf
        self._read_s, self._rests_face_down = np.zeros(len(layout.spots)), np.zeros(len(layout.spots), bool)
        self._strays: list[Array] = []

    def see(self, frame: Frame, gone: Set[Place], face_down: Set[Place]) -> Evidence | None:
        """The view must have been updated with this frame. None while the table is idle."""
        view, homes, time_s = self._view, self.homes, frame.time_s
        self._arms.update(time_s - self._time_s)
        # What moved in the frame before is read once more, now that it may be sharp.
        stirred, self._unread, self._time_s = self._unread | view.moving, view.moving, time_s
        stirred_homes = view.shares(stirred, homes.outlines) > STIRRED
        finds, shown_before = self._find(frame, stirred), np.array(self.shows)
        if stirred_homes.any() or finds:
            self._stirred_s = time_s
        due = [index for index in self._due(stirred_homes, time_s) if homes.places[index] not in gone]
        finds = [find for find in finds if self._is_news(find.outline, due)]
        self._read(frame, finds, due, self._tracks_due(stirred, face_down), gone, face_down)
        self._follow_a_slide(face_down)
        self._note_the_idle(gone, time_s)
        if np.abs(shown_before - self.shows).max() > 0.5:
            self._stirred_s = time_s
        return self._evidence(time_s) if time_s - self._stirred_s < QUIET_S else None

    def survey(self, frame: Frame, gone: Set[Place]) -> dict[Place, str]:
        """What each place shows, with nothing taken from earlier frames."""
        self._unread, self.tracks = np.full_like(self._unread, 255), Tracks(self._kind)
        self.see(frame, frozenset(), frozenset())
        faces, showing = self.faces_at_home(), {}
        for place, shows in zip(self.homes.places, self.shows, strict=True):
            seen = BACK if shows.back > 0.5 else BARE if shows.bare > 0.5 or place in gone else COVERED
            showing[place] = faces[place].candidates[0][0] if place in faces else seen
        return showing

    def faces_at_home(self) -> dict[Place, Track]:
        lying = (track for track in self.tracks.in_sight if track.resting and track.latest.chance > CONVINCING)
        at = {self.homes.owner(track.outline, frozenset()): track for track in lying}
        return {place: at[index] for index, place in enumerate(self.homes.places) if index in at}

    def _due(self, stirred: Array, time_s: float) -> list[int]:
        """The homes to read. A doubtful one gets another look, and now and then any does, in case it changed slowly."""
        is_as_it_was = self._view.shares(self._view.changed, self.homes.outlines) < CLEAR_UNDER
        is_as_it_was[np.array(self.shows)[:, 0] < CONVINCING] = False
        due, unread_s = stirred & ~(is_as_it_was & self._rests_face_down), time_s - self._read_s
        if time_s - self._stirred_s < QUIET_S:
            doubtful = (np.max(self.shows, axis=1) < CONVINCING) & (unread_s > READ_AGAIN_S) & ~due
            for index, home in zip(np.flatnonzero(doubtful), self.homes.outlines[doubtful], strict=True):
                due[index] = self._view.shares(self._view.arms, [home])[0] < CLEAR_UNDER and not self._has_a_face(home)
        elif unread_s.min() > QUIET_S / 2:
            due[unread_s.argmax()] = True
        self._read_s[due], self._rests_face_down = time_s, is_as_it_was & (due | self._rests_face_down)
        return [*np.flatnonzero(due).tolist()]

    def _tracks_due(self, stirred: Array, face_down: Set[Place]) -> list[Track]:
        showing = zip(self.homes.places, self.shows, strict=True)
        if any(shows.bare > CLEAR_UNDER and place in face_down for place, shows in showing):
            self.tracks.doubt()  # A card has left its home, and may have been laid on another.
        tracks = self.tracks.in_sight
        stirs = self._view.shares(stirred, [track.outline for track in tracks])
        return [track for track, stir in zip(tracks, stirs, strict=True) if stir > STIRRED or track.needs_reading]

    def _note_the_idle(self, gone: Set[Place], time_s: float) -> None:
        showing = zip(self.homes.places, self.shows, strict=True)
        may_be_up = [shows.back < 0.5 and place not in gone for place, shows in showing]
        for track in self.tracks.in_sight:
            if not track.is_idle and track.resting and time_s - track.born_s > QUIET_S:
                track.is_idle = not (self.homes.distances(track.outline)[may_be_up] < NEXT_TO).any()

    def _find(self, frame: Frame, stirred: Array) -> list[Find]:
        """The cards in the part of the table that has moved."""
        view, homes = self._view, self.homes
        size = homes.size
        low = (np.maximum(homes.centres.min(0) - REACH * size, 0) * view.scale).astype(int)
        high = ((homes.centres.max(0) + REACH * size) * view.scale).astype(int)
        near = cv2.erode(stirred[low[1] : high[1], low[0] : high[0]], np.ones((2, 2)))
        x, y, width, height = cv2.boundingRect(near)
        if min(width, height) < size * view.scale / 4:
            return []
        corners = (np.array([[x, y], [x + width, y], [x + width, y + height], [x, y + height]]) + low) / view.scale
        within = (np.clip(homes.centres, corners[0] - size, corners[2] + size) == homes.centres).all(1)
        within[homes.distances(corners).argmin()] = True
        finds = find_within(frame.image_bgr, view.in_frame(corners), view.in_frame(homes.outlines[within]), self._kind.finder)
        if not finds:
            return []
        outlines = view.on_table(np.array([find.outline for find in finds]))
        moved = view.shares(stirred, outlines) > STIRRED
        return [
            Find(homes.upright(outline), find.score)
            for outline, find in compress(zip(outlines, finds, strict=True), moved)
            if self._could_be_a_card(outline)
        ]

    def _is_news(self, find: Array, due: list[int]) -> bool:
        """Not if it is a back that lies at home as it did."""
        index = int(self.homes.distances(find).argmin())
        return index in due or self.shows[index].back < CONVINCING or overlap(find, self.homes.outlines[index]) < SAME_CARD

    def _could_be_a_card(self, outline: Array) -> bool:
        distances = self.homes.distances(outline)
        ratio = area(outline) / self.homes.sizes[distances.argmin()] ** 2
        return bool(distances.min() < REACH and 1 / SIZE_STEP < ratio < SIZE_STEP)

    def _read(
        self,
        frame: Frame,
        finds: list[Find],
        due: list[int],
        tracks: list[Track],
        gone: Set[Place],
        face_down: Set[Place],
    ) -> None:
        """Where the finder has missed a card that should be there, its last outline is read all the same."""
        finds = list(finds)
        tracked = (Find(track.outline, track.latest.found) for track in tracks)
        for expected in (*tracked, *(Find(home, 0) for home in self.homes.outlines[due])):
            if all(overlap(expected.outline, find.outline) < SAME_CARD for find in finds):
                finds.append(expected)
        finds = [Find(find.outline, self.homes.support(find, gone)) for find in finds]
        still = [track for track in self.tracks.in_sight if track not in tracks]
        seen = self.examiner.examine(frame, finds, self.tracks.all, still)
        faces = [(card.outline, card.face, card.resting) for card in seen if card.face]
        self.tracks.update(faces, tracks, frame.time_s)
        for index in due:
            home = self.homes.outlines[index]
            nearest = min(zip(finds, seen, strict=True), key=lambda each: distance(each[0].outline, home))[1]
            self.shows[index] = Shows(bare=self._bareness(home, nearest))
        for card in seen:
            self._note_a_back(card, gone, face_down)

    def _bareness(self, home: Array, seen: Examined) -> float:
        """To the matcher, a sleeve across the whole crop is much like a table. But it changes what lies round it too."""
        view, bare = self._view, (1 - seen.there) * (1 - seen.back)
        if bare < STIRRED or self._has_a_face(home):
            return 0
        hidden = view.changed | view.lingering
        inside, all_told = (float(view.shares(hidden, [home], grown)[0]) for grown in (1, NEXT_TO))
        round_it = (all_told * NEXT_TO**2 - inside) / (NEXT_TO**2 - 1)
        return round(bare * min(1, max(0, 1.5 - 2.5 * round_it)), 2)

    def _has_a_face(self, home: Array) -> bool:
        return any(encroachment(home, track.outline) > 0.5 for track in self.tracks.in_sight)

    def _note_a_back(self, card: Examined, gone: Set[Place], face_down: Set[Place]) -> None:
        homes, index = self.homes, self.homes.owner(card.outline, gone)
        is_clear = card.resting and card.back > CONVINCING and card.appearance.covered < CLEAR_UNDER
        is_whole = card.found > CLEAR_FIND and is_clear
        if index is None:
            self._strays += [card.outline] if is_whole and homes.distances(card.outline).min() < 1 else []
            return
        if (back := round(card.back, 2)) > self.shows[index].back:
            self.shows[index] = Shows(back, min(self.shows[index].bare, round(1 - back, 2)))
        if is_whole and homes.places[index] in face_down:
            homes.move(index, card.outline)

    def _follow_a_slide(self, face_down: Set[Place]) -> None:
        """A back that has come to rest away from any home is that of the card whose home is bare."""
        homes, view = self.homes, self._view
        self._strays = [*compress(self._strays, view.shares(view.moving, self._strays) < STIRRED)]
        showing = enumerate(zip(homes.places, self.shows, strict=True))
        left = [index for index, (place, shows) in showing if shows.bare > CONVINCING and place in face_down]
        for stray in compress(self._strays, view.shares(view.arms, self._strays, NEXT_TO) < STIRRED):
            if left and not view.shares(view.arms, homes.outlines[left], NEXT_TO).any():
                index = left[homes.distances(stray)[left].argmin()]
                homes.move(index, stray)
                self.shows[index] = A_BACK
            self._strays = []
            return

    def _evidence(self, time_s: float) -> Evidence:
        view, homes = self._view, self.homes
        places = {place: shows for place, shows in zip(homes.places, self.shows, strict=True) if shows.back < 0.97}
        touched = frozenset(compress(homes.places, view.shares(view.arms, homes.outlines, NEXT_TO) > STIRRED))
        sightings = tuple(self._sighting(track, time_s) for track in self.tracks.in_sight if not track.is_idle)
        return Evidence(time_s, homes.as_evidence, places, sightings, touched)

    def _sighting(self, track: Track, time_s: float) -> Sighting:
        centre, latest = centre_of(track.outline), track.latest
        if track.is_new(time_s):
            track.arm = self._arms.bearing(centre, self.homes.size, self.homes.middle) or track.arm
        return Sighting(
            track.number, *centre.round().tolist(), track.candidates, round(latest.chance, 2), track.resting, track.arm
        )
