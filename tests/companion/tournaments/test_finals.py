"""A season's final, who can have one, and the day on which a tournament was won."""

import json
from datetime import date
from uuid import uuid4

import pytest

from companion.history.export import FileType, Subject
from referee.errors import Refused
from tests.companion.afternoon import Cup


@pytest.fixture
def spring(family):
    """A season that has closed, in which Ann and Ben won a game each, and Ann found more pairs."""
    season = Cup(family, "season", first_day="2020-03-01", last_day="2020-05-31")
    season.act("result", pairs={"Ann": 4, "Ben": 0}, played_on="2020-03-05")
    season.act("result", pairs={"Ann": 1, "Ben": 3}, played_on="2020-04-05")
    return season


def type_the_final(cup, played_on=None, **pairs):
    cup.act("final")
    cup.act("result", fixture=cup.view["next"][0], pairs=pairs, played_on=played_on)


def outcome(cup, family):
    view, [headline] = cup.view, family.home.tournaments.store.headlines()
    assert (headline["over"], headline["winners"]) == (view["over"], view["winners"])
    return view["winners"], view["standings"]["rows"][0]["decided_by"], view["won_on"]


def test_until_a_final_is_agreed_a_program_sees_the_winner_by_tie_break(spring, family):
    assert (outcome(spring, family), spring.view["final_offered"]) == ((["Ann"], "pairs", "2020-05-31"), True)
    spring.act("tie-break")
    assert (outcome(spring, family), spring.view["final_offered"]) == ((["Ann"], "pairs", "2020-05-31"), False)


@pytest.mark.parametrize("day", ["2020-05-31", "2020-06-02"])
def test_a_seasons_final_brings_no_points_even_within_its_days(spring, family, day):
    type_the_final(spring, day, Ann=1, Ben=3)
    assert (outcome(spring, family), spring.points) == ((["Ben"], "final", day), {"Ann": 1, "Ben": 1})
    assert len(json.loads(family.home.exporter.export(Subject.GAMES, FileType.JSON, spring.id))) == 3


def test_a_seasons_final_is_played_at_a_table(spring, family):
    spring.act("final")
    spring.act("play", table="1", by_taps=True)
    assert outcome(spring, family)[0] == []
    family.tap(False, True, True, True, True)
    assert outcome(spring, family) == (["Ben"], "final", date.today().isoformat())


def test_a_correction_in_the_history_sets_a_seasons_final_aside_and_brings_it_back(spring, family):
    type_the_final(spring, "2020-06-02", Ann=1, Ben=3)
    final, second, _ = (game["id"] for game in family.home.games.latest()["games"])
    family.home.editor.correct_game(second, {"request_id": uuid4().hex, "pairs": {"Ann": 3, "Ben": 1}})
    assert (outcome(spring, family), family.home.games.one(final)["counts"]) == ((["Ann"], None, "2020-05-31"), False)
    spring.act("result", game=second, pairs={"Ann": 1, "Ben": 3})
    assert outcome(spring, family) == (["Ben"], "final", "2020-06-02")


def test_a_seasons_final_follows_a_new_name_and_a_new_date(spring, family):
    type_the_final(spring, Ann=1, Ben=3)
    family.home.editor.rename_player("Ben", "Benny")
    family.home.typed_in.change_date(family.home.games.latest()["games"][0]["id"], {"played_on": "2020-07-01"})
    assert outcome(spring, family) == (["Benny"], "final", "2020-07-01")


def test_a_season_that_is_still_running_has_no_final(family):
    season = Cup(family, "season", first_day="2000-01-01", last_day="2999-12-31")
    season.act("result", pairs={"Ann": 2, "Ben": 2})
    for action in "final", "tie-break":
        with pytest.raises(Refused, match="level on points"):
            season.act(action)


@pytest.mark.parametrize(("team_size", "finalists"), [(2, 5), (3, 0)])
def test_five_who_are_level_have_a_final_if_one_table_seats_them(family, team_size, finalists):
    teams = [{"name": team, "members": [f"{team}{number}" for number in range(team_size)]} for team in "ABCDE"]
    cup = Cup(family, "round-robin", teams)
    for fixture in (each for one in cup.view["rounds"] for each in one["fixtures"]):
        cup.type_in(**dict.fromkeys(fixture["sides"], 2))
    assert len(cup.view["finalists"]) == finalists
    assert ("one table cannot seat" in (cup.view["why_no_final"] or "")) == (finalists == 0)


def test_there_is_no_final_with_one_who_has_left_and_the_page_says_so(family):
    cup = Cup(family, "round-robin", "ABC")
    cup.type_in(A=2, B=2)
    cup.type_in(A=3, C=1)
    cup.act("withdraw", side="A")
    assert cup.view["why_no_final"] is None
    cup.type_in(B=3, C=1)
    assert (cup.view["finalists"], "has left" in cup.view["why_no_final"]) == ([], True)


def test_a_knockout_is_won_on_the_day_of_its_final_whenever_the_rest_was_typed_or_played(family):
    cup = Cup(family, "knockout", "ABCD", third_place=True)
    for winner, loser, day in ("A", "D", 1), ("B", "C", 2), ("A", "B", 3), ("C", "D", 9):
        assert cup.view["won_on"] is None
        fixture = cup.between(winner, loser)["id"]
        cup.act("result", fixture=fixture, pairs={winner: 3, loser: 1}, played_on=f"2021-02-0{day}")
    assert cup.view["won_on"] == "2021-02-03"
