"""The automatic backups: one on each day on which the history has changed, of which a few are kept."""

from datetime import date

from companion.storage.backup import has_history
from companion.storage.copies import Copies, KeptCopy, Occasion, copy_database
from companion.storage.database import FILE_NAME
from companion.storage.unpacking import version_of

DAYS_KEPT = 3
MONTHS_KEPT = 2
"""The first backup of each of the latest months stays too, since a mistake may go unnoticed for weeks."""


def is_due(copies: Copies, today: date, changed_at: float) -> bool:
    latest = _up_to(today, copies)[:1]
    return all(copy.file != copies.file_for_day(today) and copy.made_at < changed_at for copy in latest)


def make(copies: Copies, today: date) -> bool:
    """Says whether it did. An empty or damaged history gets no backup, so it never crowds out a good one."""
    if not has_history(copies.folder):
        return False
    with copies.draft() as draft:
        copy_database(copies.folder / FILE_NAME, draft)
        if version_of(draft) is None:
            return False
        draft.replace(copies.file_for_day(today))
    return True


def surplus(copies: Copies, today: date) -> list[KeptCopy]:
    daily = _up_to(today, copies)
    first_of_months = {copy.id.rpartition("-")[0]: copy for copy in daily}
    kept = [*daily[:DAYS_KEPT], *list(first_of_months.values())[:MONTHS_KEPT]]
    return [copy for copy in daily if copy not in kept]


def _up_to(today: date, copies: Copies) -> list[KeptCopy]:
    """The newest first, by the date in its name. One from a clock that ran ahead must not stop or oust the others."""
    daily = (copy for copy in copies.every() if copy.occasion is Occasion.DAILY)
    last = copies.file_for_day(today)
    return sorted((copy for copy in daily if copy.file <= last), key=lambda copy: copy.id, reverse=True)
