"""What a history holds, in a few figures, so that a backup can be set beside what it would replace."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Self

from companion.storage.database import Database

_FINISHED_GAMES = "SELECT id, started_at + utc_offset_s FROM games WHERE id IN (SELECT game FROM results)"
_PLAYERS = """
    SELECT name, max(played_at) FROM results WHERE player IS NOT NULL AND player NOT IN former_players
    GROUP BY player ORDER BY count(*) DESC, player
"""


@dataclass(frozen=True)
class Contents:
    games: frozenset[str]
    """The ids of those that are finished."""
    first_day: date | None
    last_day: date | None
    players: list[str]
    """Those with the most games first."""
    groups: int
    tournaments: int
    decks: int
    photos: int

    @classmethod
    def of(cls, database: Database) -> Self:
        """Raises JournalError if it is damaged."""
        with database.transaction(), database.decoding():
            days = {game: datetime.fromtimestamp(at, UTC).date() for game, at in database.select(_FINISHED_GAMES)}
            first_day, last_day = min(days.values(), default=None), max(days.values(), default=None)
            players = [name for name, _ in database.select(_PLAYERS)]
            groups, tournaments, decks, photos = (
                database.select(f"SELECT count(*) FROM {rows}")[0][0]
                for rows in ("player_groups WHERE name IS NOT NULL", "tournaments", "decks", "set_photos")
            )
            return cls(frozenset(days), first_day, last_day, players, groups, tournaments, decks, photos)


@dataclass(frozen=True)
class Comparison:
    backup: Contents
    now: Contents | None
    """None if the present history is damaged."""

    @property
    def games_lost(self) -> int:
        return len(self.now.games - self.backup.games) if self.now else 0
