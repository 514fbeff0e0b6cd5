"""Dates, as each language writes them."""

from datetime import date
from functools import lru_cache

from i18n.messages import Text


def day(when: date) -> Text:
    """Such as "4 Mar 2026", or in German "4. März 2026"."""
    return Text(lambda language: _written(when.year, when.month, when.day, "yMMMd", language.locale))


def month(when: date) -> Text:
    """Such as "March 2026"."""
    return Text(lambda language: _written(when.year, when.month, 1, "yMMMM", language.locale))


@lru_cache(maxsize=2000)
def _written(year: int, month: int, day: int, skeleton: str, locale: str) -> str:
    from babel.dates import format_skeleton  # Here, so that the dashboard starts without it.

    return format_skeleton(skeleton, date(year, month, day), locale=locale)
