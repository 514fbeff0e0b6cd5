"""A backup is a zip that holds a copy of the database, pictures and all.

SQLite makes the copy, so it is whole even in mid-game. The zip adds the checksum that SQLite lacks.
"""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from companion.storage import migrations
from companion.storage.atomic_write import draft_beside, writing
from companion.storage.copies import Copies, copy_database, journal_of
from companion.storage.database import FILE_NAME
from companion.storage.locks import has_unsaved_changes, is_in_use
from companion.storage.unpacking import unpack, version_of
from companion.storage.zips import ZIP_FAULTS
from referee.errors import Refused

_HISTORY_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT IN ('requests', 'extra_tables')"


def back_up(folder: Path, file: Path) -> None:
    """Only an earlier backup is overwritten, and only once the new one is complete."""
    source = folder / FILE_NAME
    with writing(file):
        if not source.is_file():
            raise Refused(f"There is no history in {folder}. Name its folder with --data-dir.")
        if version_of(source) is None:
            raise Refused(migrations.DAMAGED.format(source))
        if file.exists() and not _is_blank_or_a_backup(file):
            raise Refused(f"{file} exists, and is not an earlier backup. Choose another name.")
        file.parent.mkdir(parents=True, exist_ok=True)
        with draft_beside(file) as copy, draft_beside(file) as draft:
            copy_database(source, copy)
            with draft.open("wb") as zipped:
                zip_into(zipped, copy)
                _sync(zipped)  # It may be about to replace the only other backup, on a stick that is pulled out.
            draft.replace(file)
    if has_unsaved_changes(folder):
        raise Refused(
            f"{file} is written, but lacks the latest turns: the pairwatch that is running on {folder} has not "
            "been able to save them. Make room on that disk, then back up again."
        )


def zip_into(file: IO[bytes], database: Path) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.write(database, FILE_NAME)


def has_history(folder: Path) -> bool:
    """A file that cannot be looked into counts as one, so that it is set aside and not lost."""
    file = folder / FILE_NAME
    with suppress(sqlite3.Error):
        if version_of(file) == migrations.VERSION:
            with closing(sqlite3.connect(file)) as database:
                tables = database.execute(_HISTORY_TABLES).fetchall()
                return any(database.execute(f'SELECT 1 FROM "{table}"').fetchone() for [table] in tables)
    return file.exists()


def check_restorable(file: Path, folder: Path) -> None:
    """So that nobody is asked to give up a history for a backup that will not do."""
    with _restorable(file, folder):
        pass


def restore(file: Path, folder: Path, *, replace: bool = False) -> Path | None:
    """With no pairwatch running. Returns where the history that was there is kept, to be restored in its turn."""
    target, copies = folder / FILE_NAME, Copies(folder)
    with _restorable(file, folder) as source:
        is_occupied = has_history(folder)
        if is_occupied and not replace:
            raise Refused(f"{folder} has a history already. To put the backup in its place, add --replace.")
        with copies.draft() as draft:
            copy_database(source, draft)
            kept = _keep_as_it_is(target, copies) if is_occupied else None
            draft.replace(target)
    return kept


def _is_blank_or_a_backup(file: Path) -> bool:
    if not file.is_file():
        return False
    with suppress(*ZIP_FAULTS), ZipFile(file) as archive:
        return archive.namelist() == [FILE_NAME]
    return file.stat().st_size == 0


@contextmanager
def _restorable(file: Path, folder: Path) -> Iterator[Path]:
    """The database that a backup holds, if it is sound and the folder can take it."""
    with writing(folder / FILE_NAME), tempfile.TemporaryDirectory() as scratch:
        if not file.is_file():
            raise Refused(f"There is no file called {file}.")
        if journal_of(file).exists():
            version_of(file)  # Opening a bare database undoes the write that it was in the middle of.
        try:
            backup = file.open("rb")
        except OSError as error:
            raise Refused(f"{file} cannot be read ({error.strerror}).") from None
        database = Path(scratch, FILE_NAME)
        with backup, writing(database):
            unpack(backup, str(file), database)
        if is_in_use(folder):
            raise Refused(f"pairwatch is running on {folder}. Stop it first, or restore from its scorebook.")
        yield database


def _keep_as_it_is(database: Path, copies: Copies) -> Path:
    """Byte for byte, since it may be damaged. It is not moved, or a crash would leave the folder with no history."""
    kept = copies.file_for_replaced()
    with copies.draft() as draft:
        with database.open("rb") as original, draft.open("wb") as copy:
            shutil.copyfileobj(original, copy)
            _sync(copy)
        draft.replace(kept)
    with suppress(FileNotFoundError):  # SQLite would apply an unfinished write to the file that takes this one's place.
        journal_of(database).rename(journal_of(kept))
    return kept


def _sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())
