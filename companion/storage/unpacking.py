"""Getting the database out of a file that is said to be a backup, or saying why it will not do."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Generator
from contextlib import closing, nullcontext
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from companion.storage import migrations
from companion.storage.database import FILE_NAME
from companion.storage.zips import ZIP_FAULTS
from i18n import tr
from referee.errors import JournalError, Refused

CHUNK_BYTES = 2**20

NOT_A_BACKUP = tr("{file} is not a pairwatch backup. Nothing has been changed.")
DAMAGED = tr("{file} is cut short or damaged. Try another copy of it. Nothing has been changed.")
TOO_NEW = tr("{file} was made by a newer pairwatch. Upgrade pairwatch first. Nothing has been changed.")
TOO_LARGE = tr("{file} is too large: the limit here is {most} GB, unpacked. Nothing has been changed.")

_SQLITE_START, _ZIP_START = b"SQLite format 3\0", b"PK"
_APPLICATION_ID_AT = slice(68, 72)
_HAS_A_PASSWORD = 1
_NO_FAULT_OF_THE_FILE = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR")
_PARTS = "SELECT part.name, info.name FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS info"


def unpack(backup: IO[bytes], name: str, database: Path, most_bytes: int | None = None) -> None:
    """Write out the sound database that a backup holds, or is: Safari unzips what it downloads.

    Raises Refused for a fault of the backup, which it calls by `name`. A disk's trouble is raised as it comes.
    """
    is_zipped = backup.read(len(_ZIP_START)) == _ZIP_START
    size_bytes = _member_in(backup, name).file_size if is_zipped else backup.seek(0, os.SEEK_END)
    if most_bytes and size_bytes > most_bytes:
        raise too_large(name, most_bytes)
    backup.seek(0)
    with closing(_chunks_of(backup, name, is_zipped=is_zipped)) as chunks:
        first = next(chunks, b"")
        _check_header(first, name)
        if size_bytes > shutil.disk_usage(database.parent).free:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        with database.open("wb") as unpacked:
            unpacked.write(first)
            unpacked.writelines(chunks)
    version = version_of(database)
    if version is None or size_bytes < _stated_size(database):
        raise Refused(DAMAGED.format(file=name))
    if version > migrations.VERSION:
        raise Refused(TOO_NEW.format(file=name))


def too_large(name: str, most_bytes: int) -> Refused:
    return Refused(TOO_LARGE.format(file=name, most=most_bytes // 10**9))


def upgrade(database: Path, name: str) -> None:
    """Bring a sound copy up to this release's schema. Raises Refused if it then lacks a table or a column."""
    with (
        closing(sqlite3.connect(database, isolation_level=None)) as copy,
        closing(sqlite3.connect(":memory:", isolation_level=None)) as model,
    ):
        copy.execute("PRAGMA journal_mode = DELETE")  # An SQLite editor may have left it in another.
        migrations.migrate(model, None)
        try:
            migrations.migrate(copy, None)
        except JournalError as error:
            if is_trouble_with_the_disk(error.__context__):
                raise sqlite3.OperationalError(error.__context__) from None
            raise Refused(DAMAGED.format(file=name)) from None
        if not set(model.execute(_PARTS)) <= set(copy.execute(_PARTS)):
            raise Refused(DAMAGED.format(file=name))


def version_of(file: Path) -> int | None:
    """The version of a sound pairwatch database, and None for any other file. A disk's trouble is raised."""
    if not file.is_file():
        return None
    try:
        with closing(sqlite3.connect(file)) as database:
            version = migrations.version_of(database)
            return version if version and database.execute("PRAGMA quick_check").fetchone() == ("ok",) else None
    except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's complaint may quote the damaged bytes.
        if is_trouble_with_the_disk(error):
            raise
        return None


def is_trouble_with_the_disk(error: BaseException | None) -> bool:
    return str(getattr(error, "sqlite_errorname", "")).startswith(_NO_FAULT_OF_THE_FILE)


def _member_in(backup: IO[bytes], name: str) -> ZipInfo:
    """In any folder: a zip that is unpacked and zipped again gains one."""
    try:
        with ZipFile(backup) as archive:
            members = [each for each in archive.infolist() if _base_name(each) == FILE_NAME]
    except ZIP_FAULTS:
        raise Refused(DAMAGED.format(file=name)) from None
    if not members:
        raise Refused(NOT_A_BACKUP.format(file=name))
    # With bzip2 or LZMA, `zipfile` would expand a chunk without limit before it looked at its size.
    is_plain = members[0].compress_type in (ZIP_STORED, ZIP_DEFLATED) and not members[0].flag_bits & _HAS_A_PASSWORD
    if len(members) > 1 or not is_plain:
        complaint = (
            tr("{file} holds more than one backup. Unzip it, and choose the {database} that you want.")
            if is_plain
            else tr("{file} has a password, or is zipped in an unusual way. Unzip it, and choose {database}.")
        )
        raise Refused(complaint.format(file=name, database=FILE_NAME))
    return members[0]


def _base_name(member: ZipInfo) -> str:
    """PowerShell writes a zip's folders with backslashes."""
    return PurePosixPath(member.filename.replace("\\", "/")).name


def _chunks_of(backup: IO[bytes], name: str, *, is_zipped: bool) -> Generator[bytes, None, None]:
    """A zip gives no more than its stated size, and its checksum is checked with the last chunk."""
    try:
        with ZipFile(backup).open(_member_in(backup, name)) if is_zipped else nullcontext(backup) as packed:
            while chunk := packed.read(CHUNK_BYTES):
                yield chunk
    except ZIP_FAULTS:
        raise Refused(DAMAGED.format(file=name)) from None


def _check_header(start: bytes, name: str) -> None:
    """So that gigabytes of something else are never unpacked."""
    if len(start) < _APPLICATION_ID_AT.stop and _SQLITE_START.startswith(start[: len(_SQLITE_START)]):
        raise Refused(DAMAGED.format(file=name))
    if not start.startswith(_SQLITE_START) or int.from_bytes(start[_APPLICATION_ID_AT]) != migrations.APPLICATION_ID:
        raise Refused(NOT_A_BACKUP.format(file=name))


def _stated_size(database: Path) -> int:
    """SQLite itself reads a last page that is cut short as if it ended in zeros."""
    with closing(sqlite3.connect(database)) as connection:
        [[size_bytes]] = connection.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    return int(size_bytes)
