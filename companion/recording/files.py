"""A folder for each game, and the files in it. A problem report has them under the same names."""

import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

TRACE, CUES = "trace.jsonl", "cues.jsonl"

MOST_VIDEO_BYTES = 500_000_000
MOST_TRACE_BYTES = 20_000_000
"""Of one game."""

TRACES_KEPT = 20
"""Of the latest games that have no video. One with a video keeps both until the game is deleted."""

_CLIP_FILE = re.compile(r"video-[0-9]{3}\.(avi|times)")


def is_of_a_recording(name: str) -> bool:
    return name in (TRACE, CUES) or bool(_CLIP_FILE.fullmatch(name))


def clips_in(folder: Path) -> list[Path]:
    """In order. A video is broken into clips wherever it was stopped, or the picture changed its size."""
    return sorted(folder.glob("video-[0-9][0-9][0-9].avi"))


def next_clip_in(folder: Path) -> Path:
    return folder / f"video-{len(clips_in(folder)) + 1:03}.avi"


def times_of(clip: Path) -> Path:
    """A line for each frame, with its time of capture. A clip's own frame rate is only a rough one."""
    return clip.with_suffix(".times")


def video_in(folder: Path) -> list[Path]:
    return [path for clip in clips_in(folder) for path in (clip, times_of(clip)) if path.exists()]


def trace_in(folder: Path) -> dict[str, bytes]:
    """By name, and none if they cannot be read: the rest of a report is still worth having."""
    with suppress(OSError):
        return {name: (folder / name).read_bytes() for name in (TRACE, CUES)}
    return {}


class Recordings:
    """Those of one household. With no data folder, they last until it is closed."""

    def __init__(self, data_folder: Path | None) -> None:
        self._data_folder = data_folder
        self._scratch: TemporaryDirectory[str] | None = None

    @cached_property
    def _root(self) -> Path:
        if self._data_folder:
            return self._data_folder / "recordings"
        self._scratch = TemporaryDirectory(prefix="pairwatch-", ignore_cleanup_errors=True)
        return Path(self._scratch.name)

    def folder_of(self, game_id: str) -> Path:
        """An id comes from the database, which may be damaged or from elsewhere, so only its letters are trusted."""
        return self._root / f"game-{re.sub(r'[^0-9a-z]', '', game_id)}"

    def delete(self, game_ids: Iterable[str]) -> None:
        for game_id in game_ids:
            shutil.rmtree(self.folder_of(game_id), ignore_errors=True)

    def those_of(self, game_ids: Iterable[str]) -> set[str]:
        """The games among these that have a recording."""
        folders = {folder.name for folder in self._root.glob("game-*")}
        return {game_id for game_id in game_ids if self.folder_of(game_id).name in folders}

    def forget_old_traces(self) -> None:
        with suppress(OSError):
            traces = [trace for trace in self._root.glob(f"game-*/{TRACE}") if not clips_in(trace.parent)]
            for trace in sorted(traces, key=lambda trace: -trace.stat().st_mtime)[TRACES_KEPT:]:
                shutil.rmtree(trace.parent)

    def close(self) -> None:
        if self._scratch:
            self._scratch.cleanup()
