"""Slips at a table, and taking them back."""

import threading

import cv2
import numpy as np
import pytest

from referee.errors import Refused
from tests.companion.afternoon import Cup
from tests.companion.games.memory.test_on_screen import play_a_miss
from tests.companion.script import ANN_AND_BEN, IMAGE
from tests.referee.stories import miss
from tests.web.client import PATIENCE_S, eventually
from vision.watcher import Laid

THREE = [*ANN_AND_BEN, {"name": "Cy"}]


def test_a_game_by_taps_with_too_few_cards_chosen_goes_on(family_on_disk):
    family = family_on_disk
    family.act("start", players=ANN_AND_BEN, cards=4, by_taps=True)
    family.tap(True, True)
    family.act("recount", cards=10)
    assert (family.view["phase"], family.game["pairs_left"], family.home.players.every()) == ("playing", 3, [])
    family.reopen()
    family.tap(False, True, True, True)
    assert (family.game["result"]["winners"], family.game["map"]) == (["Ben"], None)
    family.act("rematch")
    assert family.game["pairs_left"] == 5


def test_a_tournament_waits_for_a_game_that_goes_on_after_all(family):
    cup = Cup(family, "knockout", ["Ann", "Ben"], rules={"cards": 4})
    cup.act("play", table="1", by_taps=True)
    family.tap(True, True)
    family.act("recount", cards=10)
    assert not cup.view["over"]
    family.tap(False, True, True, True)
    assert cup.view["winners"] == ["Ben"]


@pytest.mark.parametrize(("cards", "cause"), [(4, "can be at most 2"), (7, "7 cards"), (106, "106 cards")])
def test_a_recount_that_cannot_be_is_refused(family, cards, cause):
    family.act("start", players=ANN_AND_BEN, by_taps=True)
    family.tap(True, True, True)
    with pytest.raises(Refused, match=cause):
        family.act("recount", cards=cards)


def test_cards_that_a_camera_has_counted_are_not_recounted(family):
    family.deal()
    family.act("use-taps")
    with pytest.raises(Refused, match="with no camera"):
        family.act("recount", cards=20)


def test_a_player_who_was_removed_comes_back_and_the_turns_between_stand(family):
    family.act("start", players=THREE, cards=4, by_taps=True)
    family.act("remove-player", player="Ben")
    family.tap(False, False)
    family.act("return-player", player="Ben")
    assert family.said == "Ben is back in the game. Ann’s turn."
    family.tap(False, True, True)
    assert [turn["player"] for turn in family.game["turns"]] == ["Ann", "Cy", "Ann", "Ben", "Ben"]
    assert family.game["result"]["winners"] == ["Ben"]
    with pytest.raises(Refused, match="has not left"):
        family.act("return-player", player="Ben")


def test_a_player_comes_back_to_a_game_on_the_screen_too(family):
    family.act("start", players=THREE, on_screen=True)
    family.act("remove-player", player="Ann")
    play_a_miss(family)
    family.act("return-player", player="Ann")
    assert (family.game["turns"][0]["player"], family.game["to_play"]) == ("Ben", "Cy")
    assert not any(player["left"] for player in family.game["players"])


@pytest.fixture
def film(tmp_path):
    """Each frame is a little brighter than the one before."""
    writer = cv2.VideoWriter(str(tmp_path / "film.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 20, (160, 120))
    for number in range(20):
        writer.write(np.full_like(IMAGE, 10 * number))
    writer.release()
    return str(tmp_path / "film.avi")


def test_a_film_goes_on_after_a_restart_from_where_it_had_got_to(family_on_disk, film):
    family, levels = family_on_disk, []

    def see_a_turn_half_way(frame):
        is_due = frame.image_bgr.mean() > 95 and not family.game["turns"]
        return [Laid(family.script.layout), *miss(A1="7D", B1="9S")] if is_due else []

    family.script.see = see_a_turn_half_way
    family.act("start", players=ANN_AND_BEN)
    family.table.feed.watch(film)
    eventually(lambda: family.game["turns"])
    family.reopen()
    family.script.see = lambda frame: levels.append(frame.image_bgr.mean()) or []
    family.table.feed.watch(film)
    eventually(lambda: levels and levels[-1] > 185)
    assert min(levels) > 95


def test_a_film_is_not_played_into_a_game_that_was_begun_without_it(family_on_disk, film):
    family, games_seen, has_played = family_on_disk, set(), threading.Event()
    family.deal()
    family.show(miss(A1="7D", B1="9S"))
    family.reopen()
    family.script.see = lambda frame: games_seen.add(family.game["id"]) or has_played.set() or []
    family.table.feed.watch(film)
    assert not has_played.wait(0.5)
    family.act("restart")
    assert has_played.wait(PATIENCE_S)
    assert games_seen == {family.game["id"]}
