"""The copies of the database that pairwatch keeps beside it: by the day, before an upgrade, and before a restore.

Each is a bare SQLite file and no zip, so that whatever the family deletes can be erased from it too.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from itertools import count
from pathlib import Path
from urllib.parse import quote
from uuid import uuid4

from filelock import FileLock

from companion.storage.database import BUSY_WAIT_S
from i18n import tr
from referee.errors import Missing

LOCK = "backups.lock"


class Occasion(StrEnum):
    """Why a copy was made. Its file's name begins with this."""

    DAILY = "automatic"
    UPGRADE = "before-version"
    RESTORE = "replaced"


@dataclass(frozen=True)
class KeptCopy:
    file: Path
    occasion: Occasion
    made_at: float
    size_bytes: int

    @property
    def id(self) -> str:
        return self.file.stem

    @property
    def made(self) -> datetime:
        return datetime.fromtimestamp(self.made_at)

    def remove(self) -> None:
        for file in (journal_of(self.file), self.file):
            file.unlink(missing_ok=True)


class Copies:
    """Those in one data folder. Make, read and change them only while they are `locked`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def every(self) -> list[KeptCopy]:
        """The newest first."""
        found = []
        for occasion in Occasion:
            for file in self.folder.glob(f"{occasion}-*.sqlite3"):
                with suppress(FileNotFoundError):
                    status = file.stat()
                    found.append(KeptCopy(file, occasion, status.st_mtime, status.st_size))
        return sorted(found, key=lambda copy: (copy.made_at, copy.id), reverse=True)

    def one(self, copy_id: str) -> KeptCopy:
        for copy in self.every():
            if copy.id == copy_id:
                return copy
        raise Missing(tr("There is no such backup. It may have been deleted."))

    def file_for_day(self, day: date) -> Path:
        return self.folder / f"{Occasion.DAILY}-{day}.sqlite3"

    def file_for_replaced(self) -> Path:
        files = (self.folder / f"{Occasion.RESTORE}-{date.today()}-{number}.sqlite3" for number in count(1))
        return next(file for file in files if not file.exists())

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Against other threads and other pairwatches. Take it before any other lock. A thread may take it twice."""
        lock = FileLock(self.folder / LOCK, is_singleton=True, preserve_lock_file=True)
        with suppress(OSError):  # In a folder that cannot be written, nobody else is changing a copy either.
            lock.acquire()
            if lock.lock_counter == 1:
                for left_by_a_crash in self.folder.glob("copy-*.part*"):
                    left_by_a_crash.unlink()
        try:
            yield
        finally:
            lock.release()

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """A name for a database in the making. Unless it has been given another by the end, it is deleted."""
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f"copy-{uuid4().hex}.part"
        try:
            yield draft
        finally:
            for file in (draft, journal_of(draft)):
                file.unlink(missing_ok=True)


def journal_of(database: Path) -> Path:
    """Where SQLite keeps what it needs to undo an unfinished write."""
    return Path(f"{database}-journal")


def copy_database(source: Path, target: Path, *, is_shared: bool = False) -> None:
    """In one transaction on either side: the copy is of one moment, and a crash leaves `target` as it was.

    A network share may refuse SQLite's locks, so `target` is locked only if it `is_shared`.
    """
    address = f"file:{quote(os.fsencode(target), safe='')}?nolock={int(not is_shared)}"
    with (
        closing(sqlite3.connect(source, timeout=BUSY_WAIT_S)) as original,
        closing(sqlite3.connect(address, timeout=BUSY_WAIT_S, uri=True)) as copy,
    ):
        original.backup(copy, progress=_give_up_if_busy)


def _give_up_if_busy(status: int, _remaining: int, _total: int) -> None:
    """Python would try again for ever."""
    if status == sqlite3.SQLITE_BUSY:
        raise sqlite3.OperationalError("database is locked")
