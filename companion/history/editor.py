"""Mending the history: results corrected, players renamed or merged, and things deleted, wholly or not at all."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, suppress
from datetime import date
from itertools import count
from sqlite3 import Row

from companion.groups.names import names_in_groups, rename_in_groups
from companion.history.ratings import bring_ratings_up_to_date
from companion.history.renaming import games_of, rename_in_games
from companion.journal.avatars import delete_avatar, forget_unused_avatar, names_with_avatars, rename_avatar
from companion.journal.journal import Journal
from companion.journal.results import forget_ratings_from
from companion.journal.typed_results import FinishedGame
from companion.storage.database import Statement
from companion.storage.request_log import RequestLog
from companion.table.state import TableState
from companion.tournaments.game_days import corrected_on
from companion.tournaments.requests import Pairs
from companion.tournaments.store import TournamentStore, save_statement
from i18n import joined, tr, translated
from referee.errors import JournalError, Missing, Refused, Stale
from referee.forms import Request, parse
from referee.names import checked_name, tidy_name
from tournaments import Annulled, GamePlayed, TournamentError

Tables = Mapping[str, TableState]

_WITH_RESULTS = "SELECT DISTINCT player FROM results UNION SELECT key FROM former_players"
_ANOTHER_RESULT = "SELECT 1 FROM results WHERE player = ? AND game != ? LIMIT 1"
_IN_UNFINISHED_GAMES = """
    SELECT json_extract(value, '$.name') FROM games, json_each(iif(json_valid(setup), setup, '{}'), '$.players') AS seat
    WHERE games.id IN (SELECT id FROM games EXCEPT SELECT game FROM results) AND CASE WHEN seat.type = 'object'
    THEN json_extract(value, '$.computer') IS NULL AND json_type(value, '$.name') = 'text' END
