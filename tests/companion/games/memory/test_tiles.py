import json
import re

import pytest

from companion.decks import Decks
from referee.errors import Hidden, Refused, Stale
from tests.companion.script import ANN_AND_BEN
from tests.referee.stories import down, miss, pair, take, unsure, up
from vision.playing import PlayingCards
from vision.tiles import Tiles

WORDS = ("text", "speech", "label", "reason", "remark")


def words_in(told):
    return " ".join(re.findall(rf'"(?:{"|".join(WORDS)})": "([^"]*)"', json.dumps(told)))


@pytest.fixture
def learnt(monkeypatch):
    """The faces that the watchers' cards have been told of."""
    faces = []
    for kind in (PlayingCards, Tiles):
        monkeypatch.setattr(kind, "learn", lambda self, face, picture: faces.append(face))
    return faces


def test_the_camera_looks_for_tiles_from_the_moment_that_they_are_chosen(family):
    family.show()
    assert isinstance(family.script.cards, PlayingCards)
    family.act("look-for", card_set="tiles")
    family.show()
    with pytest.raises(Refused, match="need no check"):
        family.table.feed.check_deck()
    family.deal(card_set="tiles")
    assert (type(family.script.cards), family.script.made) == (Tiles, ["fresh", "fresh"])
    with pytest.raises(Stale):
        family.act("look-for")


def test_a_tile_is_shown_by_its_own_picture_while_it_is_up_and_is_never_named(family):
    family.deal(card_set="tiles")
    family.show(up(A1="tile-1", B1="tile-2"))
    tile = family.game["map"]["places"][0]
    assert (tile["evidence"], tile["label"]) == (True, None)
    assert family.game["waiting"]["text"] == "Turn them back over."
    told = [family.view]
    family.show(take("A1", "B1"))
    told.append(family.view)
    family.show(down("A1", "B1"))
    assert family.game["map"]["places"][0]["evidence"] is False
    with pytest.raises(Hidden):
        family.table.evidence(tile["flip"])
    family.show(miss(C1="tile-1", D1="tile-3"), pair(A1="tile-1", C1="tile-1"))
    family.act("end")
    told += [family.view, family.table.record(), story := family.home.games.one(family.game["id"])]
    assert story["turns"][1]["remark"] == "So close: its partner had been seen at A1."
    assert "Those two are no pair" in json.dumps(told, ensure_ascii=False)
    assert "tile-" not in words_in(told)


@pytest.mark.parametrize(
    ("answer", "scores", "faces"),
    [("Yes, the same", [1, 0], {"tile-1"}), ("No, different", [0, 0], {"tile-1", "tile-3"})],
)
def test_in_doubt_both_pictures_are_shown_and_the_answer_teaches_the_watcher(family, learnt, answer, scores, faces):
    family.deal(card_set="tiles")
    family.show(up(A1="tile-1"), unsure("B1", ("tile-1", 0.6), ("tile-3", 0.4)))
    [question] = family.game["questions"]
    assert (question["kind"], question["text"]) == ("same-picture", "Are these the same?")
    assert all(family.table.evidence(card["flip"]) for card in question["cards"])
    family.answer(answer)
    family.show()
    assert (family.scores, set(learnt), family.home.database.select("SELECT * FROM decks")) == (scores, faces, [])


def test_near_twins_that_were_called_a_pair_are_told_apart_from_then_on(family, learnt):
    family.deal(card_set="tiles")
    family.show(up(A1="tile-1", B1="tile-1"))
    family.act("correct", correction={"kind": "ruling", "turn": 2, "pair": False})
    family.show(down("A1", "B1"))
    [new_name] = learnt
    family.show(miss(B1=new_name, A1="tile-1"))
    assert (family.scores, family.game["fouls"]) == ([0, 0], [])


def test_a_tile_cannot_be_corrected_to_a_playing_card(family):
    family.deal(card_set="tiles")
    family.show(up(A1="tile-1"))
    with pytest.raises(Refused, match="Tiles have no names"):
        family.act("correct", correction={"kind": "card", "flip": 2, "face": "7D"})


def test_the_tiles_keep_their_names_through_a_pause_and_through_a_restart(family_on_disk, monkeypatch):
    family, known = family_on_disk, []
    family.deal(card_set="tiles")
    family.show(miss(A1="tile-1", B1="tile-2"))
    cards = family.script.cards
    family.act("pause")
    family.act("resume")
    family.show()
    assert (family.script.cards is cards, len(family.script.made)) == (True, 2)
    monkeypatch.setattr("companion.camera.observer.Tiles", lambda pictures: known.append(pictures) or Tiles())
    family.reopen()
    family.show()
    assert [{face: len(pictures) for face, pictures in each.items()} for each in known] == [{"tile-1": 1, "tile-2": 1}]


def test_a_card_that_is_put_right_serves_its_game_and_a_restart_but_no_new_game(family_on_disk, learnt):
    family = family_on_disk
    family.deal(ANN_AND_BEN)
    family.show(unsure("A1", ("6H", 0.6), ("9H", 0.4)), up(B1="9S"))
    family.answer("9♥")
    family.show()
    assert learnt == ["9H"]
    for start_again in family.reopen, lambda: family.act("restart"):
        learnt.clear()
        start_again()
        family.show()
        assert learnt == ["9H"]
    learnt.clear()
    cards = family.script.cards
    family.act("new-game")
    family.show()
    assert (learnt, Decks(family.home.database).all()) == ([], [])
    assert family.script.cards is not cards


def test_a_card_that_is_put_right_is_kept_in_the_deck_that_was_chosen(family):
    decks = Decks(family.home.database)
    decks.create("ours", "Ours", "playing", [])
    family.deal(ANN_AND_BEN, deck="ours")
    family.show(unsure("A1", ("6-cups", 0.6), ("9-cups", 0.4)), up(B1="9-coins"))
    family.answer("9 of cups")
    assert decks.faces("ours") == {"9-cups"}
    family.act("new-game")
    with pytest.raises(Refused, match="is a deck of playing cards"):
        family.act("start", players=ANN_AND_BEN, card_set="tiles", deck="ours")
