"""A table's frames: from a browser or an attached camera, through the observer, and into the play."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from companion.camera.capture_clock import CaptureClock
from companion.camera.idling import IdleFilter
from companion.camera.messages import Brief, Observation, WatcherFactory
from companion.camera.worker import Worker
from companion.decks.check import check_deck
from companion.session import FilmPosition
from companion.table.state import TableState
from i18n import tr
from referee.errors import Refused, Stale
from referee.forms import Json
from referee.setup import match_named

if TYPE_CHECKING:
    from calibration.geometry import Array
    from companion.camera.attached import AttachedCamera
    from companion.camera.observer import Observer
    from vision.sources import Frame

ATTACHED = "attached"
"""The source that was named on the command line."""

SHOWN_PX = 960
"""The longer side of the live picture that screens get."""


@dataclass
class _Source:
    name: str | None
    clock: CaptureClock
    idling: IdleFilter = field(default_factory=IdleFilter)


class Feed:
    """Safe for any thread. Vision is loaded with the first frame, so that a page can be served before then."""

    def __init__(
        self,
        state: TableState,
        lock: AbstractContextManager[object],
        publish: Callable[[], None],
        tick: Callable[[], None],
        watchers: WatcherFactory | None,
    ) -> None:
        self._state, self._lock, self._publish, self._watchers = state, lock, publish, watchers
        self._observer: Observer | None = None
        self._attached: AttachedCamera | None = None
        self._shown: tuple[Frame, bytes] | None = None
        self._source = _Source(None, CaptureClock(state.clock()))
        self._worker = Worker(tick)

    def offer_picture(self, data: bytes, source: str, taken_s: float | None = None) -> None:
        """Take a frame as a browser posts it, with the time at which it was taken, by any clock of its own."""
        from vision import VisionError
        from vision.pictures import decode_picture
        from vision.sources import Frame

        sender, time_s = self._timed(source, taken_s)
        if sender is self._source and sender.idling.skips(data, time_s):
            return
        try:
            frame = Frame(decode_picture(data), time_s)
        except VisionError as error:
            raise Refused(str(error)) from None
        self._offer(frame, source, sender)

    def see(self, frame: Frame, source: str) -> None:
        """Referee a frame at once, on the caller's thread, in place of offering it."""
        self._admit(frame, source)
        self._referee(frame, self._state.camera.watcher_number)

    def watch(self, source: str) -> None:
        """Attach a camera's number, a stream's URL or a video file, which plays from the start of each game."""
        from companion.camera.attached import AttachedCamera

        attached = AttachedCamera(source, self._offer_attached)
        with self._lock:
            former, self._attached = self._attached, attached
            self._state.camera.attach()
            self.cue_film()
            self._publish()
        if former:
            former.stop()

    def cue_film(self) -> None:
        """An attached film waits for a game, and plays from its start, or from where it had got to in that game.

        It shows nothing to a game that was begun without it, since its turns would be added to that game's.
        """
        attached, session = self._attached, self._state.session
        if attached is None:
            return
        if session is None or not self._state.is_busy:
            attached.cue(None)
        elif not session.steps:
            attached.cue(0.0)
        elif session.film and session.film.name == attached.film:
            attached.cue(session.film.at_s)
        else:
            attached.cue(None, is_blank=True)

    def picture(self) -> bytes | None:
        """The newest frame, as a JPEG."""
        frame, shown = self._state.camera.frame, self._shown
        if frame is None or self._state.camera.silent:  # An old frame might show cards that have since gone down.
            return None
        if shown is None or shown[0] is not frame:
            from vision.pictures import encode_jpeg

            self._shown = shown = (frame, encode_jpeg(frame.image_bgr, SHOWN_PX))
        return shown[1]

    def still(self) -> Array:
        """The newest frame at full size, for looking over a deck. In mid-game that would give cards away."""
        with self._lock:
            following, camera = self._state.following, self._state.camera
            if following and following.plan and not following.game.outcome:
                raise Stale(tr("The camera is following a game. This can be done only between games."))
            if camera.frame is None or camera.silent:
                raise Stale(tr("There is no picture yet. Start a camera first."))
            return camera.frame.image_bgr

    def check_deck(self, match: str = "rank") -> Json:
        """Name the cards in the newest frame that cannot be read, or have no partner."""
        rule, image_bgr, sought = match_named(match), self.still(), self._state.camera.sought
        if sought.tiles:
            raise Refused(tr("Picture tiles need no check. Deal them face down, and start."))
        return check_deck(image_bgr, self._state.journal.decks.examples(sought.deck), rule)

    def stop(self) -> None:
        if self._attached:
            self._attached.stop()
        self._worker.stop()

    def _timed(self, source: str, taken_s: float | None) -> tuple[_Source, float]:
        """A camera that takes over goes on from where the last one's time stood."""
        with self._lock:
            now_s, sender = self._state.clock(), self._source
            if sender.name != source:
                sender = _Source(source, CaptureClock(max(now_s, sender.clock.time_s)))
            return sender, sender.clock.note(taken_s, now_s)

    def _offer_attached(self, frame: Frame) -> None:
        sender, time_s = self._timed(ATTACHED, frame.time_s)
        with suppress(Stale), self._lock:
            self._offer(replace(frame, time_s=time_s), ATTACHED, sender)
            if self._state.session and self._attached and self._attached.film:
                self._state.session.film = FilmPosition(self._attached.film, frame.time_s)

    def _offer(self, frame: Frame, source: str, sender: _Source) -> None:
        with self._lock:
            self._admit(frame, source)
            self._source = sender
            self._worker.offer(partial(self._referee, frame, self._state.camera.watcher_number), frame.image_bgr.nbytes)

    def _admit(self, frame: Frame, source: str) -> None:
        with self._lock:
            state, camera = self._state, self._state.camera
            if state.session and not state.session.needs_a_camera and state.is_busy:
                raise Stale(
                    tr("This game is being scored by hand.")
                    if state.session.by_taps
                    else tr("This game is being played on the screen.")
                )
            before = (camera.source, camera.state, camera.size_px)
            camera.admit(frame, source, state.clock(), state.following)
            if before != (camera.source, camera.state, camera.size_px):
                self._publish()

    def _referee(self, frame: Frame, watcher_number: int) -> None:
        """The slow part, the watcher's look, is done without the lock, so that taps never wait for it."""
        from companion.camera.observer import Observer

        state, camera = self._state, self._state.camera
        with self._lock:
            if not state.is_watching or watcher_number != camera.watcher_number:
                return
            brief = camera.brief(state.following)
        self._observer = self._observer or Observer(self._watchers, state.journal.decks)
        try:
            observation = self._observer.look(frame, brief)
        except Exception:
            with self._lock:
                camera.start_afresh(state.following)
                self._publish()
            raise
        self._take(frame, brief, observation)

    def _take(self, frame: Frame, brief: Brief, observation: Observation) -> None:
        """The frame is recorded only once its news has been told, and without the lock."""
        state, camera = self._state, self._state.camera
        with self._lock:
            if brief.watcher_number != camera.watcher_number:
                return
            steps, recorder = (state.following.steps, state.recorder) if state.following else ([], None)
            before = len(steps)
            if observation.plan or observation.scene != camera.scene:
                state.observe(observation)
                self._publish()
            logged = range(before, len(steps))
        if recorder:
            was_filming = recorder.is_filming
            recorder.note(frame, observation, brief.pointings, logged)
            if recorder.is_filming != was_filming:
                with self._lock:
                    self._publish()
