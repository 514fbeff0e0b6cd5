"""Any change to any tournament: its preview is never blank, changes nothing, and tells every difference.

The differences are found here from the public views alone, before and after the change is really made.
"""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from operator import itemgetter
from random import Random
from uuid import uuid4

import pytest

from i18n.dates import day
from referee.errors import Missing, Refused, Stale
from tests.companion.afternoon import Cup

FORMATS = ["round-robin", "knockout", "swiss", "tables", "season"]
NAMES = ["Ann", "Ben", "Cy", "Dan", "Eve", "Flo", "Gus", "Hal", "Ida", "Kit"]
SEASON = {"first_day": "2020-01-01", "last_day": "2999-12-31"}
STEPS = 60
SEEDS = range(2)


class Evening:
    """A tournament, and a season that counts its games too."""

    def __init__(self, family, form, chance):
        self.family, self.home, self.chance, self.is_season = family, family.home, chance, form == "season"
        terms = SEASON if self.is_season else {"best_of": chance.choice([1, 1, 3]), "third_place": True}
        self.cup = Cup(family, form, NAMES[: chance.randint(3, 7)], **terms)
        self.season = Cup(family, "season", name="Year", **SEASON)

    def any_of(self, things):
        if not things:
            raise Stale("There is nothing to do that to.")
        return self.chance.choice(things)

    def some_pairs(self, sides):
        found = Counter(self.chance.choices(sides, k=4))
        return {side: found[side] for side in sides}

    def a_fixture(self, *states):
        return self.any_of([each for each in fixtures_in(self.cup.view) if each["state"] in states])

    def a_game(self):
        return self.any_of(sorted(self.home.games.every(), key=lambda game: game["played_at"]))

    def a_player(self):
        return self.any_of([entrant["name"] for entrant in self.cup.view["entrants"]])

    def in_the_cup(self, action, **fields):
        request = self.cup.request(action, **fields)

        def preview():
            told = self.home.tournaments.preview(self.cup.id, request)
            return told | {"tournaments": [*told["tournaments"], told | {"id": self.cup.id}]}

        return preview, lambda: self.home.tournaments.act(self.cup.id, request)

    def in_the_history(self, make, action, **fields):
        return lambda: self.home.previews.of({"action": action, **fields}), make

    # Each change gives a way to preview it, and a way to make it.

    def type_a_result(self):
        if self.is_season and not self.cup.view["final_due"]:
            return self.in_the_cup("result", pairs=self.some_pairs(self.chance.sample(NAMES[:5], 2)))
        redrawn = self.cup.view["redrawn"] if self.chance.random() < 0.1 else []
        fixture = self.any_of(redrawn) if redrawn else self.a_fixture("due")
        sides = fixture.get("playing", fixture["sides"])
        return self.in_the_cup("result", fixture=fixture["id"], pairs=self.some_pairs(sides))

    def amend(self):
        fixture = self.a_fixture("settled", "playing", "due", "set-aside")
        game = self.any_of(fixture["games"])
        pairs = self.some_pairs(list(game["pairs"]))
        return self.in_the_cup("result", fixture=fixture["id"], game=game["id"], pairs=pairs)

    def forfeit(self):
        fixture = self.a_fixture("due", "settled")
        return self.in_the_cup("forfeit", fixture=fixture["id"], sides=fixture["sides"][: self.chance.randint(0, 1)])

    def arrive(self):
        return self.in_the_cup("arrive", entrant={"name": self.chance.choice(NAMES)})

    def withdraw(self):
        return self.in_the_cup("withdraw", side=self.a_player())

    def end_or_go_on(self):
        view = self.cup.view
        if view["finalists"] or view["final_due"]:
            return self.in_the_cup(self.chance.choice(["final", "final", "tie-break"]))
        return self.in_the_cup("reopen" if view["stopped"] else "finish")

    def reopen(self):
        return self.in_the_cup("reopen")

    def rename_an_entrant(self):
        return self.in_the_cup("rename", side=self.a_player(), name=self.chance.choice(NAMES))

    def correct_in_the_history(self):
        game = self.a_game()
        pairs = self.some_pairs([seat["side"] for seat in game["players"]])
        request = {"request_id": uuid4().hex, "pairs": pairs}
        correct = self.home.editor.correct_game
        return self.in_the_history(lambda: correct(game["id"], request), "correct-game", id=game["id"], pairs=pairs)

    def change_a_date(self):
        game, days = self.a_game()["id"], self.chance.choice([3, 5000])
        new = {"played_on": str(date.today() - timedelta(days))}
        return self.in_the_history(lambda: self.home.typed_in.change_date(game, new), "change-date", id=game, **new)

    def delete_a_game(self):
        game = self.a_game()["id"]
        return self.in_the_history(lambda: self.home.editor.delete_game(game), "delete-game", id=game)

    def delete_a_player(self):
        name = self.a_player()
        return self.in_the_history(lambda: self.home.editor.delete_player(name), "delete-player", player=name)

    def rename_or_merge(self):
        merge = self.chance.random() < 0.7
        old, new = self.a_player(), self.a_player() if merge else f"Zoë {self.chance.randrange(99)}"
        rename, fields = self.home.editor.rename_player, {"player": old, "name": new, "merge": merge}
        return self.in_the_history(lambda: rename(old, new, merge=merge), "rename-player", **fields)

    def use_the_table(self):
        """This has no preview. It leaves a game in play for the next changes to fall on."""
        if self.family.view["phase"] != "playing":
            self.cup.act("play", table="1", by_taps=True)
        elif self.family.game["set_aside"]:
            self.family.act(self.chance.choice(["play-as-friendly", "new-game"]))
        else:
            self.family.tap(*[True] * 4)
        raise Stale("There is nothing to preview.")

    def stored(self):
        tables = self.home.database.select("SELECT name FROM sqlite_schema WHERE type = 'table'")
        rows = {name: list(map(tuple, self.home.database.select(f"SELECT * FROM {name}"))) for [name] in tables}
        return rows, self.family.view, self.cup.view, self.home.changes.count

    def seen(self):
        """Each tournament's view, with its games."""
        games = {game["id"]: game for game in self.home.games.every() if game["finished"]}
        seen = {}
        for view in self.cup.view, self.season.view:
            counts = {game["id"]: game["counts"] for fixture in fixtures_in(view) for game in fixture["games"]}
            if view["days"]:
                condition, values = self.home.tournaments.store.get(view["id"]).season_games
                ours = self.home.database.select(f"SELECT id FROM games WHERE {condition}", *values)
                counts |= {game: True for [game] in ours if game in games}
            seen[view["id"]] = view | {"games": {game: games[game] | {"counts": counts[game]} for game in counts}}
        return seen


