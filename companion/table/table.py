"""A live table: frames and requests come in from any thread, and one public view goes out."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from companion.camera.messages import WatcherFactory
from companion.changes import Changes
from companion.journal.journal import Journal
from companion.journal.report import pack_report
from companion.journal.stored_game import StoredGame
from companion.record import game_record
from companion.session import GameSession
from companion.storage.request_log import RequestLog
from companion.table import actions
from companion.table.clocks import Clock
from companion.table.feed import Feed
from companion.table.requests import parse_request
from companion.table.state import TableState
from companion.table.timekeeping import let_time_pass
from companion.table.view import public_view
from i18n import tr
from referee.errors import Hidden, Missing
from referee.forms import Json, Request
from referee.game import Game

RETRY_SAVING_S = 2.0


class Table:
    """Safe for any thread. Whoever needs the database's lock as well takes the table's first."""

    def __init__(
        self, table_id: str, journal: Journal, watchers: WatcherFactory | None, clock: Clock, chance: Random
    ) -> None:
        self.id = table_id
        self._journal, self._clock = journal, clock
        self._lock = threading.RLock()
        self._state = state = TableState(table_id, journal, clock, chance)
        self._requests = RequestLog(journal.database, f"table {table_id}")
        self._view: Json = {"version": 0, **public_view(state)}
        self._seats_offered = journal.roster.seats
        self._changes = Changes()
        self._retry_s = 0.0
        self.feed = Feed(state, self._lock, self._publish, self.tick, watchers)

    def view(self) -> Json:
        """What every screen may know, ready for JSON. It is shared, so do not change it."""
        return self._view

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` after each change of the view and before the next, until the function returned is called."""
        return self._changes.subscribe(listener)

    def act(self, data: object) -> None:
        """Carry out a request, given as parsed JSON, unless it has been carried out already."""
        request = parse_request(data)
        self._once(request, lambda: actions.carry_out(request, self._state))

    def host(self, call_players: Callable[[], GameSession], request: Request) -> None:
        """Begin a tournament's game. It is chosen and saved in one step, so that two tables never get the same."""
        self._once(request, lambda: actions.host(call_players, self._state))

    def allow_for_names(self, on: bool) -> None:
        """Whether to leave time for a voice that names each card."""
        with self._lock:
            self._state.allow_for_names(on)

    def preview(self, data: object) -> Json:
        """The scores, the next player and any winners, as a correction would leave them."""
        request = parse_request(data)
        with self._lock:
            return actions.preview(request, self._state)

    def corrected(self, data: object) -> tuple[GameSession, Game]:
        request = parse_request(data)
        with self._lock:
            return actions.corrected(request, self._state)

    def evidence(self, flip: int) -> bytes:
        """The card as the camera read it, as a JPEG."""
        with self._lock:
            session = self._state.session
            shown = session and session.game.flip(flip)
            if not session or not shown or flip not in session.evidence:
                raise Missing(tr("There is no picture of that card."))
            if not session.kind.is_public(self._state.context(session), shown):
                raise Hidden(tr("That would show a hidden card. Look back first, so that everyone knows."))
            return session.evidence[flip]

    def record(self) -> Json:
        with self._lock:
            return game_record(self._open_session())

    def report(self) -> bytes:
        """A problem report: a zip of the game's log and its evidence."""
        with self._lock:
            session, recorder = self._open_session(), self._state.recorder
            game, evidence = StoredGame.of(session), dict(session.evidence)
        return pack_report(game, evidence, recorder.trace() if recorder else {})

    def video(self) -> list[Path]:
        """The files of the game's recording so far, if it has one."""
        with self._lock:
            self._open_session()
            return self._state.recorder.video() if self._state.recorder else []

    def tick(self) -> None:
        """Notice what time alone changes: a silent camera, the computer's move, a disk with room again."""
        database = self._journal.database
        with self._lock:
            if database.trouble and self._clock() >= self._retry_s:
                self._retry_s = self._clock() + RETRY_SAVING_S
                database.write()
            if self._state.catch_up() or let_time_pass(self._state) or self._is_behind_the_journal():
                self._publish()

    @contextmanager
    def changing(self) -> Iterator[TableState]:
        """Hold the table still, and afterwards show whatever has changed, even if the change failed half way."""
        with self._lock:
            try:
                yield self._state
            finally:
                self._publish()

    def close(self) -> None:
        self.feed.stop()
        if self._state.recorder:
            self._state.recorder.close()

    def _is_behind_the_journal(self) -> bool:
        """Other tables share the disk and the roster."""
        in_trouble, seats = bool(self._journal.database.trouble), self._journal.roster.seats
        return in_trouble != bool(self._view["saving"]) or seats is not self._seats_offered

    def _open_session(self) -> GameSession:
        """The game, if all of it may be known."""
        state = self._state
        if state.session is None:
            raise Missing(tr("No game has been started."))
        if not state.context(state.session).is_open:
            raise Hidden(tr("That would show a hidden card. Look back first, so that everyone knows."))
        return state.session

    def _once(self, request: Request, change: Callable[[], None]) -> None:
        with self.changing() as state, self._journal.database.transaction():
            state.catch_up()
            if self._requests.answer_to(request) is not None:
                return
            session = state.session
            change()
            self._requests.note(request, is_lasting=bool(session or state.session))
            if state.session is not session:
                self.feed.cue_film()

    def _publish(self) -> None:
        """By now every change has been committed, so nothing is announced that a crash could lose."""
        self._state.keep_time()
        self._seats_offered = self._journal.roster.seats
        view = {"version": self._view["version"], **public_view(self._state)}
        if view != self._view:
            self._view = view | {"version": view["version"] + 1}
            self._changes.announce()
