"""The steadied picture of the table, and the arms in it."""

from dataclasses import replace

import numpy as np
import pytest

from calibration.geometry import project
from tests.vision.table import ABOVE, DEAL
from training.drawing.ink import rectangle
from training.film import Film
from training.stage import CARD_MM
from vision.sources import Frame
from vision.watcher.table_view import LEFT_THERE_S, TableView


def viewed():
    """A film, its view, and for each frame whether it showed the table."""
    followed = []
    film = Film(DEAL, ABOVE, lambda frame: followed.append(view.update(frame)), fps=10)
    view = TableView(Frame(film.stage.picture(), -0.1))
    film.play(film.wait(0.3))
    return film, view, followed


def under(mask, film, view):
    """The places of which the mask covers much."""
    outlines = [project(ABOVE.homography, rectangle(centre, CARD_MM, 0)) for centre in film.places.values()]
    return {place for place, share in zip(film.places, view.shares(mask, outlines), strict=True) if share > 0.3}


@pytest.mark.parametrize("move", [{"shift_px": (24, -12)}, {"spin": 4, "span_mm": 600}], ids=["slid", "turned"])
def test_a_camera_that_moves_is_followed(move):
    film, view, followed = viewed()
    for share in np.linspace(0.2, 1, 5):
        steps = {
            name: np.add(getattr(ABOVE, name), np.subtract(to, getattr(ABOVE, name)) * share)
            for name, to in move.items()
        }
        film.stage.view = replace(ABOVE, **{name: tuple(at) if at.ndim else at for name, at in steps.items()})
        film.play(film.wait(0.1))
    centres = np.array([*film.places.values()])
    now_px = project(film.stage.view.homography, centres)
    assert all(followed)
    assert view.in_frame(project(ABOVE.homography, centres)) == pytest.approx(now_px, abs=2)
    assert under(view.changed, film, view) == set()


def test_an_arm_hides_what_it_lies_on_and_is_no_movement_of_the_camera():
    film, view, followed = viewed()
    film.play(film.reach(0, film.places["C2"] - (30, 0)), film.wait(1))
    hidden = under(view.arms, film, view)
    assert {"C2", "D2"} <= hidden
    assert not any(place.startswith("A") for place in hidden)
    assert all(followed)
    assert view.in_frame(np.array([320.0, 224])) == pytest.approx([320, 224], abs=1)


def test_a_card_that_turns_is_no_arm_and_becomes_part_of_the_table():
    film, view, _ = viewed()
    film.cards["B2"].turned = 1
    film.play(film.wait(0.1))
    assert (under(view.changed, film, view), view.arms.any()) == ({"B2"}, False)
    film.play(film.wait(1))
    assert under(view.changed, film, view) == set()


@pytest.mark.parametrize("seconds", [1, LEFT_THERE_S + 2], ids=["briefly", "for long"])
def test_an_arm_that_lingers_and_goes_leaves_no_ghost(seconds):
    film, view, followed = viewed()
    film.play(film.reach(0, film.places["C2"]), film.wait(seconds))
    assert "D2" in under(view.arms | view.lingering, film, view)
    film.play(film.withdraw(0), film.wait(0.5))
    assert (view.arms.any(), under(view.changed | view.lingering, film, view), all(followed)) == (False, set(), True)


def test_a_dimmer_light_is_no_change():
    film, view, followed = viewed()
    film.stage.light = (0.5, 0.65, 0.8)
    film.play(film.wait(0.1))
    assert (all(followed), under(view.changed, film, view)) == (True, set())


def test_a_covered_lens_shows_no_table():
    film, view, followed = viewed()
    light, film.stage.light = film.stage.light, (0.01, 0.01, 0.01)
    film.play(film.wait(0.2))
    film.stage.light = light
    film.play(film.wait(0.1))
    assert followed[-3:] == [False, False, True]
    assert under(view.changed, film, view) == set()
