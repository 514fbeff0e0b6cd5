"""All that a family can see of a tournament at one moment, in a form that can be compared with another."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, Self

from companion.storage.database import Database
from companion.tournaments.store import TournamentStore
from companion.tournaments.tournament import HostedTournament
from tournaments import Side, Standings

_SEATS = """
    SELECT game, side, pairs, date(started_at + utc_offset_s, 'unixepoch') FROM games JOIN results ON game = id
    WHERE (tournament = ? AND fixture IS NOT NULL) OR (points IS NOT NULL AND ({season_games}))
    ORDER BY started_at, game, seat
"""


class KeptGame(NamedTuple):
    pairs: dict[Side, int]
    """In the order of the seats."""
    day: date
    counts: bool


@dataclass(frozen=True)
class Situation:
    tournament: HostedTournament
    standings: Standings
    games: Mapping[str, KeptGame]

    @classmethod
    def read(cls, database: Database, tournament_id: str) -> Self:
        store = TournamentStore(database)  # Its own, since a store remembers what it reads, and this may be undone.
        tournament = store.get(tournament_id)
        condition, values = tournament.season_games or ("false", ())
        uncounted = {game.id for fixture in tournament.draw.fixtures for game in fixture.games}
        uncounted -= {game.id for fixture in tournament.draw.counting for game in fixture.counted}
        games: dict[str, KeptGame] = {}
        for game, side, pairs, day in database.select(_SEATS.format(season_games=condition), tournament_id, *values):
            if game not in games:
                with database.decoding():
                    games[game] = KeptGame({}, date.fromisoformat(day), game not in uncounted)
            games[game].pairs[side] = pairs
        return cls(tournament, store.standings(tournament), games)

    @property
    def offered_a_final(self) -> tuple[Side, ...]:
        return () if self.tournament.draw.final_declined else self.tournament.finalists(self.standings)

    @property
    def winners(self) -> tuple[Side, ...]:
        if not self.tournament.is_over:
            return ()
        return self.standings.leaders if self.tournament.season else self.tournament.draw.winners
