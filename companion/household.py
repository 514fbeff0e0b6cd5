"""One family's pairwatch: a journal, the tables that write in it, and the history and tournaments that come of it."""

import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from random import Random
from typing import Self

from companion.backups.editor import ErasingEditor
from companion.backups.service import Backups
from companion.camera.messages import WatcherFactory
from companion.changes import Changes
from companion.groups.store import Groups
from companion.history.avatar_editor import AvatarEditor
from companion.history.export import Exporter
from companion.history.games import Games
from companion.history.importing.importer import Importer
from companion.history.players import Players
from companion.history.previews import HistoryPreviews
from companion.history.progress import Progress
from companion.history.ratings import bring_ratings_up_to_date
from companion.history.typed_in import TypedIn
from companion.journal.journal import Journal
from companion.journal.rulebook import Rulebook
from companion.journal.stickers import bring_stickers_up_to_date
from companion.storage.locks import TableLocks
from companion.storage.request_log import RequestLog
from companion.table.clocks import Clock
from companion.table.state import TableState
from companion.table.table import Table
from companion.tournaments.service import Tournaments
from i18n import tr
from referee.errors import JournalError, Missing, Refused, Stale
from referee.forms import Request

MOST_TABLES = 8


class Household:
    """With no folder, nothing is read or kept. Raises JournalError for a database that it must not touch."""

    def __init__(
        self,
        folder: Path | None,
        watchers: WatcherFactory | None = None,
        clock: Clock = time.monotonic,
        chance: Random | None = None,
    ) -> None:
        self._journal = journal = Journal(folder)
        self.database = journal.database
        self._watchers, self._clock, self._chance, self._locks = watchers, clock, chance or Random(), TableLocks(folder)
        self._lock = threading.RLock()
        self.changes = Changes()
        """Of the history, a tournament, the saved rules or the list of tables. A table tells of its own."""
        self.rulebook = Rulebook(journal.database, self.changes.announce)
        self.groups = Groups(journal.database, self.changes.announce)
        self.games, self.players = Games(journal), Players(journal.database)
        self.progress = Progress(journal.database)
        bring_stickers_up_to_date(journal.database)  # After an upgrade, now rather than while a page waits.
        self.tournaments = Tournaments(journal, self.table_at, self._held_still)
        self.editor = ErasingEditor(journal, self.tournaments.store, self._held_still)
        self.avatars = AvatarEditor(journal, self._held_still)
        self.typed_in = TypedIn(journal, self.tournaments.store, self._held_still)
        self.previews = HistoryPreviews(journal, self.tournaments.store, self._held_still)
        self.importer = Importer(journal, self._held_still)
        self.exporter = Exporter(self.games, self.players, self.tournaments.store)
        self.backups = Backups(journal, self._replacing_the_history, self._is_anyone_playing, self.changes.announce)
        journal.listeners.append(lambda *_: self.changes.announce())
        journal.changed_elsewhere.subscribe(self.changes.announce)
        self._tables_opened = RequestLog(journal.database, "tables")

        self.tables: dict[str, Table] = {}
        """Replaced and never changed, so that any thread may go through it."""
        self.table = self._set_up(self._claim_a_table())
        self._set_up_extra_tables()

    def table_at(self, table_id: str) -> Table:
        if table := self.tables.get(table_id):
            return table
        raise Missing(tr("There is no such table."))

    def open_table(self, request: Request | None = None) -> Table:
        """One more table. It is there again after a restart, so that its phone finds it."""
        with self._lock:
            if request and (opened := self.tables.get(self._tables_opened.answer_to(request) or "")):
                return opened
            if len(self.tables) >= MOST_TABLES:
                raise Refused(tr("pairwatch watches at most {most} tables.", most=MOST_TABLES))
            table = self._set_up(self._claim_a_table())
            with self.database.transaction():
                self.database.write([("REPLACE INTO extra_tables (id) VALUES (?)", (table.id,))])
                if request:
                    self._tables_opened.note(request, table.id)
        self.changes.announce()
        return table

    def close_table(self, table_id: str) -> None:
        with self._lock:
            table = self.table_at(table_id)
            if table is self.table:
                raise Refused(tr("The first table stays open."))
            with table.changing() as state:
                if state.is_busy:
                    raise Stale(
                        tr("A game is being played at table {table}. Finish it or end it first.", table=table_id)
                    )
                state.put_away()
                self.tables = {other.id: other for other in self.tables.values() if other is not table}
            table.close()
            self._journal.database.write([("DELETE FROM extra_tables WHERE id = ?", (table_id,))])
            self._locks.give_up(table_id)
        self.changes.announce()

    def close(self) -> None:
        for table in self.tables.values():
            table.close()
        self._journal.close()
        self._locks.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _claim_a_table(self) -> str:
        return next(filter(self._locks.take, map(str, count(1))))

    def _set_up_extra_tables(self) -> None:
        for [table_id] in self.database.read("SELECT id FROM extra_tables ORDER BY rowid"):
            if table_id.isdecimal() and self._locks.take(table_id):
                self._set_up(table_id)

    def _set_up(self, table_id: str) -> Table:
        table = Table(table_id, self._journal, self._watchers, self._clock, self._chance)
        if table.view()["game"] is None:
            self.tournaments.release(table_id)
        self.tables = self.tables | {table_id: table}
        return table

    @contextmanager
    def _held_still(self) -> Iterator[dict[str, TableState]]:
        """Every table and then the database, which is the order in which a table locks them too."""
        with self._lock, ExitStack() as held:
            states = {table.id: held.enter_context(table.changing()) for table in self.tables.values()}
            with self._journal.database.transaction():
                self._journal.catch_up()
                yield states
            for state in states.values():
                state.catch_up()
        with suppress(JournalError):  # Now, so that no page has to wait for them. One that needs them tries again.
            bring_ratings_up_to_date(self.database)
        bring_stickers_up_to_date(self.database)
        self.changes.announce()

    def _is_anyone_playing(self) -> bool:
        return any(table.view()["phase"] == "playing" for table in self.tables.values())

    @contextmanager
    def _replacing_the_history(self) -> Iterator[None]:
        """Nothing touches the database meanwhile. Afterwards every table is still open, with what the new one has."""
        with self._lock, ExitStack() as held:
            states = {table: held.enter_context(table.changing()) for table in self.tables.values()}
            for table, state in states.items():
                if state.is_busy:
                    raise Stale(
                        tr("A game is being played at table {table}. Finish it or end it first.", table=table.id)
                    )
            if self._locks.is_folder_shared:
                raise Stale(tr("Another pairwatch is running with the same data folder. Stop it first."))
            with self.database.disconnected():
                yield
                self._journal.read_again()
            extras = [table.id for table in states if table is not self.table]
            self.database.write(("INSERT OR IGNORE INTO extra_tables (id) VALUES (?)", (each,)) for each in extras)
            for table, state in states.items():
                state.follow_restore()
                table.feed.cue_film()
                if state.session is None:
                    self.tournaments.release(table.id)
            self._set_up_extra_tables()
        self.changes.announce()
