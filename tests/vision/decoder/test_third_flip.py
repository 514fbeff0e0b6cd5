"""A third flip, from the evidence. The decoder has no rule for it: it asks the referee."""

import pytest

from referee.rules import HintStrength
from tests.vision.decoder.traces import Trace


@pytest.fixture
def trace():
    trace = Trace(third_flips={"Ann"}, hints={"Ben": HintStrength.PLACE})
    trace.show("A1", "B1")
    return trace


def rulings(trace):
    trace.wait(2)
    assert (trace.called, trace.asked) == ([], [])
    return [(turn.player, turn.matched, [flip.place for flip in turn.turned]) for turn in trace.game.turns]


@pytest.mark.parametrize(("third", "partner", "spare"), [("C2", "A1", "B1"), ("C3", "B1", "A1")])
def test_a_third_card_pairs_with_either_of_the_miss(trace, third, partner, spare):
    trace.show(third)
    assert trace.game.scores == {"Ann": 1, "Ben": 0}
    trace.take(partner, third)
    trace.turn_down(spare)
    trace.pair("C1", "A3")
    assert rulings(trace) == [("Ann", True, ["A1", "B1", third]), ("Ann", True, ["C1", "A3"])]


def test_a_third_card_that_misses_is_seen_by_all_and_may_be_hinted_at(trace):
    trace.show("C1")
    trace.turn_down("A1", "B1", "C1")
    trace.show("A3")
    assert trace.game.hint.partner == "C1"
    trace.show("C1")
    assert rulings(trace) == [("Ann", False, ["A1", "B1", "C1"]), ("Ben", True, ["A3", "C1"])]


def test_the_miss_may_just_be_turned_back(trace):
    trace.turn_down("A1", "B1")
    trace.pair("C2", "A1")
    assert rulings(trace) == [("Ann", False, ["A1", "B1"]), ("Ben", True, ["C2", "A1"])]


ANN, BEN = 90, 270


@pytest.fixture
def seated():
    """Both seats are known, and Ann's miss lies face up."""
    trace = Trace(third_flips={"Ann"})
    trace.miss("D1", "A2", arm=ANN)
    trace.miss("D2", "D3", arm=BEN)
    trace.show("A1", "B1", arm=ANN)
    return trace


def test_a_card_that_the_next_players_arm_turns_is_their_first(seated):
    seated.show("C2", arm=BEN)
    seated.turn_down("A1", "B1")
    seated.show("A1", arm=BEN)
    assert rulings(seated)[2:] == [("Ann", False, ["A1", "B1"]), ("Ben", True, ["C2", "A1"])]


def test_a_third_flip_stands_if_its_pair_is_taken_though_the_arm_seemed_anothers(seated):
    seated.show("C2", arm=BEN)
    seated.take("A1", "C2")
    seated.turn_down("B1")
    assert rulings(seated)[2:] == [("Ann", True, ["A1", "B1", "C2"])]


def test_with_no_arm_to_go_by_a_fourth_card_makes_a_turn_with_the_third(trace):
    trace.show("C1", "A3")
    assert rulings(trace) == [("Ann", False, ["A1", "B1"]), ("Ben", True, ["C1", "A3"])]


def test_a_fourth_card_from_another_arm_than_the_third_begins_a_turn(seated):
    seated.show("C1", arm=ANN)
    seated.show("B2", arm=BEN)
    seated.turn_down("A1", "B1", "C1")
    seated.show("D1", arm=BEN)
    seated.wait(2)
    assert [(turn.player, len(turn.turned), turn.matched) for turn in seated.game.turns[2:]] == [
        ("Ann", 3, False),
        ("Ben", 2, True),
    ]


@pytest.mark.parametrize(("share", "strength"), [(0.3, HintStrength.PLACE), (1, HintStrength.NUDGE)])
def test_a_card_that_was_slid_into_an_empty_place_is_not_pointed_to(share, strength):
    trace = Trace(hints={"Ben": HintStrength.PLACE})
    trace.pair("B1", "C3")
    trace.miss("A1", "D1")
    trace.homes["A1"] = trace.homes["A1"]._replace(x=share * trace.homes["B1"].x)
    trace.wait(1)
    trace.show("C2")
    assert (trace.game.hint.partner, trace.game.hint.strength) == ("A1", strength)
