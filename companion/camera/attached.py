"""A camera that is named on the command line, as against one in a browser."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from companion.camera.worker import PARTING_WAIT_S
from referee.errors import Refused
from vision import VisionError
from vision.sources import Camera, Frame, Video

STILL_GAP_S = 0.2
"""A film that is waiting shows its still this often, so that the table does not take it for a lost camera."""

RECONNECT_S = 2.0


class AttachedCamera:
    """A device, a stream or a film, read on a thread of its own. A film waits at its first frame for its cue."""

    def __init__(self, source: str, offer: Callable[[Frame], None]) -> None:
        self._source, self._offer = source, offer
        self._stopping, self._cued = threading.Event(), threading.Event()
        self.film: str | None = None
        """The name of its file, if it is one."""
        self._from_s: float | None = None
        self._is_blank = False
        try:
            if source.isdecimal() or "://" in source:
                frames = self._frames()
                next(frames)  # So that a camera which does not work is refused now.
                work = partial(self._stream, frames)
            else:
                video, self.film = Video(Path(source)), Path(source).name
                work = partial(self._show_film, video, next(iter(video)))
        except VisionError as error:
            raise Refused(str(error)) from None
        self._thread = threading.Thread(target=work, name="attached camera", daemon=True)
        self._thread.start()

    def cue(self, from_s: float | None, is_blank: bool = False) -> None:
        """Play a film from this time. With none, hold it at its first frame, or if `is_blank` show nothing."""
        self._from_s, self._is_blank = from_s, is_blank
        self._cued.set()

    def stop(self) -> None:
        self._stopping.set()
        self._cued.set()
        self._thread.join(PARTING_WAIT_S)

    def _frames(self) -> Generator[Frame, None, None]:
        with Camera(self._source) as camera:
            yield from camera

    def _stream(self, frames: Generator[Frame, None, None]) -> None:
        while True:
            self._pass_on(frames, until=self._stopping)
            if self._stopping.wait(RECONNECT_S):
                return
            frames = self._frames()

    def _show_film(self, video: Video, first: Frame) -> None:
        still: Frame | None = None
        while not self._stopping.is_set():
            if not self._cued.wait(STILL_GAP_S):
                if still:
                    self._offer(still)
                continue
            self._cued.clear()
            if self._from_s is None or self._stopping.is_set():
                still = None if self._is_blank else first
            else:
                still = self._pass_on(self._played(video, self._from_s), until=self._cued)

    def _played(self, video: Video, from_s: float) -> Generator[Frame, None, None]:
        """At the film's own speed."""
        began_s = None
        for frame in video:
            if self._cued.is_set():
                return
            if frame.time_s >= from_s:
                began_s = began_s or time.monotonic() - frame.time_s
                self._cued.wait(began_s + frame.time_s - time.monotonic())
                yield frame

    def _pass_on(self, frames: Generator[Frame, None, None], until: threading.Event) -> Frame | None:
        """Offer frames until they end or fail, and return the last. The table notices a silence by itself."""
        frame = None
        with closing(frames), suppress(VisionError):
            for frame in frames:
                if until.is_set():
                    break
                self._offer(frame)
        return frame
