from importlib.resources import files
from itertools import combinations

import cv2
import numpy as np
import pypdfium2
import pytest

from companion.printing.document import Document
from companion.printing.sheet import Paper
from companion.sets import DRAWN
from companion.sets.drawn import drawing

PX = 64


@pytest.fixture(scope="module")
def drawn():
    """By set and name, each drawing as BGRA, in the middle of a square twice its width."""
    places = [(each.id, picture) for each in DRAWN.values() for picture in each.pictures]
    pdf = Document(Paper.A4, "Drawings")
    for set_id, picture in places:
        pdf.add_page(format=(50.8, 50.8))
        pdf.paint(drawing(set_id, picture.id), 25.4, 25.4, 25.4)
    found = {set_id: {} for set_id in DRAWN}
    with pypdfium2.PdfDocument(pdf.as_bytes()) as pages:
        for (set_id, picture), page in zip(places, pages, strict=True):
            image = page.render(scale=PX / 72, fill_color=(0, 0, 0, 0)).to_numpy()
            found[set_id][picture.name] = image[: 2 * PX, : 2 * PX].copy()
    return found


def overlaps(images, turns):
    """For each two, the share of their silhouettes that they have in common, at the turn where it is greatest."""
    shapes = [cv2.resize(image[..., 3], (PX, PX), interpolation=cv2.INTER_AREA) / np.float32(255) for image in images]
    upright = np.reshape(shapes, (len(shapes), -1))
    areas, best = upright.sum(axis=1), 0
    for turn in range(turns):
        rotation = cv2.getRotationMatrix2D(((PX - 1) / 2,) * 2, turn * 360 / turns, 1)
        turned = np.reshape([cv2.warpAffine(shape, rotation, (PX, PX)) for shape in shapes], upright.shape)
        common = (upright > 0.5).astype(np.float32) @ (turned > 0.5).T
        best = np.maximum(best, common / (areas[:, None] + areas - common))
    return best[np.triu_indices(len(shapes), 1)]


def test_the_sets_have_their_pictures_and_every_one_its_own_name(drawn):
    assert [len(drawn[set_id]) for set_id in ("shapes", "animals")] == [15, 15]
    assert list(drawn["numbers"]) == [str(number) for number in range(1, 16)]
    assert len(drawn["symbols"]) >= 57
    assert len({name for images in drawn.values() for name in images}) == sum(map(len, drawn.values()))


def test_every_drawing_lies_within_its_circle_and_makes_good_use_of_it(drawn):
    from_centre = np.hypot(*np.mgrid[: 2 * PX, : 2 * PX] - PX + 0.5) / (PX / 2)
    reach = {name: from_centre[image[..., 3] > 60].max() for images in drawn.values() for name, image in images.items()}
    assert {name: far for name, far in reach.items() if not 0.65 < far < 1.01} == {}


@pytest.mark.parametrize("set_id", ["shapes", "animals", "symbols"])
def test_no_two_have_the_same_outline_however_they_are_turned(drawn, set_id):
    assert overlaps(drawn[set_id].values(), turns=24).max() < 0.9


def test_each_shape_has_its_own_colour(drawn):
    fills = np.uint8([[np.median(image[image[..., 3] == 255], axis=0)[:3] for image in drawn["shapes"].values()]])
    [colours] = cv2.cvtColor(np.float32(fills / 255), cv2.COLOR_BGR2Lab)
    assert min(np.linalg.norm(one - other) for one, other in combinations(colours, 2)) > 25


def test_a_six_turned_round_is_no_nine(drawn):
    assert overlaps([drawn["numbers"]["6"], drawn["numbers"]["9"]], turns=4).max() < 0.6


@pytest.mark.parametrize("set_id", DRAWN)
def test_every_drawing_has_a_name_and_every_name_a_drawing(set_id):
    drawings = (files("companion.sets") / "art" / set_id).iterdir()
    assert {file.name for file in drawings} == {f"{picture.id}.svg" for picture in DRAWN[set_id].pictures}
