"""The summary of one day in a group: who came, who did best, and what stood out."""

from collections.abc import Iterator, Sequence
from datetime import date
from sqlite3 import Row

from companion.groups.store import Group, Groups
from companion.history.group_figures import SEATS, TOTALS, games_between, rating_before, recall_in, with_places
from companion.history.ratings import bring_ratings_up_to_date
from companion.storage.database import Database
from i18n import tr
from referee.forms import Json
from referee.kind import Capability
from referee.registry import kinds_with
from tournaments.fixtures import DIGITS
from tournaments.ratings import Rating

FEWEST_PAIRS_FOR_A_RECORD = 2

_MEMBERS_ON_A_DAY = "SELECT player FROM group_members WHERE group_id = ? AND (last_day IS NULL OR last_day >= ?)"


def afternoon_summary(database: Database, group: Group, day: date) -> Json:
    """Guests are in it like anyone else. Everyone has had the same afternoon, so places go by total points."""
    bring_ratings_up_to_date(database)
    games, values = games_between(group, day, day)
    seats = database.select(f"SELECT results.* FROM {SEATS} WHERE {games} ORDER BY played_at, game, seat", *values)
    by_player = f"SELECT {TOTALS} FROM {SEATS} WHERE {games} AND results.player IS NOT NULL GROUP BY results.player"
    totals = {row["player"]: dict(row) for row in database.select(by_player, *values)}
    members = database.select(_MEMBERS_ON_A_DAY, group.id, day.isoformat())
    guests = totals.keys() - {key for [key] in members}

    players = []
    for key, played in totals.items():
        player = {figure: played[figure] for figure in ("name", "games", "contests", "wins")}
        player |= {"points": round(played["points"], DIGITS), "is_guest": key in guests}
        if group.shows_ratings:
            player |= {"recall": recall_in(played), "rating_change": _rating_change(database, key, seats)}
        players.append(player)
    rows = with_places(players, lambda player: (player["contests"] > 0, player["points"]))
    came = Groups(database).attendance(group.id, day)
    return {
        "day": day,
        "games": len({seat["game"] for seat in seats}),
        "pairs": sum({(seat["game"], seat["side"]): seat["pairs"] for seat in seats if _is_face_down(seat)}.values()),
        "rows": rows,
        "leaders": [row["name"] for row in rows if row["place"] == 1 and row["points"]],
        "onlookers": [name for name in came if name.casefold() not in totals],
        "highlights": list(_highlights([seat for seat in seats if seat["player"] and _is_face_down(seat)])),
    }


def _is_face_down(seat: Row) -> bool:
    return seat["kind"] in kinds_with(Capability.FACE_DOWN)


def _rating_change(database: Database, key: str, seats: Sequence[Row]) -> float | None:
    """From these games alone, whatever else was played between them."""
    rated = [seat for seat in seats if seat["player"] == key and seat["is_rated"] and seat["mu"] is not None]
    changes = [seat["mu"] - (rating_before(database, key, seat["played_at"]) or Rating().mu) for seat in rated]
    return sum(changes) if changes else None


def _highlights(seats: Sequence[Row]) -> Iterator[Json]:
    """The day's records, each with all who share it. A team's pairs are nobody's own."""
    records = (
        (tr("Most pairs in a game"), "pairs", [seat for seat in seats if seat["side"] == seat["name"]]),
        (tr("Most pairs in a row"), "longest_run", seats),
    )
    for title, figure, among in records:
        if (best := max((seat[figure] for seat in among), default=0)) >= FEWEST_PAIRS_FOR_A_RECORD:
            holders = {seat["player"]: seat["name"] for seat in among if seat[figure] == best}
            yield {"title": title, "count": best, "players": list(holders.values())}
