"""Screens that follow a table's event stream for the soak, each as well or as badly as a real one might."""

import contextlib
import itertools
import json
import socket
import struct
import sys
import threading
from collections.abc import Iterator
from random import Random

from benchmarks.harness import TABLE, Access, Phone
from referee.forms import Json

SLOW_READ_S = 1.0
"""Between two events. A game changes the view several times a second."""

LONGEST_VISIT_EVENTS = 20
LONGEST_ABSENCE_S = 3.0

RESET_ON_CLOSE = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
"""For SO_LINGER: the server gets no goodbye, only an error."""


class Screen(threading.Thread):
    """A healthy one. Whatever its habits, a screen reads all that it can once it has been told to `catch_up`."""

    HABIT = "healthy"

    def __init__(self, access: Access) -> None:
        super().__init__(name=f"{self.HABIT}-{access.url.partition(':')[0]}", daemon=True)
        self.heard: list[Json] = []
        self.view: Json = {}
        self.visits = self.stale_views = 0
        self._access = access
        self._catching_up = threading.Event()

    def catch_up(self) -> None:
        self._catching_up.set()

    def run(self) -> None:
        with self._visit() as events:
            for _ in events:
                self._dawdle()

    def _dawdle(self) -> None:
        """What it does after each event."""

    @contextlib.contextmanager
    def _visit(self, *, ends_abruptly: bool = False) -> Iterator[Iterator[None]]:
        """One connection. Each step of what it gives reads one event."""
        with contextlib.closing(Phone(self._access)) as phone:
            version = phone.view()["version"]
        with contextlib.closing(self._access.connect()) as connection:
            connection.request("GET", f"{TABLE}/events?screen={self.name}", headers={"Cookie": self._access.cookie})
            if ends_abruptly:
                connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET_ON_CLOSE)
            self.visits += 1
            # The stream breaks when the soak stops the server. If it breaks sooner, the screen never catches up.
            with connection.getresponse() as lines, contextlib.suppress(OSError):
                yield self._read(lines, version)

    def _read(self, lines: Iterator[bytes], version: int) -> Iterator[None]:
        """No view may be older than the one before it, nor than the table was when the screen connected."""
        for line in lines:
            if line.startswith(b"data:"):
                news = json.loads(line.removeprefix(b"data:"))
                self.heard += news["announcements"]
                self.view = news["table"]
                self.stale_views += self.view["version"] < version
                version = self.view["version"]
                yield


class SlowScreen(Screen):
    HABIT = "slow"

    def _dawdle(self) -> None:
        self._catching_up.wait(SLOW_READ_S)


class StalledScreen(Screen):
    HABIT = "stalled"

    def _dawdle(self) -> None:
        self._catching_up.wait()


class DroppingScreen(Screen):
    """Hangs up after a few events, every other time abruptly, and soon comes back."""

    HABIT = "dropping"

    def run(self) -> None:
        chance = Random(self.name)
        while not self._catching_up.wait(chance.uniform(0, LONGEST_ABSENCE_S)):
            with self._visit(ends_abruptly=self.visits % 2 == 0) as events:
                for _ in itertools.islice(events, chance.randint(1, LONGEST_VISIT_EVENTS)):
                    if self._catching_up.is_set():
                        break
        super().run()
