"""The few ASGI words that the handlers beside Flask need."""

import json
from collections.abc import Awaitable, Callable, MutableMapping
from http import HTTPStatus
from typing import Any

from i18n import translated

Scope = MutableMapping[str, Any]
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]


def header(scope: Scope, name: str) -> str | None:
    """One header of the request, by its lower-case name."""
    return next((value.decode("latin-1") for key, value in scope["headers"] if key == name.encode()), None)


async def start_response(send: Send, status: HTTPStatus, headers: dict[str, str]) -> None:
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": status.value, "headers": encoded})


async def refuse(send: Send, status: HTTPStatus, reason: str) -> None:
    """Answer with an error, in the same shape as the Flask routes' errors."""
    await start_response(send, status, {"content-type": "application/json"})
    await send({"type": "http.response.body", "body": json.dumps({"error": translated(reason)}).encode()})
