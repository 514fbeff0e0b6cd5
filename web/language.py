"""Which language a request is answered in."""

from typing import Any

from flask.json.provider import DefaultJSONProvider
from werkzeug.http import parse_accept_header, parse_cookie

from i18n import ENGLISH, Language, translated
from i18n.languages import LANGUAGES
from web.asgi import Scope, header

LANGUAGE_PATH = "/language"
LANGUAGE_COOKIE = "pairwatch-language"


def language_of(scope: Scope) -> Language:
    """The one chosen from the menu, or else the first that the browser asks for and pairwatch has."""
    chosen = parse_cookie(header(scope, "cookie")).get(LANGUAGE_COOKIE, "")
    # Werkzeug's `best_match` would answer "de-AT, en" in English, since that is the exact match.
    accepted = (tag for tag, quality in parse_accept_header(header(scope, "accept-language")) if quality)
    codes = (tag.lower().replace("_", "-").partition("-")[0] for tag in (chosen, *accepted))
    return next((LANGUAGES[code] for code in codes if code in LANGUAGES), ENGLISH)


class TranslatedJSON(DefaultJSONProvider):
    def dumps(self, obj: Any, **options: Any) -> str:
        return super().dumps(translated(obj), default=lambda other: translated(self.default(other)), **options)
