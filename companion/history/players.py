"""What the games add up to for each player."""

from collections.abc import Sequence
from sqlite3 import Row

from companion.history.ratings import bring_ratings_up_to_date
from companion.journal.results import kinds_in_sql
from companion.sets import Sets
from companion.sets.faces import set_name
from companion.storage.database import Database, checked_time
from i18n import joined, tr
from referee.cards import MATCHES, SAME_PICTURE
from referee.errors import Missing
from referee.faces import PLAYING
from referee.forms import Json
from referee.kind import Capability
from referee.names import name_key
from referee.registry import KINDS

CHART_POINTS = 40

_FACE_DOWN = kinds_in_sql(Capability.FACE_DOWN)
_TOTALS = """
    SELECT player, name, max(played_at) AS last_played_at, count(*) AS games, count(points) AS contests,
        count(*) FILTER (WHERE points = 1) AS wins, count(*) FILTER (WHERE won AND points < 1) AS shared_wins,
        sum(remembered) AS remembered, sum(lucky) AS lucky, sum(missed) AS missed
    FROM results WHERE player IS NOT NULL AND player NOT IN former_players
"""
_RATING = "SELECT mu FROM results WHERE player = ? AND is_rated ORDER BY played_at DESC LIMIT 1"
_HEAD_TO_HEAD = """
    SELECT they.name, max(they.played_at), sum(we.merit > they.merit), sum(we.merit = they.merit),
        sum(we.merit < they.merit)
    FROM results AS we JOIN results AS they USING (played_at, game)
    WHERE we.player = ? AND we.points IS NOT NULL AND they.side != we.side AND they.player NOT IN former_players
    GROUP BY they.player ORDER BY count(*) DESC
"""
_BESTS_ALONE = f"""
    SELECT game, kind, on_screen, card_set, cards, grid, match, turns, seconds FROM (
        SELECT *, row_number() OVER (
            PARTITION BY kind, on_screen, card_set, cards, grid, match ORDER BY turns, seconds
        ) AS place FROM solo_games WHERE player = ?
    ) WHERE place = 1 ORDER BY kind NOT IN {_FACE_DOWN}, kind, on_screen, card_set, cards, match
"""
_CHANCES = """
    SELECT played_at, remembered, missed FROM results WHERE player = ? AND remembered + missed ORDER BY played_at
"""

_MATCH_NAMES = {name: match.reason for name, match in MATCHES.items()} | {SAME_PICTURE.name: tr("two decks")}


class Players:
    """A player is a name, whatever its capitals, and is shown as it was last spelt."""

    def __init__(self, database: Database) -> None:
        self._database, self._select = database, database.select

    def every(self) -> list[Json]:
        """The highest rating first."""
        bring_ratings_up_to_date(self._database)
        players = [self._totals(row) for row in self._select(f"{_TOTALS} GROUP BY player")]
        return sorted(players, key=lambda player: (player["rating"] is None, -(player["rating"] or 0)))

    def one(self, name: str) -> Json:
        bring_ratings_up_to_date(self._database)
        key = name_key(name)
        [row] = self._select(f"{_TOTALS} AND player = ?", key)
        if not row["games"]:
            raise Missing(tr("Nobody called {player} has played.", player=name))
        with self._database.decoding():
            bests_alone = [self._described(dict(best)) for best in self._select(_BESTS_ALONE, key)]
        return self._totals(row) | {
            "head_to_head": [
                {"name": other, "won": won, "shared": shared, "lost": lost}
                for other, _, won, shared, lost in self._select(_HEAD_TO_HEAD, key)
            ],
            "longest_run": self._best("longest_run", key),
            "most_pairs": self._best("pairs", key),
            "bests_alone": bests_alone,
            "recall_over_time": _in_stretches(self._select(_CHANCES, key)),
        }

    def is_deleted(self, name: str) -> bool:
        """Such a name still stands in results and standings, but has no page."""
        return bool(self._select("SELECT 1 FROM former_players WHERE key = ?", name_key(name)))

    def _totals(self, row: Row) -> Json:
        with self._database.decoding():
            checked_time(row["last_played_at"])
        rated = self._select(_RATING, row["player"])
        figures = {name: value for name, value in dict(row).items() if name != "player"}
        return figures | {"rating": rated[0][0] if rated else None, "recall": _recall([row])}

    def _described(self, best: Json) -> Json:
        """Such as "4 × 4, Animals, on the screen"."""
        kind, is_playing = KINDS[best["kind"]], best["card_set"] == PLAYING
        parts = [
            *(kind.labels(best["grid"].split(",")) or [best["grid"].replace("x", " × ")]),
            _MATCH_NAMES[best["match"]] if kind.has(Capability.FACE_DOWN) and is_playing else "",
            "" if is_playing or kind.faces else set_name(best["card_set"], Sets(self._database)),
            tr("on the screen") if best["on_screen"] else tr("at the table"),
        ]
        described = {"title": kind.title, "text": joined(parts, ", ")}
        return best | described | {"on_screen": bool(best["on_screen"])}

    def _best(self, figure: str, key: str) -> Json | None:
        on_their_own = f"player = ? AND kind IN {_FACE_DOWN} AND NOT helped AND (side = name OR ? = 'longest_run')"
        [[count, game]] = self._select(f"SELECT max({figure}), game FROM results WHERE {on_their_own}", key, figure)
        return {"count": count, "game": game} if count else None


def _recall(rows: Sequence[Row]) -> float | None:
    """Of the turns at which memory could have made a pair, the share at which it did."""
    remembered, missed = sum(row["remembered"] for row in rows), sum(row["missed"] for row in rows)
    return round(remembered / (remembered + missed), 3) if remembered + missed else None


def _in_stretches(games: Sequence[Row]) -> list[Json]:
    """A point for each game, or for each stretch of games once there are too many to draw."""
    points = min(len(games), CHART_POINTS)
    stretches = [games[len(games) * point // points : len(games) * (point + 1) // points] for point in range(points)]
    return [{"until": each[-1]["played_at"], "games": len(each), "recall": _recall(each)} for each in stretches]
