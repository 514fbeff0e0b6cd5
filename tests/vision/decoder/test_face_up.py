"""Simple Pairs: cards lie face up, leave in pairs, and are replaced from a stock."""

from referee import PutDown, Taken, TurnedUp
from referee.patience.rules import Patience
from referee.patience.variants import PATIENCES
from tests.vision.decoder.traces import COVERED, Trace
from vision.decoder import Decoder

SPREAD = ("7D KS AH", "5H 4D 7S", "2S 9H 9D")


def spread():
    trace = Trace(SPREAD, Patience.of(PATIENCES["simple-pairs"], ["Ann"]))
    for place, face in trace.cards.items():
        trace.enter(TurnedUp(place, face))
        trace.faces[place], trace.shows[place] = trace.sighting(face, place), COVERED
    trace.decoder = Decoder(trace.game)
    trace.wait(1)
    return trace


def faces(trace):
    return {place: flip.face for place, flip in trace.game.up.items()}


def test_a_pair_is_taken_and_its_gaps_are_filled():
    trace = spread()
    trace.take("A1", "C2", pause_s=1)
    trace.turn_up("A1", read="3C")
    trace.turn_up("C2", read="QH")
    trace.assert_played("Ann 7D 7S pair")
    assert set(trace.reports[:2]) == {Taken("A1"), Taken("C2")}
    assert trace.reports[2:] == [PutDown("A1", "3C"), PutDown("C2", "QH")]


def test_a_pair_that_is_replaced_behind_a_hand_was_taken():
    trace = spread()
    trace.cover("A1", "C2", seconds=1)
    trace.faces |= {"A1": trace.sighting("3C", "A1"), "C2": trace.sighting("QH", "C2")}
    trace.let_go()
    trace.assert_played("Ann 7D 7S pair")
    assert faces(trace) == trace.cards | {"A1": "3C", "C2": "QH"}


def test_one_card_may_rest_on_the_other_while_a_pair_is_gathered():
    trace = spread()
    trace.turn_up("A1", on="C2")
    trace.take("A1", "C2")
    trace.assert_played("Ann 7D 7S pair")
    assert faces(trace).keys() == trace.cards.keys() - {"A1", "C2"}


def test_cards_that_a_hand_hides_for_a_while_have_not_moved():
    trace = spread()
    trace.cover("B2", "B3", seconds=3)
    trace.turn_up("B2", "B3")
    trace.wait(2)
    assert trace.reports == []
