"""Frames in, evidence out. Only what has moved is read again, so an idle table costs next to nothing."""

from __future__ import annotations

from collections.abc import Set
from itertools import compress
from typing import Any

import cv2
import numpy as np

from calibration.geometry import Array, area, centre_of, distance, overlap
from calibration.layout import Layout
from referee.card_game import BACK, BARE, COVERED
from referee.cards import Place
from vision.evidence import Evidence, Sighting
from vision.finder import SAME_CARD, SIZE_STEP, Find, find_within
from vision.kinds import CLEAR_UNDER, CONVINCING, CardKind
from vision.sources import Frame
from vision.watcher.arms import ArmTrail
from vision.watcher.examiner import Examiner, table_round
from vision.watcher.home_states import HomeStates
from vision.watcher.homes import AT_HOME, NEXT_TO, Homes
from vision.watcher.table_view import STIRRED, TableView
from vision.watcher.tracks import Track, Tracks

REACH = 2.0  # Card sizes round the deal, within which a card may be shown.
QUIET_S = 2.0  # Evidence ends this long after the last movement, so that a misreading cannot pile up for ever.


class Tracker:
    def __init__(self, kind: CardKind[Any], view: TableView, frame: Frame, layout: Layout, backs: Array | None) -> None:
        """`layout` is in the table's coordinates. `backs` are the matcher's vectors, for cards dealt face down."""
        self._kind, self._view = kind, view
        self.examiner = Examiner(kind, view, backs, table_round(layout, frame, view))
        self.homes, self.tracks, self._arms = Homes(layout), Tracks(kind), ArmTrail(view)
        self.home_states = HomeStates(self.homes, view)
        self._unread = np.full_like(view.moving, 255)
        self._time_s = self._stirred_s = -np.inf

    def see(self, frame: Frame, gone: Set[Place], face_down: Set[Place]) -> Evidence | None:
        """The view must have been updated with this frame. None while the table is idle."""
        view, home_states, time_s = self._view, self.home_states, frame.time_s
        self._arms.update(time_s - self._time_s)
        # What moved in the frame before is read once more, now that it may be sharp.
        stirred, self._unread, self._time_s = self._unread | view.moving, view.moving, time_s
        stirred_homes = view.shares(stirred, self.homes.outlines) > STIRRED
        finds, states_before = self._find(frame, stirred), np.array(home_states.states)
        if stirred_homes.any() or finds:
            self._stirred_s = time_s
        due = home_states.due(stirred_homes, gone, self.tracks, time_s, is_quiet=time_s - self._stirred_s >= QUIET_S)
        tracks = self._tracks_due(stirred, face_down)
        if finds := self._to_examine(finds, tracks, due, gone):
            still = [track for track in self.tracks.in_sight if track not in tracks]
            regions = self.examiner.examine(frame, finds, self.tracks.all, still)
            faces = [(region.outline, region.face, region.resting) for region in regions if region.face]
            self.tracks.update(faces, tracks, time_s)
            for index in due:
                away = [distance(find.outline, self.homes.outlines[index]) for find in finds]
                home_states.note_the_table(index, regions[away.index(min(away))], self.tracks)
            for region in regions:
                home_states.note_a_back(region, gone, face_down)
        home_states.follow_a_slide(face_down)
        self._note_the_idle(gone, time_s)
        if np.abs(states_before - home_states.states).max() > 0.5:
            self._stirred_s = time_s
        return self._evidence(time_s) if time_s - self._stirred_s < QUIET_S else None

    def survey(self, frame: Frame, gone: Set[Place]) -> dict[Place, str]:
        """What each place shows, with nothing taken from earlier frames."""
        self._unread, self.tracks = np.full_like(self._unread, 255), Tracks(self._kind)
        self.home_states = HomeStates(self.homes, self._view)
        self.see(frame, frozenset(), frozenset())
        faces, survey = self.faces_at_home(), {}
        for place, state in self.home_states.items():
            otherwise = BACK if state.back > 0.5 else BARE if state.bare > 0.5 or place in gone else COVERED
            survey[place] = faces[place].candidates[0][0] if place in faces else otherwise
        return survey

    def faces_at_home(self) -> dict[Place, Track]:
        lying = (track for track in self.tracks.in_sight if track.latest.chance > CONVINCING)
        at = {self.homes.owner(track.outline): track for track in lying}
        return {place: at[index] for index, place in enumerate(self.homes.places) if index in at}

    def _find(self, frame: Frame, stirred: Array) -> list[Find]:
        """The cards in the part of the table that has moved."""
        view, homes, size = self._view, self.homes, self.homes.size
        low = (np.maximum(homes.centres.min(0) - REACH * size, 0) * view.scale).astype(int)
        high = ((homes.centres.max(0) + REACH * size) * view.scale).astype(int)
        x, y, width, height = cv2.boundingRect(cv2.erode(stirred[low[1] : high[1], low[0] : high[0]], np.ones((2, 2))))
        if min(width, height) < size * view.scale / 4:
            return []
        corners = (np.array([[x, y], [x + width, y], [x + width, y + height], [x, y + height]]) + low) / view.scale
        within = (np.clip(homes.centres, corners[0] - size, corners[2] + size) == homes.centres).all(1)
        within[homes.distances(corners).argmin()] = True
        cards = view.in_frame(homes.outlines[within])
        if not (finds := find_within(frame.image_bgr, view.in_frame(corners), cards, self._kind.finder)):
            return []
        outlines = view.on_table(np.array([find.outline for find in finds]))
        moved = compress(zip(outlines, finds, strict=True), view.shares(stirred, outlines) > STIRRED)
        return [Find(homes.upright(outline), find.score) for outline, find in moved if self._could_be_a_card(outline)]

    def _could_be_a_card(self, outline: Array) -> bool:
        distances = self.homes.distances(outline)
        ratio = area(outline) / self.homes.sizes[distances.argmin()] ** 2
        return bool(distances.min() < REACH and 1 / SIZE_STEP < ratio < SIZE_STEP)

    def _tracks_due(self, stirred: Array, face_down: Set[Place]) -> list[Track]:
        if any(state.bare > CLEAR_UNDER and place in face_down for place, state in self.home_states.items()):
            self.tracks.doubt()  # A card has left its home, and may have been laid on another.
        tracks = self.tracks.in_sight
        stirs = self._view.shares(stirred, [track.outline for track in tracks])
        return [track for track, stir in zip(tracks, stirs, strict=True) if stir > STIRRED or track.needs_reading]

    def _to_examine(self, finds: list[Find], tracks: list[Track], due: list[int], gone: Set[Place]) -> list[Find]:
        """Where the finder has missed a card that should be there, its last outline is read all the same."""
        found = [self.homes.weighed(find, gone) for find in finds if self._is_news(find.outline, due)]
        tracked = [Find(track.outline, track.latest.found) for track in tracks]
        expected = [self.homes.weighed(find, gone) for find in tracked + [Find(self.homes.outlines[i], 0) for i in due]]
        kept = [find for find in found if find.score >= AT_HOME]
        for find in sorted((*expected, *found), key=lambda find: -find.score):
            if all(overlap(find.outline, other.outline) < SAME_CARD for other in kept):
                kept.append(find)
        return kept

    def _is_news(self, find: Array, due: list[int]) -> bool:
        """Not if it is a back that lies at home as it did."""
        index = int(self.homes.distances(find).argmin())
        is_as_it_was = index not in due and self.home_states.states[index].back > CONVINCING
        return not is_as_it_was or overlap(find, self.homes.outlines[index]) < SAME_CARD

    def _note_the_idle(self, gone: Set[Place], time_s: float) -> None:
        may_be_up = [state.back < 0.5 and place not in gone for place, state in self.home_states.items()]
        for track in self.tracks.in_sight:
            if not track.is_idle and track.resting and time_s - track.born_s > QUIET_S:
                track.is_idle = not (self.homes.distances(track.outline)[may_be_up] < NEXT_TO).any()

    def _evidence(self, time_s: float) -> Evidence:
        view, homes = self._view, self.homes
        places = {place: state for place, state in self.home_states.items() if state.back < 0.97}
        touched = frozenset(compress(homes.places, view.shares(view.arms, homes.outlines, NEXT_TO) > STIRRED))
        sightings = tuple(self._sighting(track, time_s) for track in self.tracks.in_sight if not track.is_idle)
        return Evidence(time_s, homes.as_evidence, places, sightings, touched)

    def _sighting(self, track: Track, time_s: float) -> Sighting:
        centre, chance = centre_of(track.outline), round(track.latest.chance, 2)
        if track.is_new(time_s) and (arm := self._arms.bearing(centre, self.homes.size, self.homes.middle)) is not None:
            track.arm = arm
        x, y = centre.round().tolist()
        return Sighting(track.number, x, y, track.candidates, chance, track.resting, track.arm)
