import json

import pytest

from referee import PutDown
from referee.cards import FACES
from referee.errors import Refused
from referee.patience.variants import PATIENCES
from tests.companion.script import ANN_AND_BEN, Family, layout_of
from tests.referee.stories import take, unsure, up
from vision.watcher import Laid, Regained

ANN = [{"name": "Ann"}]
NINE = {"A1": "7D", "B1": "7S", "C1": "2H", "A2": "2C", "B2": "4H", "C2": "5S", "A3": "9D", "B3": "JC", "C3": "KH"}


def lay_out(family, kind="simple-pairs", cards=NINE, players=ANN, **rules):
    family.script.layout = layout_of(3, 3)
    family.act("start", kind=kind, players=players, **rules)
    family.show(Laid(family.script.layout), up(**cards))


def fill(**faces):
    return [PutDown(place, face) for place, face in faces.items()]


def to_a_dead_end(family):
    lay_out(family)
    family.show(take("A1", "B1"), fill(A1="AD", B1="3D"), take("C1", "A2"), fill(C1="6D", A2="8D"))


@pytest.mark.parametrize("kind", PATIENCES)
def test_each_game_is_played_on_the_screen_by_its_hints_and_survives_a_restart(family_on_disk, kind):
    family = family_on_disk
    family.act("start", kind=kind, players=ANN_AND_BEN, on_screen=True)
    board = family.game["map"]
    family.reopen()
    assert family.game["map"] == board
    while not family.game["result"]:
        family.act("hint")
        assert family.said.startswith("Try the ")
        family.pick(*family.game["hint"])
    [game] = family.home.games.latest()["games"]
    won = family.game["result"]["ending"] == "all-matched"
    assert (game["kind"], game["outcome"], game["finished"]) == (kind, "won" if won else "lost", True)
    assert family.game["result"]["winners"] == (["Ann", "Ben"] if won else [])
    assert len(family.home.games.one(game["id"])["turns"]) == len(family.game["turns"])
    assert [player["rating"] for player in family.home.players.every()] in ([None, None], [])


@pytest.mark.parametrize(("kind", "shown"), [("simple-pairs", 9), ("patient-pairs", 13)])
def test_the_stock_and_the_cards_beneath_are_only_counted(family, kind, shown):
    family.act("start", kind=kind, players=ANN, on_screen=True)
    told, game = json.dumps(family.view), family.game
    assert sum(f'"{face}"' in told for face in FACES) == shown
    assert (game["stock"] or 0) + sum(place["beneath"] for place in game["map"]["places"]) == 52 - shown


def test_a_forbidden_pair_is_refused_with_the_reason_and_changes_nothing(family):
    family.act("start", kind="nestor", players=ANN, on_screen=True)
    before = family.view
    free = [place for place in family.game["map"]["places"] if place["free"]]
    other = next(place["name"] for place in free if place["face"][0] != free[0]["face"][0])
    refusals = {
        ("A1", "A6"): "covered",
        ("A6", "A6"): "two different cards",
        ("A6",): "two cards",
        (free[0]["name"], other): "no pair: different ranks",
    }
    for picks, reason in refusals.items():
        with pytest.raises(Refused, match=reason):
            family.pick(*picks)
    assert family.view is before


def test_connect_draws_the_path_between_pictures(family):
    family.act("start", kind="connect", players=ANN, on_screen=True, card_set="animals", cards=12)
    family.act("hint")
    ends = [
        [place["row"], place["column"]]
        for place in family.game["map"]["places"]
        if place["name"] in family.game["hint"]
    ]
    family.pick(*family.game["hint"])
    assert sorted([family.game["path"][0], family.game["path"][-1]]) == ends


@pytest.mark.parametrize(
    ("choices", "complaint"),
    [
        ({"kind": "nestor"}, "screen only"),
        ({"kind": "simple-pairs", "card_set": "tiles"}, "needs playing cards"),
        ({"kind": "simple-pairs", "by_taps": True}, "scored by hand"),
        ({"kind": "block-ten", "one_flip": True}, "malformed: one_flip"),
        ({"kind": "connect", "on_screen": True, "cards": 7}, "even number"),
    ],
)
def test_a_set_up_that_the_game_cannot_have_is_refused(family, choices, complaint):
    with pytest.raises(Refused, match=complaint):
        family.act("start", players=ANN, **choices)


