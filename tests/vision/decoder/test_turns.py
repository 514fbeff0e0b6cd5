"""Turns as families play them. Nothing here is a foul, and nothing needs a question."""

import pytest

from referee import TurnedDown, TurnedUp
from tests.vision.decoder.traces import BARE, COVERED, Trace

MISS, PAIR = "Ann 7D KS miss", "Ben AH AS pair"
SOUTH, NORTH = 90, -90


@pytest.mark.parametrize("fps", [5, 10, 20])
def test_a_miss_and_a_pair_are_called_at_any_frame_rate(fps):
    trace = Trace(fps=fps)
    trace.miss("A1", "B1")
    trace.pair("C1", "A3")
    trace.assert_played(MISS, PAIR)
    assert set(trace.game.bare) == {"C1", "A3"}


def test_a_plain_turn_is_called_while_its_cards_are_up_and_is_never_amended():
    trace = Trace()
    trace.show("A1", "B1", look_s=0.1)
    assert trace.turns == [MISS]
    trace.turn_down("A1")
    trace.turn_down("B1")
    assert trace.reports == [TurnedUp("A1", "7D"), TurnedUp("B1", "KS"), TurnedDown("A1"), TurnedDown("B1")]


def test_a_whole_game_is_played_out():
    trace = Trace()
    trace.miss("A1", "B1")
    for places in ("C1 A3", "A1 C2", "B1 C3", "D1 B2"):
        trace.pair(*places.split())
    trace.miss("A2", "D2")
    trace.pair("A2", "D3")
    trace.pair("D2", "B3")
    assert (trace.game.scores, trace.called, trace.asked) == ({"Ann": 2, "Ben": 4}, [], [])
    assert trace.game.outcome


def test_a_hand_that_rests_on_the_backs_beside_a_miss_is_no_third_card():
    trace = Trace()
    trace.show("A1", "B1")
    trace.cover("A2", "B2", seconds=4)
    trace.shows = {"A1": COVERED, "B1": COVERED}
    trace.let_go()
    trace.turn_down("A1", "B1")
    trace.assert_played(MISS)


def test_a_hand_that_rests_on_the_first_card_is_no_peek():
    trace = Trace()
    trace.turn_up("A1")
    trace.cover("A1", seconds=3)
    trace.show("A1", "B1")
    trace.assert_played(MISS)


@pytest.mark.parametrize("off", [(0.3, 0.2), (0.9, 0), (0, 1.1), (-0.9, -0.5)])
def test_a_card_that_lands_beside_its_place_goes_back_to_it(off):
    trace = Trace()
    trace.turn_up("B1", off=off)
    trace.turn_up("D3")
    trace.turn_down("B1", "D3")
    trace.assert_played("Ann 5C KS miss")
    assert (trace.game.turns[0].places, trace.game.up) == (("B1", "D3"), {})


def test_a_card_that_lands_on_its_neighbour_belongs_to_the_place_that_is_bare():
    trace = Trace()
    trace.turn_up("A1", on="B1", off=(-0.35, 0))
    trace.turn_up("D3")
    del trace.shows["B1"]
    trace.turn_down("A1", "D3")
    trace.assert_played("Ann 5C 7D miss")
    assert trace.game.turns[0].places == ("A1", "D3")


def test_a_card_that_is_only_shown_in_the_hand_is_a_flip():
    trace = Trace()
    trace.turn_up("A1")
    trace.turn_up("B1", off=(0.2, -0.8), resting=False)
    trace.turn_down("B1")
    trace.turn_down("A1")
    trace.assert_played(MISS)


def test_a_card_that_is_laid_straight_on_its_partner_makes_a_pair():
    trace = Trace()
    trace.turn_up("A1")
    trace.turn_up("C2", on="A1")
    trace.take("A1", "C2")
    trace.assert_played("Ann 7D 7S pair")
    assert set(trace.game.won) == {"A1", "C2"}


def test_two_cards_turned_at_once_are_one_turn():
    trace = Trace()
    trace.turn_up("A1", "B1")
    trace.turn_down("A1", "B1")
    trace.turn_up("C1", "A3")
    trace.take("C1", "A3")
    trace.assert_played(MISS, PAIR)


def test_a_miss_may_be_lifted_to_be_turned_back():
    trace = Trace()
    trace.show("A1", "B1")
    for place in ("A1", "B1"):
        trace.cover(place)
        trace.shows[place] = BARE
        trace.wait(0.6)
        trace.turn_down(place, pause_s=0)
    trace.pair("C1", "A3")
    trace.assert_played(MISS, PAIR)


def test_both_cards_of_a_miss_may_be_lifted_at_once():
    trace = Trace()
    trace.show("A1", "B1")
    trace.cover("A1", "B1")
    trace.shows |= {"A1": BARE, "B1": BARE}
    trace.wait(0.8)
    trace.turn_down("A1", "B1")
    trace.assert_played(MISS)


