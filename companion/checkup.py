"""Whether pairwatch can work on this machine: its install, its data folder, its cameras and its speed.

Each check imports what it needs, so that a library which does not load is a finding, and no crash.
"""

import os
import shutil
import textwrap
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from importlib import import_module
from itertools import takewhile
from pathlib import Path

LIBRARIES = (
    *("numpy", "cv2", "onnxruntime", "scipy", "skimage", "PIL", "pillow_heif"),
    *("flask", "uvicorn", "a2wsgi", "cryptography", "ifaddr", "segno", "pydantic", "networkx", "openpyxl", "fpdf"),
    "filelock",
)
REINSTALL = "Install pairwatch again, in a new environment."
INSTALL_RUNTIME = "Install Microsoft's newest Visual C++ Redistributable. If that does not help, reinstall pairwatch."
INSTALL_MEDIA_PACK = (
    "This Windows, an N edition, lacks the Media Feature Pack. "
    "Search Settings for Optional features, add the pack there, and restart the computer."
)

CAMERA_NUMBERS = range(4)
CAMERA_PATIENCE_S = 10.0
"""Time for a camera to open, and then to wake."""
ENOUGH_LINES = 720
"""With fewer, only a small grid has cards that are large enough to read."""

TRIAL_S = 12.0
"""Of the sample game: the deal is found, and a turn or two is played."""
COMFORTABLE_FPS = 10
LEAST_FPS = 5
"""The slowest rate at which a game is known to be followed. The dashboard sends 10."""

LEAST_FREE_MB = 100
LONGEST_ERROR = 300
"""In characters. A library may complain for a page."""

Size = tuple[int, int]


class Verdict(StrEnum):
    GOOD = "ok"
    NOTE = "note"
    FAULT = "fault"


@dataclass(frozen=True)
class Finding:
    subject: str
    verdict: Verdict
    text: str
    cure: str = ""


def check_up(folder: Path) -> Iterator[Finding]:
    yield (libraries := check_libraries())
    if libraries.verdict is Verdict.GOOD:
        yield check_folder(folder)
        yield from check_cameras()
        yield from check_watching()


def check_libraries() -> Finding:
    # vision comes first, since it tells the libraries to send no telemetry.
    for name in ("vision", *LIBRARIES):
        try:
            import_module(name)
        except (ImportError, OSError) as error:
            cure = cure_for_missing_dll(error) or REINSTALL
            return Finding("Libraries", Verdict.FAULT, f"One does not load: {_in_a_line(error)}.", cure)
    return Finding("Libraries", Verdict.GOOD, f"All {len(LIBRARIES)} load.")


def cure_for_missing_dll(error: Exception) -> str | None:
    """Windows does not say which DLL a library lacks. OpenCV needs Media Foundation, and all need the C++ runtime."""
    if "DLL" not in str(error):
        return None
    media_foundation = Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "System32", "mfplat.dll")
    return INSTALL_MEDIA_PACK if "cv2" in str(error) and not media_foundation.exists() else INSTALL_RUNTIME


def check_folder(folder: Path) -> Finding:
    """It changes nothing, and makes no folder."""
    from companion.storage.atomic_write import draft_beside
    from companion.storage.database import FILE_NAME
    from companion.storage.migrations import VERSION
    from companion.storage.unpacking import version_of

    def fault(text: str, cure: str) -> Finding:
        return Finding("Data folder", Verdict.FAULT, text, f"{cure}, or choose another folder with --data-dir.")

    try:
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        with draft_beside(nearest / FILE_NAME):
            pass
    except OSError as error:
        return fault(f"Nothing can be written in {folder} ({error.strerror}).", "Mend its permissions")
    if (free_mb := shutil.disk_usage(nearest).free // 1_000_000) < LEAST_FREE_MB:
        return fault(f"Only {free_mb} MB is free for {folder}.", "Make some room")
    file = folder / FILE_NAME
    if not file.exists():
        return Finding("Data folder", Verdict.GOOD, f"{folder} can be written, and has no history yet.")
    version = version_of(file)
    if version is None:
        return fault(f"{file} is damaged.", "Bring back a backup with `pairwatch restore`")
    if version > VERSION:
        return fault(f"{file} was made by a newer pairwatch.", "Upgrade pairwatch")
    return Finding("Data folder", Verdict.GOOD, f"{folder} can be written, and its history is sound.")


def _picture_size(number: int) -> Size | None:
    from vision import VisionError
    from vision.sources import Camera

    try:
        with Camera(str(number)) as camera:
            return next(iter(camera)).size_px
    except VisionError:
        return None


def check_cameras(picture_size: Callable[[int], Size | None] = _picture_size) -> Iterator[Finding]:
    sizes: dict[int, Size | None] = {}
    for number in CAMERA_NUMBERS:
        # A driver may never answer, and cannot be interrupted.
        probe = threading.Thread(target=lambda n=number: sizes.update({n: picture_size(n)}), daemon=True)
        probe.start()
        probe.join(CAMERA_PATIENCE_S)
        subject = f"Camera {number}"
        if number not in sizes:
            yield Finding(subject, Verdict.NOTE, "It sends no picture.", "Close other programs that use it.")
        elif (size := sizes[number]) and min(size) < ENOUGH_LINES:
            cure = "Bring it close to a small grid, or use a phone as the camera."
            yield Finding(subject, Verdict.NOTE, "{} × {}, which is coarse.".format(*size), cure)
        elif size:
            yield Finding(subject, Verdict.GOOD, "{} × {}.".format(*size))
    if not any(sizes.values()):
        cure = "Plug one in, close other programs that use it, and allow it in the privacy settings. Or use a phone."
        yield Finding("Cameras", Verdict.NOTE, "None answers.", cure)


def check_watching() -> Iterator[Finding]:
    """The real watcher on the opening of the sample game, which proves the models and times the machine."""
    from companion.replay import referee_film
    from companion.session import GameSession
    from referee.memory.setup import MemorySetup
    from referee.setup import Seat
    from vision.samples import SAMPLE_GAME
    from vision.sources import Frame, Video

    session, watched_s = GameSession(MemorySetup(players=(Seat(name="Ann"),))), []

    def timed(film: Video) -> Iterator[Frame]:
        for frame in takewhile(lambda frame: frame.time_s < TRIAL_S, film):
            began_s = time.perf_counter()
            yield frame
            watched_s.append(time.perf_counter() - began_s)

    try:
        for _ in referee_film(timed(Video(SAMPLE_GAME)), session):
            pass
    except Exception as error:  # noqa: BLE001  The runtime has an error class for each way that a model can be damaged.
        yield Finding("Models", Verdict.FAULT, _in_a_line(error), REINSTALL)
        return
    if not any(all(flip.sure for flip in turn.flips) for turn in session.game.turns):
        yield Finding("Models", Verdict.FAULT, "They load, but cannot read the sample game.", REINSTALL)
        return
    yield Finding("Models", Verdict.GOOD, "They find the sample game's cards, and read them.")
    yield speed_finding(len(watched_s[1:]) / sum(watched_s[1:]))  # The first frame also loads a model.


def speed_finding(fps: float) -> Finding:
    text = f"{fps:.0f} frames a second, on one core."
    if fps >= COMFORTABLE_FPS:
        return Finding("Speed", Verdict.GOOD, text)
    cure = "Close other programs, plug the laptop in, and leave each card up for a moment longer."
    return Finding("Speed", Verdict.NOTE if fps >= LEAST_FPS else Verdict.FAULT, f"{text} Calls will be late.", cure)


def _in_a_line(error: Exception) -> str:
    return textwrap.shorten(str(error), LONGEST_ERROR)
