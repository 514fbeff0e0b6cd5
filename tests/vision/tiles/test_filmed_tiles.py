"""Whole games with a printed set that the watcher has never seen."""

from dataclasses import replace

import numpy as np
import pytest

from referee.cards import MATCHES
from tests.vision.table import ABOVE, Table
from tests.vision.tiles.sets import DEAL, GAME, NEAR_TWINS, checked_cloth, play, printed, rulings
from vision.tiles import Tiles
from vision.watcher import Regained, Watcher

VIEW = replace(ABOVE, span_mm=520)
HARD_SHADOW = np.array([(-400, -300), (-150, -300), (75, 300), (-400, 300)])


def dealt(tiles=None, view=VIEW, shadow=None, **settings):
    table = Table(DEAL, view, 8, MATCHES["picture"], cards=Tiles(), tiles=tiles or printed(), **settings)
    table.film.stage.shadow = shadow
    table.film.play(table.film.wait(1))
    return table, table.film


@pytest.mark.parametrize(
    ("settings", "hovering"),
    [
        (lambda: {"tiles": printed("shapes")}, False),
        (lambda: {"tiles": printed(NEAR_TWINS)}, False),
        (lambda: {"tiles": printed(is_round=True)}, False),
        (lambda: {"tiles": printed("numbers", oblong=1.3), "cloth": checked_cloth()}, False),
        (lambda: {"view": replace(VIEW, tilt=45, spin=8)}, False),
        (lambda: {"shadow": HARD_SHADOW}, False),
        (dict, True),
    ],
    ids=["plain", "near twins", "round", "patterned table", "tilted", "hard shadow", "hovering hands"],
)
def test_a_printed_set_is_refereed_exactly(settings, hovering):
    table, film = dealt(**settings())
    play(film, GAME, hovering)
    assert (rulings(table), table.fouls) == (GAME, [])
    assert table.game.outcome.winners == ("Ben",)


def test_a_lamp_that_is_lit_turns_no_tile_and_changes_no_picture():
    table, film = dealt()
    play(film, GAME[:1])
    film.stage.light = (0.35, 0.7, 1.05)
    film.play(film.wait(1))
    play(film, [("Ben", "A1 B2", True)])
    assert (rulings(table)[1:], table.fouls) == ([("Ben", "A1 B2", True)], [])


def test_two_tiles_that_change_places_are_a_foul():
    table, film = dealt()
    play(film, GAME[:1])
    film.play(film.carry(0, ["A1"], film.places["B1"] + (0, -90)), film.carry(0, ["B1"], film.places["A1"]))
    film.play(film.carry(0, ["A1"], film.places["B1"]), film.withdraw(0), film.wait(0.5))
    film.cards["A1"], film.cards["B1"] = film.cards["B1"], film.cards["A1"]
    play(film, [("Ben", "B1 B2", True)])
    assert (rulings(table)[-1], table.fouls) == (("Ben", "B1 B2", True), ["moved-card"])


def test_a_game_is_taken_up_again_from_its_pictures_alone():
    table, film = dealt()
    play(film, GAME[:1])
    known = {flip.face: [table.watcher.picture_of(flip.place)] for flip in table.game.turns[0].flips}
    table.watcher = Watcher.resume(table.watcher.layout, set(), Tiles(known))
    film.play(film.wait(0.5))
    assert table.reports[-1] == Regained(dict.fromkeys(film.places, "back"))
    play(film, [("Ben", "B2 A1", True)])
    assert (table.game.turns[1].faces, table.fouls) == ((table.game.turns[0].faces[0],) * 2, [])
