"""What the pairwatches on one data folder know of one another: which tables are in use, and whether all is saved.

An open SQLite transaction is a lock that works on every system, and ends with its process however that dies.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

UNSAVED = "unsaved.lock"


class TableLocks:
    """The tables that this process holds. With no folder, there is nobody to keep them from."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._held: dict[str, sqlite3.Connection | None] = {}

    def take(self, table_id: str) -> bool:
        if table_id in self._held:
            return False
        lock = None
        try:
            if self._folder:
                lock = sqlite3.connect(self._folder / f"table-{table_id}.lock", timeout=0, check_same_thread=False)
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if lock:
                lock.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                return False
            lock = None  # The folder cannot be written, which the journal reports.
        self._held[table_id] = lock
        return True

    def give_up(self, table_id: str) -> None:
        if lock := self._held.pop(table_id, None):
            lock.close()

    def close(self) -> None:
        for table_id in list(self._held):
            self.give_up(table_id)


def is_in_use(folder: Path) -> bool:
    with closing(TableLocks(folder)) as locks:
        return not all(locks.take(file.stem.removeprefix("table-")) for file in folder.glob("table-*.lock"))


class UnsavedFlag:
    """Raised while this process has changes that it could not save. A lock needs no room on the disk."""

    def __init__(self, folder: Path | None) -> None:
        self._file = folder and folder / UNSAVED
        self._lock: sqlite3.Connection | None = None

    def prepare(self) -> None:
        """Make its file, while there is room for one."""
        if self._file and not self._file.exists():  # Closing a file drops all of a process's locks on it.
            with suppress(OSError):
                self._file.touch()

    def set(self, is_raised: bool) -> None:
        if is_raised and self._file and not self._lock:
            with suppress(sqlite3.Error):
                self._lock = sqlite3.connect(self._file, check_same_thread=False)
                self._lock.executescript("BEGIN; SELECT * FROM sqlite_master")  # Any number may hold a reader's lock.
        elif self._lock and not is_raised:
            self._lock.close()
            self._lock = None


def has_unsaved_changes(folder: Path) -> bool:
    if not (folder / UNSAVED).exists():
        return False
    try:
        with closing(sqlite3.connect(folder / UNSAVED, timeout=0)) as lock:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
