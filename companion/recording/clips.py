"""Writing a video and reading it back, with the time at which each frame was taken."""

import errno
import os
from collections.abc import Iterator
from pathlib import Path

import cv2

from companion.recording.cues import whole_lines
from companion.recording.files import clips_in, times_of
from vision.sources import Frame, Video

USUAL_FPS = 10
"""A browser's."""


class ClipWriter:
    """An AVI, since that can be played as far as it goes if it is never closed. Raises OSError."""

    def __init__(self, path: Path, size_px: tuple[int, int]) -> None:
        self.path, self.size_px = path, size_px
        self._writer = cv2.VideoWriter(str(path.resolve()), cv2.VideoWriter.fourcc(*"XVID"), USUAL_FPS, size_px)
        if not self._writer.isOpened():
            raise OSError(errno.EIO, os.strerror(errno.EIO))

    def write(self, frame: Frame) -> None:
        """OpenCV tells of no failure, so the time goes first."""
        with times_of(self.path).open("a") as times:
            times.write(f"{frame.time_s}\n")
        self._writer.write(frame.image_bgr)

    def close(self) -> None:
        self._writer.release()


def frame_times_in(folder: Path) -> list[float]:
    """Raises ValueError for a line that is no time."""
    return [time_s for clip in clips_in(folder) for time_s in _times(clip)]


def frames_in(folder: Path) -> Iterator[Frame]:
    """A clip that a crash left empty is passed over. Raises VisionError for one that is damaged."""
    for clip in filter(lambda clip: clip.stat().st_size, clips_in(folder)):
        for frame, time_s in zip(Video(clip), _times(clip), strict=False):
            yield Frame(frame.image_bgr, time_s)


def _times(clip: Path) -> list[float]:
    times = [float(line) for line in whole_lines(times_of(clip))]
    if not all(0 <= time_s < 1e9 for time_s in times):
        raise ValueError("A frame has no time")
    return times
