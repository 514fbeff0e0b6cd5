"""Somebody marks the deal on the picture, and play goes on."""

import numpy as np
import pytest

from calibration.geometry import project
from tests.vision.table import ABOVE, dealt
from training.drawing.ink import rectangle
from training.stage import CARD_MM


def mark(table, first, last, columns, rows):
    """Round these two places and all between them, as roughly as a finger would."""
    start, end = table.film.places[first], table.film.places[last]
    corners_px = project(ABOVE.homography, rectangle((start + end) / 2, end - start + CARD_MM, 0))
    table.watcher.mark(corners_px + np.random.default_rng(1).uniform(-4, 4, (4, 2)), columns, rows)


def names(table):
    return [spot.name for spot in table.watcher.layout.spots]


def test_a_marked_grid_is_the_deal_whatever_else_lies_there():
    table, film = dealt()
    mark(table, "A1", "C2", columns=3, rows=2)
    film.play(film.wait(0.7), film.turn(0, "A1", "C2", keep=True))
    assert (table.game.places, table.turns) == (("A1", "B1", "C1", "A2", "B2", "C2"), ["Ann 7D 7S pair"])


def test_one_marked_card_finds_the_others():
    table, film = dealt()
    mark(table, "A1", "B2", columns=2, rows=2)
    assert len(names(table)) == 4
    mark(table, "B2", "B2", columns=1, rows=1)
    centres_px = project(ABOVE.homography, np.array([*film.places.values()]))
    assert names(table) == list(film.places)
    assert table.watcher.layout.outlines.mean(1) == pytest.approx(centres_px, abs=10)


def test_a_mark_after_the_first_flip_changes_nothing():
    table, film = dealt()
    film.play(film.flip(0, "A1"), film.withdraw(0), film.wait(0.4))
    mark(table, "A1", "B2", columns=2, rows=2)
    film.play(film.flip(0, "C2"), film.withdraw(0), film.wait(0.6))
    assert (names(table), table.turns) == (list(film.places), ["Ann 7D 7S pair"])
