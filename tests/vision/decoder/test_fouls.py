"""A foul is unlikely, but plain evidence gets it called, and only once."""

from referee import RANK_AND_COLOUR
from tests.vision.decoder.traces import Trace

MISS, PAIR = "Ann 7D KS miss", "Ben AH AS pair"


def assert_called(trace, foul, *turns):
    trace.wait(2)
    assert (trace.turns, trace.called, trace.fouls, trace.asked) == (list(turns), [foul], [foul], [])


def test_a_third_card_that_goes_back_is_nobodys_flip():
    trace = Trace()
    trace.show("A1", "B1")
    trace.turn_up("D3", look_s=1.5)
    for place in ("D3", "A1", "B1"):
        trace.turn_down(place)
    trace.pair("C1", "A3")
    assert_called(trace, "third-card", MISS, PAIR)


def test_a_third_card_that_stays_up_is_the_next_players_first():
    trace = Trace()
    trace.show("A1", "B1")
    trace.turn_up("C1", look_s=1.5)
    trace.turn_down("A1", "B1")
    trace.turn_up("A3")
    assert_called(trace, "third-card", MISS, PAIR)


def test_a_peek_still_counts_as_the_first_flip():
    trace = Trace()
    trace.turn_up("A1")
    trace.turn_down("A1", pause_s=1.5)
    trace.turn_up("B1")
    assert_called(trace, "peek", MISS)


def test_a_near_match_that_is_taken_away_is_a_false_pair():
    trace = Trace(match=RANK_AND_COLOUR)
    trace.pair("A1", "C2")
    assert_called(trace, "false-pair", "Ann 7D 7S miss")


def test_a_swap_is_called_when_it_comes_to_light():
    trace = Trace()
    trace.miss("A1", "B1")
    trace.cards |= {"A1": "KS", "B1": "7D"}
    trace.miss("B1", "A1", look_s=1)
    assert_called(trace, "moved-card", MISS, "Ben 7D KS miss")


def test_a_known_card_that_is_read_poorly_has_not_been_moved():
    trace = Trace()
    trace.miss("A1", "B1")
    trace.turn_up("A1", read={"9D": 0.6, "7D": 0.4})
    trace.turn_up("C2")
    trace.assert_played(MISS, "Ben 7D 7S pair")


def test_a_little_ones_peek_is_followed_but_not_called():
    trace = Trace(little_ones={"Ann"})
    trace.turn_up("A1")
    trace.turn_down("A1", pause_s=1.5)
    trace.turn_up("B1")
    trace.assert_played(MISS)
