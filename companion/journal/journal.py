"""Saving each game as it is played, and reading it back. The journal also holds the rest of what a table draws on."""

import json
import logging
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from weakref import WeakKeyDictionary

from companion.changes import Changes
from companion.decks import Decks
from companion.journal.avatars import Avatars
from companion.journal.bests import Bests
from companion.journal.results import scores_of, store_results
from companion.journal.roster import Roster
from companion.journal.stickers import store_stickers
from companion.journal.stored_game import StoredGame, details_of
from companion.journal.together import TogetherBests
from companion.journal.typed_results import as_typed
from companion.record import game_record
from companion.recording.files import Recordings
from companion.session import Booking, FilmPosition, GameSession
from companion.sets import Sets
from companion.sets.faces import OWN_FACES
from companion.storage.database import Database, Statement
from i18n import tr
from referee.errors import JournalError, Refused
from referee.faces import PLAYING, TILES
from referee.forms import adapter_for
from referee.registry import setup_from
from referee.setup import Equipment

RESULT_STAYS_S = 3600
"""A result is still on the table after a restart within this time. The next day, the family wants a new game."""

_log = logging.getLogger(__name__)

_SAVE_GAME = """
    INSERT INTO games (
        id, started_at, utc_offset_s, setup, tournament, fixture,
        updated_at, on_table, by_taps, paused, plan, film, record
    ) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
    SET (updated_at, on_table, by_taps, paused, plan, film, record) = (
        excluded.updated_at, excluded.on_table, excluded.by_taps, excluded.paused,
        excluded.plan, excluded.film, excluded.record
    )
"""
_SAVE_ENTRY = "REPLACE INTO entries (game, id, time_s, kind, details, announced) VALUES (?, ?, ?, ?, ?, ?)"
_IS_AS_WRITTEN = "SELECT count(*) FROM games WHERE id = ? AND on_table NOT NULL AND iif(typed, updated_at, NULL) IS ?"

GameListener = Callable[[GameSession, str | None], None]
"""Told of a game, and of the table that it is running on, whenever that or its result changes."""


@dataclass
class _Written:
    """How much of a game is in the database already."""

    steps: int = 0
    evidence: dict[int, bytes] = field(default_factory=dict)
    record: str | None = None
    running_on: str | None = None
    typed_at: float | None = None
    """When its result was last corrected in the scorebook."""