LIKELIHOODS = {
    Evening.type_a_result: 10,
    Evening.use_the_table: 3,
    Evening.amend: 4,
    Evening.forfeit: 1,
    Evening.arrive: 3,
    Evening.withdraw: 2,
    Evening.end_or_go_on: 1.5,
    Evening.reopen: 2,
    Evening.rename_an_entrant: 1,
    Evening.correct_in_the_history: 2,
    Evening.change_a_date: 1,
    Evening.delete_a_game: 1,
    Evening.delete_a_player: 0.4,
    Evening.rename_or_merge: 2,
}


def fixtures_in(view):
    return [
        fixture | {"round": each["number"], "round_name": each["name"]}
        for each in view["rounds"]
        for fixture in each["fixtures"]
    ]


@dataclass(frozen=True)
class Fact:
    """`comes` and `goes` match the start of the sentences that may tell of it, and these must name all of `about`."""

    comes: str
    goes: str
    key: tuple = ()
    about: tuple = field(default=(), compare=False)


def facts_in(view, names):
    def fact(comes, goes, *sides, unnamed=()):
        now_called = tuple(sorted(names.get(side, side) for side in sides))
        return Fact(comes, goes, now_called, tuple(names.get(side, side) for side in sides if side not in unnamed))

    present = [each["name"] for each in view["entrants"] if not (each["left"] or view["days"])]
    yield from (fact("Joining", "Leaving|No longer entered|Two entries", side) for side in present)
    yield from (fact("The winner|.* share the win", "No longer champion", side) for side in view["winners"])
    if view["over"]:
        yield fact("The tournament ends", "The tournament goes on")
    if view["final_offered"]:
        offer, sides = ".* can play a final", view["finalists"]
        yield fact(
            offer,
            f"There will be no final|To be played.*the final|{offer}",
            *view["finalists"],
            unnamed=view["finalists"],
        )
    for fixture in fixtures_in(view):
        sides, state, forfeited = fixture["sides"], fixture["state"], fixture["forfeited"]
        if state == "due" and not view["over"] and (fixture["round_name"] == "Final" or not view["stopped"]):
            ends = "No longer to be|Added|Won without playing|Counting again|The result of"
            yield fact("To be played", ends, *sides, unnamed=set(sides) - set(fixture["playing"]))
        if state == "bye" and not forfeited:
            yield fact("A bye", "No longer a bye", *sides, f"round {fixture['round']}")
        if forfeited and state != "set-aside":
            yield fact("Won without playing|The others play on", "No longer given up|Won without playing", *sides)


