"""What a voice may add to the calls: the cards' names, a question's answers, and a reminder of what holds play up."""

from tests.companion.script import ANN_AND_BEN
from tests.referee.stories import down, pair, take, unsure, up


def named(family):
    return [card["name"] for card in family.game["commentary"]["cards"]]


def reminder(family):
    return (family.game["commentary"]["reminder"] or {}).get("speech")


def test_a_card_may_be_named_only_while_it_is_up_and_brings_no_announcement(family):
    family.deal()
    opening = family.view["announcement"]
    family.show(up(A1="7D"))
    assert (named(family), family.view["announcement"]) == (["seven of diamonds"], opening)
    family.show(up(B1="9S"), down("A1"))
    assert named(family) == ["nine of spades"]
    family.show(down("B1"))
    family.act("look-back")
    assert named(family) == []


def test_a_pair_that_is_taken_at_once_may_be_named_until_the_next_card(family):
    family.deal()
    family.show(pair(A1="7D", B1="7H"))
    assert named(family) == ["seven of diamonds", "seven of hearts"]
    family.show(up(C1="2S"))
    assert named(family) == ["two of spades"]


def test_an_unsure_card_has_no_name_and_its_question_comes_with_how_to_answer(family):
    family.deal()
    family.show(unsure("A1", ("6H", 0.6), ("9H", 0.4)), up(B1="9S"))
    assert named(family) == [None, "nine of spades"]
    assert family.game["commentary"]["question"]["answers"] == "Tap the right card on the screen."


def test_a_miss_on_the_screen_stays_up_longer_for_a_voice_that_names_it(family):
    family.table.allow_for_names(True)
    family.act("start", players=ANN_AND_BEN, on_screen=True, cards=52)
    family.pick("A1")
    family.pick("B1")
    family.wait(4, filming=False)
    assert (family.scores, len(named(family))) == ([0, 0], 2)
    family.wait(1, filming=False)
    assert named(family) == []


def test_each_hold_up_has_a_reminder_that_names_no_card_and_the_next_move_has_none(family):
    family.act("start", players=ANN_AND_BEN)
    assert reminder(family).startswith("I can’t see the table.")
    family.act("new-game")
    family.deal()
    family.show(up(A1="7D"))
    assert reminder(family) is None
    family.show(up(B1="9S"))
    assert reminder(family) == "Please turn the cards back over."
    family.show(take("A1", "B1"))
    assert reminder(family) == "Put the missing cards back, face down."
    family.script.hidden = {"C2"}
    family.show()
    assert reminder(family) == "I can’t see row 2."
    assert family.game["waiting"].keys() == {"text", "places", "asked"}
