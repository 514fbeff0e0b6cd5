"""Where tournaments are kept. The draw is stored as it stands, so a later release never draws a round again."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain

from companion.groups.names import everyone_ever_in
from companion.groups.store import FORGET_DELETED_GROUPS
from companion.storage.database import Database, Statement
from companion.tournaments.stored import Headline, StoredTournament
from companion.tournaments.tournament import HostedTournament
from i18n import listed, tr
from referee.errors import JournalError, Missing, Refused
from referee.forms import Json
from referee.names import name_key
from tournaments import Change, Result, Standings, TournamentError, season_standings

# As two JSON lists, which are read three times as fast as the rows of ten thousand games. Grouping them in the order of
# the index spares a sort.
_RESULTS = """
    SELECT '[' || group_concat(merits) || ']', '[' || group_concat(found) || ']' FROM (
        SELECT json_group_object(side, merit) AS merits, json_group_object(side, pairs) AS found
        FROM (SELECT started_at, utc_offset_s, tournament, id FROM games INDEXED BY games_by_day WHERE {games})
        CROSS JOIN results ON played_at = started_at AND game = id
        WHERE points IS NOT NULL GROUP BY started_at, utc_offset_s, tournament, id
    )
"""
_EVERY_GAME: Statement = "true", ()
_STATE = "SELECT state FROM tournaments WHERE id = ?"


@dataclass(frozen=True)
class _TableNews:
    """What a table has to tell a tournament. It may have to wait for the disk, while another pairwatch tells more."""

    database: Database
    tournament_id: str
    changes: Sequence[Change]

    def __call__(self) -> Iterator[Statement]:
        """If the tournament is gone or damaged, the game is still in the history."""
        for [state] in self.database.select(_STATE, self.tournament_id):
            with suppress(JournalError):
                yield save_statement(self.told_to(_decoded(self.database, state)))

    def told_to(self, tournament: HostedTournament) -> HostedTournament:
        with suppress(TournamentError):
            return reduce(HostedTournament.after, self.changes, tournament)
        return tournament


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_read: dict[str, tuple[str, HostedTournament]] = {}
        """Each with its stored form. They spare decoding it again, and stand in while the file cannot be read."""

    def find(self, tournament_id: str) -> HostedTournament | None:
        """With any news from the tables that has yet to be saved."""
        waiting = [each for each in self._database.waiting if isinstance(each, _TableNews)]
        tournament = self._as_stored(tournament_id)
        for news in waiting:
            if tournament and news.tournament_id == tournament_id:
                tournament = _next_edition(news.told_to(tournament))
        if tournament and tournament.season and tournament.draw.fixtures:
            return tournament.with_level_in(self.standings(tournament))
        return tournament

    def get(self, tournament_id: str) -> HostedTournament:
        if tournament := self.find(tournament_id):
            return tournament
        raise Missing(tr("There is no such tournament."))

    def put(self, tournament: HostedTournament, also: Iterable[Statement] = ()) -> None:
        """At once, or else it raises JournalError. Get it and put it within one `Database.transaction`."""
        self._database.write_now([save_statement(tournament), *also])

    def follow(self, tournament_id: str, *changes: Change) -> None:
        """For what happens at a table, which cannot be refused even if the disk is full."""
        self._database.write([_TableNews(self._database, tournament_id, changes)])

    def statements_for(self, tournament_id: str, *changes: Change) -> Iterator[Statement]:
        """What `follow` would write."""
        return _TableNews(self._database, tournament_id, changes)()

    def _as_stored(self, tournament_id: str) -> HostedTournament | None:
        try:
            rows = self._database.select(_STATE, tournament_id)
        except JournalError:
            if tournament_id not in self._last_read:
                raise
            return self._last_read[tournament_id][1]
        for [state] in rows:
            known = self._last_read.get(tournament_id)
            if known is None or known[0] != state:
                self._last_read[tournament_id] = known = state, _decoded(self._database, state)
            return known[1]
        return None

    def remove(self, tournament_id: str) -> None:
        """Its games stay in the history. Even a damaged one can be removed."""
        with suppress(JournalError):
            self.get(tournament_id)
        self._database.write_now(
            [
                ("UPDATE games SET tournament = NULL, fixture = NULL WHERE tournament = ?", (tournament_id,)),
                ("DELETE FROM tournaments WHERE id = ?", (tournament_id,)),
                FORGET_DELETED_GROUPS,
            ]
        )
        self._last_read.pop(tournament_id, None)

    def headlines(self, is_wanted: Callable[[Json], bool] = bool) -> list[Json]:
        """The newest first."""
        headlines = filter(is_wanted, self._stored_headlines())
        return [self._with_season_winners(each) if each["days"] else each for each in headlines]

    def every(self) -> list[HostedTournament]:
        return [self.get(headline["id"]) for headline in self._stored_headlines()]

    def every_as_stored(self) -> list[HostedTournament]:
        """Enough for their names and days. It spares working out whether each season's final still counts."""
        return [each for headline in self._stored_headlines() if (each := self._as_stored(headline["id"]))]

    def _stored_headlines(self) -> list[Json]:
        rows = self._database.select("SELECT headline FROM tournaments ORDER BY made_at DESC")
        with self._database.decoding():
            return [Headline.model_validate(json.loads(headline)).model_dump(mode="json") for [headline] in rows]

    def _with_season_winners(self, headline: Json) -> Json:
        """A season ends by the calendar, with nothing being stored."""
        with suppress(JournalError, Missing):
            season = self.get(headline["id"])
            winners = self.standings(season).leaders if season.is_over else ()
            return headline | {"over": season.is_over, "winners": list(winners)}
        return headline

    def id_of(self, name: str) -> str:
        """The tournament with that id, or else the newest with that name."""
        headlines = self._stored_headlines()
        for headline in headlines:
            if name_key(name) in (headline["id"], headline["name"].casefold()):
                return str(headline["id"])
        names = listed([headline["name"] for headline in headlines[:10]])
        if not names:
            raise Refused("There is no tournament yet.")
        raise Refused(f"There is no tournament called {name}. There are: {names}.")

    def standings(self, tournament: HostedTournament | None) -> Standings:
        """A season's come from the history. For None, those of all time."""
        if tournament and tournament.season is None:
            return tournament.draw.standings
        sides, needed = (tournament.draw.sides, tournament.draw.terms.games_needed) if tournament else ((), None)
        games = (tournament and tournament.season_games) or _EVERY_GAME
        finals = tournament.draw.closed_finals if tournament and tournament.is_a_closed_season else ()
        outcomes = tuple((final.sides, final.playing) for final in finals)
        return self._database.cached(
            ("standings", sides, needed, games, outcomes),
            lambda: season_standings(sides, self._results(sides, games), needed, self._guests(tournament), finals),
        )

    def _guests(self, season: HostedTournament | None) -> Callable[[str], bool]:
        """In a group's season, only the group's members and the season's own have a place."""
        if not (season and season.group):
            return lambda _: False
        members = everyone_ever_in(self._database, season.group)
        return lambda side: side.casefold() not in members and side not in season.draw.sides

    def _results(self, sides: Iterable[str], games: Statement) -> Iterator[Result]:
        condition, values = games
        [lists] = self._database.select(_RESULTS.format(games=condition), *values)
        merits, found = (json.loads(each or "[]") for each in lists)
        # A side is spelt as its season spells it, or else as its latest game does.
        names = dict.fromkeys(chain(sides, *reversed(merits)))
        spelling = {name.casefold(): name for name in reversed(names)}
        if len(spelling) < len(names):
            merits, found = (
                [{spelling[side.casefold()]: figure for side, figure in game.items()} for game in games]
                for games in (merits, found)
            )
        return map(Result, merits, found)


def save_statement(tournament: HostedTournament) -> Statement:
    stored = Headline.of(tournament), StoredTournament.of(_next_edition(tournament))
    row = (tournament.id, tournament.made_at, *(json.dumps(each.model_dump(mode="json")) for each in stored))
    return "REPLACE INTO tournaments (id, made_at, headline, state) VALUES (?, ?, ?, ?)", row


def _decoded(database: Database, state: str) -> HostedTournament:
    with database.decoding():
        return StoredTournament.model_validate(json.loads(state)).restored()


def _next_edition(tournament: HostedTournament) -> HostedTournament:
    return replace(tournament, edition=tournament.edition + 1)
