"""What a table says and keeps when the watcher names another player, takes a report back, or cannot tell."""

from referee import Played
from referee.corrections import Revised
from referee.memory.instructions import in_sentences
from referee.memory.setup import HouseRules
from referee.moves import Doubted
from tests.referee.stories import down, miss, pair, take, up


def forget_the_extra_turn(family):
    family.show(pair(A1="7D", B1="7H"))
    family.show(up(C1="KS"), Played("Ben"), up(D1="2D"))


def test_a_turn_that_another_player_takes_is_told_kindly_and_one_tap_gives_it_back(family):
    family.deal()
    forget_the_extra_turn(family)
    said, turn = family.view["announcement"], family.game["turns"][-1]
    assert said["speech"] == "Ann could have gone again, but Ben played. Never mind. No pair. Ann’s turn."
    assert (said["essential"], turn["instead_of"], family.game["fouls"]) == (True, "Ann", [])
    family.act("correct", correction={"kind": "player", "turn": turn["id"], "player": turn["instead_of"]})
    assert family.view["announcement"]["speech"] == "Correction: that is no pair for Ann. Ben’s turn."
    assert family.game["turns"][-1]["instead_of"] is None


def test_a_turn_taken_out_of_order_is_in_the_record_under_the_name_that_the_player_now_has(family):
    family.deal()
    family.show(miss(A1="7D", B1="KS"))
    family.show(up(C1="2H"), Played("Ann"), up(D1="2D"))
    assert family.said.startswith("It was Ben’s turn, but Ann played. Never mind. Pair. Ann goes again.")
    family.act("end")
    family.home.editor.rename_player("Ben", "Zoë")
    [game] = family.home.games.every()
    assert [turn["instead_of"] for turn in game["record"]["turns"]] == [None, "Zoë"]


def test_with_strict_order_the_seats_decide_and_the_printed_rules_say_so(family):
    family.deal(strict_order=True)
    forget_the_extra_turn(family)
    assert (family.game["turns"][-1]["player"], family.said.split(". ")[:2]) == ("Ann", ["No pair", "Ben’s turn"])
    added = set(in_sentences(HouseRules(strict_order=True))) - set(in_sentences(HouseRules()))
    assert added == {"Turns go strictly by the order of seats, whoever turns the cards."}


def test_a_revised_call_is_told_as_an_amendment_and_has_its_time_after_a_restart_too(family_on_disk):
    family = family_on_disk
    family.deal()
    family.show(up(A1="7D", B1="KS"))
    family.wait(2)
    family.show(Revised(1, (*up(C1="7H"), *take("A1", "C1"))))
    said = family.view["announcement"]
    assert (said["kind"], said["speech"]) == ("amended", "Correction: that is a pair for Ann. Ann goes again.")
    family.reopen()
    family.act("end")
    [turn] = family.table.record()["turns"]
    assert (turn["places"], turn["match"], turn["time"]) == (["A1", "C1"], True, 2)
    assert family.table.evidence(turn["flips"][1]).startswith(b"\xff\xd8")


def test_a_revision_that_takes_several_entries_is_told_as_one(family):
    family.deal()
    family.show(up(A1="7D", B1="KS"))
    family.show(Revised(1, (*take("A1"), *up(C1="7H"))))
    assert family.view["announcement"]["speech"] == "Correction: that is a pair for Ann. Ann goes again."


def test_a_revision_is_dropped_if_a_tap_came_between_and_the_watcher_is_told_how_the_game_stands(family):
    family.deal()
    family.show(up(A1="7D", B1="KS"))
    family.act("skip")
    followed = []
    family.script.follow = followed.append
    family.show(Revised(1, tuple(up(C1="7H"))))
    assert (family.scores, family.game["to_play"], family.game["turns"][0]["pair"]) == ([0, 0], "Ann", False)
    family.show()
    assert [game and game.to_play for game in followed] == ["Ann", None, "Ann"]


def test_a_turn_that_the_watcher_cannot_tell_is_asked_about(family):
    family.deal()
    family.show(up(A1="7D", B1="KS"), Doubted("A1"), down("A1", "B1"))
    assert family.said.endswith("I’m not sure what happened in Ann’s turn. Was it a pair?")
    family.answer("Yes, a pair")
    assert (family.scores, family.game["questions"]) == ([1, 0], [])
