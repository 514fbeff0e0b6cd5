"""A backup is a zip that holds a copy of the database, pictures and all.

SQLite makes the copy, so it is whole even in mid-game. The zip adds the checksum that SQLite lacks.
"""

import errno
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

from companion.storage import migrations
from companion.storage.atomic_write import draft_beside
from companion.storage.database import FILE_NAME
from companion.storage.locks import has_unsaved_changes, is_in_use
from companion.storage.zips import ZIP_FAULTS, member_named, open_member
from referee.errors import Refused

CHUNK_BYTES = 2**20

_HISTORY_TABLES = ("games", "players", "tournaments", "house_rules", "decks", "sets")
_NO_FAULT_OF_THE_FILE = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR")


def back_up(folder: Path, file: Path) -> None:
    """Only an earlier backup is overwritten, and only once the new one is complete."""
    source = folder / FILE_NAME
    with _writing(file):
        if not source.is_file():
            raise Refused(f"There is no history in {folder}. Name its folder with --data-dir.")
        if version_of(source) is None:
            raise Refused(migrations.DAMAGED.format(source))
        if file.exists() and not _is_blank_or_a_backup(file):
            raise Refused(f"{file} exists, and is not an earlier backup. Choose another name.")
        with _copy_beside(file, source) as copy, draft_beside(file) as draft:
            _zip(copy, draft)
            draft.replace(file)
    if has_unsaved_changes(folder):
        raise Refused(
            f"{file} is written, but lacks the latest turns: the pairwatch that is running on {folder} has not "
            "been able to save them. Make room on that disk, then back up again."
        )


def has_history(folder: Path) -> bool:
    """A file that cannot be looked into counts as one, so that it is set aside and not lost."""
    file = folder / FILE_NAME
    with suppress(sqlite3.Error):
        if version_of(file) == migrations.VERSION:
            with closing(sqlite3.connect(file)) as database:
                return any(database.execute(f"SELECT 1 FROM {table}").fetchone() for table in _HISTORY_TABLES)
    return file.exists()


def check_restorable(file: Path, folder: Path) -> None:
    """So that nobody is asked to give up a history for a backup that will not do."""
    with _restorable(file, folder):
        pass


def restore(file: Path, folder: Path, *, replace: bool = False) -> Path | None:
    """Returns where the history that was there has been put. That bare database can be restored in its turn."""
    target = folder / FILE_NAME
    with _restorable(file, folder) as source:
        is_occupied = has_history(folder)
        if is_occupied and not replace:
            raise Refused(f"{folder} has a history already. To put the backup in its place, add --replace.")
        with _copy_beside(target, source) as copy:
            set_aside = _set_aside(target) if is_occupied else None
            copy.replace(target)
    return set_aside


def version_of(file: Path) -> int | None:
    """The version of a sound pairwatch database, and None for any other file. A disk's trouble is raised."""
    if not file.is_file():
        return None
    try:
        with closing(sqlite3.connect(file)) as database:
            version = migrations.version_of(database)
            return version if version and database.execute("PRAGMA quick_check").fetchone() == ("ok",) else None
    except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's complaint may quote the damaged bytes.
        if getattr(error, "sqlite_errorname", "").startswith(_NO_FAULT_OF_THE_FILE):
            raise
        return None


def _is_blank_or_a_backup(file: Path) -> bool:
    if not file.is_file():
        return False
    with suppress(*ZIP_FAULTS), ZipFile(file) as archive:
        return archive.namelist() == [FILE_NAME]
    return file.stat().st_size == 0


def _zip(database: Path, path: Path) -> None:
    with path.open("wb") as file:
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            archive.write(database, FILE_NAME)
        file.flush()
        os.fsync(file.fileno())  # It may be about to replace the only other backup, on a stick that is pulled out.


@contextmanager
def _restorable(file: Path, folder: Path) -> Iterator[Path]:
    """The database that a backup holds, if it is sound and the folder can take it."""
    with _writing(folder / FILE_NAME), tempfile.TemporaryDirectory() as scratch:
        if not file.is_file():
            raise Refused(f"There is no file called {file}.")
        database = _unzipped(file, Path(scratch)) or file
        version = version_of(database)
        if version is None:
            raise Refused(f"{file} is not a pairwatch backup, or is damaged. Nothing has been changed.")
        if version > migrations.VERSION:
            raise Refused(f"{file} was made by a newer pairwatch. Upgrade pairwatch.")
        if is_in_use(folder):
            raise Refused(f"pairwatch is running on {folder}. Stop it first.")
        yield database


def _unzipped(file: Path, scratch: Path) -> Path | None:
    """None unless it is a zip with a database in it, whose checksum is right. A full disk is no sign of damage."""
    database = scratch / FILE_NAME
    try:
        zipped = file.open("rb")
    except OSError as error:
        raise Refused(f"{file} cannot be read ({error.strerror}).") from None
    with zipped, suppress(*ZIP_FAULTS), ZipFile(zipped) as archive:
        member = member_named(archive, FILE_NAME)
        if member.file_size > shutil.disk_usage(scratch).free:
            raise Refused(f"{database} cannot be written ({os.strerror(errno.ENOSPC)}).")
        with open_member(archive, member) as packed:
            while chunk := packed.read(CHUNK_BYTES):
                with _writing(database), database.open("ab") as unpacked:
                    unpacked.write(chunk)
        return database
    return None


def _set_aside(database: Path) -> Path:
    names = (database.with_name(f"replaced-{date.today()}-{number}.sqlite3") for number in count(1))
    kept = database.rename(next(name for name in names if not name.exists()))
    with suppress(FileNotFoundError):  # SQLite would apply an unfinished write to the file that takes this one's place.
        Path(f"{database}-journal").rename(f"{kept}-journal")
    return kept


@contextmanager
def _copy_beside(target: Path, database: Path) -> Iterator[Path]:
    target.parent.mkdir(parents=True, exist_ok=True)
    with draft_beside(target) as draft:
        # A network share may refuse SQLite's locks, and nobody else knows of the draft.
        unlocked = f"file:{quote(os.fsencode(draft), safe='')}?nolock=1"
        with closing(sqlite3.connect(database)) as original, closing(sqlite3.connect(unlocked, uri=True)) as copy:
            original.backup(copy)
        yield draft


@contextmanager
def _writing(target: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise Refused(f"{target} cannot be written ({getattr(error, 'strerror', None) or error}).") from None
