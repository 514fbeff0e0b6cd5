"""The days on which a tournament's games can have been played. Only a season limits them."""

import time
from datetime import date
from math import inf

from companion.journal.dates import FIRST_DAY, FreeTimes, GameTime, check_day, moved_to
from companion.journal.typed_results import FinishedGame
from companion.storage.database import Database, Statement
from companion.tournaments.tournament import HostedTournament
from i18n import tr
from referee.errors import Refused
from tournaments import Scoresheet, TournamentError


def days_of(tournament: HostedTournament | None) -> tuple[date, date]:
    """The first and the last, so far."""
    if tournament is None or tournament.season is None:
        return FIRST_DAY, date.today()
    until = date.fromtimestamp(tournament.stopped_at or time.time())
    return tournament.season.first_day, min(tournament.season.last_day, until)


def time_in(tournament: HostedTournament, day: date | None, database: Database) -> GameTime:
    """For a new game. With no day it is now, or the last second of a season that is over."""
    season = tournament.season
    if season and date.today() < season.first_day:
        raise TournamentError(tr("That cannot be: the season has not begun."))
    if day:
        _check_day_in(tournament, day)
        return FreeTimes(database).on(day)
    end = min(season.closes_at, tournament.stopped_at or inf) if season else inf
    return GameTime.exactly(min(time.time(), end - 1 / (tournament.edition + 1)))  # No two get the same time.


def moved_in(tournament: HostedTournament | None, day: date, game_id: str, database: Database) -> list[Statement]:
    if statements := moved_to(day, game_id, database):
        _check_day_in(tournament, day)
    return statements


def corrected_on(
    day: date | None, was: FinishedGame, now: Scoresheet, tournament: HostedTournament | None, database: Database
) -> list[Statement]:
    """If only its date is new, a game that was refereed is not marked as typed."""
    moving = moved_in(tournament, day, was.id, database) if day else []
    return moving if moving and now.result.pairs == was.pairs else [*was.overruled_by(now), *moving]


def _check_day_in(tournament: HostedTournament | None, day: date) -> None:
    check_day(day)
    first, last = days_of(tournament)
    if not first <= day <= last:
        outside = tr("{day} is outside the season. Choose a day from {first_day} to {last_day}.")
        raise Refused(outside.format(day=day.isoformat(), first_day=first.isoformat(), last_day=last.isoformat()))
