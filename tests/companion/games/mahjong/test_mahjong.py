"""Mahjong solitaire at a table: what a screen is told, what is refused, and what is kept."""

import json
from importlib.resources import files

import pytest

from referee.errors import Refused, Stale
from referee.mahjong import dealer
from referee.mahjong.layouts import LAYOUTS
from referee.mahjong.tiles import TILE_FACES
from tests.companion.script import ANN_AND_BEN, Family

ANN = [{"name": "Ann"}]
A_ROW_AND_A_PILE = {
    "A2-1": "east",
    "B2-1": "west",
    "C2-1": "north",
    "D2-1": "east",
    "B1-1": "north",
    "C1-1": "plum",
    "B4-1": "west",
    "B4-2": "lotus",
}


@pytest.fixture
def start(family, monkeypatch):
    def start(tiles=None, players=ANN, layout="hill"):
        if tiles:
            monkeypatch.setattr(dealer, "deal", lambda layout, chance: tiles)
        family.act("start", kind="mahjong", players=players, layout=layout)

    return start


def play_out(family, seconds_a_pair=0):
    while not family.game["result"]:
        family.now_s += seconds_a_pair
        family.pick(*family.table._state.session.game.best_pair())


def test_the_turtle_is_dealt_unless_another_is_asked_for_and_hints_clear_it(family):
    family.act("start", kind="mahjong", players=ANN, on_screen=True)
    assert (family.game["setup"]["layout"], len(family.game["map"]["places"])) == ("turtle", 144)
    for pairs_left in range(72, 0, -1):
        assert (family.game["pairs_left"], family.game["hint"]) == (pairs_left, None)
        family.act("hint")
        family.pick(*family.game["hint"])
    assert (family.game["result"]["ending"], family.game["result"]["winners"]) == ("all-matched", ["Ann"])


def test_a_covered_tile_shows_nothing_until_it_is_uncovered(family, start):
    start({"B2-1": "west", "B2-2": "east", "B4-1": "west", "B4-2": "east"})
    family.act("hint")
    assert "west" not in json.dumps(family.view)
    family.pick("B2-2", "B4-2")
    lying = [place for place in family.game["map"]["places"] if place["state"] != "away"]
    assert [(place["name"], place["label"], place["free"]) for place in lying] == [
        ("B2-1", "west wind", True),
        ("B4-1", "west wind", True),
    ]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"picks": ["B1-1", "C2-1"]}, "not free"),
        ({"picks": ["B4-1", "A2-1"]}, "covered"),
        ({"picks": ["A2-1", "B1-1"]}, "not the same"),
        ({"picks": ["A2-1", "A2-1"]}, "two different tiles"),
        ({"picks": ["A2-1"]}, "two different tiles"),
        ({"picks": ["A2-1", "A3-1"]}, "no tile there"),
        ({"picks": ["A2-1", "nowhere"]}, "no tile there"),
        ({"picks": ["A2-1", "D2-1"], "player": "Cy"}, "Nobody called Cy"),
        ({"picks": ["A2-1", "D2-1"], "player": "Ben"}, "Ann’s turn"),
    ],
)
def test_a_bad_move_is_refused_with_the_reason_and_changes_nothing(family, start, fields, reason):
    start(A_ROW_AND_A_PILE, ANN_AND_BEN)
    before = family.game
    with pytest.raises(Refused, match=reason):
        family.act("pick", **fields)
    assert family.game == before


def test_players_take_a_pair_each_and_a_late_move_is_stale(family, start):
    start(A_ROW_AND_A_PILE, ANN_AND_BEN)
    late = family.request("pick", picks=["C1-1", "B4-2"])
    family.pick("A2-1", "D2-1")
    with pytest.raises(Stale, match="too late"):
        family.table.act(late)
    assert (family.game["to_play"], family.game["pairs_left"]) == ("Ben", 3)
    play_out(family)
    assert family.game["result"]["winners"] == ["Ann", "Ben"]


def test_the_last_two_tiles_one_on_the_other_are_laid_side_by_side(family, start):
    start({"A2-1": "east", "A4-1": "east", "B3-1": "west", "B3-2": "west"})
    family.pick("A2-1", "A4-1")
    assert family.said.endswith("No move was left, so I’ve shuffled the tiles.")
    family.pick(*(place["name"] for place in family.game["map"]["places"] if place["free"]))
    assert family.game["result"]["winners"] == ["Ann"]
    assert family.table.record()["shuffles"] == 1


def test_a_hint_adds_ten_seconds_once_and_each_layout_has_its_own_best(family, start):
    start()
    family.act("hint")
    family.act("hint")
    assert family.game["clock"]["seconds"] == 10
    play_out(family, seconds_a_pair=2)
    assert (family.game["clock"]["seconds"], family.game["alone"]["new_best"]) == (34, True)
    start(layout="pyramid")
    assert family.game["alone"]["best"] is None
    family.act("end")
    start()
    assert family.game["alone"]["best"] == {"turns": 12, "seconds": 34}
    play_out(family, seconds_a_pair=1)
    assert family.said.endswith("That is your best yet!")
    [best] = family.home.players.one("Ann")["bests_alone"]
    assert (best["text"], best["seconds"]) == ("Little hill, on the screen", 12)


def test_a_game_outlasts_a_restart_and_goes_into_the_history(tmp_path):
    family = Family(tmp_path)
    family.act("start", kind="mahjong", players=ANN, layout="hill")
    family.act("hint")
    before = family.game
    family.reopen()
    assert [family.game[part] for part in ("map", "hint")] == [before["map"], before["hint"]]
    play_out(family)
    record, story = family.table.record(), family.home.games.one(before["id"])
    family.home.close()
    assert [record[part] for part in ("layout", "cards", "outcome", "hints")] == ["hill", 24, "won", 1]
    assert (story["chosen"], story["outcome"], len(story["turns"])) == (["Little hill"], "won", 12)
    assert story["turns"][0]["cards"][0]["picture"] in TILE_FACES.urls.values()


def test_every_tile_and_layout_has_a_drawing_of_its_own():
    art = files("web") / "static/art/mahjong"
    assert len({(art / f"{name}.svg").read_bytes() for name in (*TILE_FACES.names, *LAYOUTS)}) == 42 + 4
