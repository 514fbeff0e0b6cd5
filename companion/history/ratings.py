"""Stored ratings. Results keep the ratings that they left, so only the days since a change are worked out.

A player's latest result always holds their present rating.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time
from itertools import groupby
from operator import itemgetter
from sqlite3 import Row

from companion.storage.database import Database, Statement
from referee.errors import JournalError
from tournaments.ratings import Rating, after_game

_SINCE = """
    SELECT played_at, game, seat, player, side, merit, day_only FROM results
    WHERE played_at >= ? AND is_rated ORDER BY played_at, game
"""
_BEFORE = """
    SELECT mu, sigma FROM results WHERE player = ? AND played_at < ? AND is_rated ORDER BY played_at DESC LIMIT 1
"""
_STORE = "UPDATE results SET mu = ?, sigma = ? WHERE played_at = ? AND game = ? AND seat = ?"


def bring_ratings_up_to_date(database: Database) -> None:
    """If they cannot be stored just now, they are worked out another time."""
    if _first_to_rate(database) is not None:
        with database.transaction(), database.decoding():
            if (since := _first_to_rate(database)) is not None and not database.is_behind:
                statements = list(_rated_from(database, since))
                with suppress(JournalError):
                    database.write_now(statements)


def in_rating_order(results: Iterable[Row]) -> list[Sequence[Row]]:
    """Rows of `results`, given by time, as games.

    Those that have only a day come first on that day. Among themselves they go by their scores, never by when they
    were typed, and like results are spread out, so that nobody's wins all come last.
    """
    keyed, seen = [], Counter[object]()
    for (played_at, _), rows in groupby(results, itemgetter("played_at", "game")):
        seats = list(rows)
        if seats[0]["day_only"]:
            midnight = datetime.combine(date.fromtimestamp(played_at), time.min).timestamp()
            merits, players = zip(*sorted((seat["merit"], seat["player"]) for seat in seats), strict=True)
            seen[midnight, merits, players] += 1
            keyed.append(((midnight, seen[midnight, merits, players], merits, players), seats))
        else:
            keyed.append(((played_at, 0, (), ()), seats))
    return [seats for _, seats in sorted(keyed, key=itemgetter(0))]


def _first_to_rate(database: Database) -> float | None:
    since: float | None = database.select("SELECT min(played_at) FROM results WHERE mu IS NULL AND is_rated")[0][0]
    return since


def _rated_from(database: Database, since: float) -> Iterator[Statement]:
    rows = database.select(_SINCE, since)
    ratings = {}
    for player in {row["player"] for row in rows}:
        before = database.select(_BEFORE, player, since)
        ratings[player] = Rating(*before[0]) if before else Rating()

    steps = defaultdict[str, list[Rating]](list)
    for seats in in_rating_order(rows):
        teams, merits = defaultdict[str, dict[str, Rating]](dict), {}
        for _, _, _, player, side, merit, _ in seats:
            teams[side][player], merits[side] = ratings[player], merit
        for player, rating in after_game(list(teams.values()), list(merits.values())).items():
            ratings[player] = rating
            steps[player].append(rating)

    # Within a day the two orders may differ, so a player's nth result gets their nth rating.
    in_turn = {player: iter(each) for player, each in steps.items()}
    for played_at, game, seat, player, *_ in rows:
        yield _STORE, (*next(in_turn[player]), played_at, game, seat)
