"""Making and changing groups, and ticking who is here."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from operator import itemgetter
from typing import Annotated

from pydantic import AfterValidator, Field

from companion.groups.counting import GROUP_OF_TOURNAMENT, all_of, games_of_group, played_between
from companion.storage.database import Database, Statement
from companion.storage.request_log import RequestLog
from i18n import tr
from referee.errors import Missing, Refused
from referee.forms import Form, Json, Request, id_from, parse
from referee.names import checked_name

MOST_GROUPS = 30
MOST_IN_A_GROUP = 200

FORGET_DELETED_GROUPS: Statement = (
    f"""DELETE FROM player_groups WHERE name IS NULL AND NOT EXISTS (
        SELECT 1 FROM tournaments
        WHERE {GROUP_OF_TOURNAMENT} = player_groups.id AND json_extract(headline, '$.format') = 'season'
    )""",
    (),
)

_SAVE = """
    INSERT INTO player_groups (id, name, shows_ratings, counts_every_day) VALUES (?1, ?2, ?3, ?4)
    ON CONFLICT (id) DO UPDATE SET name = ?2, shows_ratings = ?3, counts_every_day = ?4
"""
_JOIN = """
    INSERT INTO group_members (group_id, player, name, joined_at) VALUES (?, ?, ?, ?)
    ON CONFLICT (group_id, player) DO UPDATE SET name = excluded.name, last_day = NULL
"""
_CAME = """
    SELECT name, is_here FROM attendance WHERE day = ? AND group_id = ? AND player NOT IN former_players ORDER BY player
"""
_SEATED = """
    SELECT casefold(atom) FROM games, json_tree(iif(json_valid(setup), setup, '[]'), '$.players')
    WHERE key = 'name' AND {games}
