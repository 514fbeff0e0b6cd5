"""Problem reports: a zip of one game's log, its pictures, its trace and any video, from which it can be gone over."""

import io
import json
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pydantic import BaseModel, ConfigDict, Field

from companion.journal.stored_game import StoredGame
from companion.recording.files import MOST_TRACE_BYTES, MOST_VIDEO_BYTES, is_of_a_recording
from companion.session import GameSession
from companion.storage.zips import ZIP_FAULTS, member_named, open_member
from i18n import tr
from referee.corrections import ManualCorrection
from referee.errors import PairwatchError, Refused
from referee.moves import Dealt
from referee.registry import setup_from

FORMAT = 1
LOG_NAME = "game.json"

LARGEST_ZIP_BYTES = 50_000_000
"""Unpacked, and apart from the recording."""

LARGEST_RECORDING_BYTES = 2 * (MOST_TRACE_BYTES + MOST_VIDEO_BYTES)
LARGEST_LOG_BYTES = 4_000_000
MOST_ENTRIES = 5000
MOST_STEPS = 100_000
"""Each correction goes over all the entries before it, so a short log could still take very long."""

PIECE_BYTES = 1_000_000


class _TooLargeError(Exception):
    pass


class _NewerError(Exception):
    pass


class _NoRoomError(Exception):
    pass


class _Header(BaseModel):
    """All that can be read of a report in any format."""

    model_config = ConfigDict(defer_build=True)

    format: int = Field(ge=1)


class _Outlet(io.RawIOBase):
    """A file whose contents are taken away as they are written."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._pieces.append(bytes(data))
        return len(data)

    def take(self) -> bytes:
        pieces, self._pieces = self._pieces, []
        return b"".join(pieces)


def pack_report(game: StoredGame, evidence: Mapping[int, bytes], trace: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(LOG_NAME, _log_of(game))
        for flip, jpeg in sorted(evidence.items()):
            archive.writestr(f"evidence/{flip}.jpg", jpeg)
        for name, data in trace.items():
            archive.writestr(name, data)
    return file.getvalue()


def with_video(report: bytes, video: Sequence[Path]) -> Iterator[bytes]:
    """A report with these files added, a piece at a time: a video fits neither in memory nor on a full disk."""
    outlet = _Outlet()
    with ZipFile(io.BytesIO(report)) as packed, ZipFile(outlet, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for member in packed.infolist():
            archive.writestr(member, packed.read(member))
        for path in video:
            with path.open("rb") as source, archive.open(path.name, "w") as target:
                for piece in iter(partial(source.read, PIECE_BYTES), b""):
                    target.write(piece)
                    yield outlet.take()
    yield outlet.take()


def unpack_report(path: Path) -> GameSession:
    """The game in a report: as it was recorded if it is finished, and otherwise refereed again from its log."""
    with _opened(path) as archive:
        session = _gone_over(_game_in(archive))
        session.evidence = _evidence_in(archive)
    return session


def unpack_recording(path: Path, folder: Path) -> None:
    """Copy a report's trace and video into a folder, since a video is only read from a file."""
    with _opened(path) as archive:
        members = {_name(member): member for member in archive.infolist() if is_of_a_recording(_name(member))}
        if sum(member.file_size for member in members.values()) > shutil.disk_usage(folder).free:
            raise _NoRoomError
        for name, member in members.items():
            with open_member(archive, member) as packed, (folder / name).open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise Refused(tr("{path} cannot be read ({cause}).", path=path, cause=error.strerror)) from None
    try:
        with file, ZipFile(file) as archive:
            recorded = sum(member.file_size for member in archive.infolist() if is_of_a_recording(_name(member)))
            _at_most(LARGEST_RECORDING_BYTES, recorded)
            _at_most(LARGEST_ZIP_BYTES, sum(member.file_size for member in archive.infolist()) - recorded)
            yield archive
    except _TooLargeError:
        raise Refused(
            tr("{path} is larger than any problem report of one game. Save the report again.", path=path)
        ) from None
    except _NewerError:
        raise Refused(tr("{path} was made by a newer pairwatch. Upgrade pairwatch.", path=path)) from None
    except _NoRoomError:
        raise Refused(
            tr("There is no room to unpack the video in {path}. Free some space on the disk.", path=path)
        ) from None
    except (*ZIP_FAULTS, LookupError, PairwatchError):
        raise Refused(
            tr("{path} is not a pairwatch problem report, or is damaged. Save the report again.", path=path)
        ) from None


def _log_of(game: StoredGame) -> bytes:
    from importlib.metadata import version

    log = {"format": FORMAT, "pairwatch": version("pairwatch"), **game.model_dump(mode="json")}
    return json.dumps(log, ensure_ascii=False, indent=1).encode()


def _game_in(archive: ZipFile) -> StoredGame:
    member = member_named(archive, LOG_NAME)
    _at_most(LARGEST_LOG_BYTES, member.file_size)
    log = json.loads(_contents(archive, member))
    if _Header.model_validate(log).format > FORMAT:
        raise _NewerError
    return StoredGame.model_validate(log)


def _evidence_in(archive: ZipFile) -> dict[int, bytes]:
    evidence = {}
    for member in archive.infolist():
        name = PurePosixPath(member.filename)
        if name.match("evidence/*.jpg") and name.stem.isdecimal() and int(name.stem) <= MOST_ENTRIES:
            evidence[int(name.stem)] = _contents(archive, member)
    return evidence


def _gone_over(game: StoredGame) -> GameSession:
    _at_most(MOST_ENTRIES, len(game.entries))
    entries = [line.entry for line in game.entries]
    _at_most(MOST_STEPS, sum(number for number, entry in enumerate(entries) if isinstance(entry, ManualCorrection)))
    if any(isinstance(entry, Dealt) and not entry.places for entry in entries):
        raise ValueError("Nothing was dealt")
    session = GameSession(setup_from(game.setup), plan=game.plan)
    game.restore(session)
    # A game that cannot be told and written down again is damaged, and that is better found now.
    _log_of(StoredGame.of(session))
    return session


def _name(member: ZipInfo) -> str:
    return PurePosixPath(member.filename).name


def _contents(archive: ZipFile, member: ZipInfo) -> bytes:
    with open_member(archive, member) as file:
        return file.read(member.file_size)


def _at_most(limit: int, amount: int) -> None:
    if amount > limit:
        raise _TooLargeError
