"""What one event stream has yet to tell its screen."""

import asyncio
import contextlib
import threading
from collections import deque

from companion.table.table import Table
from referee.forms import Json

MOST_UNSENT = 16
"""Announcements. A screen that is further behind than this has stalled, and nobody wants to hear all that it missed."""


class Inbox:
    """Filled on whichever thread changes the table, and emptied on the stream's event loop.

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
