"""Short ways to play whole games, and to run a tournament, in a scripted family."""

from datetime import date
from uuid import uuid4

from companion.groups.counting import games_of_group
from companion.history.afternoon import afternoon_summary
from companion.history.group_figures import GroupFigures
from tests.referee.stories import miss, pair

FILMED_GAME = (
    miss(A1="7D", B1="9S"),
    miss(C1="7H", D1="2S"),
    pair(A1="7D", C1="7H"),
    pair(A2="3S", B2="3C"),
    pair(C2="9C", B1="9S"),
    pair(D2="2C", D1="2S"),
)
"""The starter finds all four pairs: two remembered, one by luck, and the last. The second turn misses a chance."""


def film_a_game(family, *names):
    family.deal([{"name": name} for name in names])
    family.show(*FILMED_GAME)
    return family.game["id"]


def tap_a_game(family, **pairs):
    """Each player in turn finds so many pairs."""
    family.act("start", players=[{"name": name} for name in pairs], cards=2 * sum(pairs.values()), by_taps=True)
    for found in pairs.values():
        family.tap(*[True] * found)
        if not family.game["result"]:
            family.tap(False)
    return family.game["id"]


class Club:
    """A group. Its members are given as one string, parted by spaces."""

    def __init__(self, family, members, name="Club", **choices):
        self._home, self._choices = family.home, {"name": name, "members": members.split(), **choices}
        self.id = self._home.groups.create({"request_id": uuid4().hex, **self._choices})
        self._figures = GroupFigures(self._home.database)

    @property
    def group(self):
        return self._home.groups.get(self.id)

    @property
    def games(self):
        return {game["id"] for game in self._home.games.latest_among(games_of_group(self.id))["games"]}

    @property
    def players(self):
        return {player["name"]: player for player in self._figures.players(self.group)}

    def champions(self, year):
        return {month["first_day"].month: month["leaders"] for month in self._figures.year(self.group, year)}

    def summary(self, day=None):
        return afternoon_summary(self._home.database, self.group, day or date.today())

    def tick(self, here, day=None):
        self._home.groups.tick(self.id, {"here": here.split(), "day": day or date.today()})

    def have(self, members):
        self._home.groups.change(self.id, self._choices | {"members": members.split()})


class Cup:
    def __init__(self, family, form, names=(), **terms):
        entrants = [{"name": name} if isinstance(name, str) else name for name in names]
        terms = {"name": "Cup", "seeded": True, "rules": {"cards": 8}} | terms
        self._family = family
        self.id = self._organiser.create({"request_id": uuid4().hex, "format": form, "entrants": entrants, **terms})

    @classmethod
    def called(cls, name, family):
        """One that is there already."""
        cup = cls.__new__(cls)
        cup._family, cup.id = family, family.home.tournaments.store.id_of(name)
        return cup

    @property
    def _organiser(self):
        return self._family.home.tournaments

    @property
    def view(self):
        return self._organiser.view(self.id)

    @property
    def points(self):
        return {row["name"]: row["points"] for row in self.view["standings"]["rows"]}

    def between(self, *sides):
        fixtures = [fixture for each in self.view["rounds"] for fixture in each["fixtures"]]
        return next(fixture for fixture in fixtures if set(fixture["sides"]) == set(sides))

    def request(self, action, **fields):
        edition = {} if action == "play" else {"edition": self.view["edition"]}
        return {"action": action, "request_id": uuid4().hex, **edition, **fields}

    def act(self, action, **fields):
        self._organiser.act(self.id, self.request(action, **fields))

    def preview(self, action, **fields):
        return self._organiser.preview(self.id, self.request(action, **fields))["consequences"]

    def type_in(self, **pairs):
        self.act("result", fixture=self.between(*pairs)["id"], pairs=pairs)

    def correction(self, **pairs):
        fixture = self.between(*pairs)
        return {"fixture": fixture["id"], "game": fixture["games"][-1]["id"], "pairs": pairs}
