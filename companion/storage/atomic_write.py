"""Writing a file whole or not at all."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from i18n import tr
from referee.errors import Refused


@contextmanager
def draft_beside(file: Path, mode: int = 0o666) -> Iterator[Path]:
    """An empty file that can take this one's place in one step. If it has not done so by the end, it is deleted.

    `tempfile` is no use here: on Windows it can try one name after another, for hours, in a folder that refuses it.
    """
    # No dot in front: a Samba share marks such a file as hidden, and Windows then refuses to write over it.
    draft = file.parent / f"pairwatch-{uuid4().hex}.part"
    draft.touch(mode)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def save(file: Path, suffix: str, make: Callable[[], bytes], *, replace: bool) -> None:
    """What a command makes. `make` may be slow, so it is called only once the file is known to have somewhere to go."""
    if file.suffix.lower() != suffix:
        raise Refused(f"{file} is no name for this file. Choose one that ends in {suffix}.")
    try:
        with draft_beside(file) as draft:
            _check_free(file, replace=replace)
            draft.write_bytes(make())
            _check_free(file, replace=replace)
            draft.replace(file)
    except OSError as error:
        raise Refused(f"{file} cannot be written ({error.strerror}).") from None


@contextmanager
def writing(file: Path) -> Iterator[None]:
    """Turns a disk's trouble into a refusal that names the cause."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise Refused(tr("{file} cannot be written ({cause}).", file=file, cause=cause)) from None


def _check_free(file: Path, *, replace: bool) -> None:
    if file.exists() and not replace:
        raise Refused(f"{file} exists already. Choose another name, or add --replace.")


def write_private(path: Path, content: bytes) -> None:
    """Replace `path` with a file that only its owner can read. A crash leaves the old file or the new, never half."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft_beside(path, mode=0o600) as draft:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
