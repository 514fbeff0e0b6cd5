"""What a request says, in its JSON or its query string, checked as the companion checks an action."""

from codecs import BOM_UTF8
from http import HTTPStatus
from typing import Annotated, TypeVar

from flask import abort, request
from pydantic import Field, TypeAdapter, ValidationError

from i18n import tr
from referee.forms import Form, Json, parse

LARGEST_JSON_BYTES = 64_000

FileName = Annotated[str, Field(max_length=255)]
"""What an upload was called on its own device. It names the upload in messages, and is never opened."""

_JSON_OBJECT = TypeAdapter(Json)

F = TypeVar("F", bound=Form)


class Named(Form):
    """A player and a set of rules are named in the query, since a name may hold what a path cannot."""

    name: str


def json_body() -> Json:
    """For the requests whose fields the companion checks itself."""
    if not request.is_json:
        abort(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "Send JSON, with Content-Type: application/json.")
    if len(request.get_data()) > LARGEST_JSON_BYTES:
        limit = tr("That is too large: the limit is {most} kB.", most=LARGEST_JSON_BYTES // 1000)
        abort(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, limit)
    try:
        return _JSON_OBJECT.validate_json(request.get_data().removeprefix(BOM_UTF8))
    except ValidationError as error:
        abort(HTTPStatus.BAD_REQUEST, f"Send one JSON object, in UTF-8. {error.errors()[0]['msg']}.")


def body(form: type[F]) -> F:
    return parse(form, json_body())


def query(form: type[F]) -> F:
    return parse(form, request.args.to_dict())