"""


def _checked_players(names: tuple[str, ...]) -> tuple[str, ...]:
    """Whoever is named twice is taken once, as first spelt."""
    if len(names) > MOST_IN_A_GROUP:
        raise Refused(tr("A group takes at most {most} players.", most=MOST_IN_A_GROUP))
    spelt: dict[str, str] = {}
    for name in map(checked_name, names):
        spelt.setdefault(name.casefold(), name)
    return tuple(spelt.values())


def _checked_group_name(name: str) -> str:
    return checked_name(name, tr("Give the group a name of 1 to {most} letters, on one line."))


PlayerNames = Annotated[tuple[str, ...], AfterValidator(_checked_players)]
CalendarDay = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2999, 12, 31))]


class GroupChoices(Form):
    name: Annotated[str, AfterValidator(_checked_group_name)]
    members: PlayerNames
    shows_ratings: bool = True
    counts_every_day: bool = True


class NewGroup(GroupChoices, Request):
    pass


class Ticks(Form):
    here: PlayerNames
    day: CalendarDay = Field(default_factory=date.today)


@dataclass(frozen=True)
class Group:
    id: str
    name: str
    shows_ratings: bool
    counts_every_day: bool
    members: Mapping[str, str]
    """Each name by its key, in the order of the keys. Those who have left are not among them."""


class Groups:
    def __init__(self, database: Database, changed: Callable[[], None] = lambda: None) -> None:
        self._database, self._select, self._changed = database, database.select, changed

    @property
    def are_any(self) -> bool:
        return bool(self._database.read("SELECT 1 FROM player_groups WHERE name IS NOT NULL LIMIT 1"))

    def every(self) -> list[Group]:
        """The oldest first."""
        ids = self._select("SELECT id FROM player_groups WHERE name IS NOT NULL ORDER BY rowid")
        return [group for [group_id] in ids if (group := self.find(group_id))]

    def find(self, group_id: str | None) -> Group | None:
        members = "SELECT player, name FROM group_members WHERE group_id = ? AND last_day IS NULL ORDER BY player"
        for row in self._select("SELECT * FROM player_groups WHERE id = ? AND name IS NOT NULL", group_id):
            choices = bool(row["shows_ratings"]), bool(row["counts_every_day"])
            return Group(row["id"], row["name"], *choices, dict(self._select(members, group_id)))
        return None

    def get(self, group_id: str) -> Group:
        if group := self.find(group_id):
            return group
        raise Missing(tr("There is no such group."))

    def create(self, data: object) -> str:
        """Returns its id, which comes from the request's, so that a double tap makes one group."""
        request, requests = parse(NewGroup, data), RequestLog(self._database, "groups")
        group_id = id_from(request.request_id)
        with self._database.transaction():
            if requests.answer_to(request) is None and not self.find(group_id):
                if len(self.every()) >= MOST_GROUPS:
                    raise Refused(tr("There can be at most {most} groups. Delete one first.", most=MOST_GROUPS))
                self._database.write_now([*self._save(group_id, request), *requests.statements_for(request)])
        self._changed()
        return group_id

    def change(self, group_id: str, data: object) -> None:
        choices = parse(GroupChoices, data)
        with self._database.transaction():
            leavers = self.get(group_id).members.keys() - set(map(str.casefold, choices.members))
            self._database.write_now([*self._save(group_id, choices), *self._leave(group_id, leavers)])
        self._changed()

    def delete(self, group_id: str) -> None:
        """Its games and tournaments stay, and its seasons count what they counted."""
        with self._database.transaction():
            self.get(group_id)
            unnamed = "UPDATE player_groups SET name = NULL WHERE id = ?", (group_id,)
            self._database.write_now([unnamed, FORGET_DELETED_GROUPS])
        self._changed()

    def attendance(self, group_id: str, day: date) -> dict[str, bool]:
        """Who came that day, and whether each is still ticked."""
        return {name: bool(is_here) for name, is_here in self._select(_CAME, day.isoformat(), group_id)}

    def register(self, group_id: str, day: date) -> list[Json]:
        """The list to tick: its members, and then that day's guests."""
        members, came = self.get(group_id).members, self.attendance(group_id, day)
        here = {name.casefold() for name, is_here in came.items() if is_here}
        names = {name.casefold(): name for name in came} | dict(members)
        lines = (
            {"name": name, "here": key in here, "guest": key not in members} for key, name in sorted(names.items())
        )
        return sorted(lines, key=itemgetter("guest"))

    def tick(self, group_id: str, data: object) -> list[str]:
        """Returns who is here, as the group spells them. Anyone who is no member is a guest.

        Whoever has played and is then unticked has gone home, and that day's games still count.
        """
        ticks = parse(Ticks, data)
        if ticks.day > date.today():
            raise Refused(tr("That day has not come yet."))
        meeting, (that_day, values) = (ticks.day.isoformat(), group_id), played_between(ticks.day, ticks.day)
        at_the_meeting, seated = "day = ? AND group_id = ?", _SEATED.format(games=that_day)
        arrives = "REPLACE INTO attendance (day, group_id, player, name, is_here) VALUES (?, ?, ?, ?, 1)"
        with self._database.transaction():
            members = self.get(group_id).members
            here = {name.casefold(): members.get(name.casefold(), name) for name in ticks.here}
            self._database.write_now(
                [
                    (f"DELETE FROM attendance WHERE {at_the_meeting} AND player NOT IN ({seated})", meeting + values),
                    (f"UPDATE attendance SET is_here = 0 WHERE {at_the_meeting}", meeting),
                    *((arrives, (*meeting, key, name)) for key, name in here.items()),
                ]
            )
        self._changed()
        return list(here.values())

    def _save(self, group_id: str, choices: GroupChoices) -> Iterator[Statement]:
        if not choices.members:
            raise Refused(tr("A group needs at least one player."))
        if any(other.id != group_id and other.name.casefold() == choices.name.casefold() for other in self.every()):
            raise Refused(tr("There is a group called {name} already. Choose another name.", name=choices.name))
        yield _SAVE, (group_id, choices.name, choices.shows_ratings, choices.counts_every_day)
        for name in choices.members:
            yield _JOIN, (group_id, name.casefold(), name, time.time())

    def _leave(self, group_id: str, players: Iterable[str]) -> Iterator[Statement]:
        """Past games and champions stand. But one who has not played since joining was never really a member."""
        today, member = date.today().isoformat(), "group_id = ? AND player = ?"
        for player in players:
            since_joining = f"player = ? AND updated_at >= (SELECT joined_at FROM group_members WHERE {member})"
            played, values = all_of((since_joining, (player, group_id, player)), games_of_group(group_id))
            if self._select(f"SELECT 1 FROM results JOIN games ON id = game WHERE {played} LIMIT 1", *values):
                yield f"UPDATE group_members SET last_day = ? WHERE {member}", (today, group_id, player)
            else:
                yield f"DELETE FROM group_members WHERE {member}", (group_id, player)
            yield f"UPDATE attendance SET is_here = 0 WHERE day = ? AND {member}", (today, group_id, player)
