"""The days on which a tournament's games can have been played, which only a season limits, and the day it was won."""

import json
import time
from contextlib import suppress
from datetime import date
from math import inf

from companion.journal.dates import FIRST_DAY, FreeTimes, GameTime, check_day, local_time, moved_to
from companion.journal.typed_results import FinishedGame
from companion.storage.database import Database, Statement
from companion.tournaments.store import TournamentStore
from companion.tournaments.tournament import HostedTournament
from i18n import dates, tr
from referee.errors import JournalError, Refused
from tournaments import Scoresheet, TournamentError

_TIMES = "SELECT started_at, utc_offset_s FROM games WHERE id IN (SELECT value FROM json_each(?))"


def days_of(tournament: HostedTournament | None, game_id: str | None = None) -> tuple[date, date]:
    """The first and the last, so far. A season's final comes after the season, and is not bound by it."""
    if tournament is None or tournament.season is None or (game_id and tournament.draw.fixture_of(game_id)):
        return FIRST_DAY, date.today()
    until = date.fromtimestamp(tournament.stopped_at or time.time())
    return tournament.season.first_day, min(tournament.season.last_day, until)


def ended_seasons(store: TournamentStore) -> dict[str, tuple[date, date]]:
    """The days of each, by its id. A game that is entered for one of those days may change a champion."""
    with suppress(JournalError):  # A damaged tournament must not stand in the way of a result.
        return {each.id: days_of(each) for each in store.every_as_stored() if each.is_a_closed_season}
    return {}


def day_won(tournament: HostedTournament, database: Database) -> date:
    """That of the last game that had a say in it. A season with no final is won on the day that it closes."""
    draw = tournament.draw
    games = [game.id for fixture in draw.counting if not draw.is_for_third(fixture) for game in fixture.counted]
    rows = database.select(_TIMES, json.dumps(games))
    with database.decoding():
        days = [local_time(*row).date() for row in rows]
    return max(days, default=days_of(tournament)[1] if tournament.season else date.fromtimestamp(tournament.made_at))


def time_in(tournament: HostedTournament | None, day: date | None, database: Database) -> GameTime:
    """For a new game. With no day it is now, or the last second of a season that is over."""
    season = tournament.season if tournament else None
    if season and date.today() < season.first_day:
        raise TournamentError(tr("That is not possible: the season has not begun."))
    if day:
        _check_day_in(tournament, day)
        return FreeTimes(database).on(day)
    if not (tournament and season):
        return GameTime.exactly(time.time())
    end = min(season.closes_at, tournament.stopped_at or inf)
    return GameTime.exactly(min(time.time(), end - 1 / (tournament.edition + 1)))  # No two get the same time.


def moved_in(tournament: HostedTournament | None, day: date, game_id: str, database: Database) -> list[Statement]:
    if statements := moved_to(day, game_id, database):
        _check_day_in(tournament, day, game_id)
    return statements


def corrected_on(
    day: date | None, was: FinishedGame, now: Scoresheet, tournament: HostedTournament | None, database: Database
) -> list[Statement]:
    """If only its date is new, a game that was refereed is not marked as typed."""
    moving = moved_in(tournament, day, was.id, database) if day else []
    return moving if moving and now.result.pairs == was.pairs else [*was.overruled_by(now), *moving]


def _check_day_in(tournament: HostedTournament | None, day: date, game_id: str | None = None) -> None:
    check_day(day)
    first, last = days_of(tournament, game_id)
    if not first <= day <= last:
        outside = tr("{day} is outside the season. Choose a day from {first_day} to {last_day}.")
        raise Refused(outside.format(day=dates.day(day), first_day=dates.day(first), last_day=dates.day(last)))
