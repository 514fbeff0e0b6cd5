"""Which games count for a group. It is worked out afresh each time, so it follows any change of a date or a name.

A game fits a group if everyone in it was a member, or a guest that day. If it fits several groups and some of them met
that day, it counts only for those. A game of a tournament that was made for a group is that group's alone.
"""

from calendar import timegm
from datetime import date

from companion.storage.database import Statement

DAY_S = 86_400

DAY_OF_GAME = "date(games.started_at + games.utc_offset_s, 'unixepoch')"
"""The date that it had where it was played."""

GROUP_OF_TOURNAMENT = "iif(json_valid(headline), json_extract(headline, '$.group'), NULL)"


def is_member(group: str, player: str) -> str:
    """A condition on `games`: the player belonged to the group on that day. Both are given as SQL."""
    return f"""EXISTS (
        SELECT 1 FROM group_members AS member WHERE member.group_id = {group} AND member.player = {player}
        AND (member.last_day IS NULL OR member.last_day >= {DAY_OF_GAME})
    )"""


def _fits(group: str) -> str:
    """Null for a game with no result. The computer belongs to every group."""
    came = f"SELECT 1 FROM attendance WHERE day = {DAY_OF_GAME} AND group_id = {group} AND player = seat.player"
    return f"""(
        SELECT min(CASE WHEN {is_member(group, "seat.player")} THEN 1 ELSE EXISTS ({came}) END) FROM results AS seat
        WHERE seat.played_at = games.started_at AND seat.game = games.id AND seat.player IS NOT NULL
    )"""


def _met(group: str) -> str:
    return f"EXISTS (SELECT 1 FROM attendance WHERE day = {DAY_OF_GAME} AND group_id = {group})"


_COUNTS = f"""CASE
    WHEN games.tournament IN (SELECT cup.id FROM tournaments AS cup WHERE {GROUP_OF_TOURNAMENT} = :group)
        THEN EXISTS (SELECT 1 FROM results WHERE results.game = games.id)
    WHEN games.tournament IN (
        SELECT cup.id FROM tournaments AS cup JOIN player_groups AS other ON other.id = {GROUP_OF_TOURNAMENT}
        WHERE other.name IS NOT NULL
    ) THEN 0
    WHEN {_fits(":group")} IS NOT 1 THEN 0
    WHEN {_met(":group")} THEN 1
    ELSE (SELECT counts_every_day FROM player_groups WHERE player_groups.id = :group) AND NOT EXISTS (
        SELECT 1 FROM player_groups AS other
        WHERE other.id != :group AND other.name IS NOT NULL AND {_met("other.id")} AND {_fits("other.id")}
    )
END"""


def games_of_group(group_id: str) -> Statement:
    """A condition on the table `games`."""
    return _COUNTS.replace(":group", "?"), (group_id,) * _COUNTS.count(":group")


def played_between(first_day: date, last_day: date) -> Statement:
    """A condition on `games`. Its first half only lets the index be used: no time zone is a whole day from UTC."""
    since, until = timegm(first_day.timetuple()), timegm(last_day.timetuple()) + DAY_S
    condition = f"games.started_at BETWEEN ? AND ? AND {DAY_OF_GAME} BETWEEN ? AND ?"
    return condition, (since - DAY_S, until + DAY_S, first_day.isoformat(), last_day.isoformat())


def all_of(*conditions: Statement) -> Statement:
    text = " AND ".join(f"({condition})" for condition, _ in conditions)
    return text, tuple(value for _, values in conditions for value in values)
