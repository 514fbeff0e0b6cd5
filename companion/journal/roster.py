"""The players and the choices that are offered for the next game."""

import json
import time
from contextlib import suppress

from companion.journal.avatars import forget_unused_avatar
from companion.storage.database import Database
from referee.errors import JournalError
from referee.kind import Capability
from referee.names import name_key
from referee.registry import KINDS, setup_from
from referee.setup import Help, Seat, Setup

_LAST_SETUP = """
    SELECT setup FROM games WHERE tournament IS NULL AND imported IS NULL
        AND (NOT typed OR EXISTS (SELECT 1 FROM entries WHERE game = games.id))
    ORDER BY started_at DESC LIMIT 1
"""
"""Of a game that was set up here, and not only typed in."""


class Roster:
    """Held in memory too, so as to outlast trouble with the disk. What is damaged is simply not offered."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.seats: list[Seat] = []
        """Everyone who has played, the latest first."""
        self.last_setup: Setup | None = None
        for [seat] in database.read("SELECT seat FROM players ORDER BY played_at DESC, rowid"):
            with suppress(JournalError), database.decoding():
                self.seats.append(Seat.model_validate_json(seat))
        for [setup] in database.read(_LAST_SETUP):
            with suppress(JournalError), database.decoding():
                self.last_setup = setup_from(json.loads(setup))

    def remember(self, setup: Setup) -> None:
        with self._database.transaction():
            playing, now = {name_key(seat.name): self._as_usual(seat, setup) for seat in setup.people}, time.time()
            self.seats = [*playing.values(), *(seat for seat in self.seats if name_key(seat.name) not in playing)]
            self.last_setup = setup
            self._database.write(
                ("REPLACE INTO players (key, seat, played_at) VALUES (?, ?, ?)", (key, seat.model_dump_json(), now))
                for key, seat in playing.items()
            )

    def _as_usual(self, seat: Seat, setup: Setup) -> Seat:
        """Help and a head start are for Memory. No other game uses them, or changes them."""
        if KINDS[setup.kind].has(Capability.FACE_DOWN):
            return seat
        usual = next((each for each in self.seats if name_key(each.name) == name_key(seat.name)), Seat(name=seat.name))
        return seat.model_copy(update=usual.model_dump(include={*Help.model_fields}))

    def forget(self, name: str) -> None:
        with self._database.transaction():
            self.seats = [seat for seat in self.seats if name_key(seat.name) != name_key(name)]
            self._database.write([("DELETE FROM players WHERE key = ?", (name_key(name),)), forget_unused_avatar(name)])
