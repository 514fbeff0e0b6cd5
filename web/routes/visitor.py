"""What a route may know of a request: who sent it, and what it says."""

from http import HTTPStatus
from typing import Any, TypeVar

from flask import abort, request
from pydantic import BaseModel, ConfigDict, RootModel

from web.roles import Right, Role

NO_CONTENT = ("", HTTPStatus.NO_CONTENT)

LARGEST_JSON_BYTES = 64_000

REFUSALS = {
    Right.FILM: "This device only watches. On the computer, under Screens, it can be made a camera.",
    Right.PLAY: "This device cannot change the game. On the computer, under Screens, it can be made a remote control.",
    Right.PAIR: "Only the computer that runs pairwatch can pair and forget devices.",
    Right.EDIT: "Only the computer that runs pairwatch can rename and delete.",
}


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


Action = RootModel[dict[str, Any]]
"""The companion checks an action's fields itself."""

B = TypeVar("B", bound=BaseModel)


def rights() -> list[str]:
    """The visitor's, by name. A device that is not paired has none."""
    role = _role()
    return role.right_names if role else []


def require(right: Right) -> None:
    role = _role()
    if role is None or right not in role.rights:
        abort(HTTPStatus.FORBIDDEN, REFUSALS[right])


def body(shape: type[B]) -> B:
    """The request's JSON, checked against `shape`."""
    if not request.is_json:
        abort(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "Send JSON, with Content-Type: application/json.")
    if len(request.get_data()) > LARGEST_JSON_BYTES:
        abort(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"That is too large: the limit is {LARGEST_JSON_BYTES // 1000} kB.")
    return shape.model_validate_json(request.get_data())


def query(shape: type[B]) -> B:
    """The request's query string, checked against `shape`."""
    return shape.model_validate(request.args.to_dict())


def _role() -> Role | None:
    role: Role | None = request.environ["asgi.scope"]["role"]()
    return role
