"""Receiving a whole request before Flask is given it.

Flask has few threads. A phone that leaves the Wi-Fi in the middle of a frame would otherwise keep one for ever.
"""

import asyncio
from dataclasses import dataclass
from http import HTTPStatus

from i18n import tr
from web.asgi import App, Message, Receive, Scope, Send, refuse
from web.gate import current_role
from web.roles import Right

LARGEST_BODY_BYTES = 8_000_000
"""A 4K frame, as a JPEG, is about a quarter of this."""

BACKUP_UPLOADS = "/api/backups/file/"
"""A backup is too large to hold, so its routes read it as it comes. It is from this computer, never over the Wi-Fi."""


class _BodyTooLargeError(Exception):
    pass


@dataclass(frozen=True)
class WholeUploads:
    app: App
    patience_s: float = 20.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"].startswith(BACKUP_UPLOADS) and (role := current_role(scope)) and Right.BACKUP in role.rights:
            await self.app(scope, receive, send)
            return
        try:
            async with asyncio.timeout(self.patience_s):
                body = await _whole_body(receive)
        except ConnectionError:
            return
        except TimeoutError:
            await refuse(send, HTTPStatus.REQUEST_TIMEOUT, tr("The request stopped arriving. Check the Wi-Fi."))
            return
        except _BodyTooLargeError:
            limit = tr("That is too large: the limit is {most} MB.", most=LARGEST_BODY_BYTES // 1_000_000)
            await refuse(send, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, limit)
            return

        async def receive_at_once() -> Message:
            return {"type": "http.request", "body": body}

        # A body that came in chunks has a length now, and WSGI reads nothing without one.
        headers = [pair for pair in scope["headers"] if pair[0] not in {b"content-length", b"transfer-encoding"}]
        scope["headers"] = [*headers, (b"content-length", b"%d" % len(body))]
        await self.app(scope, receive_at_once, send)


async def _whole_body(receive: Receive) -> bytes:
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        body += message.get("body", b"")
        if len(body) > LARGEST_BODY_BYTES:
            raise _BodyTooLargeError
        if not message.get("more_body"):
            return bytes(body)
