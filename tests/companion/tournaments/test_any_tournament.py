"""Whatever happens, nothing acknowledged is lost or doubled, pairings stand, and table, scorebook and export agree.

Each seed mixes results, corrections, arrivals, leavings, games at tables, retries and restarts. What was acknowledged
is kept in a ledger that knows nothing of pairwatch's sums.
"""

import json
from collections import Counter
from contextlib import suppress
from random import Random
from uuid import uuid4

import pytest

from companion.history.export import FileType, Subject
from referee.errors import Refused, Stale
from tests.companion.afternoon import Cup

FORMATS = ["round-robin", "knockout", "swiss", "tables", "season"]
NAMES = ["Ann", "Ben", "Cy", "Dan", "Eve", "Flo", "Gus", "Hal", "Ida", "Kit"]
PAIRS = 4
STEPS = 60
SEEDS = range(3)


class Afternoon:
    def __init__(self, family, form, chance):
        self.family, self.chance, self.form, self.is_season = family, chance, form, form == "season"
        days = {"first_day": "2000-01-01", "last_day": "2999-12-31"} if self.is_season else {}
        best_of = 1 if self.is_season else chance.choice([1, 1, 3])
        self.cup = Cup(family, form, NAMES[: chance.randint(4, 7)], best_of=best_of, third_place=True, **days)
        family.home.open_table()
        self.ledger = {}
        """By game, the pairs that each side was last acknowledged to have found."""
        self.sent = []
        """Each request that was acknowledged, with the table that it went to, if any."""

    def send(self, request, table=None):
        home = self.family.home
        home.table_at(table).act(request) if table else home.tournaments.act(self.cup.id, request)
        self.sent.append((request, table))

    def fixtures(self):
        return [fixture for each in self.cup.view["rounds"] for fixture in each["fixtures"]]

    def due(self):
        """But for a final between sides that are level, which stands only while they are."""
        rounds = [each for each in self.cup.view["rounds"] if each["name"] != "Final" or self.form == "knockout"]
        fixtures = [fixture for each in rounds for fixture in each["fixtures"]]
        return {each["id"]: set(each["sides"]) for each in fixtures if each["state"] in ("due", "playing")}

    def present(self):
        return [entrant["name"] for entrant in self.cup.view["entrants"] if not entrant["left"]]

    def some_pairs(self, sides):
        found = Counter(self.chance.choices(sides, k=PAIRS))
        return {side: found[side] for side in sides}

    def any_of(self, things):
        if not things:
            raise Stale("There is nothing to do that to.")
        return self.chance.choice(things)

    def type_pairs(self, sides, **where):
        pairs, before = self.some_pairs(sides), set(self.ledger)
        self.send(self.cup.request("result", pairs=pairs, **where))
        [game_id] = {game["id"] for game in self.family.home.games.every()} - before
        self.ledger[game_id] = pairs

    # What can happen. Those that return True were previewed, or change who has won, and so may redraw.

    def type_a_result(self):
        if self.is_season:
            self.surely(lambda: self.type_pairs(self.chance.sample(NAMES[:5], 2)))
            return
        fixture = self.any_of([each for each in self.fixtures() if each["state"] == "due"])
        number = len(fixture["games"]) + 1
        self.surely(lambda: self.type_pairs(fixture["playing"], fixture=fixture["id"], number=number))

    def type_a_game_that_was_redrawn(self):
        pairing = self.any_of(self.cup.view["redrawn"])
        self.surely(lambda: self.type_pairs(pairing["sides"], fixture=pairing["id"]))
        return True

    def correct_in_the_scorebook(self):
        game_id = self.any_of(list(self.ledger))
        pairs = self.some_pairs(list(self.ledger[game_id]))
        if self.chance.random() < 0.5:
            request = {"request_id": uuid4().hex, "pairs": pairs}
            self.surely(lambda: self.family.home.editor.correct_game(game_id, request))
        else:
            holding = [each["id"] for each in self.fixtures() if game_id in [game["id"] for game in each["games"]]]
            request = self.cup.request("result", fixture=next(iter(holding), None), game=game_id, pairs=pairs)
            self.surely(lambda: self.send(request))
        self.ledger[game_id] = pairs
        return True

    def arrive(self):
        name = self.any_of([name for name in NAMES if name not in self.present()])
        self.send(self.cup.request("arrive", entrant={"name": name}))
        return True

    def leave(self):
        had_begun = any(each["games"] or each["table"] for each in self.fixtures())
        self.send(self.cup.request("withdraw", side=self.any_of(self.present())))
        return not had_begun

    def forfeit(self):
        fixture = self.any_of([each for each in self.fixtures() if each["state"] == "due"])
        self.send(self.cup.request("forfeit", fixture=fixture["id"], sides=fixture["sides"][:1]))
        return True

    def finish_and_play_on(self):
        if not self.cup.view["finalists"]:
            self.send(self.cup.request("finish"))
        if self.cup.view["finalists"]:
            points = self.cup.points
            self.surely(lambda: self.send(self.cup.request("final")))
            [final] = [each for each in self.fixtures() if each["id"] in self.cup.view["next"]]
            self.surely(lambda: self.type_pairs(final["playing"], fixture=final["id"]))
            assert self.cup.points == points
        if self.stopped:
            self.check_that_all_agree()
            self.send(self.cup.request("reopen"))

    def begin_at_a_table(self):
        sides = {"sides": self.chance.sample(NAMES[:4], 2)} if self.is_season else {}
        self.send(self.cup.request("play", table=self.chance.choice("12"), by_taps=True, **sides))

    def play_at_a_table(self):
        for _ in range(self.chance.choice([2, 20, 20])):
            self.act_at(self.table_that_is("playing"), "tap", pair=self.chance.random() < 0.6)

    def correct_at_a_table(self):
        table = self.table_that_is("finished")
        game = table.view()["game"]
        turn, player = self.any_of(game["turns"])["id"], self.chance.choice(game["players"])["name"]
        correction = self.chance.choice([{"kind": "no-turn"}, {"kind": "player", "player": player}]) | {"turn": turn}
        self.act_at(table, "correct", correction=correction)
        return self.form == "knockout"

    def clear_a_table(self):
        self.act_at(self.table_that_is("finished", "playing"), self.chance.choice(["new-game", "new-game", "restart"]))

    def send_again(self):
        before = self.cup.view, [table.view()["game"] for table in self.family.home.tables.values()]
        sent = self.any_of(self.sent)
        self.surely(lambda: self.send(*sent))
        assert (self.cup.view, [table.view()["game"] for table in self.family.home.tables.values()]) == before

    def restart(self):
        before = self.cup.view
        self.family.reopen()
        assert self.cup.view == before

    @property
    def stopped(self):
        return self.cup.view["stopped"]

    def surely(self, work):
        try:
            work()
        except (Refused, Stale) as refusal:
            pytest.fail(f"That must always be possible: {refusal}")

    def table_that_is(self, *phases):
        tables = self.family.home.tables.values()
        return self.any_of([each for each in tables if each.view()["phase"] in phases])

    def act_at(self, table, action, **fields):
        self.family.table = table
        game = self.family.game
        if action == "restart" and game["result"]:
            action = "new-game"
        self.send(self.family.request(action, **fields), table.id)
        if (now := self.family.game) and now["id"] == game["id"]:
            self.ledger.pop(game["id"], None)
            if now["result"]:
                self.ledger[game["id"]] = {player["name"]: player["score"] for player in now["players"]}

    # What must hold.

    def check_that_all_agree(self):
        home, view = self.family.home, self.cup.view
        games = json.loads(home.exporter.export(Subject.GAMES, FileType.JSON, self.cup.id))
        assert {game["id"]: {seat["side"]: seat["pairs"] for seat in game["players"]} for game in games} == self.ledger
        assert {game["id"]: game["record"]["scores"] for game in games} == self.ledger
        for game in games:
            assert game["record"]["winners"] == [seat["name"] for seat in game["players"] if seat["won"]]
        if not self.is_season:
            in_draw = [(game["id"], game["pairs"]) for fixture in self.fixtures() for game in fixture["games"]]
            assert (dict(in_draw), len(in_draw)) == (self.ledger, len(self.ledger))
        for table in home.tables.values():
            if (game := table.view()["game"]) and game["result"]:
                assert {player["name"]: player["score"] for player in game["players"]} == self.ledger[game["id"]]
        rows = json.loads(home.exporter.export(Subject.STANDINGS, FileType.JSON, self.cup.id))
        assert [(row["name"], row["points"]) for row in rows] == list(self.cup.points.items())
        [headline] = home.tournaments.store.headlines()
        assert (headline["over"], headline["winners"]) == (view["over"], view["winners"])

    def check_that_it_can_go_on(self):
        view, tables = self.cup.view, self.family.home.tables.values()
        playing = {table.id for table in tables if table.view()["phase"] == "playing"}
        if not self.is_season:
            assert {fixture["table"] for fixture in self.fixtures()} - {None} <= playing
            assert view["over"] or view["next"] or playing
        if view["format"] != "tables":
            rounds = [each for each in view["rounds"] if each["name"] != "Final"]
            met = [frozenset(one["sides"]) for each in rounds for one in each["fixtures"] if one["state"] == "settled"]
            assert len(met) == len(set(met))


