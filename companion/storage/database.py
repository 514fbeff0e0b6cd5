"""The SQLite file, which several pairwatches may share.

What a table writes is kept and tried again if it fails, so a full disk never stops a game. Anything else is written at
once, or refused.
"""

import errno
import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from companion.storage.locks import UnsavedFlag
from companion.storage.migrations import DAMAGED, migrate
from i18n import joined, tr
from referee.errors import JournalError, Refused

FILE_NAME = "pairwatch.sqlite3"

BUSY_WAIT_S = 3.0
"""For another pairwatch's write. Any longer, and the table would seem to hang."""

_FAULTS = (OSError, sqlite3.Error, UnicodeDecodeError, JournalError)

_Answer = TypeVar("_Answer")

Statement = tuple[str, tuple[object, ...]]
Write = Statement | Callable[[], Iterable[Statement]]
"""A function is called only as it is committed, so that it works from whatever is stored by then."""
WriteListener = Callable[[Sequence[Statement]], None]


class Database:
    """Safe for any thread. With no folder, it lives in memory."""

    def __init__(self, folder: Path | None, file_name: str = FILE_NAME) -> None:
        self.folder = folder
        self._file = folder / file_name if folder else None
        self._path = self._file or ":memory:"
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._unsaved: list[Write] = []
        self._unsaved_flag = UnsavedFlag(folder)
        self._data_version: int | None = None
        self._gathering = 0
        self._before_writing: dict[int, WriteListener | None] = {}
        """By thread."""
        self._cache: dict[Hashable, Any] = {}
        self._cached_at: tuple[int, int] | None = None
        self.trouble: str | None = None
        """Why the latest write failed, until one succeeds."""
        try:
            self._connect()
            self.has_been_changed_elsewhere()
            self._unsaved_flag.prepare()
        except (OSError, sqlite3.OperationalError) as error:
            self._fail(error)
        except (sqlite3.DatabaseError, UnicodeDecodeError):  # SQLite's complaint may quote the damaged bytes.
            raise JournalError(DAMAGED.format(self._path)) from None

    @property
    def is_behind(self) -> bool:
        """Whether there are writes that reading does not yet show."""
        return bool(self._unsaved)

    @property
    def waiting(self) -> Sequence[Write]:
        """What was given to `write`, and has yet to be committed."""
        with self._lock:
            return tuple(self._unsaved)

    def has_been_changed_elsewhere(self) -> bool:
        """Whether another pairwatch may have written since this was last asked. It never waits for a thread."""
        if not self._lock.acquire(blocking=False):
            return False
        try:
            rows = [] if self.trouble or self._unsaved else self.read("PRAGMA data_version")
            was, self._data_version = self._data_version, rows[0][0] if rows else self._data_version
            return was != self._data_version
        finally:
            self._lock.release()

    def select(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            try:
                return self._connect().execute(query, values).fetchall()
            except (OverflowError, UnicodeEncodeError):
                return []  # What SQLite cannot hold is in no row.
            except _FAULTS as error:
                self._fail(error)
                raise JournalError(tr("{path} cannot be read ({cause}).", path=self._path, cause=error)) from None

    def read(self, query: str, *values: object) -> list[Any]:
        """The rows, or none if the file cannot be read: a table plays on regardless."""
        try:
            return self.select(query, *values)
        except JournalError:
            return []

    def cached(self, key: Hashable, work_out: Callable[[], _Answer]) -> _Answer:
        """For a costly answer that rests only on `key` and on what is stored. It is kept until anyone writes."""
        with self._lock:
            [(own_writes, others_writes)] = self.select("SELECT total_changes(), data_version FROM pragma_data_version")
            if self._cached_at != (own_writes, others_writes):
                self._cached_at, self._cache = (own_writes, others_writes), {}
            cache = self._cache
        if key not in cache:
            cache[key] = work_out()
        answer: _Answer = cache[key]
        return answer

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """For making sense of what was stored. If it makes none, that is a JournalError."""
        try:
            yield
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, OSError, Refused) as error:
            raise JournalError(
                tr("Part of {path} is damaged. Restore a backup, or delete what cannot be shown.", path=self._path)
            ) from error

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep other threads and other pairwatches out, and commit all that is written meanwhile as one."""
        with self._lock:
            if not self._gathering:
                self._begin()
            self._gathering += 1
            try:
                yield
            finally:
                self._gathering -= 1
                if not self._gathering:
                    self._end()

    def write(self, writes: Iterable[Write] = ()) -> None:
        """Commit these, and any left over from before, all or none."""
        with self._lock:
            self._unsaved += list(writes)
            if not self._gathering and (self._unsaved or self.trouble):
                self._commit()

    def write_now(self, statements: Iterable[Statement]) -> None:
        """Commit these statements or raise JournalError. They are not tried again."""
        with self.transaction():
            statements = list(statements)
            if self._is_in_transaction and (listener := self._before_writing.get(threading.get_ident())):
                listener(statements)
            if not (self._is_in_transaction and self._commit(statements)):
                raise JournalError(joined([self.trouble, tr("Nothing has been changed.")]))
            if self._gathering > 1:
                self._begin()

    @contextmanager
    def supposing(self, statements: Iterable[Statement]) -> Iterator[None]:
        """Meanwhile, this thread reads as if these statements had been written. They never are."""
        with self.transaction():
            if not self._is_in_transaction:
                raise JournalError(joined([self.trouble, tr("Nothing has been changed.")]))
            connection = self._connect()
            try:
                connection.execute("SAVEPOINT supposing")
                for statement in statements:
                    connection.execute(*statement)
                yield
            except sqlite3.Error as error:
                self._fail(error)
                raise JournalError(joined([self.trouble, tr("Nothing has been changed.")])) from None
            finally:
                self._cached_at = None  # SQLite goes on counting the changes that it undoes.
                if self._is_in_transaction:  # Otherwise a fault has undone them already.
                    connection.execute("ROLLBACK TO supposing")

    @contextmanager
    def before_writing(self, listener: WriteListener | None) -> Iterator[None]:
        """Meanwhile, `listener` alone is shown whatever this thread gives to `write_now`, and may refuse it."""
        thread = threading.get_ident()
        earlier, self._before_writing[thread] = self._before_writing.get(thread), listener
        try:
            yield
        finally:
            self._before_writing[thread] = earlier

    @contextmanager
    def disconnected(self) -> Iterator[None]:
        """For replacing what the file holds. Other threads wait, and afterwards it `has_been_changed_elsewhere`."""
        with self._lock:
            self.write()
            if self.is_behind:
                raise JournalError(joined([self.trouble, tr("Nothing has been changed.")]))
            self._disconnect()
            yield

    def close(self) -> None:
        with self._lock:
            self.write()
            self._disconnect()
            self._unsaved_flag.set(False)

    @property
    def _is_in_transaction(self) -> bool:
        return self._connection is not None and self._connection.in_transaction

    def _begin(self) -> None:
        """Whatever is left over goes first, so that all that is read afterwards is up to date."""
        if not self._unsaved or self._commit():
            try:
                self._connect().execute("BEGIN IMMEDIATE")
            except _FAULTS as error:
                self._fail(error)

    def _end(self) -> None:
        """If the transaction could not begin, what was written waits for the next try."""
        if self._is_in_transaction and self._unsaved:
            self._commit()
        elif self._is_in_transaction:
            self._connect().rollback()
        self._unsaved_flag.set(self.is_behind)

    def _commit(self, more: Sequence[Statement] = ()) -> bool:
        try:
            with self._connect() as connection:
                if not connection.in_transaction:
                    connection.execute("BEGIN IMMEDIATE")
                for write in (*self._unsaved, *more):
                    for statement in write() if callable(write) else [write]:
                        connection.execute(*statement)
        except _FAULTS as error:
            self._fail(error)
        else:
            self._unsaved.clear()
            self.trouble = None
        self._unsaved_flag.set(self.is_behind)
        return self.trouble is None

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            if self.folder:
                self.folder.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self._path, timeout=BUSY_WAIT_S, isolation_level=None, check_same_thread=False)
            try:
                migrate(connection, self._file)
            except Exception:
                connection.close()
                raise
            connection.execute("PRAGMA foreign_keys = ON")
            connection.create_function("casefold", 1, lambda name: str(name).casefold(), deterministic=True)
            connection.row_factory = sqlite3.Row
            self._connection = connection
        return self._connection

    def _fail(self, error: Exception) -> None:
        # A connection that was opened read-only stays so, even once the folder is mended.
        if self.folder:
            self._disconnect()
        full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        if full or getattr(error, "errno", None) == errno.ENOSPC:
            self.trouble = tr("The disk is full.")
        else:
            self.trouble = tr(
                "Nothing can be written in {folder} ({cause}).",
                folder=self.folder,
                cause=getattr(error, "strerror", None) or error,
            )

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = self._data_version = self._cached_at = None


@contextmanager
def database_in(folder: Path) -> Iterator[Database]:
    """Looking is no reason to start a history, so where there is none, this one is empty and in memory."""
    with closing(Database(folder if (folder / FILE_NAME).exists() else None)) as database:
        yield database


def checked_time(unix_s: float) -> float:
    """For use within `decoding`: a stored time that is no date fails there, and not on some page."""
    datetime.fromtimestamp(unix_s)
    return unix_s
