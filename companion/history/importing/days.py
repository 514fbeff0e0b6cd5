"""Dates as people and spreadsheets spell them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import product

from companion.history.importing.cells import quoted, words_in
from companion.history.importing.files import SheetRow
from companion.history.importing.questions import DateOrder, Unsettled
from companion.journal.dates import check_day
from i18n import tr
from i18n.languages import LANGUAGES
from referee.errors import Refused

_TIME = re.compile(r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?!\d)\s*(?:([ap])\.?m\b)?", re.IGNORECASE)
_SERIAL = re.compile(r"\d{5}(?:[.,]\d+)?")
_SERIAL_ZERO = datetime(1899, 12, 30)
"""A spreadsheet counts days from here."""
_DAY_S = 86_400
_WITH_DOTS = re.compile(r"\d\.\s*\d\d?\.\s*\d")


def order_of(dates: Iterable[tuple[SheetRow, str]], chosen: DateOrder | None) -> DateOrder:
    """Whether the day or the month comes first. One date such as 25/03/2026 settles it for the whole sheet."""
    proofs: dict[DateOrder, tuple[SheetRow, str]] = {}
    doubt = None
    for row, cell in dates:
        by_day, by_month = _read(cell, "day-first"), _read(cell, "month-first")
        if bool(by_day) != bool(by_month):
            proofs.setdefault("day-first" if by_day else "month-first", (row, cell))
        elif by_day and by_month and by_day != by_month and not _WITH_DOTS.search(cell):  # Dots are Europe's way.
            doubt = doubt or (row, cell, by_day, by_month)
    if len(proofs) > 1:
        (first, one), (row, other) = proofs.values()
        mixed = tr("“{date}” has its day and month in another order than “{other}” in row {row}. Write both one way.")
        raise Refused(row.saying(mixed.format(date=quoted(other), other=quoted(one), row=first.number)))
    if doubt and not (proofs or chosen):
        raise _question(*doubt)
    return next(iter(proofs), chosen or "day-first")


def played_in(cell: str, time_cell: str, order: DateOrder) -> datetime:
    """In local time. Midnight stands for a day with no time, as it does in a spreadsheet."""
    if not cell:
        raise Refused(tr("The date is missing."))
    played = _read(cell, order)
    if played is None:
        raise Refused(tr("“{date}” is not a date. Write it like 2026-03-14.", date=quoted(cell)))
    check_day(played.date())
    return datetime.combine(played, time_in(time_cell) or played.time())


def time_in(cell: str) -> time | None:
    if found := _TIME.search(cell):
        hour, minute, second = (int(part or 0) for part in found.groups()[:3])
        with suppress(ValueError):
            return time(hour % 12 + 12 * (found[4] in "pP") if found[4] else hour, minute, second)
    return None


def _question(row: SheetRow, cell: str, by_day: date, by_month: date) -> Unsettled:
    answers = [
        {"text": tr("The day comes first"), "day": f"{by_day:%Y-%m-%d}", "choices": {"dates": "day-first"}},
        {"text": tr("The month comes first"), "day": f"{by_month:%Y-%m-%d}", "choices": {"dates": "month-first"}},
    ]
    return Unsettled(row.saying(tr("Does the day or the month come first in “{date}”?", date=quoted(cell))), answers)


def _read(cell: str, order: DateOrder) -> datetime | None:
    if _SERIAL.fullmatch(cell):
        return _SERIAL_ZERO + timedelta(seconds=round(float(cell.replace(",", ".")) * _DAY_S))
    with suppress(ValueError, OverflowError, OSError):
        exact = datetime.fromisoformat(cell)
        here = exact.astimezone() if exact.tzinfo and exact.time() != time.min else exact
        return here.replace(tzinfo=None, microsecond=0)
    with suppress(ValueError, OverflowError):
        return datetime.combine(_day_in(words_in(_TIME.sub(" ", cell)), order), time_in(cell) or time.min)
    return None


def _day_in(words: list[str], order: DateOrder) -> date:
    """Other words, such as a weekday or the "th" of "14th", are passed over. Raises ValueError."""
    numbers = [word for word in words if word.isdecimal()]
    is_year_first = bool(numbers) and len(numbers[0]) == 4
    if len(numbers) == 2:
        *_, month = (_months()[word] for word in words if word in _months())  # In Spanish, Tuesday too is "mar".
        year, day = numbers if is_year_first else reversed(numbers)
    elif is_year_first:
        year, month, day = numbers
    else:
        first, second, year = numbers
        day, month = (first, second) if order == "day-first" else (second, first)
    if len(year) not in (2, 4):
        raise ValueError(year)
    return date(int(year) + 2000 * (len(year) == 2), int(month), int(day))


@cache
def _months() -> dict[str, str]:
    from babel.dates import get_month_names  # Here, so that the dashboard starts without it.

    spellings = product(("wide", "abbreviated"), ("format", "stand-alone"), LANGUAGES)
    named = (get_month_names(*spelling).items() for spelling in spellings)  # type: ignore[arg-type]
    return {words_in(name)[0]: str(number) for months in named for number, name in months}
