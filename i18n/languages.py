"""The languages that pairwatch speaks. Each is a gettext catalogue, which is read when somebody first wants it."""

from collections.abc import Callable
from functools import cached_property
from gettext import c2py
from pathlib import Path
from typing import TYPE_CHECKING

from i18n.messages import ENGLISH, Language

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

CATALOGUES = Path(__file__).with_name("catalogues")

NAMES = {
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pl": "Polski",
    "pt": "Português",
}
"""By the code of each catalogue, in the language's own words."""

_CONTEXT_END = "\x04"
"""Between a message's context and the message, as in gettext's own files."""


class Translation(Language):
    def __init__(self, code: str, name: str, path: Path) -> None:
        self.code = self.locale = code
        self.name, self.path = name, path

    def gettext(self, message: str, context: str | None = None) -> str:
        return self._forms.get(_key(message, context), [message])[0]

    def ngettext(self, singular: str, plural: str, count: float) -> str:
        forms = self._forms.get(singular)
        return forms[self._form_for(count)] if forms else super().ngettext(singular, plural, count)

    @cached_property
    def for_scripts(self) -> dict[str, object]:
        """A script may not evaluate the catalogue's plural rule, so it gets a table. From 100 on, that repeats."""
        used = {_key_of(message) for message in self._catalogue if _is_in_a_script(message)}
        return super().for_scripts | {
            "messages": {key: forms for key, forms in self._forms.items() if key in used},
            "formByCount": [self._form_for(count) for count in range(200)],
        }

    @cached_property
    def decimal_sign(self) -> str:  # type: ignore[override]
        from babel.numbers import get_decimal_symbol

        return get_decimal_symbol(self.locale)

    def _form_for(self, count: float) -> int:
        """Gettext's rules are for whole numbers. A half counts as two."""
        return self._plural_rule(abs(int(count)) if count % 1 == 0 else 2)

    @cached_property
    def _plural_rule(self) -> Callable[[int], int]:
        return c2py(self._catalogue.plural_expr)

    @cached_property
    def _forms(self) -> dict[str, list[str]]:
        """Of each message that has a translation: one, or one for each plural form."""
        forms = {_key_of(message): forms_of(message) for message in self._catalogue if not message.fuzzy}
        return {key: each for key, each in forms.items() if key and all(each)}

    @cached_property
    def _catalogue(self) -> "Catalog":
        from babel.messages.pofile import read_po  # Here, so that a dashboard in English starts without it.

        with self.path.open(encoding="utf-8-sig") as file:
            return read_po(file, abort_invalid=True)


LANGUAGES: dict[str, Language] = {ENGLISH.code: ENGLISH} | {
    code: Translation(code, name, CATALOGUES / f"{code}.po") for code, name in NAMES.items()
}


def forms_of(message: "Message") -> list[str]:
    return list(message.string) if isinstance(message.string, list | tuple) else [message.string or ""]


def _key(message: str, context: str | None) -> str:
    return f"{context}{_CONTEXT_END}{message}" if context else message


def _key_of(message: "Message") -> str:
    return _key(message.id if isinstance(message.id, str) else message.id[0], message.context)


def _is_in_a_script(message: "Message") -> bool:
    return any(file.endswith(".js") for file, _line in message.locations)
