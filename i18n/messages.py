"""Messages that are made in English, and translated as they leave for a screen.

`tr` gives English that remembers its message. So the server works, stores and logs in English, and a view or an error
is made once for every screen. Each sentence is whole, and a name only ever fills a gap, so that it stays text.
Slicing a `Text`, adding to it or putting it in an f-string leaves plain English: use a gap, `joined` or `listed`.
"""

import html
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from functools import cached_property
from typing import Any, Self


class Language:
    """English, in which the messages are written. The other languages are subclasses, in `languages`."""

    code = "en"
    name = "English"
    locale = "en_GB"
    """For dates and numbers."""
    decimal_sign = "."

    def gettext(self, message: str, context: str | None = None) -> str:
        return message

    def ngettext(self, singular: str, plural: str, count: float) -> str:
        return singular if count == 1 else plural

    @cached_property
    def for_scripts(self) -> dict[str, object]:
        """What web/static/js/i18n.js needs."""
        return {"locale": self.locale.replace("_", "-"), "messages": {}}


ENGLISH = Language()

current_language: ContextVar[Language] = ContextVar("current_language", default=ENGLISH)
"""That of whoever sent the request that is being answered."""


class Text(str):
    """A string in English, which can be told again in another language."""

    _words: Callable[[Language], str]

    def __new__(cls, words: Callable[[Language], str]) -> Self:
        text = super().__new__(cls, words(ENGLISH))
        text._words = words
        return text

    def translated(self, language: Language) -> str:
        return self if language is ENGLISH else self._words(language)

    def format(self, *_: object, **gaps: object) -> "Text":
        """Fill the gaps of a message that was chosen from a table."""
        return Text(lambda language: _filled(self._words(language), gaps, language))

    def __html__(self) -> str:
        """Jinja calls this for whatever a template shows."""
        return html.escape(self.translated(current_language.get()))

    def __str__(self) -> str:
        """Keeps the message of an exception, which is asked for with `str`."""
        return self

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """It is pickled as its English, so that an error can come back from another process."""
        return str, (self[:],)


def tr(message: str, /, **gaps: object) -> Text:
    """Such as `tr("{player} starts.", player="Ann")`. The message must be a literal, for Babel to find it."""
    text = Text(lambda language: language.gettext(message))
    return text.format(**gaps) if gaps else text


def trn(singular: str, plural: str, count: int, /, **gaps: object) -> Text:
    """A message that depends on a number, which fills the gap `{count}`."""
    return Text(lambda language: language.ngettext(singular, plural, count)).format(count=count, **gaps)


def trc(context: str, message: str, /) -> Text:
    """A short message that has several meanings, such as "K". The context tells translators which."""
    return Text(lambda language: language.gettext(message, context))


def joined(parts: Iterable[str | None], separator: str = " ") -> Text:
    """Whole sentences one after the other, less the empty ones."""
    kept = [part for part in parts if part]
    return Text(lambda language: separator.join(_in(language, part) for part in kept))


def listed(things: Iterable[str], *, either: bool = False) -> Text:
    """Such as "Ann, Ben and Cy", or with `either`, "Ann, Ben or Cy"."""
    names = list(things)
    if len(names) < 2:
        return joined(names)
    both = tr("{some} or {last}") if either else tr("{some} and {last}")
    return both.format(some=joined(names[:-1], ", "), last=names[-1])


def capitalised(words: str) -> Text:
    def with_capital(language: Language) -> str:
        plain: str = _in(language, words)
        return plain[:1].upper() + plain[1:]

    return Text(with_capital)


def decimal(value: float, places: int | None = None) -> Text:
    """Such as "2.5", or in German "2,5". Without `places`, it has as many as it needs."""
    digits = f"{value:g}" if places is None else f"{value:.{places}f}"
    return Text(lambda language: digits.replace(".", language.decimal_sign))


def translated(data: Any) -> Any:
    """A `Text`, or JSON with any number of them, in the current language. Keys and all other strings stay."""
    language = current_language.get()

    def told(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: told(value) for key, value in part.items()}
        return [told(item) for item in part] if isinstance(part, list | tuple) else _in(language, part)

    return data if language is ENGLISH else told(data)


def _filled(message: str, gaps: Mapping[str, object], language: Language) -> str:
    words = {gap: str(value) if isinstance(value, Exception) else value for gap, value in gaps.items()}
    return str.format(message, **{gap: _in(language, value) for gap, value in words.items()})


def _in(language: Language, value: Any) -> Any:
    return value.translated(language) if isinstance(value, Text) else value
