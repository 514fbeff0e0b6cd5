"""A backup is a copy of the database, pictures and all. SQLite makes it, so it is whole even in mid-game."""

import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from companion.claims import is_in_use
from companion.database import FILE_NAME, MIGRATIONS
from companion.errors import Refused
from companion.phrases import say

_KEPT = ("games", "players", "tournaments", "house_rules", "decks", "sets")


def back_up(folder: Path, file: Path) -> None:
    """Only an earlier backup is overwritten, and only once the new one is complete."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise Refused(say("backup.nothing", folder=folder))
    if version_of(source) is None:
        raise Refused(say("journal.damaged", path=source))
    if file.exists() and (file.name == FILE_NAME or file.samefile(source) or not _is_blank_or_ours(file)):
        raise Refused(say("backup.in-the-way", path=file))
    _copy(source, file)


def has_history(folder: Path) -> bool:
    file = folder / FILE_NAME
    if version_of(file) != len(MIGRATIONS):
        return file.exists()
    with closing(read_only(file)) as database:
        return any(database.execute(f"SELECT 1 FROM {table}").fetchone() for table in _KEPT)


def check_restorable(file: Path, folder: Path) -> None:
    if not file.is_file():
        raise Refused(say("restore.missing", path=file))
    version = version_of(file)
    if version is None or version > len(MIGRATIONS):
        raise Refused(say("restore.damaged" if version is None else "restore.newer", path=file))
    if is_in_use(folder):
        raise Refused(say("restore.running", folder=folder))


def restore(file: Path, folder: Path, *, replace: bool = False) -> Path | None:
    """Returns where the history that was there has been put."""
    check_restorable(file, folder)
    target, is_occupied = folder / FILE_NAME, has_history(folder)
    if is_occupied and not replace:
        raise Refused(say("restore.unasked", folder=folder))
    set_aside = _unused(folder, f"replaced-{time.strftime('%Y-%m-%d')}") if is_occupied else None
    _copy(file, target, set_aside)
    return set_aside


def read_only(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)


def version_of(file: Path) -> int | None:
    """The version of a sound pairwatch database, and None for any other file."""
    if not file.is_file():
        return None
    try:
        # Opened for writing if it allows that, so that SQLite can roll back a write that a crash cut short.
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", uri=True)) as database:
            [version] = database.execute("PRAGMA user_version").fetchone()
            tables = {name for [name] in database.execute("SELECT name FROM sqlite_master")}
            is_ours = version > 0 and tables.issuperset(_KEPT)
            return version if is_ours and database.execute("PRAGMA quick_check").fetchone() == ("ok",) else None
    except sqlite3.Error:
        return None


def _is_blank_or_ours(file: Path) -> bool:
    return file.is_file() and (file.stat().st_size == 0 or version_of(file) is not None)


def _unused(folder: Path, stem: str) -> Path:
    taken = len(list(folder.glob(f"{stem}*")))
    while (path := folder / f"{stem}-{taken + 1}.sqlite3").exists():
        taken += 1
    return path


def _copy(source: Path, target: Path, set_aside: Path | None = None) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as beside:
            draft = Path(beside) / target.name
            with closing(read_only(source)) as original, closing(sqlite3.connect(draft)) as copy:
                original.backup(copy)
            if set_aside:
                target.rename(set_aside)
                if (unfinished := Path(f"{target}-journal")).exists():  # SQLite would apply it to the new file.
                    unfinished.rename(f"{set_aside}-journal")
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise Refused(say("backup.failed", path=target, cause=getattr(error, "strerror", None) or error)) from None
