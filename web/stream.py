"""Live news of a table, as server-sent events.

This is served beside Flask, not by it: under WSGI each stream would hold a thread, even after its browser had gone.
Every event has the whole public view, so a screen that is slow or has been away needs only the latest.
"""

import asyncio
import contextlib
import json
import re
import time
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import parse_qsl

from companion.changes import Changes
from referee.errors import Missing
from web.asgi import App, Receive, Scope, Send, refuse, start_response
from web.gate import current_role
from web.inbox import Inbox
from web.tables import ShownTable, Tables

STREAM_PATH = re.compile(r"/api/tables/([^/]+)/events")

HEARTBEAT_S = 10.0
"""A page that hears nothing for much longer than this knows that its Wi-Fi has dropped."""


@dataclass(frozen=True)
class EventStreams:
    """Answers requests for a stream, and hands all others to `app`."""

    app: App
    tables: Tables
    role_changes: Changes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked = STREAM_PATH.fullmatch(scope["path"])
        if not asked or scope["method"] != "GET":
            await self.app(scope, receive, send)
            return
        try:
            shown = self.tables.shown(asked[1])
        except Missing as error:
            await refuse(send, HTTPStatus.NOT_FOUND, str(error))
        else:
            await self._stream(shown, scope, receive, send)

    async def _stream(self, shown: ShownTable, scope: Scope, receive: Receive, send: Send) -> None:
        inbox = Inbox(shown.table)
        screen = dict(parse_qsl(scope["query_string"].decode("latin-1"))).get("screen")
        with shown.screens.following(screen), contextlib.ExitStack() as subscriptions:
            for source in (shown.table, shown.screens.changes, self.role_changes, self.tables.home.changes):
                subscriptions.callback(source.subscribe(inbox.note_change))
            inbox.note_change()
            async with asyncio.TaskGroup() as tasks:
                telling = tasks.create_task(self._tell(shown, inbox, scope, send))
                while (await receive())["type"] != "http.disconnect":
                    pass
                telling.cancel()

    async def _tell(self, shown: ShownTable, inbox: Inbox, scope: Scope, send: Send) -> None:
        home = self.tables.home
        await start_response(send, HTTPStatus.OK, {"content-type": "text/event-stream", "cache-control": "no-store"})
        while (role := current_role(scope)) and shown.table in home.tables.values():
            news = {
                # Taken before the view, which is then never older than what is said of it.
                "announcements": inbox.take_announcements(),
                "table": shown.table.view(),
                "role": role,
                "rights": role.right_names,
                "speaker": shown.screens.speaker,
                "tables": list(home.tables),
                "scorebook": home.changes.count,
                "now": time.time(),
            }
            event = f"data: {json.dumps(news)}\n\n".encode()
            await send({"type": "http.response.body", "body": event, "more_body": True})
            await inbox.wait_for_change(HEARTBEAT_S)
        await send({"type": "http.response.body"})
