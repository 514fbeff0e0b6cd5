"""When a game was played, if pairwatch was not there to see it."""

import time
from calendar import timegm
from collections.abc import Iterator
from datetime import date, datetime
from typing import NamedTuple, Self

from companion.journal.results import forget_ratings_from
from companion.storage.database import Database, Statement
from i18n import dates, tr
from referee.errors import Missing, Refused, Stale

FIRST_DAY = date(2000, 1, 1)
"""An earlier one is more likely a slip of the finger than a game."""

_STEP_S = 0.00001
"""Between two games that would otherwise get the same time."""

_WHEN = """
    SELECT started_at, utc_offset_s, record IS NOT NULL OR on_table IS NULL,
        EXISTS (SELECT 1 FROM entries WHERE game = games.id)
    FROM games WHERE id = ?
"""


class GameTime(NamedTuple):
    at: float
    utc_offset_s: int
    day_only: bool
    """Nobody has said at what time it was played, so `at` only keeps its place in a list."""

    @classmethod
    def exactly(cls, at: float) -> Self:
        return cls(at, time.localtime(at).tm_gmtoff, day_only=False)


class FreeTimes:
    """Gives each game a time of its own, since the history is paged by time. Use it within one transaction."""

    def __init__(self, database: Database) -> None:
        self._database, self._now = database, time.time()
        self._latest: dict[float, float] = {}

    def on(self, day: date) -> GameTime:
        """Noon, or for today the present, so that what was just typed heads the list."""
        is_today = day == date.fromtimestamp(self._now)
        wanted = self._now if is_today else datetime(day.year, day.month, day.day, 12).timestamp()
        return GameTime.exactly(self._free_from(wanted))._replace(day_only=True)

    def at(self, local: datetime) -> GameTime:
        """It keeps this reading of the clock, even in an hour that summer time has skipped here."""
        wanted = local.replace(microsecond=0).timestamp()
        return GameTime(self._free_from(wanted), timegm(local.timetuple()) - int(wanted), day_only=False)

    def _free_from(self, wanted: float) -> float:
        if wanted not in self._latest:
            taken = "SELECT max(started_at) FROM games WHERE started_at >= ?1 AND started_at < ?1 + 0.9"
            self._latest[wanted] = self._database.select(taken, wanted)[0][0] or wanted
        self._latest[wanted] += _STEP_S
        return self._latest[wanted]


def check_day(day: date) -> None:
    if day > date.today():
        raise Refused(tr("{day} is in the future. Give the day on which the game was played.", day=dates.day(day)))
    if day < FIRST_DAY:
        raise Refused(tr("{day} is before {year}. Check the year.", day=dates.day(day), year=FIRST_DAY.year))


def local_time(started_at: float, utc_offset_s: int) -> datetime:
    """By the clock where it was played."""
    return datetime(*time.gmtime(started_at + utc_offset_s)[:6])


def moved_to(day: date, game_id: str, database: Database) -> list[Statement]:
    """A game that was refereed keeps its time of day. It leaves its table, which would write the old date back."""
    rows = database.select(_WHEN, game_id)
    if not rows:
        raise Missing(tr("There is no such game."))
    [(started_at, utc_offset_s, is_over, was_refereed)] = rows
    if not is_over:
        raise Stale(tr("That game is still being played."))
    with database.decoding():
        was = local_time(started_at, utc_offset_s)
    if day == was.date():
        return []
    check_day(day)
    times = FreeTimes(database)
    when = times.at(min(datetime.combine(day, was.time()), datetime.now())) if was_refereed else times.on(day)
    put_away = "UPDATE games SET on_table = NULL WHERE id = ?", (game_id,)
    return [put_away, *dated(game_id, when), forget_ratings_from(min(started_at, when.at))]


def dated(game_id: str, when: GameTime) -> Iterator[Statement]:
    yield "UPDATE games SET started_at = ?, utc_offset_s = ? WHERE id = ?", (when.at, when.utc_offset_s, game_id)
    yield "UPDATE results SET played_at = ?, day_only = ? WHERE game = ?", (when.at, when.day_only, game_id)