def test_the_next_player_may_start_while_one_card_of_the_miss_is_up():
    trace = Trace()
    trace.show("A1", "B1")
    trace.turn_down("A1")
    trace.turn_up("C1")
    trace.turn_down("B1")
    trace.turn_up("A3")
    trace.assert_played(MISS, PAIR)


def test_a_miss_that_went_down_behind_a_hand_makes_no_third_card():
    trace = Trace()
    trace.show("A1", "B1")
    trace.cover("A1", "B1")
    trace.cover("C1")
    trace.faces["C1"] = trace.sighting("AH", "C1")
    trace.wait(1.5)
    trace.turn_down("A1", "B1")
    trace.turn_up("A3")
    trace.assert_played(MISS, PAIR)


def test_a_won_pair_may_be_left_face_up_while_play_goes_on():
    trace = Trace()
    trace.show("A1", "C2")
    trace.miss("B1", "D1")
    trace.take("A1", "C2")
    trace.assert_played("Ann 7D 7S pair", "Ann 4C KS miss")


def test_won_cards_may_be_piled_beside_the_grid_and_waved_over_it():
    trace = Trace()
    trace.pair("A1", "C2")
    trace.faces["pile"] = trace.sighting("7S", "D2", off=(1.4, 0))
    trace.faces["waved"] = trace.sighting("7D", "B2", off=(0.2, 0.1), resting=False)
    trace.cover("B2", "B3", seconds=2)
    del trace.faces["waved"], trace.shows["B2"], trace.shows["B3"]
    trace.let_go()
    trace.miss("B1", "D1")
    trace.assert_played("Ann 7D 7S pair", "Ann 4C KS miss")


def test_a_card_that_is_slid_into_a_gap_takes_its_place_with_it():
    trace = Trace()
    trace.pair("A1", "C2")
    trace.miss("B1", "D1")
    trace.cover("B1", "A1")
    trace.shows["B1"] = BARE
    trace.let_go(0.2)
    trace.homes["B1"] = trace.homes["A1"]._replace(x=trace.homes["A1"].x + 3)
    del trace.shows["B1"]
    trace.wait(1)
    trace.pair("B1", "C3")
    trace.assert_played("Ann 7D 7S pair", "Ann 4C KS miss", "Ben KD KS pair")
    assert trace.game.turns[-1].places == ("B1", "C3")


def test_cards_that_are_known_may_be_turned_again_at_once():
    trace = Trace()
    trace.miss("A1", "B1")
    trace.miss("B1", "A1")
    trace.assert_played(MISS, "Ben 7D KS miss")


@pytest.mark.parametrize(
    ("seconds", "details"),
    [(0.1, {}), (1.5, {"chance": 0.4, "resting": False})],
    ids=["for one frame", "faintly"],
)
def test_a_knuckle_that_passes_for_a_face_is_no_flip(seconds, details):
    trace = Trace()
    trace.cover("B2")
    trace.faces["B2"] = trace.sighting({"QH": 0.3, "JD": 0.2, "KD": 0.1}, "B2", **details)
    trace.wait(seconds)
    trace.turn_down("B2")
    trace.miss("A1", "B1")
    trace.assert_played(MISS)


def test_a_face_is_no_flip_while_every_card_shows_its_back():
    trace = Trace()
    trace.faces["picture on a mug"] = trace.sighting("QH", "D2", off=(1.8, 0))
    trace.wait(3)
    assert trace.reports == []
    trace.miss("A1", "B1")
    trace.assert_played(MISS)


def forgetting_the_extra_turn(ann, ben, **rules):
    """Ben finds a pair, and Ann plays next."""
    trace = Trace(**rules)
    trace.miss("A1", "B1", arm=ann)
    trace.pair("C1", "A3", arm=ben)
    trace.pair("D1", "B2", arm=ann)
    return trace


def test_a_turn_belongs_to_the_arm_that_played_it_and_play_goes_on_from_there():
    trace = forgetting_the_extra_turn(SOUTH, NORTH)
    trace.assert_played(MISS, PAIR, "Ann 4C 4D pair")
    assert (trace.game.turns[-1].instead_of, trace.game.to_play) == ("Ben", "Ann")


@pytest.mark.parametrize(
    ("ann", "ben", "rules"),
    [(SOUTH, SOUTH + 10, {}), (None, None, {}), (SOUTH, NORTH, {"strict_order": True})],
    ids=["side by side", "no arm seen", "house rule"],
)
def test_otherwise_the_order_of_seats_decides(ann, ben, rules):
    forgetting_the_extra_turn(ann, ben, **rules).assert_played(MISS, PAIR, "Ben 4C 4D pair")