class Journal:
    def __init__(self, folder: Path | None, database: Database | None = None) -> None:
        self.database = database or Database(folder)
        self.decks, self.sets = Decks(self.database), Sets(self.database)
        self.recordings = Recordings(folder)
        self.listeners: list[GameListener] = []
        """Whatever they write is committed with the game."""
        self.still_counts: Callable[[GameSession], bool] = lambda _: True
        """Whether a game in play is of use to the tournament that it was begun for. The tournaments answer this."""
        self.changed_elsewhere = Changes()
        self._written: WeakKeyDictionary[GameSession, _Written] = WeakKeyDictionary()
        self.read_again()

    def read_again(self) -> None:
        """After the history has been changed behind the journal's back."""
        self.roster = Roster(self.database)
        self.bests = Bests(self.database)
        self.together_bests = TogetherBests(self.database)
        self.read_avatars_again()

    def read_avatars_again(self) -> None:
        self.avatars = Avatars(self.database)

    def catch_up(self) -> None:
        """With whatever another pairwatch on the same folder has written."""
        if self.database.has_been_changed_elsewhere():
            self.read_again()
            self.changed_elsewhere.announce()

    def has_changed_behind(self, session: GameSession) -> bool:
        """Whether the scorebook has corrected or deleted a finished game, or renamed its players, under its table."""
        written = self._written.get(session)
        if not (written and written.record) or self.database.is_behind:
            return False
        rows = self.database.read(_IS_AS_WRITTEN, session.id, written.typed_at)
        return bool(rows) and not rows[0][0]

    @property
    def trouble(self) -> str | None:
        return self.database.trouble

    def save(self, session: GameSession, table: str | None = None) -> None:
        """Commit whatever is new in a game. It displaces the table's last game."""
        with self.database.transaction():
            if session.is_overruled or self.has_changed_behind(session):
                self.database.write([] if table else [("UPDATE games SET on_table = NULL WHERE id = ?", (session.id,))])
                return
            was = self._written.get(session, _Written())
            self._written[session] = now = _as_it_stands(session, table)
            self.database.write(_changes(session, table, was, now.record))
            if now.record != was.record and (session.game.outcome or was.record):
                self.database.write([*store_results(session, scores_of(session.game)), self.bests.note(session)])
                self.database.write(
                    [self.together_bests.note(session), lambda: store_stickers(session.id, self.database)]
                )
            if (now.record, now.running_on) != (was.record, was.running_on):
                for listener in self.listeners:
                    listener(session, now.running_on)

    def make_friendly(self, session: GameSession) -> None:
        """A game in play leaves its tournament, which takes it to have been given up."""
        with self.database.transaction():
            for listener in self.listeners:
                listener(session, None)
            session.booking = None
            self.database.write([("UPDATE games SET tournament = NULL, fixture = NULL WHERE id = ?", (session.id,))])

    def drop_recordings(self, game_ids: Iterable[str]) -> None:
        """Of those of these games that have been deleted."""
        select = self.database.select
        self.recordings.delete(game for game in game_ids if not select("SELECT 1 FROM games WHERE id = ?", game))

    def check_is_to_hand(self, equipment: Equipment) -> None:
        """Raises Missing for a deck or a set of pictures that the household does not have."""
        if equipment.deck and (deck := self.decks.get(equipment.deck)).kind != equipment.card_set:
            complaint = (
                tr("{deck} is a deck of playing cards. Choose playing cards, or another deck.")
                if deck.kind == PLAYING
                else tr("{deck} is a set of picture tiles. Choose picture tiles, or another deck.")
            )
            raise Refused(complaint.format(deck=deck.name))
        if equipment.card_set not in (PLAYING, TILES, *OWN_FACES):
            self.sets.one(equipment.card_set)

    def game_on(self, table: str) -> GameSession | None:
        """The game that was left on a table. One that is finished is as its record says."""
        rows = self.database.read("SELECT id, record, updated_at FROM games WHERE on_table = ?", table)
        if not rows:
            return None
        game_id, record, updated_at = rows[0]
        if record and time.time() - updated_at > RESULT_STAYS_S:
            return None
        try:
            return self.load(game_id)
        except JournalError as error:
            _log.warning("The last game cannot be taken up. It stays in the database. %s", error)
            return None

    def close(self) -> None:
        self.database.close()
        self.recordings.close()

    def stored(self, game_id: str) -> StoredGame:
        """A game just as it is kept. Raises JournalError if it cannot be read."""
        select = self.database.select
        with self.database.transaction(), self.database.decoding():
            [row] = select("SELECT setup, plan, record FROM games WHERE id = ?", game_id)
            entries = select("SELECT time_s, kind, details, announced FROM entries WHERE game = ? ORDER BY id", game_id)
            lines = [dict(entry) | {"details": json.loads(entry["details"])} for entry in entries]
            parts = {part: stored and json.loads(stored) for part, stored in dict(row).items()}
            return StoredGame.model_validate(parts | {"entries": lines})

    def evidence_of(self, game_id: str) -> dict[int, bytes]:
        return dict(self.database.select("SELECT flip, jpeg FROM evidence WHERE game = ?", game_id))

    def load(self, game_id: str) -> GameSession:
        """A game taken up again. Raises JournalError if it cannot be read, or makes no sense."""
        with self.database.transaction(), self.database.decoding():
            [row] = self.database.select("SELECT * FROM games WHERE id = ?", game_id)
            stored, evidence = self.stored(game_id), self.evidence_of(game_id)
            typed = stored.record and row["typed"] and as_typed(stored.record, game_id, self.database)
        with self.database.decoding():
            booking = Booking(row["tournament"], row["fixture"]) if row["tournament"] else None
            setup = setup_from(stored.setup)
            session = GameSession(setup, self.sets, by_taps=bool(row["by_taps"]), booking=booking, plan=stored.plan)
            session.id, session.started_at, session.paused = game_id, row["started_at"], bool(row["paused"])
            session.evidence = evidence
            session.film = row["film"] and adapter_for(FilmPosition).validate_python(json.loads(row["film"]))
            stored.restore(session)
            if typed:
                session.overrule(typed)
            record = stored.record and json.dumps(stored.record)
        with self.database.transaction():
            running_on = None if record else row["on_table"]
            typed_at = row["updated_at"] if typed else None
            self._written[session] = _Written(len(session.steps), dict(evidence), record or None, running_on, typed_at)
        return session


def store_game(session: GameSession, table: str | None, record: str | None) -> Statement:
    plan = json.dumps(asdict(session.plan)) if session.plan else None
    film = session.film and json.dumps(session.film)
    when = (session.started_at, time.localtime(session.started_at).tm_gmtoff)
    fixed = (session.id, *when, session.setup.model_dump_json(), *(session.booking or (None, None)))
    return _SAVE_GAME, (*fixed, time.time(), table, session.by_taps, session.paused, plan, film, record)


def _as_it_stands(session: GameSession, table: str | None) -> _Written:
    record = json.dumps(game_record(session)) if session.game.outcome or table is None else None
    return _Written(len(session.steps), dict(session.evidence), record, None if record else table)


def _changes(session: GameSession, table: str | None, written: _Written, record: str | None) -> Iterator[Statement]:
    yield "UPDATE games SET on_table = NULL WHERE on_table = ? AND id != ?", (table, session.id)
    yield store_game(session, table, record)
    for step in session.steps[written.steps :]:
        entry = (step.id, step.time_s, step.entry.STORED_AS, json.dumps(details_of(step.entry)))
        yield _SAVE_ENTRY, (session.id, *entry, session.told(step) or None)
    for flip, jpeg in session.evidence.items() - written.evidence.items():
        yield "REPLACE INTO evidence (game, flip, jpeg) VALUES (?, ?, ?)", (session.id, flip, jpeg)
