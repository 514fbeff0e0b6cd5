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
    WHERE {games} ORDER BY started_at, game, seat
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
        condition, values = tournament.season_games or ("tournament = ?", (tournament_id,))
        counted = {game.id for fixture in tournament.draw.counting for game in fixture.counted}
        wanted = f"points IS NOT NULL AND ({condition})" if tournament.season else condition
        games: dict[str, KeptGame] = {}
        for game, side, pairs, day in database.select(_SEATS.format(games=wanted), *values):
            if game not in games:
                with database.decoding():
                    games[game] = KeptGame({}, date.fromisoformat(day), bool(tournament.season) or game in counted)
            games[game].pairs[side] = pairs
        return cls(tournament, store.standings(tournament), games)

    @property
    def winners(self) -> tuple[Side, ...]:
        if not self.tournament.is_over:
            return ()
        return self.standings.leaders if self.tournament.season else self.tournament.draw.winners
