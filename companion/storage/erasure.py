"""Making a deletion reach the copies that pairwatch keeps, so that what is deleted is nowhere in the data folder.

The copies go first. If pairwatch is killed half way, the thing is still on its page, to be deleted again.
"""

import os
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from companion.storage import migrations
from companion.storage.copies import Copies, KeptCopy, copy_database
from companion.storage.database import Database, Statement
from companion.storage.unpacking import upgrade, version_of
from i18n import tr
from referee.errors import JournalError, PairwatchError

Erase = Callable[[Database], None]
"""Deletes something from a copy, if it is there."""

_ADDS_NO_ROW = re.compile(r"\s*(DELETE|UPDATE)\b", re.IGNORECASE)
_FAULTS = (OSError, sqlite3.Error, UnicodeDecodeError, PairwatchError)


@contextmanager
def erasing(database: Database) -> Iterator[None]:
    """For a deletion: each DELETE and UPDATE that this thread gives to `write_now` is run on every copy too.

    So it holds for any table, with no list of them. Enter it before taking any lock.
    """
    if database.folder is None:
        yield
        return
    copies = Copies(database.folder)
    with copies.locked(), database.before_writing(partial(_repeat_in, copies)):
        yield


def erase_from(copies: Copies, erase: Erase) -> None:
    """Raises JournalError if a sound copy cannot be changed. A damaged one, which nobody could restore, is deleted."""
    for copy in copies.every():
        try:
            _erase_or_remove(copy, copies, erase)
        except _FAULTS as error:
            complaint = tr(
                "That is not deleted, since it cannot be erased from the backup {file} ({cause}). "
                "Fix that, or delete the backup."
            )
            cause = getattr(error, "strerror", None) or error
            raise JournalError(complaint.format(file=copy.file, cause=cause)) from None


def _repeat_in(copies: Copies, statements: Sequence[Statement]) -> None:
    if repeated := [statement for statement in statements if _ADDS_NO_ROW.match(statement[0])]:
        erase_from(copies, lambda copy: copy.write_now(repeated))


def _erase_or_remove(copy: KeptCopy, copies: Copies, erase: Erase) -> None:
    try:
        _erase_in(copy, copies, erase)
    except _FAULTS:
        if version_of(copy.file) is not None:
            raise
        copy.remove()
    finally:
        with suppress(OSError):  # It is still the backup of that day.
            os.utime(copy.file, (copy.made_at, copy.made_at))


def _erase_in(copy: KeptCopy, copies: Copies, erase: Erase) -> None:
    """A copy of an earlier version is upgraded only if it holds the thing. A later release's is not ours to touch."""
    with closing(sqlite3.connect(copy.file)) as connection:
        version = migrations.version_of(connection)
    if not version:
        copy.remove()
    elif version == migrations.VERSION:
        _is_changed_by(erase, copy.file)
    elif version < migrations.VERSION:
        with copies.draft() as upgraded:
            copy_database(copy.file, upgraded)
            upgrade(upgraded, copy.file.name)
            if _is_changed_by(erase, upgraded):
                upgraded.replace(copy.file)


def _is_changed_by(erase: Erase, file: Path) -> bool:
    with closing(Database(file.parent, file.name)) as database:
        erase(database)
        if database.is_behind:
            raise JournalError(database.trouble)
        return bool(database.select("SELECT total_changes()")[0][0])
