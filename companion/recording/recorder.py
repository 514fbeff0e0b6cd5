"""Keeping what a camera sees of one game. No fault here reaches the game: the recording stops, and says why."""

from __future__ import annotations

import errno
import math
import shutil
import threading
from collections import deque
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from companion.camera.messages import Observation, Pointing
from companion.recording import files
from companion.recording.cues import Cause, Cue, read_cues
from i18n import tr

if TYPE_CHECKING:
    from companion.recording.clips import ClipWriter
    from vision.evidence import Evidence
    from vision.sources import Frame
    from vision.trace import TraceWriter

SPARE_BYTES = 200_000_000
"""Of the disk, which are left for the game itself."""

CLOSEST_FRAMES_S = 0.05
"""The watcher has no use for more frames than this gives."""

LEAD_IN_FRAMES = 50
"""Of the evidence from before the first flip, only so much bears on the game."""

RESTART_GAP_S = 10.0
"""After a restart, the time goes on from this much later: a break, as the watcher would see it."""

JUST_BEFORE_S = 0.001
"""A tap is noted with the next frame, and came before it."""


class Recorder:
    """Safe for any thread. It writes nothing until it is shown a frame."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, threading.Lock()
        self.is_filming = False
        self.trouble: str | None = None
        """Why the filming stopped by itself."""
        self._is_tracing = True
        self._origin_s: float | None = None
        self._last = Cue(time_s=0, logged=0, by="people")
        self._lead_in: deque[Evidence] = deque(maxlen=LEAD_IN_FRAMES)
        self._trace: TraceWriter | None = None
        self._clip: ClipWriter | None = None
        self._filmed_s = -math.inf

    def film(self, on: bool) -> None:
        with self._lock:
            self._end_clip()
            self.is_filming, self.trouble = on, None

    def video(self) -> list[Path]:
        """The files so far, complete. Any more goes into another clip."""
        with self._lock:
            self._end_clip()
            return files.video_in(self._folder)

    def trace(self) -> dict[str, bytes]:
        with self._lock:
            return files.trace_in(self._folder)

    def close(self) -> None:
        with self._lock:
            self._end_clip()
            self.is_filming = self._is_tracing = False

    def note(self, frame: Frame, seen: Observation, pointings: tuple[Pointing, ...], logged: range) -> None:
        """`logged` runs from the length of the log before this frame's news to its length afterwards."""
        with self._lock:
            if not (self._is_tracing or self.is_filming):
                return
            try:
                frame = replace(frame, time_s=self._own_time(frame.time_s))
                if shutil.disk_usage(self._folder).free < SPARE_BYTES:
                    raise OSError(errno.ENOSPC, None)
                self._keep_trace(frame.time_s, seen, pointings, logged)
                if self.is_filming and frame.time_s - self._filmed_s >= CLOSEST_FRAMES_S:
                    self._keep_frame(frame)
            except OSError as error:
                self._is_tracing = False  # A trace with a hole in it would only mislead.
                is_full = error.errno == errno.ENOSPC
                self._give_up(
                    tr("The recording has stopped, because the disk is nearly full. The game goes on.")
                    if is_full
                    else tr("The recording has stopped: {cause}. The game goes on.", cause=error.strerror)
                )

    def _own_time(self, time_s: float) -> float:
        """Seconds from the first frame of the game, across restarts."""
        if self._origin_s is None:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._origin_s = time_s - self._take_up()
        return round(time_s - self._origin_s, 3)

    def _take_up(self) -> float:
        """The time from which to go on with whatever was kept before a restart."""
        from companion.recording.clips import frame_times_in
        from vision.trace import read_trace

        ends_s = []
        for path in self._folder / files.TRACE, self._folder / files.CUES:
            with path.open("a+b") as file:
                file.seek(0)
                file.truncate(file.read().rfind(b"\n") + 1)
        with suppress(ValueError), (self._folder / files.TRACE).open("rb") as trace:
            if cues := read_cues(self._folder / files.CUES):
                self._last = cues[-1]
                ends_s.append(self._last.time_s)
            ends_s += frame_times_in(self._folder)
            ends_s += (evidence.time_s for evidence in read_trace(trace))
        return max(ends_s) + RESTART_GAP_S if ends_s else 0

    def _keep_trace(self, time_s: float, seen: Observation, pointings: tuple[Pointing, ...], logged: range) -> None:
        if (logged.start, pointings) != (self._last.logged, self._last.pointings):
            self._cue(time_s - JUST_BEFORE_S, logged.start, "people", pointings)
        if seen.evidence and self._is_tracing:
            if self._lead_in and self._lead_in[-1].homes.keys() != seen.evidence.homes.keys():
                self._lead_in.clear()
            self._lead_in.append(replace(seen.evidence, time_s=time_s))
        if seen.is_in_play and self._lead_in and self._is_tracing:
            self._write_evidence()
        if seen.news:
            self._cue(time_s, logged.stop, "decoder" if seen.evidence else "survey", pointings)

    def _write_evidence(self) -> None:
        from vision.trace import TraceWriter

        self._trace = self._trace or TraceWriter()
        with (self._folder / files.TRACE).open("a", encoding="utf-8", newline="\n") as trace:
            trace.writelines(f"{self._trace.line(evidence)}\n" for evidence in self._lead_in)
            self._is_tracing = trace.tell() < files.MOST_TRACE_BYTES
        self._lead_in.clear()

    def _cue(self, time_s: float, logged: int, by: Cause, pointings: tuple[Pointing, ...]) -> None:
        self._last = Cue(time_s=round(time_s, 3), logged=logged, by=by, pointings=pointings)
        with (self._folder / files.CUES).open("a", encoding="utf-8", newline="\n") as cues:
            cues.write(f"{self._last.model_dump_json(exclude_defaults=True)}\n")

    def _keep_frame(self, frame: Frame) -> None:
        from companion.recording.clips import ClipWriter

        if sum(path.stat().st_size for path in files.video_in(self._folder)) >= files.MOST_VIDEO_BYTES:
            self._give_up(
                tr(
                    "The recording has stopped at its limit of {megabytes} MB. The game goes on.",
                    megabytes=files.MOST_VIDEO_BYTES // 1_000_000,
                )
            )
            return
        if self._clip is None or self._clip.size_px != frame.size_px:
            self._end_clip()
            self._clip = ClipWriter(files.next_clip_in(self._folder), frame.size_px)
        self._clip.write(frame)
        self._filmed_s = frame.time_s

    def _give_up(self, reason: str) -> None:
        self._end_clip()
        if self.is_filming:
            self.is_filming, self.trouble = False, reason

    def _end_clip(self) -> None:
        if self._clip:
            self._clip.close()
            self._clip = None
