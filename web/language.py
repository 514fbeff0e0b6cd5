"""Which language a request is answered in."""

from http import HTTPStatus
from typing import Any

from flask import Blueprint, Response, request
from flask.json.provider import DefaultJSONProvider
from werkzeug.http import parse_accept_header, parse_cookie

from i18n import ENGLISH, Language, tr, translated
from i18n.languages import LANGUAGES
from referee.errors import Refused
from referee.forms import Form
from web.asgi import Scope, header
from web.routes.inputs import body

LANGUAGE_PATH = "/language"
LANGUAGE_COOKIE = "pairwatch-language"
REMEMBERED_FOR_S = 400 * 24 * 3600
"""The longest that Chrome keeps a cookie."""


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


class LanguageChoice(Form):
    language: str | None
    """None goes back to the browser's own."""


language_route = Blueprint("language", __name__)


@language_route.put(LANGUAGE_PATH)
def choose_language() -> Response:
    """The server sets the cookie, since Safari forgets a script's after a week."""
    code, reply = body(LanguageChoice).language, Response(status=HTTPStatus.NO_CONTENT)
    if code is None:
        reply.delete_cookie(LANGUAGE_COOKIE)
    elif code in LANGUAGES:
        reply.set_cookie(
            LANGUAGE_COOKIE, code, REMEMBERED_FOR_S, secure=request.is_secure, httponly=True, samesite="Lax"
        )
    else:
        raise Refused(tr("pairwatch does not have that language."))
    return reply
