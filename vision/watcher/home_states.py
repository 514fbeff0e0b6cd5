"""What each home shows: the back of its card, bare table, or neither."""

from __future__ import annotations

from collections.abc import Set
from itertools import compress

import numpy as np

from calibration.geometry import Array
from referee.cards import Place
from vision.evidence import A_BACK, HomeState
from vision.finder import CLEAR_FIND
from vision.kinds import CLEAR_UNDER, CONVINCING
from vision.watcher.examiner import Region
from vision.watcher.homes import NEXT_TO, Homes
from vision.watcher.table_view import STIRRED, TableView
from vision.watcher.tracks import READ_AGAIN_S, Tracks


class HomeStates:
    def __init__(self, homes: Homes, view: TableView) -> None:
        self._homes, self._view = homes, view
        self.states = [HomeState()] * len(homes.places)
        self._read_s = np.zeros(len(homes.places))
        self._rests_face_down = np.zeros(len(homes.places), bool)
        """Where the picture of the table at rest is known to have a back."""
        self._strays: list[Array] = []

    def items(self) -> list[tuple[Place, HomeState]]:
        return [*zip(self._homes.places, self.states, strict=True)]

    def due(self, stirred: Array, gone: Set[Place], tracks: Tracks, time_s: float, is_quiet: bool) -> list[int]:
        """The homes to read. A doubtful one gets another look, and now and then any does, in case it changed slowly."""
        view, homes, states = self._view, self._homes, np.array(self.states)
        in_use, unread_s = np.array([place not in gone for place in homes.places]), time_s - self._read_s
        is_as_it_was = (view.shares(view.changed, homes.outlines) < CLEAR_UNDER) & (states[:, 0] > CONVINCING)
        due = stirred & ~(is_as_it_was & self._rests_face_down)
        if not is_quiet:
            for index in np.flatnonzero((states.max(1) < CONVINCING) & (unread_s > READ_AGAIN_S) & in_use & ~due):
                home = homes.outlines[index]
                due[index] = view.shares(view.arms, [home])[0] < CLEAR_UNDER and not tracks.cover(home)
        elif unread_s.min() > 1:
            due[unread_s.argmax()] = True
        self._read_s[due], self._rests_face_down = time_s, is_as_it_was & (due | self._rests_face_down)
        return [*np.flatnonzero(due & in_use).tolist()]

    def note_the_table(self, index: int, region: Region, tracks: Tracks) -> None:
        """To the matcher, a sleeve across a home is much like a table. But it changes what lies round it too."""
        view, home, bare = self._view, self._homes.outlines[index], (1 - region.there) * (1 - region.back)
        if bare < STIRRED or tracks.cover(home):
            self.states[index] = HomeState()
            return
        hidden = view.changed | view.lingering | ~view.in_view
        inside, all_told = (float(view.shares(hidden, [home], grown)[0]) for grown in (1, NEXT_TO))
        round_it = (all_told * NEXT_TO**2 - inside) / (NEXT_TO**2 - 1)
        self.states[index] = HomeState(bare=round(bare * min(1, max(0, 1.5 - 2.5 * round_it)), 2))

    def note_a_back(self, card: Region, gone: Set[Place], face_down: Set[Place]) -> None:
        homes, back = self._homes, round(card.back, 2)
        index = homes.owner(card.outline, gone) if back else None
        if index is not None and back > self.states[index].back:
            self.states[index] = HomeState(back, min(self.states[index].bare, round(1 - back, 2)))
        if card.found > CLEAR_FIND and card.resting and back > CONVINCING and card.appearance.covered < CLEAR_UNDER:
            if index is None:
                self._strays.append(card.outline)
            elif homes.places[index] in face_down:
                homes.move(index, card.outline)

    def follow_a_slide(self, face_down: Set[Place]) -> None:
        """A back that has come to rest at no home of its own is that of the card whose home is bare."""
        homes, view = self._homes, self._view
        self._strays = [*compress(self._strays, view.shares(view.moving, self._strays) < STIRRED)]
        stray = next(compress(self._strays, view.shares(view.arms, self._strays, NEXT_TO) < STIRRED), None)
        if stray is None:
            return
        left = [i for i, (place, state) in enumerate(self.items()) if state.bare > 0.5 and place in face_down]
        left = [*compress(left, view.shares(view.arms, homes.outlines[left]) < STIRRED)]
        if left and homes.distances(stray).min() < 1:
            index = left[homes.distances(stray)[left].argmin()]
            homes.move(index, stray)
            self.states[index] = A_BACK
        if left or not view.arms.any():
            self._strays = []