def changes_of_games(before, after):
    """For each, the start of a sentence, and what that must name."""
    for identity in before.keys() | after.keys():
        was, now = before.get(identity), after.get(identity)
        if now is None:
            yield "Taken out", *sides_in(was), score_of(was)
        elif was is None:
            yield "Added" if now["counts"] else "Kept in the history", *sides_in(now), score_of(now)
        else:
            changes = [
                (score_of, ("The result of", *sides_in(now), f"from {score_of(was)} to {score_of(now)}")),
                (day_of, ("The date of", f"from {day_of(was)} to {day_of(now)}")),
                (itemgetter("counts"), ("Counting again" if now["counts"] else "Kept in the history", *sides_in(now))),
                (sides_in, (".* becomes", *set(sides_in(was)) ^ set(sides_in(now)))),
            ]
            yield from (told for part, told in changes if part(was) != part(now))


def changes_of_standings(before, after, names):
    rows = {row["name"]: row for row in before["rows"]}
    rows = {new: rows[old] for old, new in names.items() if old in rows} | rows
    for row in after["rows"]:
        for figure, start in ("points", "Points change"), ("place", "Places change"):
            if (was := rows.get(row["name"], row | {"points": 0})[figure]) != row[figure]:
                yield start, f"{row['name']} from {round(was, 2):g} to {round(row[figure], 2):g}"


def sides_in(game):
    return [seat["side"] for seat in game["players"]]


def day_of(game):
    return day(date.fromisoformat(game["played_on"]))


def score_of(game):
    return "\N{EN DASH}".join(str(seat["pairs"]) for seat in game["players"])


def check_all_is_told(before, after, sentences):
    names = dict(found.groups() for each in sentences if (found := re.fullmatch(r"(.+) becomes (.+)\.", each)))
    were, are = Counter(facts_in(before, names)), Counter(facts_in(after, {}))
    for start, *about in (
        *((fact.comes, *fact.about) for fact in are - were),
        *((fact.goes, *fact.about) for fact in were - are),
        *changes_of_games(before["games"], after["games"]),
        *changes_of_standings(before["standings"], after["standings"], names),
    ):
        told = [each for each in sentences if re.match(start, each)]
        is_told = any(all(re.search(rf"\b{re.escape(part)}\b", each) for part in about) for each in told)
        assert is_told, f"Nothing says: {start} {about}, in {sentences}"
    if sentences in ([], ["Nothing in this tournament changes."]):
        for part in "entrants", "rounds", "standings", "winners", "final_offered", "over":
            assert before[part] == after[part]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("form", FORMATS)
def test_a_preview_is_never_blank_changes_nothing_and_tells_every_difference(form, seed, family):
    chance = Random(f"{form} {seed}")
    evening, changes_made = Evening(family, form, chance), 0
    for choose in chance.choices(list(LIKELIHOODS), list(LIKELIHOODS.values()), k=STEPS):
        print(choose.__name__)
        with suppress(Stale, Refused):
            changes_made += try_out(evening, *choose(evening))
    assert changes_made > STEPS / 6


def try_out(evening, preview, make):
    stored, before, was_set_aside = evening.stored(), evening.seen(), is_set_aside(evening.family)
    try:
        told = preview()
    except (Refused, Stale, Missing) as refusal:
        with pytest.raises(type(refusal), match=re.escape(str(refusal))):
            make()
        assert evening.stored()[:3] == stored[:3]
        return False
    assert told["consequences"] or (told["tournaments"] and all(each["consequences"] for each in told["tournaments"]))
    assert evening.stored() == stored

    try:
        make()
    except (Refused, Stale) as refusal:
        pytest.fail(f"The preview did not say: {refusal}")
    previews = {each["id"]: each for each in told["tournaments"]}
    for identity, after in evening.seen().items():
        shown = previews.get(identity, {"consequences": [], "standings": before[identity]["standings"]})
        check_all_is_told(before[identity], after, shown["consequences"])
        assert shown["standings"] == after["standings"]
    said = " ".join(previews.get(evening.cup.id, {}).get("consequences", ()))
    assert ("at table 1, will no longer count" in said) == (is_set_aside(evening.family) and not was_set_aside)
    assert ("at table 1, will count again" in said) == (was_set_aside and not is_set_aside(evening.family))
    return True


def is_set_aside(family):
    return family.view["phase"] == "playing" and bool(family.game["set_aside"])
