"""What the device that sent a request may do. A route that requires nothing is open to every paired device."""

from http import HTTPStatus

from flask import abort, request

from i18n import tr
from web.gate import current_role
from web.roles import Right, Role

REFUSALS = {
    Right.FILM: tr("This device only watches. On the computer, under Screens, it can be made a camera."),
    Right.PLAY: tr(
        "This device cannot change the game. On the computer, under Screens, it can be made a remote control."
    ),
    Right.PAIR: tr("Only the computer that runs pairwatch can pair and forget devices."),
    Right.EDIT: tr("Only the computer that runs pairwatch can rename and delete."),
    Right.RECORD: tr("Only the computer that runs pairwatch can record a game."),
    Right.BACKUP: tr("Only the computer that runs pairwatch can save and restore backups."),
}


def rights() -> list[str]:
    """By name. A device that is not paired has none."""
    role = _role()
    return role.right_names if role else []


def may(right: Right) -> bool:
    role = _role()
    return role is not None and right in role.rights


def require(right: Right) -> None:
    if not may(right):
        abort(HTTPStatus.FORBIDDEN, REFUSALS[right])


def _role() -> Role | None:
    return current_role(request.environ["asgi.scope"])
