"""What the pairwatches on one data folder know of one another: which tables are in use, and whether all is saved.

Each is a lock on an empty file. It ends with its process, however that dies.
"""

from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

UNSAVED = "unsaved.lock"


class TableLocks:
    """The tables that this process holds. With no folder, there is nobody to keep them from."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._held: dict[str, BaseFileLock | None] = {}

    def take(self, table_id: str) -> bool:
        lock = _lock_on(self._folder / f"table-{table_id}.lock") if self._folder else None
        if table_id in self._held or (lock and not _acquire(lock)):
            return False
        self._held[table_id] = lock
        return True

    def give_up(self, table_id: str) -> None:
        if lock := self._held.pop(table_id, None):
            lock.release()

    @property
    def is_folder_shared(self) -> bool:
        """Whether another pairwatch is running on it."""
        ours = {Path(lock.lock_file) for lock in self._held.values() if lock}
        return bool(self._folder and any(map(_is_held, set(self._folder.glob("table-*.lock")) - ours)))

    def close(self) -> None:
        for table_id in list(self._held):
            self.give_up(table_id)


class UnsavedFlag:
    """Raised while this process has changes that it could not save.

    If another has it raised already, this one takes it over at a later try to save.
    """

    def __init__(self, folder: Path | None) -> None:
        self._lock = _lock_on(folder / UNSAVED) if folder else None

    def prepare(self) -> None:
        """Make its file, while there is room for one."""
        if self._lock:
            with suppress(OSError):
                Path(self._lock.lock_file).touch()

    def set(self, is_raised: bool) -> None:
        if self._lock and is_raised and not self._lock.is_locked:
            _acquire(self._lock)
        elif self._lock and not is_raised:
            self._lock.release()


def is_in_use(folder: Path) -> bool:
    return any(map(_is_held, folder.glob("table-*.lock")))


def has_unsaved_changes(folder: Path) -> bool:
    return any(map(_is_held, folder.glob(UNSAVED)))


def _lock_on(file: Path) -> BaseFileLock:
    # The file is kept, since a full disk may have no room to make it again.
    return FileLock(file, blocking=False, thread_local=False, preserve_lock_file=True)


def _acquire(lock: BaseFileLock) -> bool:
    """False only if somebody else has it. A folder that cannot be written stops no game, and the journal reports it."""
    try:
        lock.acquire()
    except OSError as error:
        return not isinstance(error, Timeout)
    return True


def _is_held(file: Path) -> bool:
    is_free = _acquire(lock := _lock_on(file))
    lock.release()
    return not is_free
