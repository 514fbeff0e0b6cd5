"""The same game through every sort of camera, and with the camera disturbed."""

from dataclasses import replace

import pytest

from tests.vision.table import ABOVE, dealt
from training.stage import View
from vision.watcher import Lost, Regained, Watcher

GAME = ["Ann 7D KS miss", "Ben AH AS pair"]
LAPTOP = View(size_px=(960, 400), span_mm=560, tilt=65, distance_mm=470)


def first_turn(film):
    film.play(film.turn(0, "A1", "B1", keep=False, look_s=0.6), film.wait(0.4))


def second_turn(film):
    film.play(film.turn(1, "C1", "A3", keep=True, look_s=0.6), film.wait(0.6))


def news(table):
    return [report for report in table.reports if isinstance(report, Lost | Regained)]


@pytest.mark.parametrize(
    "camera",
    [
        {"fps": 5},
        {"fps": 60},
        {"fps": 15, "drops": 0.3},
        {"view": LAPTOP},
        {"view": replace(ABOVE, on_its_side=True)},
        {"view": replace(ABOVE, mirrored=True)},
        {"view": replace(ABOVE, spin=30, span_mm=640)},
    ],
    ids=["slow", "fast", "dropping frames", "laptop", "on its side", "mirrored", "askew"],
)
def test_every_camera_gives_the_same_game(camera):
    table, film = dealt(**camera)
    first_turn(film)
    second_turn(film)
    assert (table.turns, table.fouls) == (GAME, [])


@pytest.mark.parametrize(
    "move", [{"shift_px": (38, -20), "spin": 2}, {"tilt": 42, "spin": -25, "span_mm": 620}], ids=["bumped", "moved"]
)
def test_places_keep_their_names_when_the_camera_moves(move):
    table, film = dealt()
    first_turn(film)
    table.move_camera(**move)
    film.play(film.wait(1.5))
    second_turn(film)
    assert (table.turns, table.fouls, news(table)) == (GAME, [], [])
    assert set(table.game.won) == {"C1", "A3"}


def test_a_table_out_of_sight_is_reported_lost_and_then_surveyed():
    table, film = dealt()
    first_turn(film)
    table.move_camera(shift_px=(900, 0))
    film.play(film.wait(3))
    assert news(table) == [Lost()]
    film.play(film.take(0, "C1", "A3"), film.flip(0, "D2"), film.withdraw(0))
    table.move_camera(shift_px=(20, 10))
    film.play(film.wait(1.5))
    unlike_the_deal = {place: shows for place, shows in news(table)[-1].showing.items() if shows != "back"}
    assert unlike_the_deal == {"C1": "bare", "A3": "bare", "D2": "9C"}
    assert table.turns == [GAME[0], "Ben ? ? pair"]
    assert [question.doubt for question in table.game.questions] == ["whose-pair"]


def test_a_game_is_taken_up_again_through_another_camera():
    table, film = dealt()
    film.play(film.turn(0, "A1", "C2", keep=True))
    table.watcher = Watcher.resume(table.watcher.layout, set(table.game.won))
    table.move_camera(size_px=(800, 600), tilt=35, spin=180)
    film.play(film.wait(0.5), film.turn(0, "C1", "A3", keep=True))
    assert [type(report) for report in news(table)] == [Regained]
    assert table.turns == ["Ann 7D 7S pair", "Ann AH AS pair"]
    assert set(table.game.won) == {"A1", "C2", "C1", "A3"}
