"""Bringing a database up to this release's schema. docs/record.md says how to add a version."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from referee.errors import JournalError

APPLICATION_ID = int.from_bytes(b"pwch")
"""Marks an SQLite file as pairwatch's."""

VERSION = 3
"""The scripts in `schema/N` take a database from version N - 1 to N."""

SCHEMA = files("companion.storage") / "schema"

DAMAGED = "{} is not a pairwatch database, or is damaged. Move it away, or choose another --data-dir."

_MARKS = """
    SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
    FROM pragma_application_id, pragma_user_version
"""


def version_of(connection: sqlite3.Connection) -> int | None:
    """0 for an empty file, and None for another program's."""
    [(application, version, tables)] = connection.execute(_MARKS)
    if application == APPLICATION_ID and version > 0:
        return int(version)
    return None if application or version or tables else 0


def migrate(connection: sqlite3.Connection, file: Path | None) -> None:
    """Raises JournalError for a file that is not ours, is too new, or cannot be upgraded. It is then as it was."""
    found = _usable_version(connection, file)
    connection.execute("PRAGMA secure_delete = ON")  # Nothing that is deleted or rewritten may linger in the file.
    if found == VERSION:
        return
    try:
        _upgrade(connection, file)
    except sqlite3.Error as error:
        if found == 0:
            raise  # There is no history to protect, so play can go on from memory.
        raise JournalError(
            f"{file} could not be brought up to date for this pairwatch ({error}). It is as it was."
        ) from None


def _usable_version(connection: sqlite3.Connection, file: Path | None) -> int:
    version = version_of(connection)
    if version is None:
        raise JournalError(DAMAGED.format(file))
    if version > VERSION:
        raise JournalError(f"{file} was made by a newer pairwatch. Upgrade pairwatch, or choose another --data-dir.")
    return version


def _upgrade(connection: sqlite3.Connection, file: Path | None) -> None:
    """In one transaction. Foreign keys are checked only at its end, so that a script can rebuild a table."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        found = _usable_version(connection, file)  # Another pairwatch may have got there first.
        if file and 0 < found < VERSION:
            _keep_a_copy(file, file.with_stem(f"before-version-{VERSION}"))
        for version in range(found + 1, VERSION + 1):
            for statement in _statements_for(version):
                connection.execute(statement)
        if connection.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.IntegrityError("FOREIGN KEY constraint failed")
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {VERSION}")


def _keep_a_copy(file: Path, copy: Path) -> None:
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)


def _statements_for(version: int) -> Iterator[str]:
    """One at a time, because `executescript` would commit the transaction."""
    scripts = [script for script in (SCHEMA / str(version)).iterdir() if script.name.endswith(".sql")]
    for script in sorted(scripts, key=str):
        statement = ""
        for line in script.read_text(encoding="utf-8").splitlines(keepends=True):
            statement += line
            if sqlite3.complete_statement(statement):
                yield statement
                statement = ""
        yield statement