LIKELIHOODS = {
    Afternoon.type_a_result: 5,
    Afternoon.type_a_game_that_was_redrawn: 1,
    Afternoon.correct_in_the_scorebook: 2,
    Afternoon.arrive: 2,
    Afternoon.leave: 1.5,
    Afternoon.forfeit: 0.5,
    Afternoon.finish_and_play_on: 1,
    Afternoon.begin_at_a_table: 4,
    Afternoon.play_at_a_table: 4,
    Afternoon.correct_at_a_table: 2,
    Afternoon.clear_a_table: 1,
    Afternoon.send_again: 3,
    Afternoon.restart: 1,
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("form", FORMATS)
def test_any_afternoon_of_any_tournament(form, seed, family_on_disk):
    chance = Random(f"{form} {seed}")
    afternoon = Afternoon(family_on_disk, form, chance)
    for step in chance.choices(list(LIKELIHOODS), list(LIKELIHOODS.values()), k=STEPS):
        print(step.__name__)
        announced, may_redraw = afternoon.due(), False
        with suppress(Refused, Stale):
            may_redraw = step(afternoon)
        if not may_redraw:
            drawn = {fixture["id"]: set(fixture["sides"]) for fixture in afternoon.fixtures()}
            assert announced.items() <= drawn.items()
        afternoon.check_that_all_agree()
        afternoon.check_that_it_can_go_on()
    assert afternoon.ledger
