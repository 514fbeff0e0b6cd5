"""How the templates write messages, numbers, dates, names and icons."""

import html
import re
from collections.abc import Collection, Iterable, Mapping
from datetime import date, datetime
from functools import reduce

from markupsafe import Markup, escape

import i18n
from i18n import current_language, dates, listed, translated

_FRACTIONS = dict(zip((0, 2, 3, 4, 6, 8, 9, 10), ("", *"⅙¼⅓½⅔¾⅚"), strict=True))
"""By twelfths."""


def tr(message: str, /, **gaps: object) -> Markup:
    """As `i18n.tr`. A message may stress words with <b>. Other markup goes in a gap, and all else stays text."""
    return _filled(current_language.get().gettext(message), gaps)


def trn(singular: str, plural: str, count: int, /, **gaps: object) -> Markup:
    return _filled(current_language.get().ngettext(singular, plural, count), {"count": count, **gaps})


def trc(context: str, message: str, /) -> Markup:
    return _filled(current_language.get().gettext(message, context), {})


def _filled(message: str, gaps: Mapping[str, object]) -> Markup:
    return Markup(re.sub("&lt;(/?b)&gt;", r"<\1>", html.escape(message))).format_map(gaps)


def icon(name: str) -> Markup:
    """One of those in templates/art/icons.svg."""
    return Markup('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>').format(name)


def decimal(value: float | None, places: int) -> str:
    return "–" if value is None else i18n.decimal(value, places)


def points(value: float) -> str:
    """As a scorer would chalk them up: 2½, ⅔."""
    whole, twelfths = divmod(round(value * 12), 12)
    if twelfths not in _FRACTIONS or abs(value * 12 - round(value * 12)) > 0.01:
        return decimal(value, 2)
    return f"{whole or ''}{_FRACTIONS[twelfths]}" or "0"


def percent(share: float | None) -> str:
    return "–" if share is None else i18n.tr("{number}%", number=round(share * 100))


def day(when: float | str | date) -> str:
    """From a Unix time, an ISO date or time, or a date."""
    if not isinstance(when, date):
        when = datetime.fromisoformat(when) if isinstance(when, str) else datetime.fromtimestamp(when)
    return dates.day(when)


def hour(when: str) -> str:
    return f"{datetime.fromisoformat(when):%H:%M}"


def duration(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def bdi(name: str) -> Markup:
    """Without it, two right-to-left names would swap places, and take a figure with them."""
    return Markup("<bdi>{}</bdi>").format(name)


def names(players: Iterable[str]) -> Markup:
    return Markup(", ").join(map(bdi, players))


def versus(sides: list[str]) -> str:
    return reduce(lambda side, opponent: tr("{side} v {opponent}", side=side, opponent=opponent), sides or [""])


def isolating(sentence: str, named: Collection[str]) -> Markup:
    """A sentence of the catalogue, with a <bdi> round each of these names in it."""
    if not named:
        return escape(sentence)
    any_name = "|".join(map(re.escape, sorted(named, key=len, reverse=True)))
    parts = re.split(rf"(?<!\w)({any_name})(?!\w)", translated(sentence))
    return Markup().join(bdi(part) if number % 2 else part for number, part in enumerate(parts))


FILTERS = {
    each.__name__: each
    for each in (decimal, points, percent, day, dates.month, hour, duration, bdi, names, listed, versus, isolating)
}
