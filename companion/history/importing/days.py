"""Dates as people and spreadsheets spell them."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import product

from companion.history.importing.cells import quoted, words_in
from companion.history.importing.files import SheetRow
from companion.history.importing.questions import DateOrder, Unsettled
from companion.journal.dates import check_day
from i18n import Text, tr
from i18n.languages import LANGUAGES
from referee.errors import Refused

_TIME = re.compile(r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?!\d)\s*(?:([ap])\.?m\b)?", re.IGNORECASE)
_SERIAL = re.compile(r"\d{5}(?:[.,]\d+)?")
_SERIAL_ZERO = datetime(1899, 12, 30)
"""A spreadsheet counts days from here."""
_DAY_S = 86_400
_WITH_DOTS = re.compile(r"\d\.\s*\d\d?\.\s*\d")
_THREE_SHORT_NUMBERS = re.compile(r"(?<!\d)\d\d[-/]\d\d?[-/]\d\d?(?!\d)")

_ANSWERS: dict[DateOrder, Text] = {
    "day-first": tr("The day comes first"),
    "month-first": tr("The month comes first"),
    "year-first": tr("The year comes first"),
}


def order_of(dates: Sequence[tuple[SheetRow, str]], chosen: DateOrder | None) -> DateOrder:
    """Whether the day, the month or the year comes first. One date such as 25/03/2026 settles it for a whole sheet."""
    if chosen == "year-first":
        return chosen
    if not chosen and (doubt := _likelier_with_the_year_first(dates)):
        raise _question(tr("What comes first in “{date}”?"), *doubt, _ANSWERS)
    proofs: dict[DateOrder, tuple[SheetRow, str]] = {}
    doubt = None
    for row, cell in dates:
        by_day, by_month = _read(cell, "day-first"), _read(cell, "month-first")
        if bool(by_day) != bool(by_month):
            proofs.setdefault("day-first" if by_day else "month-first", (row, cell))
        elif by_day != by_month and not _WITH_DOTS.search(cell):  # Dots are Europe's way.
            doubt = doubt or (row, cell)
    if len(proofs) > 1:
        (first, one), (row, other) = proofs.values()
        mixed = tr("“{date}” has its day and month in another order than “{other}” in row {row}. Write both one way.")
        raise Refused(row.saying(mixed.format(date=quoted(other), other=quoted(one), row=first.number)))
    if doubt and not (proofs or chosen):
        raise _question(tr("Does the day or the month come first in “{date}”?"), *doubt, ("day-first", "month-first"))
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


def _likelier_with_the_year_first(dates: Sequence[tuple[SheetRow, str]]) -> tuple[SheetRow, str] | None:
    """The first date such as 26-03-04, if reading the year first brings all of those nearer to today.

    Nearly every date with a short year can be read both ways, and 14/03/26 must not be asked about for being in 2014.
    """
    short = [(row, cell) for row, cell in dates if _THREE_SHORT_NUMBERS.search(cell)]

    def furthest(order: DateOrder) -> timedelta:
        days = (_read(cell, order) for _, cell in short)
        return max(abs(day.date() - date.today()) if day else timedelta.max for day in days)

    is_likelier = short and furthest("year-first") < min(furthest("day-first"), furthest("month-first"))
    return short[0] if is_likelier else None


def _question(words: Text, row: SheetRow, cell: str, orders: Iterable[DateOrder]) -> Unsettled:
    answers = [
        {"text": _ANSWERS[order], "day": f"{day:%Y-%m-%d}", "choices": {"dates": order}}
        for order in orders
        if (day := _read(cell, order))
    ]
    return Unsettled(row.saying(words.format(date=quoted(cell))), answers)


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
    elif is_year_first or (order == "year-first" and len(numbers) == 3 and len(numbers[2]) <= 2):
        year, month, day = numbers
    else:
        first, second, year = numbers
        day, month = (second, first) if order == "month-first" else (first, second)
    if len(year) not in (2, 4):
        raise ValueError(year)
    return date(int(year) + 2000 * (len(year) == 2), int(month), int(day))


@cache
def _months() -> dict[str, str]:
    from babel.dates import get_month_names  # Here, so that the dashboard starts without it.

    spellings = product(("wide", "abbreviated"), ("format", "stand-alone"), LANGUAGES)
    named = (get_month_names(*spelling).items() for spelling in spellings)  # type: ignore[arg-type]
    return {words_in(name)[0]: str(number) for months in named for number, name in months}
