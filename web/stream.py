"""Live news of a table, as server-sent events.

This is served beside Flask, not by it: under WSGI each stream would hold a thread, even after its browser had gone.
Every event has the whole public view, so a screen that is slow or has been away needs only the latest.
"""

import asyncio
import contextlib
import json
import re
import threading
import time
from collections import deque
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import parse_qsl

from companion.changes import Changes
from companion.table.table import Table
from i18n import translated
from referee.errors import Missing
from referee.forms import Json
from web.asgi import App, Receive, Scope, Send, refuse, start_response
from web.gate import current_role
from web.tables import ShownTable, Tables

STREAM_PATH = re.compile(r"/api/tables/([^/]+)/events")

HEARTBEAT_S = 10.0
"""A page that hears nothing for much longer than this knows that its Wi-Fi has dropped."""

MOST_UNSENT = 16
"""Announcements. A screen that is further behind than this has stalled, and nobody wants to hear all that it missed."""


class Inbox:
    """What one stream has yet to send. It is filled on any thread, and emptied on the stream's event loop.

    Of several views only the last matters. But two calls in quick succession must both be heard, so those are kept.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._loop = asyncio.get_running_loop()
        self._changed = asyncio.Event()
        self._lock = threading.Lock()
        self._unsent: deque[Json] = deque(maxlen=MOST_UNSENT)
        self._newest_id: str | None = None

    def note_change(self) -> None:
        with self._lock:
            announcement = self._table.view()["announcement"]
            if announcement and announcement["id"] != self._newest_id:
                self._newest_id = announcement["id"]
                self._unsent.append(announcement)
        # A change may be on its way here just as the server stops.
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._changed.set)

    def take_announcements(self) -> list[Json]:
        """Those that have been made since this was last asked, the oldest first."""
        self._changed.clear()
        with self._lock:
            announcements = list(self._unsent)
            self._unsent.clear()
        return announcements

    async def wait_for_change(self, at_most_s: float) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(at_most_s):
                await self._changed.wait()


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
                "restores": home.backups.restores,
                "now": time.time(),
            }
            event = f"data: {json.dumps(translated(news))}\n\n".encode()
            await send({"type": "http.response.body", "body": event, "more_body": True})
            await inbox.wait_for_change(HEARTBEAT_S)
        await send({"type": "http.response.body"})
