"""Frames in, evidence out. Only what has moved is read again, so an idle table costs next to nothing."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import dataclass
from itertools import compress
from typing import Any

import cv2
import numpy as np
from scipy.special import expit

from calibration.geometry import Array, area, encroachment, overlap
from calibration.layout import Layout
from referee.cards import Place
from referee.survey import BACK, BARE, COVERED
from vision.evidence import Evidence, Shows, Sighting
from vision.finder import SAME_CARD, SIZE_STEP, find_within
from vision.kinds import CLEAR_UNDER, CONVINCING, HALF_HIDDEN, Detection, Kind
from vision.matcher import Appearance, appearances
from vision.sources import Frame
from vision.watcher.arms import ArmTrail
from vision.watcher.homes import Homes
from vision.watcher.table_view import TableView
from vision.watcher.tracks import Track, Tracks

REACH = 2.0  # Card sizes round the deal, within which a card may be shown.
STIRRED = 0.05  # The share of an outline that must have moved for it to be read again.
NEXT_TO = 1.5  # An outline made this much larger takes in the table round it.
QUIET_S = 2.0  # Evidence ends this long after the last movement, so that a misreading cannot pile up for ever.
PLAINLY_A_BACK = 3.0  # The matcher's logit, beyond which the reader is not asked.
FAINTEST_FACE = 0.2


@dataclass(frozen=True, eq=False)
class Examined:
    """One outline in one frame."""

    outline: Array
    appearance: Appearance
    resting: bool
    back: float
    face: Detection[Any] | None = None


class Tracker:
    def __init__(self, kind: Kind[Any], view: TableView, layout: Layout, backs: Array | None) -> None:
        """`layout` is in the table's coordinates. `backs` are the matcher's vectors, for cards dealt face down."""
        self._kind, self._view, self.backs = kind, view, backs
        self.homes, self.tracks, self._arms = Homes(layout), Tracks(kind), ArmTrail(view)
        self.shows = [Shows()] * len(layout.spots)
        self._unread = np.full_like(view.moving, 255)
        self._time_s = self._stirred_s = self._checked_s = -np.inf
        self._checks = 0

    def see(self, frame: Frame, gone: Set[Place], face_down: Set[Place]) -> Evidence | None:
        """The view must have been updated with this frame. None while the table is idle."""
        view, homes, time_s = self._view, self.homes, frame.time_s
        self._arms.update(time_s - self._time_s)
        # What moved in the frame before is read once more, now that it may be sharp.
        stirred, self._unread, self._time_s = self._unread | view.moving, view.moving, time_s
        stirred_homes = view.shares(stirred, homes.outlines) > STIRRED
        finds = self._find(frame, stirred)
        if stirred_homes.any() or finds:
            self._stirred_s = time_s
        else:
            self._check_a_home(stirred_homes, time_s)
        due = [index for index in np.flatnonzero(stirred_homes).tolist() if homes.places[index] not in gone]
        in_sight = self.tracks.in_sight
        tracks = {*compress(in_sight, view.shares(stirred, [track.outline for track in in_sight]) > STIRRED)}
        shown_before = list(self.shows)
        self._read(frame, finds, due, tracks, gone, face_down)
        if any(np.abs(np.subtract(self.shows[index], shown_before[index])).max() > 0.5 for index in due):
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
        lying = (track for track in self.tracks.in_sight if track.latest.resting and track.latest.chance > CONVINCING)
        at = {self.homes.owner(track.outline, frozenset()): track for track in lying}
        return {place: at[index] for index, place in enumerate(self.homes.places) if index in at}

    def _check_a_home(self, due: Array, time_s: float) -> None:
        """In case a change was too slow to notice."""
        if time_s - self._checked_s > QUIET_S / 2:
            self._checked_s, self._checks = time_s, self._checks + 1
            due[self._checks % len(due)] = True

    def _find(self, frame: Frame, stirred: Array) -> list[Array]:
        """The outlines of the cards in the part of the table that has moved."""
        view, homes = self._view, self.homes
        size = float(np.median(homes.sizes))
        low = (np.maximum(homes.centres.min(0) - REACH * size, 0) * view.scale).astype(int)
        high = ((homes.centres.max(0) + REACH * size) * view.scale).astype(int)
        near = cv2.erode(stirred[low[1] : high[1], low[0] : high[0]], np.ones((2, 2)))
        x, y, width, height = cv2.boundingRect(near)
        if min(width, height) < size * view.scale / 4:
            return []
        corners = (np.array([[x, y], [x + width, y], [x + width, y + height], [x, y + height]]) + low) / view.scale
        within = np.clip(homes.centres, corners[0] - size, corners[2] + size) == homes.centres
        cards = view.in_frame(
            homes.outlines[within.all(1) | (homes.distances(corners) == homes.distances(corners).min())]
        )
        finds = find_within(frame.image_bgr, view.in_frame(corners), cards, self._kind.finder)
        outlines = [homes.upright(view.on_table(find.outline)) for find in finds]
        moved = view.shares(stirred, outlines) > STIRRED
        return [outline for outline in compress(outlines, moved) if self._could_be_a_card(outline)]

    def _could_be_a_card(self, outline: Array) -> bool:
        distances = self.homes.distances(outline)
        ratio = area(outline) / self.homes.sizes[distances.argmin()] ** 2
        return bool(distances.min() < REACH and 1 / SIZE_STEP < ratio < SIZE_STEP)

    def _read(
        self,
        frame: Frame,
        finds: list[Array],
        due: list[int],
        tracks: set[Track],
        gone: Set[Place],
        face_down: Set[Place],
    ) -> None:
        """Where the finder has missed a card that should be there, its last outline is read all the same."""
        outlines, at_home = list(finds), {}
        for index, expected in [*((i, self.homes.outlines[i]) for i in due), *((None, t.outline) for t in tracks)]:
            if all(overlap(expected, outline) < SAME_CARD for outline in outlines):
                at_home[index] = len(outlines)
                outlines.append(expected)
        seen = self._examine(frame, outlines)
        for index in due:
            self.shows[index] = Shows(bare=self._bareness(seen[at_home[index]], seen) if index in at_home else 0)
        for number, card in enumerate(seen):
            self._note_a_back(card, number < len(finds), gone, face_down)
        faces: list[tuple[Array, Detection[Any]]] = []
        for face in sorted((card.face for card in seen if card.face), key=lambda face: -face.clarity):
            outline = self._view.on_table(face.reading.outline)
            unread = (track.outline for track in self.tracks.in_sight if track not in tracks)
            if all(overlap(outline, other) < SAME_CARD for other in (*unread, *(each for each, _ in faces))):
                faces.append((outline, face))
        self.tracks.update(faces, tracks, frame.time_s)

    def _examine(self, frame: Frame, outlines: list[Array]) -> list[Examined]:
        view, image = self._view, frame.image_bgr
        in_frame = [view.in_frame(outline) for outline in outlines]
        resting = (view.shares(view.moving, outlines) < 2 * STIRRED).tolist()
        seen = []
        for outline, aim, look, rests in zip(
            outlines, in_frame, appearances(image, in_frame, view.gains), resting, strict=True
        ):
            logit = self._back_logit(look)
            if logit > PLAINLY_A_BACK or look.there < FAINTEST_FACE or look.covered > HALF_HIDDEN:
                seen.append(Examined(outline, look, rests, float(expit(logit)) * look.there))
                continue
            reading = self._kind.read(image, aim)
            [closer] = appearances(image, [reading.outline], view.gains)
            # The reader knows faces from backs in general, and the matcher knows this deck's back.
            lean = np.clip(np.log((reading.face_down + 1e-6) / (reading.face_up + 1e-6)) / 2, -PLAINLY_A_BACK, 1)
            back = reading.face_down if self.backs is None else float(expit(self._back_logit(closer) + lean))
            chance = reading.face_up * (1 - back) * closer.there
            face = Detection(reading, closer, chance, rests) if chance > FAINTEST_FACE else None
            seen.append(Examined(view.on_table(reading.outline), closer, rests, back * closer.there, face))
        return seen

    def _back_logit(self, look: Appearance) -> float:
        return -PLAINLY_A_BACK if self.backs is None else look.logit(self.backs)

    def _bareness(self, home: Examined, seen: list[Examined]) -> float:
        """To the matcher, a sleeve across the whole crop is much like a table. But it changes what lies round it too."""
        view, cards = self._view, (card.outline for card in seen if card.face and card is not home)
        if any(encroachment(home.outline, card) > 0.5 for card in cards):
            return 0
        inside, all_told = (float(view.shares(view.changed, [home.outline], grown)[0]) for grown in (1, NEXT_TO))
        round_it = (all_told * NEXT_TO**2 - inside) / (NEXT_TO**2 - 1)
        clear = np.clip(1.6 - 2 * round_it, 0, 1) * max(0, 1 - 2 * home.appearance.covered)
        return round(float((1 - home.appearance.there) * clear), 2)

    def _note_a_back(self, card: Examined, was_found: bool, gone: Set[Place], face_down: Set[Place]) -> None:
        homes = self.homes
        lies_in_the_clear = (
            was_found and card.resting and card.back > CONVINCING and card.appearance.covered < CLEAR_UNDER
        )
        index = homes.owner(card.outline, gone)
        if index is None and lies_in_the_clear and homes.distances(card.outline).min() < 1:
            # It has been slid away from its home, which is now bare.
            left = [i for i, place in enumerate(homes.places) if place in face_down and self.shows[i].bare > 0.5]
            index = min(left, key=homes.distances(card.outline).__getitem__, default=None)
        if index is not None and card.back > self.shows[index].back:
            back = round(card.back, 2)
            self.shows[index] = Shows(back, min(self.shows[index].bare, round(1 - back, 2)))
        if index is not None and lies_in_the_clear and homes.places[index] in face_down:
            homes.move(index, card.outline)

    def _evidence(self, time_s: float) -> Evidence:
        view, homes = self._view, self.homes
        places = {place: shows for place, shows in zip(homes.places, self.shows, strict=True) if shows.back < 0.97}
        touched = frozenset(compress(homes.places, view.shares(view.arms, homes.outlines, NEXT_TO) > STIRRED))
        return Evidence(time_s, homes.as_evidence, places, tuple(map(self._sighting, self.tracks.in_sight)), touched)

    def _sighting(self, track: Track) -> Sighting:
        centre, latest = track.outline.mean(0), track.latest
        arm = self._arms.bearing(centre, float(np.median(self.homes.sizes)), self.homes.centres.mean(0))
        return Sighting(
            track.number, *centre.round().tolist(), track.candidates, round(latest.chance, 2), latest.resting, arm
        )
