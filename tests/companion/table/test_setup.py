import subprocess
import sys

import pytest

from calibration.advice import Advice
from companion.decks.check import deck_report
from referee import RANK, RANK_AND_COLOUR
from referee.cards import FACES
from referee.errors import Refused, Stale
from tests.companion.script import ANN_AND_BEN, layout_of
from tests.referee.stories import up
from vision import Card
from vision.watcher import Laid


def test_a_table_can_be_shown_before_any_of_vision_is_loaded():
    program = "import sys, companion.household as h; h.Household(None).table.view(); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"players": []}, "1 to 12 players"),
        ({"players": [{"name": "Zoë"}, {"name": " ZOE\u0308"}]}, "Two players are called Zoë"),
        ({"players": [{"name": " "}]}, "a name of 1 to 40"),
        ({"players": [{"name": "Ann\nBen"}]}, "on one line"),
        ({"players": [{"name": "\ud800"}]}, "on one line"),
        ({"players": [{"name": 7}]}, "malformed: players.0.name"),
        ({"players": [{"name": "Ann", "head_start": -1}]}, "head_start"),
        ({"players": ANN_AND_BEN, "starter": "Cy"}, "Nobody called Cy"),
        ({"players": ANN_AND_BEN, "match": "suit"}, "Choose rank, rank-colour or picture"),
        ({"players": ANN_AND_BEN, "cards": 15}, "even number"),
        ({"players": ANN_AND_BEN, "video": "game.mp4"}, "malformed"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(family, fields, complaint):
    with pytest.raises(Refused, match=complaint):
        family.act("start", **fields)
    assert family.view["phase"] == "setup"


def test_names_in_any_script_stay_text_and_everyone_gets_a_colour(family):
    names = ["<b>{player}</b>", "美咲", "'); DROP TABLE games;--"]
    family.act("start", players=[{"name": names[0]}, {"name": names[1], "colour": "red"}, {"name": names[2]}])
    assert [(player["name"], player["colour"]) for player in family.game["players"]] == list(
        zip(names, ["blue", "red", "green"], strict=True)
    )
    assert family.said == "<b>{player}</b> starts."


def test_players_are_remembered_until_they_are_forgotten(family_on_disk):
    family = family_on_disk
    family.act("start", players=[{"name": "Ann"}, {"name": "Bo", "little_one": True, "head_start": 2}], one_flip=True)
    assert family.scores == [0, 2]
    family.act("forget-player", player="ann")
    family.reopen()
    remembered = {"name": "Bo", "colour": "blue", "little_one": True, "head_start": 2}
    assert family.view["roster"] == [remembered | {"hints": None, "third_flip": False}]
    assert family.view["last_setup"]["one_flip"]


def test_every_table_offers_the_same_players(family):
    other = family.home.open_table()
    family.act("start", players=[{"name": "Ann"}, {"name": "Bo"}])
    family.act("forget-player", player="Ann")
    other.tick()
    assert [seat["name"] for seat in other.view()["roster"]] == ["Bo"]


def test_a_rematch_is_refused_when_too_few_are_left_for_it(family):
    family.act("start", kind="dobble", players=ANN_AND_BEN)
    family.act("remove-player", player="Ben")
    with pytest.raises(Refused):
        family.act("restart")
    assert len(family.view["last_setup"]["players"]) == 2


def test_the_camera_says_what_it_found_or_how_to_mend_the_view(family):
    family.show()
    assert (family.view["camera"]["text"], family.view["camera"]["ready"]) == ("4 × 2, 8 cards, ready", True)
    family.script.advice = (Advice.ODD_COUNT,)
    family.show()
    assert "odd number" in family.view["camera"]["text"]
    assert not family.view["camera"]["ready"]


def test_a_place_can_be_tapped_only_before_the_first_flip_and_the_start_keeps_the_taps(family):
    family.show()
    family.act("tap-place", x=0.5, y=0.25)
    family.deal()
    assert (family.script.taps, family.script.made) == ([(80, 30)], ["fresh"])
    with pytest.raises(Stale, match="places are fixed"):
        family.act("tap-place", x=0.5, y=0.25)


def test_a_card_turned_during_set_up_is_no_part_of_the_game(family):
    family.show(Laid(layout_of(4, 2)), up(A1="7D"))
    family.act("start", players=ANN_AND_BEN)
    family.show()
    assert (family.game["map"], family.script.made) == (None, ["fresh", "fresh"])


def test_a_deck_check_names_what_cannot_be_read_and_what_has_no_partner():
    def cards(*faces, sure=True):
        corners = (0, 0), (10, 0), (10, 10), (0, 10)
        return [Card(face=face, sure=sure, confidence=0.5, corners=corners, row=0, column=0) for face in faces]

    assert deck_report(cards("7D", "7S"), (100, 100), RANK)["ok"]
    report = deck_report(cards("7D", "7S", "9D") + cards("9H", sure=False), (100, 100), RANK_AND_COLOUR)
    assert [card["problem"] for card in report["cards"]] == ["no-partner", "no-partner", None, "unreadable"]
    assert "no partner for 7♦ and 7♠" in report["text"]

    no_red_sevens = deck_report(cards(*(face for face in FACES if face not in ("7D", "7H"))), (100, 100), RANK)
    assert (no_red_sevens["ok"], no_red_sevens["deck"]["missing"]) == (False, ["7H", "7D"])
    two_nines = deck_report(cards(*(face.replace("9D", "9H") for face in FACES)), (100, 100), RANK)
    assert (two_nines["ok"], two_nines["text"].endswith("Missing: 9♦. There twice: 9♥.")) == (False, True)
    assert [card["face"] for card in two_nines["cards"] if card["problem"]] == ["9H", "9H"]


def test_the_deck_cannot_be_checked_without_a_picture_or_in_mid_game(family):
    with pytest.raises(Stale, match="no picture"):
        family.table.feed.check_deck()
    family.deal()
    with pytest.raises(Stale, match="between games"):
        family.table.feed.check_deck()
