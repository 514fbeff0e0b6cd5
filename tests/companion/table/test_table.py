import pytest

from referee.errors import Refused, Stale
from tests.companion.script import ANN_AND_BEN, layout_of
from tests.referee.stories import down, miss, pair, take, unsure, up
from vision.watcher import Laid

THREE = [*ANN_AND_BEN, {"name": "Cy"}]
AT_A1_AND_B1 = {"places": ["A1", "B1"], "asked": False}


def finish(family):
    family.show(pair(A1="AD", B1="AH"), pair(C1="2D", D1="2H"), pair(A2="3D", B2="3H"), up(C2="4D", D2="4H"))


def test_each_call_is_announced_with_its_reason_and_who_is_next(family):
    family.deal(match="rank-colour")
    family.show(up(A1="7D", B1="7S"))
    announcement = family.view["announcement"]
    assert announcement["text"] == "No pair. Ben’s turn. 7♦ and 7♠: same rank, different colour."
    assert "Seven of diamonds and seven of spades" in announcement["speech"]
    assert family.game["waiting"] == {"text": "Turn the 7♦ and the 7♠ back over.", **AT_A1_AND_B1}
    family.show(down("A1", "B1"), up(A1="7D", C1="7H"))
    assert (family.view["announcement"]["speech"], family.scores) == ("Pair. Ben goes again.", [0, 1])


def test_a_false_pair_is_told_why_and_where_it_goes_back(family):
    family.deal()
    family.show(up(A1="7D", B1="9S"))
    family.show(take("A1", "B1"))
    assert "7♦ and 9♠: different ranks" in family.said
    assert family.game["waiting"] == {"text": "Put the 7♦ and the 9♠ back, face down.", **AT_A1_AND_B1}


def test_the_watcher_is_told_which_places_are_done_with(family):
    family.deal()
    family.show(up(A1="7D", B1="7H"))
    family.show()
    assert family.script.retired == {"A1", "B1"}


def test_a_covered_row_is_named(family):
    family.deal()
    family.script.hidden = {"A2", "B2"}
    family.show()
    assert family.game["waiting"]["text"] == "I can’t see row 2."


def test_an_idle_table_tells_nobody_anything(family):
    family.deal()
    changes = []
    unsubscribe = family.table.subscribe(lambda: changes.append(family.view["version"]))
    family.script.layout = layout_of(4, 2, shift_px=0.2)
    family.wait(5)
    assert changes == []
    family.show(up(A1="7D"))
    unsubscribe()
    family.show(up(B1="7H"))
    assert len(changes) == 1


def test_a_question_is_answered_with_one_tap_and_only_once(family):
    family.deal()
    family.show(unsure("A1", ("6H", 0.6), ("9H", 0.4)), up(B1="9S"))
    [question] = family.game["questions"]
    assert (question["text"], question["places"]) == ("Which card is it: 6♥ or 9♥?", ["A1"])
    family.answer("9♥")
    assert (family.scores, family.game["to_play"]) == ([1, 0], "Ann")
    with pytest.raises(Stale, match="answered"):
        family.act("answer", question=question["id"], answer="6H")


@pytest.mark.parametrize(
    ("correction", "scores"),
    [
        ({"kind": "card", "flip": 2, "face": "9D"}, [0, 0]),
        ({"kind": "ruling", "turn": 2, "pair": False}, [0, 0]),
        ({"kind": "player", "turn": 2, "player": "Ben"}, [0, 1]),
        ({"kind": "no-flip", "flip": 3}, [0, 0]),
        ({"kind": "no-turn", "turn": 2}, [0, 0]),
        ({"kind": "missed-turn", "player": "Ben", "pair": True, "before": 2}, [1, 1]),
        ({"kind": "waive", "foul": "peek-2"}, [1, 0]),
    ],
    ids=lambda value: value["kind"] if isinstance(value, dict) else "",
)
def test_a_correction_shows_the_new_score_first_and_survives_a_restart(family_on_disk, correction, scores):
    family = family_on_disk
    family.deal()
    family.show(up(A1="7D", B1="7H"))
    if correction["kind"] == "waive":
        family.act("restart")
        family.show(Laid(family.script.layout), up(A1="7D"), down("A1"), up(B1="7H"))
    request, before = family.request("correct", correction=correction), family.view
    assert list(family.table.preview(request)["scores"].values()) == scores
    assert family.view is before
    family.table.act(request)
    family.reopen()
    assert (family.scores, family.game["fouls"]) == (scores, [])
    with pytest.raises(Stale, match="another correction"):
        family.table.act(request | {"request_id": "from another phone"})


def test_a_correction_that_contradicts_later_play_changes_nothing(family):
    family.deal()
    family.show(miss(A1="7D", B1="9S"), pair(A1="7D", C1="7H"))
    with pytest.raises(Refused, match="later turns"):
        family.act("correct", correction={"kind": "ruling", "turn": 2, "pair": True})
    assert (family.scores, family.game["edition"]) == ([0, 1], 0)


