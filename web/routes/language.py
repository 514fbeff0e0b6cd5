"""The route behind the language menu."""

from http import HTTPStatus

from flask import Blueprint, Response, request

from i18n import tr
from i18n.languages import LANGUAGES
from referee.errors import Refused
from referee.forms import Form
from web.language import LANGUAGE_COOKIE, LANGUAGE_PATH
from web.routes.inputs import body
from web.routes.network import COOKIE_LIFETIME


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
            LANGUAGE_COOKIE, code, COOKIE_LIFETIME, secure=request.is_secure, httponly=True, samesite="Lax"
        )
    else:
        raise Refused(tr("pairwatch does not have that language."))
    return reply
