"""A backup or a printable that is saved on a Samba share, as Windows or Linux sees one."""

import errno
import sqlite3
import threading
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from companion.household import Household
from companion.storage.atomic_write import save
from companion.storage.backup import back_up, check_restorable
from tests.web.client import PATIENCE_S


@pytest.fixture
def data(tmp_path):
    with Household(tmp_path / "data"):
        return tmp_path / "data"


@pytest.fixture
def share(tmp_path):
    (tmp_path / "share #1 100%").mkdir()
    return tmp_path / "share #1 100%"


def test_a_share_that_hides_dot_files_takes_a_backup_and_a_printable(monkeypatch, data, share):
    open_anywhere = Path.open

    def open_as_windows_does(path, mode="r", *arguments, **options):
        if path.name.startswith(".") and path.exists() and "w" in mode:
            raise PermissionError(errno.EACCES, "Permission denied")
        return open_anywhere(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_as_windows_does)
    back_up(data, share / "backup.zip")
    save(share / "tiles.pdf", ".pdf", lambda: b"%PDF", replace=False)
    check_restorable(share / "backup.zip", data)
    assert sorted(file.name for file in share.iterdir()) == ["backup.zip", "tiles.pdf"]


def test_a_share_that_grants_no_locks_takes_a_backup(monkeypatch, data, share):
    touch, locks = Path.touch, ExitStack()

    def touch_and_lock(path, *arguments):
        touch(path, *arguments)
        holder = locks.enter_context(closing(sqlite3.connect(path, check_same_thread=False)))
        holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")

    monkeypatch.setattr(Path, "touch", touch_and_lock)
    # SQLite would wait for ever for its lock.
    backing_up = threading.Thread(target=back_up, args=(data, share / "backup.zip"), daemon=True)
    with locks:
        backing_up.start()
        backing_up.join(PATIENCE_S)
        assert not backing_up.is_alive()
    check_restorable(share / "backup.zip", data)
