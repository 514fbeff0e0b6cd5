"""Deleting a player or a game from the copies that pairwatch keeps, as well as from the history.

For these two it is not enough to repeat the statements, as `storage.erasure` does for all else. A copy has games and
draws of its own, so the deletion is worked out afresh in each, by the same editor.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from companion.backups.recordings import dropping_recordings
from companion.history.editor import Editor, Tables
from companion.journal.journal import Journal
from companion.storage.copies import Copies
from companion.storage.database import Database
from companion.storage.erasure import erase_from
from companion.tournaments.store import TournamentStore
from referee.errors import Missing
from referee.names import name_key, tidy_name
from tournaments import Called


class ErasingEditor(Editor):
    """The copies are seen to first, and without holding the tables still."""

    def delete_player(self, name: str) -> None:
        with self._erasing() as in_each_copy:
            with self._held_still() as tables:
                games = self._games_of(tidy_name(name), tables)
            seats = {game: [*map(name_key, names)].index(name_key(name)) for game, names in games.items()}
            photo_id = self._journal.avatars.of(name).photo_id
            in_each_copy(lambda copy: copy.erase_player(name, seats, photo_id))
            super().delete_player(name)

    def delete_game(self, game_id: str) -> None:
        with self._erasing() as in_each_copy:
            with self._held_still() as tables:
                is_there = self._database.select("SELECT 1 FROM games WHERE id = ?", game_id)
                can_go = is_there and not self._table_playing(game_id, tables)
            if can_go:
                in_each_copy(lambda copy: copy.erase_game(game_id))
            super().delete_game(game_id)

    @contextmanager
    def _erasing(self) -> Iterator[Callable[[Callable[["_CopyEditor"], None]], None]]:
        if self._database.folder is None:
            yield lambda _: None
            return
        copies = Copies(self._database.folder)
        with copies.locked(), self._database.before_writing(None), dropping_recordings(self._journal, copies):
            yield lambda erase: erase_from(copies, lambda copy: erase(_CopyEditor(copy)))


class _CopyEditor(Editor):
    def __init__(self, copy: Database) -> None:
        super().__init__(Journal(None, copy), TournamentStore(copy), self._at_no_table)

    def erase_player(self, name: str, seats: Mapping[str, int], photo_id: str | None) -> None:
        """Their `seats` in today's games, and their photo, show what the player was called when the copy was made."""
        names = {
            name,
            *(was for [was] in self._database.select("SELECT name FROM avatars WHERE photo_id = ?", photo_id)),
        }
        with self._database.decoding():
            for game, players in self._database.select("SELECT id, json_extract(setup, '$.players') FROM games"):
                if game in seats:
                    names.add(json.loads(players)[seats[game]]["name"])
        for each in sorted(names):
            with suppress(Missing):
                self.delete_player(each)

    def erase_game(self, game_id: str) -> None:
        """It may have been in play when the copy was made. Its fixture must not wait for it for ever."""
        in_play = "SELECT tournament, fixture FROM games WHERE id = ? AND record IS NULL AND fixture IS NOT NULL"
        with suppress(Missing):
            for tournament, fixture in self._database.select(in_play, game_id):
                self._tournaments.follow(tournament, Called(fixture, None))
            self.delete_game(game_id)

    @contextmanager
    def _at_no_table(self) -> Iterator[Tables]:
        with self._database.transaction():
            yield {}

    def _table_playing(self, game_id: str, tables: Tables) -> None:
        """In a copy, nobody is playing."""