def test_at_a_table_it_follows_the_nine_cards_counts_the_stock_and_gives_a_hint(family):
    lay_out(family)
    assert (family.script.cards.face_up, family.game["stock"]) == (True, 43)
    family.show(take("A1", "B1"))
    assert family.game["waiting"]["text"] == "Fill the 2 gaps from the stock."
    family.show(fill(A1="AD", B1="3D"))
    family.act("hint")
    assert (family.scores, family.game["stock"], family.game["hint"]) == ([1], 41, ["C1", "A2"])
    assert family.view["announcement"]["speech"] == "Try the two of hearts and the two of clubs."


def test_at_a_table_it_objects_to_a_wrong_pair_and_to_an_unfilled_gap(family):
    lay_out(family)
    family.show(take("B2", "C2"))
    assert family.said == "Those two are no pair. Please put them back. 4♥ and 5♠: different ranks."
    assert family.game["waiting"]["places"] == ["B2", "C2"]
    family.show(fill(B2="4H", C2="5S"), take("A1", "B1"))
    family.show(take("C1", "A2"))
    assert "Please fill the gaps" in family.said
    assert [foul["kind"] for foul in family.table.view()["game"]["fouls"]] == ["false-pair", "unfilled-gap"]


def test_the_timer_waits_for_the_gaps_and_a_foul_can_be_switched_off(family):
    lay_out(family, players=ANN_AND_BEN, turn_seconds=5, fouls={"unfilled-gap": "off"})
    family.show(take("A1", "B1"))
    family.wait(9)
    family.show(take("C1", "A2"), fill(A1="AD", B1="AS", C1="3D", A2="6D"))
    family.wait(5)
    assert (family.said, family.scores, family.game["fouls"]) == ("Time’s up. Ben’s turn.", [1, 1], [])


def test_block_ten_explains_its_own_pairs(family):
    lay_out(family, "block-ten", NINE | {"A1": "AD"})
    family.show(take("A1", "A3"), fill(A1="TD", A3="8S"))
    assert family.scores == [1]
    family.show(take("B2", "C2"))
    assert "4♥ and 5♠: not ten together" in family.said


def test_a_dead_end_is_announced_and_a_correction_of_the_card_that_caused_it_reopens_the_game(family):
    to_a_dead_end(family)
    assert family.said.endswith("The game ends after 2 pairs.")
    assert (family.table.record()["outcome"], family.table.record()["finished"]) == ("lost", True)
    misread = next(place for place in family.game["map"]["places"] if place["face"] == "6D")
    family.act("correct", correction={"kind": "card", "flip": misread["flip"], "face": "9H"})
    assert family.view["phase"] == "playing"


def test_it_asks_before_it_calls_a_dead_end_on_a_card_that_it_is_unsure_of(family):
    lay_out(family, cards={place: face for place, face in NINE.items() if place != "B1"} | {"A2": "3C"})
    family.show(unsure("B1", ("6S", 0.6), ("9S", 0.4)))
    [question] = family.game["questions"]
    assert (question["text"], question["places"]) == ("Which card is it: 6♠ or 9♠?", ["B1"])
    family.answer("9♠")
    assert (family.view["phase"], family.game["questions"]) == ("playing", [])


def test_a_rematch_waits_for_the_dead_end_to_be_gathered_up(family):
    to_a_dead_end(family)
    left_over = {place["name"]: place["face"] for place in family.game["map"]["places"]}
    family.act("rematch")
    family.show(Laid(family.script.layout), up(**left_over))
    assert (family.view["phase"], family.game["map"]) == ("playing", None)
    assert family.said.startswith("Those are the last game’s cards.")
    family.show(Laid(family.script.layout), up(**dict(zip(NINE, reversed(NINE.values()), strict=True))))
    assert family.game["stock"] == 43


def test_a_game_at_a_table_goes_on_after_a_restart(tmp_path):
    family = Family(tmp_path)
    lay_out(family)
    family.reopen()
    family.show(Regained(NINE))
    family.show(take("A1", "B1"))
    assert (family.script.cards.face_up, family.scores) == (True, [1])
    family.home.close()