def test_a_double_tap_counts_once_and_a_late_one_is_stale(family):
    family.act("start", players=ANN_AND_BEN, by_taps=True)
    request = family.request("tap", pair=True)
    family.table.act(request)
    family.table.act(request)
    with pytest.raises(Stale, match="too late"):
        family.table.act(request | {"request_id": "from another phone"})
    assert family.scores == [1, 0]


@pytest.mark.parametrize("request_", [None, [], {}, {"action": "dance", "request_id": "1"}, {"action": "pause"}])
def test_a_malformed_request_is_refused_in_one_line(family, request_):
    with pytest.raises(Refused, match=r"^That request is malformed: [^\n]+$"):
        family.table.act(request_)


def test_another_go_a_skipped_seat_and_a_player_who_leaves(family):
    family.act("start", players=THREE, by_taps=True)
    family.tap(False)
    family.act("another-go")
    assert family.said == "Ann goes again."
    family.act("skip")
    family.act("remove-player", player="Ben")
    assert family.said == "Ben has left the game. Cy’s turn."
    family.act("remove-player", player="Ann")
    with pytest.raises(Refused, match="last player"):
        family.act("remove-player", player="Cy")


def test_a_game_that_ends_before_its_first_turn_is_not_called_a_win(family):
    family.act("start", players=THREE, by_taps=True)
    family.act("end")
    assert family.game["result"]["text"] == "The game ends before its first turn."


def test_ending_now_gives_the_result_as_it_stands_and_a_rematch_moves_the_start_on(family):
    family.act("start", players=THREE, by_taps=True)
    family.tap(True, False, True)
    family.act("end")
    assert family.game["result"]["text"] == "The game ends here. Ann and Ben share the win, with 1 pair each."
    late_tap = family.request("tap", pair=True)
    family.act("rematch")
    assert (family.game["to_play"], family.scores) == ("Ben", [0, 0, 0])
    with pytest.raises(Stale, match="no longer on the table"):
        family.table.act(late_tap)
    family.act("restart")
    assert family.game["to_play"] == "Ben"
    family.act("new-game")
    assert (family.view["phase"], family.game) == ("setup", None)


def test_a_new_deal_offers_a_rematch_which_keeps_the_flips_made_meanwhile(family):
    family.deal()
    finish(family)
    family.script.layout = None
    family.wait(5)
    assert (family.view["phase"], family.game["rematch_offered"]) == ("finished", False)
    family.script.layout = layout_of(2, 2)
    family.show()
    assert family.game["rematch_offered"]
    family.show(Laid(family.script.layout), up(A1="7D"))
    family.act("rematch")
    family.show(up(B1="7H"))
    assert (family.scores, family.script.made) == ([0, 1], ["fresh", "fresh"])


def test_the_cards_of_a_game_that_was_ended_early_are_no_new_deal(family):
    family.deal()
    family.show(miss(A1="7D", B1="9S"))
    family.act("end")
    family.wait(8)
    assert (family.game["rematch_offered"], "new deal" in family.said) == (False, False)
    for layout in None, layout_of(4, 2):
        family.script.layout = layout
        family.show()
    assert (family.game["rematch_offered"], "new deal" in family.said) == (True, True)


def test_every_call_that_was_made_before_the_rematch_was_tapped_is_announced(family):
    family.deal()
    finish(family)
    family.wait(5)
    family.show(Laid(family.script.layout), up(A1="7D", B1="7H"))
    family.show(up(C1="2D", D1="9H"))
    family.act("rematch")
    assert "7♦ and 7♥" in family.said
    assert "2♦ and 9♥" in family.said


def test_a_correction_can_reopen_a_finished_game(family):
    family.deal()
    finish(family)
    family.wait(5)
    family.act("correct", correction={"kind": "no-turn", "turn": family.game["turns"][-1]["id"]})
    family.show()
    assert (family.view["phase"], family.script.made[-1]) == ("playing", ["A1", "A2", "B1", "B2", "C1", "D1"])


def test_alone_the_score_is_turns_and_time_without_pauses_and_the_best_is_kept(family_on_disk):
    family = family_on_disk
    family.act("start", players=[{"name": "Ann"}], cards=4, by_taps=True)
    family.wait(10, filming=False)
    family.act("pause")
    family.wait(100, filming=False)
    family.act("resume")
    family.tap(False, True, True)
    assert (family.said, family.game["clock"]["seconds"]) == ("Pair. All done in 3 turns, Ann.", 10)
    family.reopen()
    family.act("rematch")
    assert family.game["alone"] == {"turns": 0, "best": {"turns": 3, "seconds": 10}, "new_best": False}
    family.tap(True, True)
    assert family.said.endswith("That is your best yet!")
    family.act("start", players=[{"name": "Ann"}], cards=6)
    assert family.game["alone"]["best"] is None
