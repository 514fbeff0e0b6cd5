"""A season has no draw. It is made of the games in the history that were played on its days."""

import json
from calendar import timegm
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Self

from companion.storage.database import Statement
from tournaments import Side

_GAMES = """
    tournament = ? OR (
        started_at + utc_offset_s >= ? AND started_at + utc_offset_s < ? AND started_at < ? AND (? OR NOT EXISTS (
            SELECT 1 FROM results WHERE game = games.id AND casefold(side) NOT IN (SELECT value FROM json_each(?))
        ))
    )
"""


@dataclass(frozen=True)
class Season:
    first_day: date
    last_day: date
    closes_at: float
    """The end of its last day, where it was made. No later change of time zone opens it again."""
    is_open: bool
    """It was made with no members, so anybody's games count."""

    @classmethod
    def made_here(cls, first_day: date, last_day: date, is_open: bool) -> Self:
        return cls(first_day, last_day, datetime.combine(last_day + timedelta(days=1), time.min).timestamp(), is_open)

    def games(self, season_id: str, members: Iterable[Side], before: float) -> Statement:
        """A condition on the table `games`. A game goes by the date that it had where it was played.

        One that was played or typed for this very season always counts.
        """
        midnights = (timegm(day.timetuple()) for day in (self.first_day, self.last_day + timedelta(days=1)))
        keys = json.dumps([side.casefold() for side in members])
        return _GAMES, (season_id, *midnights, before, self.is_open, keys)
