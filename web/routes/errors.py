"""Turning every failure into `{"error": "a sentence to show"}` and a fitting status."""

from functools import partial
from http import HTTPStatus

from flask import Blueprint
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed, NotFound

from i18n import tr
from referee.errors import Hidden, JournalError, Missing, Refused, Stale
from web.listener import CannotListenError
from web.network.invitation import WrongCodeError

STATUSES = {
    Refused: HTTPStatus.BAD_REQUEST,
    Hidden: HTTPStatus.FORBIDDEN,
    WrongCodeError: HTTPStatus.FORBIDDEN,
    Missing: HTTPStatus.NOT_FOUND,
    Stale: HTTPStatus.CONFLICT,
    CannotListenError: HTTPStatus.CONFLICT,
    JournalError: HTTPStatus.SERVICE_UNAVAILABLE,
}

OUR_FAULT = tr("Something went wrong in pairwatch. The window in which it was started says more.")
_PLAIN_WORDS: dict[str | None, str] = {
    NotFound.description: tr("There is no such page. Check the address."),
    MethodNotAllowed.description: tr("That address cannot be used in this way."),
}
"""For Werkzeug's own sentences, which are in English only."""

error_replies = Blueprint("errors", __name__)


@error_replies.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> ResponseReturnValue:
    """Flask has logged an exception that nobody expected, and passes it here as an InternalServerError."""
    sentence = (
        OUR_FAULT if isinstance(error, InternalServerError) else _PLAIN_WORDS.get(error.description, error.description)
    )
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    return {"error": sentence}, error.code or HTTPStatus.INTERNAL_SERVER_ERROR, headers


def _explained(status: HTTPStatus, error: Exception) -> ResponseReturnValue:
    return {"error": str(error)}, status


for kind, status in STATUSES.items():
    error_replies.app_errorhandler(kind)(partial(_explained, status))
