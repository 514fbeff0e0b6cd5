"""A referee of Memory must not become a memory aid."""

import json

import pytest

from referee import Snatched
from referee.errors import Hidden, Missing
from tests.referee.stories import down, miss, pair, take, up


def mentions(view, *words):
    text = json.dumps(view, ensure_ascii=False)
    return [word for word in words if word in text]


@pytest.fixture
def after_a_miss(family):
    family.deal(match="rank-colour")
    family.show(up(A1="QD", B1="QS"))
    assert mentions(family.view, "QD", "Q♠", "ueen")
    assert family.table.evidence(2).startswith(b"\xff\xd8")
    family.show(down("A1", "B1"))
    return family


def test_the_faces_of_a_miss_go_when_its_cards_go_down(after_a_miss):
    view = after_a_miss.view
    assert view["game"]["rule"] == "Pairs have the same rank and colour."
    all_but_the_rule = view | {"game": view["game"] | {"rule": None}}
    assert mentions(all_but_the_rule, "QD", "QS", "Q♦", "Q♠", "ueen", "same rank", "different colour") == []
    assert after_a_miss.said == "No pair. Ben’s turn."


def test_evidence_the_record_and_trial_corrections_need_a_look_back(after_a_miss):
    table = after_a_miss.table
    probe = after_a_miss.request("correct", correction={"kind": "card", "flip": 2, "face": "QC"})
    for peep in (lambda: table.evidence(2), table.record, lambda: table.preview(probe)):
        with pytest.raises(Hidden):
            peep()
    with pytest.raises(Missing):
        table.evidence(99)


def test_a_look_back_is_announced_shows_everything_and_ends_by_itself(after_a_miss):
    family = after_a_miss
    family.act("look-back")
    assert (family.said, family.view["announcement"]["essential"]) == ("Somebody is looking back at the cards.", True)
    assert family.table.record()["turns"][0]["faces"] == ["QD", "QS"]
    assert family.game["turns"][0]["cards"][0]["evidence"]
    family.wait(91)
    assert mentions(family.view, "QD", "QS") == []


def test_turning_a_card_again_does_not_reveal_the_one_it_missed_with(after_a_miss):
    after_a_miss.show(pair(A1="QD", C1="QH"))
    assert mentions(after_a_miss.view, "QD", "QS", "Q♠", "different colour") == ["QD"]


def test_face_down_cards_that_are_lifted_are_not_given_away(family):
    family.deal()
    family.show(miss(A1="QD", B1="2S"), miss(C1="QH", D1="3S"))
    family.show(Snatched(("A1", "C1")), take("A1", "C1"))
    assert family.game["questions"]
    assert mentions(family.view, "QD", "QH", "Q♦") == []


def test_cards_that_were_up_when_the_camera_stopped_are_not_left_on_show(family):
    family.deal()
    family.show(up(A1="QD", B1="2S"))
    assert family.table.feed.picture().startswith(b"\xff\xd8")
    family.wait(4, filming=False)
    assert (mentions(family.view, "QD", "Q♦"), family.table.feed.picture()) == ([], None)
