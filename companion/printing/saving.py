"""Saving what a command has made, over no other file unless asked."""

from collections.abc import Callable
from pathlib import Path

from companion.storage.drafts import draft_beside
from i18n import tr
from referee.errors import Refused


def save(file: Path, suffix: str, make: Callable[[], bytes], *, replace: bool) -> None:
    """`make` may be slow, so it is called only once the file is known to have somewhere to go."""
    if file.suffix.lower() != suffix:
        raise Refused(
            tr("{path} is no name for this file. Choose one that ends in {suffix}.", path=file, suffix=suffix)
        )
    try:
        with draft_beside(file) as draft:
            _check_free(file, replace=replace)
            draft.write_bytes(make())
            _check_free(file, replace=replace)
            draft.replace(file)
    except OSError as error:
        raise Refused(tr("{path} cannot be written ({cause}).", path=file, cause=error.strerror)) from None


def _check_free(file: Path, *, replace: bool) -> None:
    if file.exists() and not replace:
        raise Refused(tr("{path} exists already. Choose another name, or add --replace.", path=file))
