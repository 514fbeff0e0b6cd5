"""What the household remembers: games, players and personal bests."""

import json
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from weakref import WeakKeyDictionary

from companion.bests import Bests
from companion.database import Database, Statement
from companion.decks import Decks
from companion.entries import entry_from, form_of, kind_of
from companion.errors import CompanionError
from companion.history.results import scores_of, store_results
from companion.kinds import setup_from, sit_down
from companion.plan import Plan
from companion.record import game_record
from companion.sets import Sets
from companion.setup import Seat, Setup
from companion.sitting import Booking, Sitting

RESULT_STAYS_S = 3600
"""A result is still on the table after a restart within this time. The next day, the family wants a new game."""

_log = logging.getLogger(__name__)

_SAVE_GAME = """
    INSERT INTO games (id, started_at, setup, tournament, fixture, updated_at, on_table, by_taps, paused, plan, record)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
    SET (updated_at, on_table, by_taps, paused, plan, record, typed) = (
        excluded.updated_at, excluded.on_table, excluded.by_taps, excluded.paused, excluded.plan, excluded.record,
        typed AND record IS excluded.record
    )
"""

Onlooker = Callable[[Sitting, str | None], None]
"""Told of a game, and of the table that it is running on, whenever that or its result changes."""


@dataclass
class _Written:
    steps: int = 0
    evidence: dict[int, bytes] = field(default_factory=dict)
    record: str | None = None
    running_on: str | None = None


class Journal:
    """Players are also held in memory, so that they outlast trouble with the disk."""

    def __init__(self, folder: Path | None) -> None:
        self.database = Database(folder)
        self.decks, self.sets = Decks(self.database), Sets(self.database)
        self.onlookers: list[Onlooker] = []
        """Whatever they write is committed with the game."""
        self._written: WeakKeyDictionary[Sitting, _Written] = WeakKeyDictionary()
        self.read_again()

    def read_again(self) -> None:
        read = self.database.read
        seats = read("SELECT seat FROM players ORDER BY played_at DESC, rowid")
        self.roster = [Seat.model_validate_json(seat) for [seat] in seats]
        """Everyone who has played, the latest first."""
        latest = read("SELECT setup FROM games WHERE tournament IS NULL ORDER BY started_at DESC LIMIT 1")
        self.last_setup = setup_from(json.loads(latest[0][0])) if latest else None
        self.bests = Bests(self.database)

    @property
    def trouble(self) -> str | None:
        return self.database.trouble

    def save(self, sitting: Sitting, table: str | None = None, request_id: str | None = None) -> None:
        """Commit whatever is new in a game, with the request that caused it. It displaces the table's last game."""
        with self.database.together():
            was = self._written.get(sitting, _Written())
            self._written[sitting] = now = _as_it_stands(sitting, table)
            self.database.write(_changes(sitting, table, was, now.record))
            if request_id:
                self.database.write([("INSERT OR IGNORE INTO requests VALUES (?, ?)", (sitting.id, request_id))])
            if now.record != was.record:
                self.database.write([*store_results(sitting, scores_of(sitting.game)), self.bests.note(sitting)])
            if (now.record, now.running_on) != (was.record, was.running_on):
                for onlooker in self.onlookers:
                    onlooker(sitting, now.running_on)

    def remember(self, setup: Setup) -> None:
        with self.database.together():
            playing = {seat.name.casefold() for seat in setup.people}
            self.roster = [*setup.people, *(seat for seat in self.roster if seat.name.casefold() not in playing)]
            self.last_setup = setup
            now = time.time()
            self.database.write(
                ("REPLACE INTO players VALUES (?, ?, ?)", (seat.name.casefold(), seat.model_dump_json(), now))
                for seat in setup.people
            )

    def forget(self, name: str) -> None:
        with self.database.together():
            self.roster = [seat for seat in self.roster if seat.name.casefold() != name.casefold()]
            self.database.write([("DELETE FROM players WHERE key = ?", (name.casefold(),))])

    def game_on(self, table: str) -> Sitting | None:
        """The game that was left on a table. A finished game is never ruled on again: it is as stored, or not shown."""
        rows = self.database.read("SELECT id, record, updated_at FROM games WHERE on_table = ?", table)
        if not rows:
            return None
        game_id, record, updated_at = rows[0]
        if record and time.time() - updated_at > RESULT_STAYS_S:
            return None
        try:
            sitting = self.load(game_id)
        except (ValueError, LookupError, CompanionError):
            _log.warning("The last game's log is damaged, so it cannot be taken up. It stays in the database.")
            return None
        # A game that was only partly read must not be played on, or it would overwrite the rest.
        whole = not self.trouble and (record is None or json.loads(record) == game_record(sitting))
        return sitting if whole else None

    def requests_of(self, sitting: Sitting) -> Sequence[str]:
        return [request for [request] in self.database.read("SELECT id FROM requests WHERE game = ?", sitting.id)]

    def retry(self) -> None:
        self.database.write()

    def close(self) -> None:
        self.database.close()

    def load(self, game_id: str) -> Sitting:
        """A game, gone over from its log."""
        read = self.database.read
        [row] = read("SELECT * FROM games WHERE id = ?", game_id)
        booking = Booking(row["tournament"], row["fixture"]) if row["tournament"] else None
        sitting = sit_down(
            setup_from(json.loads(row["setup"])),
            self.sets,
            id=game_id,
            by_taps=bool(row["by_taps"]),
            paused=bool(row["paused"]),
            booking=booking,
            started_at=row["started_at"],
        )
        sitting.plan = form_of(Plan).validate_json(row["plan"]) if row["plan"] else None
        sitting.evidence = dict(read("SELECT flip, jpeg FROM evidence WHERE game = ?", game_id))
        entries = read("SELECT kind, details, time_s FROM entries WHERE game = ? ORDER BY id", game_id)
        for kind, details, time_s in entries:
            sitting.enter(entry_from(kind, json.loads(details), sitting.ENTRIES), time_s)
        with self.database.together():
            self._written[sitting] = _as_it_stands(sitting, row["on_table"])
        return sitting


def store_game(sitting: Sitting, table: str | None, record: str | None) -> Statement:
    plan = json.dumps(asdict(sitting.plan)) if sitting.plan else None
    fixed = (sitting.id, sitting.started_at, sitting.setup.model_dump_json(), *(sitting.booking or (None, None)))
    return _SAVE_GAME, (*fixed, time.time(), table, sitting.by_taps, sitting.paused, plan, record)


def _as_it_stands(sitting: Sitting, table: str | None) -> _Written:
    record = json.dumps(game_record(sitting)) if sitting.game.outcome else None
    return _Written(len(sitting.steps), dict(sitting.evidence), record, None if record else table)


def _changes(sitting: Sitting, table: str | None, written: _Written, record: str | None) -> Iterator[Statement]:
    yield "UPDATE games SET on_table = NULL WHERE on_table = ? AND id != ?", (table, sitting.id)
    yield store_game(sitting, table, record)
    for step in sitting.steps[written.steps :]:
        entry = (step.id, step.time_s, kind_of(step.entry), json.dumps(asdict(step.entry)))
        yield "REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?)", (sitting.id, *entry, sitting.told(step) or None)
    for flip, jpeg in sitting.evidence.items() - written.evidence.items():
        yield "REPLACE INTO evidence VALUES (?, ?, ?)", (sitting.id, flip, jpeg)