"""


class NewResult(Request):
    pairs: Pairs
    played_on: date | None = None


class Editor:
    def __init__(
        self, journal: Journal, tournaments: TournamentStore, held_still: Callable[[], AbstractContextManager[Tables]]
    ) -> None:
        self._journal, self._database, self._tournaments, self._held_still = (
            journal,
            journal.database,
            tournaments,
            held_still,
        )

    def rename_player(self, old: str, new: str, *, merge: bool = False) -> None:
        """A name that is taken is refused, unless the two are to be merged into one player."""
        old, new = tidy_name(old), checked_name(new)
        with self._held_still() as tables:
            games = self._games_of(old, tables)
            is_taken = new.casefold() != old.casefold() and self._is_known(new)
            if is_taken and not merge:
                raise Refused(
                    tr(
                        "There is a player or team called {player} already. Choose another name, or merge the two.",
                        player=new,
                    )
                )
            if merge and not is_taken:
                raise Missing(tr("Nobody called {player} has played.", player=new))
            renaming = [*rename_in_games(self._database, games, old, new), *self._rename_in_tournaments(old, new)]
            renaming += rename_in_groups(old, new)
            renaming += rename_avatar(old, new)
            self._commit([*renaming, forget_ratings_from(0)] if merge else renaming, games)

    def delete_player(self, name: str) -> None:
        """Their games alone go. Their opponents keep the rest, against a former player who has no name."""
        name = tidy_name(name)
        with self._held_still() as tables:
            games = self._games_of(name, tables)
            numbered = (translated(tr("Former player {number}", number=number)) for number in count(1))
            former = next(each for each in numbered if not self._is_known(each))
            statements: list[Statement] = [
                *rename_in_games(self._database, games, name, former),
                *self._rename_in_tournaments(name, former, leaves=True),
                *rename_in_groups(name, former, leaves=True),
                delete_avatar(name),
                *(("DELETE FROM games WHERE id = ?", (game,)) for game, names in games.items() if len(names) == 1),
                ("DELETE FROM players WHERE key = ?", (former.casefold(),)),
                ("REPLACE INTO former_players (key) VALUES (?)", (former.casefold(),)),
            ]
            self._commit(statements, games)

    def correct_game(self, game_id: str, data: object) -> None:
        """Its turns stay as they were called. With no preview, its tournament redraws only what it must."""
        request = parse(NewResult, data)
        with self._held_still():
            requests = RequestLog(self._database, f"game {game_id}")
            if requests.answer_to(request) is not None:
                return
            finished = FinishedGame.read(self._database, game_id)
            game = finished.scoresheet(request.pairs)
            its_own = finished.booking and self._tournaments.find(finished.booking.tournament)
            statements = corrected_on(request.played_on, finished, game, its_own, self._database)
            statements += requests.statements_for(request)
            if (booking := finished.booking) and booking.fixture is not None:
                played = GamePlayed(booking.fixture, game, at_table=True)
                statements.append(save_statement(self._tournaments.get(booking.tournament).after(played)))
            self._database.write_now(statements)

    def delete_game(self, game_id: str) -> None:
        """With its pictures, and the names that are in no other. In a tournament, it is to be played again."""
        with self._held_still() as tables:
            rows = self._database.select("SELECT * FROM games WHERE id = ?", game_id)
            if not rows:
                raise Missing(tr("There is no such game."))
            [game] = rows
            if table := self._table_playing(game_id, tables):
                raise Stale(tr("A game is being played at table {table}. Finish it or end it first.", table=table))
            statements = [("DELETE FROM games WHERE id = ?", (game_id,)), forget_ratings_from(game["started_at"])]
            if game["fixture"] is not None:
                statements.append(save_statement(self._tournaments.get(game["tournament"]).after(Annulled(game_id))))
            self._commit([*statements, *self._forget_players_of(game)], [game_id])

    def delete_tournament(self, tournament_id: str) -> None:
        """Its games stay, and one that is still on a table becomes an ordinary game."""
        with self._held_still() as tables:
            self._tournaments.remove(tournament_id)
            for play in tables.values():
                if play.session and play.session.booking and play.session.booking.tournament == tournament_id:
                    play.session.booking = None
                    play.set_aside(play.is_busy)

    def other_names(self) -> list[str]:
        """Names that are stored, though they have no finished game and so no page."""
        stored = [seat.name for seat in self._journal.roster.seats]
        with suppress(JournalError):  # A damaged row must not hide the players.
            tournaments = self._tournaments.every_as_stored()
            entrants = (entrant for each in tournaments for entrant in each.entrants if not entrant.computer)
            stored += [player for entrant in entrants for player in entrant.players]
            stored += [name for [name] in self._database.select(_IN_UNFINISHED_GAMES)]
            stored += names_in_groups(self._database).values()
            stored += names_with_avatars(self._database).values()
        with_pages = {key for [key] in self._database.select(_WITH_RESULTS)}
        return sorted({name.casefold(): name for name in stored if name.casefold() not in with_pages}.values())

    def _forget_players_of(self, game: Row) -> Iterator[Statement]:
        """Those who sat down to no other game are no longer offered for the next."""
        with suppress(JournalError), self._database.decoding():
            for key in (seat["name"].casefold() for seat in json.loads(game["setup"])["players"]):
                has_another_result = self._database.select(_ANOTHER_RESULT, key, game["id"])  # Spares a slow search.
                if not has_another_result and games_of(self._database, key).keys() <= {game["id"]}:
                    yield "DELETE FROM players WHERE key = ?", (key,)
                    yield forget_unused_avatar(key)

    def _is_known(self, name: str) -> bool:
        known = "SELECT 1 FROM results WHERE player = ?1 UNION SELECT 1 FROM former_players WHERE key = ?1"
        in_a_game = self._database.select(known, name.casefold())
        return bool(in_a_game) or any(tournament.knows(name) for tournament in self._tournaments.every_as_stored())

    def _games_of(self, name: str, tables: Tables) -> dict[str, list[str]]:
        games = games_of(self._database, name.casefold())
        is_remembered = self._database.select("SELECT 1 FROM players WHERE key = ?", name.casefold())
        listed_only = names_in_groups(self._database) | names_with_avatars(self._database)
        if not (games or is_remembered or self._is_known(name) or name.casefold() in listed_only):
            raise Missing(tr("Nobody called {player} has played.", player=name))
        for [game] in self._database.select("SELECT id FROM games WHERE on_table IS NOT NULL"):
            if game in games and (table := self._table_playing(game, tables)):
                seated = tr("{player} is in the game at table {table}. Finish it or end it first.")
                raise Stale(seated.format(player=name, table=table))
        return games

    def _table_playing(self, game_id: str, tables: Tables) -> str | None:
        [(table, record)] = self._database.select("SELECT on_table, record FROM games WHERE id = ?", game_id)
        play = tables.get(table)
        is_shown = play and play.session and play.session.id == game_id
        return table if not record and (is_shown or play is None) else None

    def _rename_in_tournaments(self, old: str, new: str, leaves: bool = False) -> Iterator[Statement]:
        for tournament in self._tournaments.every():
            if not tournament.has_player(old):
                continue
            has_both = old.casefold() != new.casefold() and tournament.knows(new)
            try:
                yield save_statement(tournament.merged(old, new) if has_both else tournament.renamed(old, new, leaves))
            except TournamentError as reason:
                both = tr("{old} and {new} are both in “{name}”.", old=old, new=new, name=tournament.name)
                raise Refused(joined([both, str(reason)])) from None

    def _commit(self, statements: Iterable[Statement], games: Collection[str]) -> None:
        """A result that still lies on a table leaves it, here or on another pairwatch, or it would be written back."""
        put_away = "UPDATE games SET on_table = NULL WHERE id = ? AND record IS NOT NULL"
        self._database.write_now([*((put_away, (game,)) for game in games), *statements])
        self._journal.drop_recordings(games)
        self._journal.read_again()
        bring_ratings_up_to_date(self._database)
