import threading

import cv2
import numpy as np
import pytest

from referee.errors import Refused, Stale
from tests.companion.script import ANN_AND_BEN, IMAGE
from tests.referee.stories import pair, up
from vision.pictures import encode_jpeg
from vision.watcher import Laid, Lost, Regained

PATIENCE_S = 60


def table_showing(family, **showing):
    return Regained({spot.name: "back" for spot in family.script.layout.spots} | showing)


def until(family, condition):
    met = threading.Event()
    family.table.subscribe(lambda: condition() and met.set())
    assert condition() or met.wait(PATIENCE_S)


def test_a_lost_camera_is_announced_and_what_differs_afterwards_is_asked_about(family):
    family.deal()
    family.show(pair(A1="7D", B1="7H"))
    family.wait(4, filming=False)
    assert (family.view["camera"]["state"], family.view["announcement"]["kind"]) == ("silent", "camera")
    family.show()
    assert (family.view["camera"]["state"], family.script.made[-1]) == ("searching", ["A1", "B1"])
    family.show(table_showing(family, **dict.fromkeys(["A1", "B1", "C1", "D1", "A2", "B2"], "bare")))
    assert "2 pairs have gone." in family.said
    family.answer("Ben")
    family.answer("Ann")
    assert (family.scores, family.game["questions"]) == ([2, 1], [])


def test_a_table_that_is_lost_and_found_unchanged_needs_no_question(family):
    family.deal()
    family.show(Lost())
    assert "can’t find the cards" in family.said
    family.show(table_showing(family))
    assert (family.said, family.game["questions"]) == ("I can see the table again. Ann’s turn.", [])


def test_nothing_is_refereed_during_a_pause(family):
    family.deal()
    family.act("pause")
    family.show(up(A1="7D", B1="7H"))
    assert family.scores == [0, 0]
    family.act("resume")
    family.show(table_showing(family, A1="bare", B1="bare"))
    assert family.game["questions"][0]["text"] == "A pair has gone. Whose is it?"


def test_a_game_can_go_on_by_taps_and_return_to_the_camera(family):
    family.deal()
    family.act("use-taps")
    with pytest.raises(Stale, match="by hand"):
        family.show()
    family.tap(False, True)
    family.act("use-camera", source="phone")
    family.show(table_showing(family, A1="bare", B1="bare"), source="phone")
    assert (family.scores, family.game["questions"], family.game["pairs_left"]) == ([0, 1], [], 3)


def test_a_game_begun_by_taps_can_be_taken_up_by_a_camera(family):
    family.act("start", players=ANN_AND_BEN, cards=10, by_taps=True)
    family.tap(True)
    family.act("use-camera", source="laptop")
    family.show(Laid(family.script.layout), up(A1="7D", B1="7H"))
    assert (family.scores, family.game["pairs_left"]) == ([2, 0], 3)


def test_a_second_camera_takes_over_only_when_asked_or_when_the_first_is_silent(family):
    family.deal()
    with pytest.raises(Stale, match="Another camera"):
        family.show(source="phone")
    family.wait(4, filming=False)
    family.show(source="phone")
    assert family.view["camera"]["source"] == "phone"


def test_a_posted_picture_is_refereed_and_a_garbled_one_does_no_harm(family):
    family.deal()
    with pytest.raises(Refused):
        family.table.feed.offer_picture(b"not a picture", "laptop")
    family.script.reports = up(A1="7D", B1="7H")
    family.table.feed.offer_picture(encode_jpeg(IMAGE, 160), "laptop")
    until(family, lambda: family.scores == [1, 0])


def test_a_burst_of_pictures_is_refereed_whole_by_the_times_at_which_they_were_taken(family):
    times, release, done = [], threading.Event(), threading.Event()

    def see(frame):
        release.wait(PATIENCE_S)
        times.append(frame.time_s)
        if len(times) == 6:
            done.set()
        return []

    family.script.see = see
    for taken_s in 700.0, 700.1, 700.2, 700.5, 700.6:
        family.table.feed.offer_picture(encode_jpeg(IMAGE, 160), "phone", taken_s)
    family.now_s += 1
    family.table.feed.offer_picture(encode_jpeg(IMAGE, 160), "phone", 0.2)  # The page has been reloaded.
    release.set()
    assert done.wait(PATIENCE_S)
    assert times == pytest.approx([0, 0.1, 0.2, 0.5, 0.6, 1.6])


def test_a_film_holds_its_first_frame_until_a_game_starts(family, tmp_path):
    film = cv2.VideoWriter(str(tmp_path / "film.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 20, (160, 120))
    for level in (0, 100, 200):
        film.write(np.full_like(IMAGE, level))
    film.release()
    levels, held, played = [], threading.Event(), threading.Event()

    def see(frame):
        levels.append(round(frame.image_bgr.mean(), -2))
        if len(levels) == 3:
            held.set()
        if levels[-1] == 200:
            played.set()
        return []

    family.script.see = see
    family.table.feed.watch(str(tmp_path / "film.avi"))
    assert held.wait(PATIENCE_S)
    assert (set(levels), family.view["camera"]["source"]) == ({0}, "attached")
    family.act("start", players=ANN_AND_BEN)
    assert played.wait(PATIENCE_S)


def test_a_camera_that_cannot_be_opened_is_refused_with_the_cause(family, tmp_path):
    with pytest.raises(Refused, match=r"missing\.mp4"):
        family.table.feed.watch(str(tmp_path / "missing.mp4"))
    assert not family.view["camera"]["attached"]
