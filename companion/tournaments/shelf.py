"""Where tournaments are kept. The draw is stored as it stands, so a later release never draws a round again."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain

from companion.phrases import say
from companion.storage.database import Database, Statement
from companion.tournaments.competition import Competition
from companion.tournaments.stored import competition_from, headline_from, headline_of, state_of
from i18n import listed, tr
from referee.errors import JournalError, Missing, Refused
from referee.forms import Json
from referee.names import name_key
from tournaments import Change, Result, Scoresheet, Standings, TournamentError, season_standings

# As two JSON lists, which are read three times as fast as the rows of ten thousand games.
_RESULTS = """
    SELECT '[' || group_concat(merits) || ']', '[' || group_concat(found) || ']' FROM (
        SELECT json_group_object(side, merit) AS merits, json_group_object(side, pairs) AS found FROM results
        WHERE +game IN (SELECT id FROM games INDEXED BY games_by_day WHERE {games})
            AND game != ? AND points IS NOT NULL GROUP BY played_at, game
    )
"""
_EVERY_GAME: Statement = "true", ()
_STATE = "SELECT state FROM tournaments WHERE id = ?"


@dataclass(frozen=True)
class _TableNews:
    """What a table has to tell a tournament. It may have to wait for the disk, while another pairwatch tells more."""

    database: Database
    competition_id: str
    changes: Sequence[Change]

    def __call__(self) -> Iterator[Statement]:
        """If the tournament is gone or damaged, the game is still in the history."""
        for [state] in self.database.select(_STATE, self.competition_id):
            with suppress(JournalError):
                yield store(self.told_to(_decoded(self.database, state)))

    def told_to(self, competition: Competition) -> Competition:
        with suppress(TournamentError):
            return reduce(Competition.after, self.changes, competition)
        return competition


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_read: dict[str, Competition] = {}
        """These stand in while the file cannot be read."""

    def find(self, competition_id: str) -> Competition | None:
        """With any news from the tables that has yet to be saved."""
        waiting = [each for each in self._database.waiting if isinstance(each, _TableNews)]
        competition = self._as_stored(competition_id)
        for news in waiting:
            if competition and news.competition_id == competition_id:
                competition = _next_edition(news.told_to(competition))
        return competition

    def get(self, competition_id: str) -> Competition:
        if competition := self.find(competition_id):
            return competition
        raise Missing(tr("There is no such tournament."))

    def put(self, competition: Competition, also: Iterable[Statement] = ()) -> None:
        """At once, or else it raises JournalError. Get it and put it within one `Database.together`."""
        self._database.write_now([store(competition), *also])

    def follow(self, competition_id: str, *changes: Change) -> None:
        """For what happens at a table, which cannot be refused even if the disk is full."""
        self._database.write([_TableNews(self._database, competition_id, changes)])

    def _as_stored(self, competition_id: str) -> Competition | None:
        try:
            rows = self._database.select(_STATE, competition_id)
        except JournalError:
            if competition_id not in self._last_read:
                raise
            return self._last_read[competition_id]
        for [state] in rows:
            self._last_read[competition_id] = competition = _decoded(self._database, state)
            return competition
        return None

    def remove(self, competition_id: str) -> None:
        """Its games stay in the history. Even a damaged one can be removed."""
        with suppress(JournalError):
            self.get(competition_id)
        self._database.write_now(
            [
                ("UPDATE games SET tournament = NULL, fixture = NULL WHERE tournament = ?", (competition_id,)),
                ("DELETE FROM tournaments WHERE id = ?", (competition_id,)),
            ]
        )
        self._last_read.pop(competition_id, None)

    def headlines(self) -> list[Json]:
        """The newest first."""
        return [self._with_season_winners(each) if each["days"] else each for each in self._stored_headlines()]

    def every(self) -> list[Competition]:
        return [self.get(headline["id"]) for headline in self._stored_headlines()]

    def _stored_headlines(self) -> list[Json]:
        rows = self._database.select("SELECT headline FROM tournaments ORDER BY made_at DESC")
        with self._database.decoding():
            return [headline_from(json.loads(headline)) for [headline] in rows]

    def _with_season_winners(self, headline: Json) -> Json:
        """A season ends by the calendar, with nothing being stored."""
        with suppress(JournalError, Missing):
            if (season := self.get(headline["id"])).is_over:
                return headline | {"over": True, "winners": list(self.standings(season).leaders)}
        return headline

    def id_of(self, name: str) -> str:
        """The tournament with that id, or else the newest with that name."""
        headlines = self._stored_headlines()
        for headline in headlines:
            if name_key(name) in (headline["id"], headline["name"].casefold()):
                return str(headline["id"])
        names = listed([headline["name"] for headline in headlines[:10]])
        raise Refused(say("refused.no-tournament" if names else "refused.no-tournaments", name=name, names=names))

    def standings(self, competition: Competition | None, pending: Scoresheet | None = None) -> Standings:
        """A season's come from the history, with a `pending` game as if it were there. For None, those of all time."""
        if competition and competition.season is None:
            return competition.draw.standings
        sides, needed = (competition.draw.sides, competition.draw.terms.games_needed) if competition else ((), None)
        games = (competition and competition.season_games) or _EVERY_GAME
        results = self._results(sides, games, pending.id if pending else "")
        return season_standings(sides, chain(results, [pending.result] if pending else []), needed)

    def _results(self, sides: Iterable[str], games: Statement, but_for: str) -> Iterator[Result]:
        condition, values = games
        [lists] = self._database.select(_RESULTS.format(games=condition), *values, but_for)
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


def store(competition: Competition) -> Statement:
    headline, state = json.dumps(headline_of(competition)), json.dumps(state_of(_next_edition(competition)))
    row = (competition.id, competition.made_at, headline, state)
    return "REPLACE INTO tournaments (id, made_at, headline, state) VALUES (?, ?, ?, ?)", row


def _decoded(database: Database, state: str) -> Competition:
    with database.decoding():
        return competition_from(json.loads(state))


def _next_edition(competition: Competition) -> Competition:
    return replace(competition, edition=competition.edition + 1)
