"""What is said of cards that are not French."""

import pytest

from referee.cards import spoken
from tests.companion.script import ANN_AND_BEN
from tests.referee.stories import down, miss, take, up


def said(family):
    return family.view["announcement"]["speech"]


@pytest.mark.parametrize(
    ("face", "name"),
    [
        ("7-coins", "seven of coins"),
        ("Q-cups", "knight of cups"),
        ("J-bells", "Unter of bells"),
        ("A-blue", "blue one"),
        ("K-other", "king"),
        ("card-2", "this card"),
    ],
)
def test_a_card_is_spoken_of_as_its_own_deck_has_it(face, name):
    assert spoken(face) == name


def test_the_colour_of_two_suits_is_asked_once_and_no_call_is_made_before_the_answer(family):
    family.deal(ANN_AND_BEN, match="rank-colour")
    family.show(up(A1="7-coins", B1="7-swords"))
    assert said(family) == "Do coins and swords count as one colour, and make a pair?"
    assert family.game["waiting"]["text"] == "If they are a pair, take them. If not, turn them back over."
    family.answer("Yes, a pair")
    assert said(family) == "Pair. Ann goes again."
    family.show(take("A1", "B1"), up(C1="3-swords", D1="3-coins"))
    assert (family.scores, family.game["questions"]) == ([2, 0], [])
    assert family.game["turns"][-1]["reason"] == "3 of swords and 3 of coins: judging by the earlier turns"


def test_a_guess_that_the_players_have_settled_already_is_neither_asked_nor_recorded_as_asked(family):
    family.deal(ANN_AND_BEN)
    family.show(miss(A1="7-coins", B1="card-1"))
    assert said(family) == "No pair. Ben’s turn."
    family.act("look-back")
    record = family.table.record()
    assert record["questions"] == []
    assert record["turns"][0]["reason"] == "7 of coins and this card: judging by what you did with them"


def test_a_question_about_two_pictures_goes_when_they_are_turned_back(family):
    family.deal(ANN_AND_BEN)
    family.show(up(A1="card-1", B1="card-2"))
    assert said(family) == "I can’t tell from their faces. Are those two a pair?"
    family.show(down("A1", "B1"))
    assert (said(family), family.game["questions"]) == ("No pair. Ben’s turn.", [])
