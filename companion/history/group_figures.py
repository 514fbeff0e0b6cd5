"""What a group's games add up to: its players' totals, and each month's standings and champions.

Each player has their own side's points, so a game in teams counts for everyone in it.
"""

from calendar import monthrange
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from itertools import groupby
from operator import itemgetter
from sqlite3 import Row

from companion.groups.counting import DAY_OF_GAME, all_of, games_of_group, is_member, played_between
from companion.groups.store import Group
from companion.history.ratings import bring_ratings_up_to_date
from companion.storage.database import Database, Statement
from referee.forms import Json
from tournaments.fixtures import DIGITS
from tournaments.standings import games_for_a_place

# CROSS JOIN keeps SQLite to this order, in which it decides once for each game whether it counts.
SEATS = """
    games INDEXED BY games_by_day CROSS JOIN results ON results.played_at = games.started_at AND results.game = games.id
"""
TOTALS = """
    results.player, results.name, max(results.played_at), count(*) AS games, count(points) AS contests,
    count(*) FILTER (WHERE points = 1) AS wins, total(points) AS points,
    sum(remembered) AS remembered, sum(missed) AS missed
"""
_MONTHS = f"""
    SELECT substr({DAY_OF_GAME}, 1, 7) AS month, results.player, results.name, max(results.played_at),
        count(*) AS games, sum(points = 1) AS wins, sum(points) AS points
    FROM {SEATS} WHERE {{games}} AND points IS NOT NULL AND {is_member("?", "results.player")}
    GROUP BY month, results.player ORDER BY month DESC, results.player
"""
_RATING = "SELECT mu FROM results WHERE player = ? AND played_at < ? AND is_rated ORDER BY played_at DESC LIMIT 1"
_TOURNAMENTS = """
    SELECT tournament FROM games WHERE tournament IS NOT NULL AND fixture IS NOT NULL
    AND EXISTS (SELECT 1 FROM results WHERE game = games.id) GROUP BY tournament HAVING min({games})
"""
_NO_GAMES = {"games": 0, "wins": 0, "remembered": 0, "missed": 0}


class GroupFigures:
    def __init__(self, database: Database) -> None:
        self._database, self._select = database, database.select

    def players(self, group: Group) -> list[Json]:
        """Its members, the highest rating first. In a group that does without ratings, they go by name."""
        games, values = games_of_group(group.id)
        rows = self._select(f"SELECT {TOTALS} FROM {SEATS} WHERE {games} GROUP BY results.player", *values)
        totals = {row["player"]: dict(row) for row in rows}
        bring_ratings_up_to_date(self._database)
        players = []
        for key, name in group.members.items():
            played = totals.get(key, _NO_GAMES)
            player = {"name": name, "games": played["games"], "wins": played["wins"]}
            if group.shows_ratings:
                player |= {"rating": rating_before(self._database, key), "recall": recall_in(played)}
            players.append(player)
        return sorted(players, key=lambda player: (player.get("rating") is None, -(player.get("rating") or 0)))

    def month(self, group: Group, day: date) -> Json:
        """The standings of the month that a day is in."""
        first_day, last_day = day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
        return next(iter(self._months(group, first_day, last_day)), _standings_of_month(first_day, []))

    def year(self, group: Group, year: int) -> list[Json]:
        """The standings of each month that had a contest, the latest first."""
        return self._months(group, date(year, 1, 1), date(year, 12, 31))

    def latest_contest(self, group: Group, last_day: date) -> date | None:
        """The day of the latest game, up to that one, that bears on a month's standings."""
        games, values = games_between(group, date.min, last_day)
        by_a_member = f"points IS NOT NULL AND {is_member('?', 'results.player')}"
        latest = f"SELECT {DAY_OF_GAME} FROM {SEATS} WHERE {games} AND {by_a_member} ORDER BY started_at DESC LIMIT 1"
        with self._database.decoding():
            return next((date.fromisoformat(day) for [day] in self._select(latest, *values, group.id)), None)

    def tournaments_played(self, group: Group) -> set[str]:
        """The ids of those whose games all count for it, though they may be older than the group."""
        games, values = games_of_group(group.id)
        return {tournament for [tournament] in self._select(_TOURNAMENTS.format(games=games), *values)}

    def counts_game(self, group: Group, game_id: str) -> bool:
        games, values = games_of_group(group.id)
        return bool(self._select(f"SELECT 1 FROM games WHERE id = ? AND {games}", game_id, *values))

    def _months(self, group: Group, first_day: date, last_day: date) -> list[Json]:
        games, values = games_between(group, first_day, last_day)
        months = groupby(self._select(_MONTHS.format(games=games), *values, group.id), itemgetter("month"))
        return [_standings_of_month(date.fromisoformat(f"{month}-01"), list(rows)) for month, rows in months]


def games_between(group: Group, first_day: date, last_day: date) -> Statement:
    return all_of(played_between(first_day, last_day), games_of_group(group.id))


def rating_before(database: Database, key: str, time_s: float = float("inf")) -> float | None:
    """A player has one rating, from all their games in whatever group."""
    return next((mu for [mu] in database.select(_RATING, key, time_s)), None)


def recall_in(totals: Json) -> float | None:
    chances = totals["remembered"] + totals["missed"]
    return totals["remembered"] / chances if chances else None


def with_places(players: Iterable[Json], merit: Callable[[Json], tuple[float, ...]]) -> list[Json]:
    """The best first. Those of equal merit share a place."""
    placed: list[Json] = []
    for _, level in groupby(sorted(players, key=merit, reverse=True), merit):
        place = len(placed) + 1
        placed += [player | {"place": place} for player in level]
    return placed


def _standings_of_month(first_day: date, totals: Sequence[Row]) -> Json:
    """As in a season, by points per game among those with enough games. If that is level, more points win."""
    needed = games_for_a_place(max((row["games"] for row in totals), default=0))
    players = (
        {figure: row[figure] for figure in ("name", "games", "wins")}
        | {"points": round(row["points"], DIGITS), "points_per_game": round(row["points"] / row["games"], DIGITS)}
        for row in totals
    )
    rows = with_places(players, lambda each: (each["games"] >= needed, each["points_per_game"], each["points"]))
    return {
        "first_day": first_day,
        "is_over": first_day < date.today().replace(day=1),
        "games_needed": needed,
        "rows": rows,
        "leaders": [row["name"] for row in rows if row["place"] == 1 and row["points"]],
    }
