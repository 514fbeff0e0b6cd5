"""Amending a call, asking, and going on from what people have said."""

import pytest

from referee.corrections import Doubt, Revised, Ruled
from referee.events import Seated
from tests.vision.decoder.traces import BARE, Trace

SEVEN_OR_NINE = {"7S": 0.3, "9S": 0.7}


def revisions(trace):
    return [report for report in trace.reports if isinstance(report, Revised)]


def doubts(trace):
    return [question.doubt for question in trace.game.questions]


def turned_under_a_hand(trace, place, neighbour):
    """The face lands on its neighbour, and the hand hides which of the two homes is bare."""
    trace.cover(place, neighbour)
    trace.faces[place] = trace.sighting(trace.cards[place], neighbour)
    trace.wait(0.6)


def test_a_flip_is_amended_when_its_true_home_is_seen_to_be_bare():
    trace = Trace()
    turned_under_a_hand(trace, "A1", "B1")
    assert [*trace.game.up] == ["B1"]
    trace.shows["A1"] = BARE
    trace.let_go(1)
    assert [*trace.game.up] == ["A1"]
    assert revisions(trace)
    trace.turn_up("C2")
    trace.assert_played("Ann 7D 7S pair")


def test_a_better_look_at_a_card_changes_the_ruling():
    trace = Trace()
    trace.turn_up("A1")
    trace.turn_up("C2", read="9S")
    assert trace.turns == ["Ann 7D 9S miss"]
    trace.faces["C2"] = trace.faces["C2"]._replace(candidates=(("7S", 0.999),))
    trace.assert_played("Ann 7D 7S pair")


def doubtful_turn():
    trace = Trace()
    trace.turn_up("A1")
    trace.turn_up("C2", read=SEVEN_OR_NINE, look_s=2)
    return trace


def test_a_card_that_may_or_may_not_pair_is_asked_about():
    assert doubts(doubtful_turn()) == [Doubt.WHICH_CARD]


@pytest.mark.parametrize(("action", "matched"), [(Trace.take, True), (Trace.turn_down, False)])
def test_what_the_players_do_next_settles_a_doubt(action, matched):
    trace = doubtful_turn()
    action(trace, "A1", "C2")
    trace.wait(2)
    assert ([turn.matched for turn in trace.game.turns], doubts(trace), trace.called) == ([matched], [], [])
    assert trace.game.to_play == ("Ann" if matched else "Ben")


def test_a_doubt_that_cannot_change_the_ruling_is_not_asked_about():
    trace = Trace()
    trace.turn_up("B1")
    trace.turn_up("C2", read=SEVEN_OR_NINE)
    trace.assert_played("Ann 9S KS miss")


def test_a_pair_that_was_never_seen_is_asked_about():
    trace = Trace()
    trace.take("A1", "C2", pause_s=3)
    assert (trace.turns, doubts(trace), trace.called) == (["Ann ? ? pair"], [Doubt.SNATCHED], [])


def glimpse_of_two_cards(chance):
    """Under a hand that then stays. One would make a pair, and the other a miss."""
    trace = Trace()
    trace.turn_up("A1")
    trace.cover("C2", "D2")
    trace.faces |= {place: trace.sighting(trace.cards[place], place, chance=chance) for place in ("C2", "D2")}
    trace.wait(0.5)
    trace.cover("C2", "D2", seconds=5)
    return trace


def test_between_no_evidence_and_enough_no_story_wins_and_the_players_are_asked():
    asked = [doubts(glimpse_of_two_cards(percent / 100)) for percent in range(50, 100, 5)]
    assert asked[0] == []
    assert [Doubt.PAIR_OR_MISS] in asked


def test_play_goes_on_from_a_tap_in_mid_turn():
    trace = Trace()
    trace.turn_up("A1")
    trace.enter(Seated("Ben"))
    trace.turn_up("C2")
    trace.take("A1", "C2")
    trace.assert_played("Ben 7D 7S pair")


def test_a_miss_that_is_ruled_a_pair_may_be_taken():
    trace = Trace()
    trace.show("A1", "B1")
    trace.enter(Ruled(trace.game.turns[0].id, True))
    trace.take("A1", "B1")
    trace.miss("C1", "D1")
    trace.assert_played("Ann 7D KS pair", "Ann 4C AH miss")


def bare_home_seen_after_a_tap():
    """But for the tap, the flip would be amended."""
    trace = Trace()
    turned_under_a_hand(trace, "A1", "B1")
    trace.enter(Seated("Ben"))
    trace.shows["A1"] = BARE
    trace.let_go(5)
    return trace


def test_what_was_told_before_a_tap_is_never_taken_back():
    trace = bare_home_seen_after_a_tap()
    assert (trace.game.up["B1"].face, trace.game.to_play, trace.called) == ("7D", "Ben", [])


def test_one_face_that_never_changes_scores_no_pair_without_a_question():
    trace = bare_home_seen_after_a_tap()
    assert trace.turns == [] or trace.game.questions


def test_a_poor_reading_in_a_miss_is_put_right_when_the_card_is_won():
    trace = Trace()
    trace.turn_up("B1")
    trace.turn_up("C2", read=SEVEN_OR_NINE)
    trace.turn_down("B1", "C2")
    assert trace.turns == ["Ann 9S KS miss"]
    trace.pair("A1", "C2")
    trace.assert_played("Ann 7S KS miss", "Ben 7D 7S pair")


def test_a_pair_that_is_only_just_likelier_than_none_is_called_and_asked_about():
    def glimpse(chance):
        trace = Trace()
        trace.turn_up("A1")
        trace.cover("C2")
        trace.faces["C2"] = trace.sighting("7S", "C2", chance=chance)
        trace.wait(0.5)
        trace.cover("C2", seconds=5)
        return trace.turns, doubts(trace)

    outcomes = [glimpse(percent / 100) for percent in range(50, 100, 4)]
    assert (outcomes[0], outcomes[-1]) == (([], []), (["Ann 7D 7S pair"], []))
    assert (["Ann 7D 7S pair"], [Doubt.PAIR_OR_MISS]) in outcomes
