"""Words for the family, as gettext messages.

`tr` gives English that remembers its message. So the server works, stores and logs in English, and a view or an error
is made once for every screen. Each sentence is whole, and a name only ever fills a gap, so that it stays text.
Slicing a `Text`, adding to it or putting it in an f-string leaves plain English: use a gap, `joined` or `listed`.
"""

from collections.abc import Callable, Iterable, Mapping
from gettext import NullTranslations
from typing import Self

ENGLISH = NullTranslations()


class Text(str):
    """A string in English, which can be told again in another language."""

    _words: Callable[[NullTranslations], str]

    def __new__(cls, words: Callable[[NullTranslations], str]) -> Self:
        text = super().__new__(cls, words(ENGLISH))
        text._words = words
        return text

    def translated(self, language: NullTranslations) -> str:
        return self._words(language)

    def format(self, *_: object, **gaps: object) -> "Text":
        """Fill the gaps of a message that was chosen from a table."""
        return Text(lambda language: _filled(self._words(language), gaps, language))

    def __str__(self) -> str:
        """Keeps the message of an exception, which is asked for with `str`."""
        return self

    def __deepcopy__(self, _: object) -> Self:
        return self


def tr(message: str, /, **gaps: object) -> Text:
    """Such as `tr("{player} starts.", player="Ann")`. The message must be a literal, for Babel to find it."""
    text = Text(lambda language: language.gettext(message))
    return text.format(**gaps) if gaps else text


def trn(singular: str, plural: str, count: int, /, **gaps: object) -> Text:
    """A message that depends on a number, which fills the gap `{count}`."""
    return Text(lambda language: language.ngettext(singular, plural, count)).format(count=count, **gaps)


def trc(context: str, message: str, /) -> Text:
    """A short message that has several meanings, such as "K". The context tells translators which."""
    return Text(lambda language: language.pgettext(context, message))


def joined(parts: Iterable[str | None], separator: str = " ") -> Text:
    """Whole sentences one after the other, less the empty ones."""
    kept = [part for part in parts if part]
    return Text(lambda language: separator.join(str(_translated(part, language)) for part in kept))


def listed(things: Iterable[str], *, either: bool = False) -> Text:
    """Such as "Ann, Ben and Cy", or with `either`, "Ann, Ben or Cy"."""
    names = list(things)
    if len(names) < 2:
        return joined(names)
    both = tr("{some} or {last}") if either else tr("{some} and {last}")
    return both.format(some=joined(names[:-1], ", "), last=names[-1])


def capitalised(words: str) -> Text:
    def with_capital(language: NullTranslations) -> str:
        plain = str(_translated(words, language))
        return plain[:1].upper() + plain[1:]

    return Text(with_capital)


def _filled(message: str, gaps: Mapping[str, object], language: NullTranslations) -> str:
    return str.format(message, **{gap: _translated(value, language) for gap, value in gaps.items()})


def _translated(value: object, language: NullTranslations) -> object:
    return value.translated(language) if isinstance(value, Text) else value
