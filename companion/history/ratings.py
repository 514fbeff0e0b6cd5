"""Stored ratings. Each result keeps the rating that it left, so only new games are worked out."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, groupby
from operator import itemgetter

from companion.storage.database import Database, Statement
from referee.errors import JournalError
from tournaments.ratings import Rating, after_game


def bring_ratings_up_to_date(database: Database) -> None:
    """If they cannot be stored just now, they are worked out another time."""
    if _first_to_rate(database) is not None:
        with database.transaction(), database.decoding():
            if (since := _first_to_rate(database)) is not None and not database.is_behind:
                statements = list(_rated_from(database, since))
                with suppress(JournalError):
                    database.write_now(statements)


def _first_to_rate(database: Database) -> float | None:
    since: float | None = database.select("SELECT min(played_at) FROM results WHERE mu IS NULL AND is_rated")[0][0]
    return since


def _rated_from(database: Database, since: float) -> Iterator[Statement]:
    rows = database.select("SELECT * FROM results WHERE played_at >= ? AND is_rated ORDER BY played_at, game", since)
    latest = "SELECT mu, sigma FROM results WHERE player = ? AND played_at < ? AND is_rated ORDER BY played_at DESC"
    ratings = {}
    for player in {row["player"] for row in rows}:
        before = database.select(f"{latest} LIMIT 1", player, since)
        ratings[player] = Rating(*before[0]) if before else Rating()

    side = itemgetter("side")
    for _, seats in groupby(rows, itemgetter("game")):
        teams = [list(team) for _, team in groupby(sorted(seats, key=side), side)]
        rated = [{seat["player"]: ratings[seat["player"]] for seat in team} for team in teams]
        ratings |= after_game(rated, [team[0]["merit"] for team in teams])
        for seat in chain(*teams):
            update = "UPDATE results SET mu = ?, sigma = ? WHERE played_at = ? AND game = ? AND seat = ?"
            yield update, (*ratings[seat["player"]], seat["played_at"], seat["game"], seat["seat"])
