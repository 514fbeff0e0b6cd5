"""The tables that the dashboard shows, the screens that follow each, and which of those speaks for it."""

import contextlib
import threading
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from companion.changes import Changes
from companion.household import Household
from companion.table.table import Table


class Screens:
    """A screen is one page in one browser. It makes up its own id."""

    def __init__(self) -> None:
        self.changes = Changes()
        self.has_had_a_visitor = False
        self._lock = threading.Lock()
        # Counted, because a page that reconnects can open its new stream before its old one is seen to close.
        self._streams: Counter[str] = Counter()
        self._chosen_speaker = ""

    @property
    def speaker(self) -> str | None:
        """The screen that was last given the voice, for as long as it is there to use it."""
        return self._chosen_speaker if self._streams[self._chosen_speaker] else None

    def give_voice_to(self, screen: str) -> None:
        self._chosen_speaker = screen
        self.changes.announce()

    @contextlib.contextmanager
    def following(self, screen: str | None) -> Iterator[None]:
        stream = Counter([screen] if screen else [])
        with self._lock:
            self._streams += stream
        self.has_had_a_visitor = True
        self.changes.announce()
        try:
            yield
        finally:
            with self._lock:
                self._streams -= stream
            self.changes.announce()


@dataclass(frozen=True)
class ShownTable:
    table: Table
    screens: Screens


class Tables:
    """A household's tables, which come and go, each with the screens that follow it."""

    def __init__(self, home: Household) -> None:
        self.home = home
        self._screens: dict[str, Screens] = {}

    def shown(self, table_id: str) -> ShownTable:
        """Raises Missing if there is no such table."""
        return ShownTable(self.home.table_at(table_id), self._screens.setdefault(table_id, Screens()))

    @property
    def have_had_a_visitor(self) -> bool:
        return any(screens.has_had_a_visitor for screens in list(self._screens.values()))
