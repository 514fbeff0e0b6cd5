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
