"""Tiles with a finger on them, and things that only look like tiles."""

from dataclasses import replace

import cv2
import numpy as np

from tests.vision.tiles.sets import NEAR_TWINS, printed
from vision.decoder.costs import SURE
from vision.gallery.judge import without_fingertips
from vision.kinds import Detection
from vision.matcher import appearances
from vision.tiles import Tiles
from vision.tiles.reader import read_tile
from vision.warping import corners_of_picture

TABLE, SKIN = (60, 90, 50), (130, 160, 215)
OUTLINE = corners_of_picture((96, 96)) + 48


def on_the_table(picture, finger_to=None, table=TABLE):
    """A finger comes up from below, as far as this point of the tile's 96 pixels."""
    image = np.full((192, 192, 3), table, np.uint8)
    image[48:-48, 48:-48] = cv2.resize(picture[..., :3], (96, 96), interpolation=cv2.INTER_AREA)
    if finger_to:
        cv2.line(image, (48 + finger_to[0], 191), (48 + finger_to[0], 48 + finger_to[1]), SKIN, 24, cv2.LINE_AA)
    return image


def detected(image, covered=0.0):
    """By networks that see just so much of any finger."""
    [look] = appearances(image, [OUTLINE])
    tile = replace(read_tile(image, OUTLINE), covered=covered)
    return Detection(tile, replace(look, covered=covered), chance=1, resting=True, found=1)


def ladybird(name):
    return printed(NEAR_TWINS)[name].under


def test_a_fingertip_that_the_networks_overlook_makes_no_new_picture():
    tiles, cat = Tiles(), printed()["a"].under
    tiles.name(1, [detected(on_the_table(cat))])
    assert tiles.name(2, [detected(on_the_table(cat, finger_to=(30, 84)))])[0][0] == "tile-1"


def test_a_spot_in_the_middle_is_not_painted_out_but_a_finger_is():
    four, five, touched = (
        cv2.resize(image[48:-48, 48:-48], (48, 48), interpolation=cv2.INTER_AREA)
        for image in (on_the_table(ladybird("a")), on_the_table(ladybird("b")), on_the_table(ladybird("a"), (30, 84)))
    )
    assert without_fingertips(four, five, is_round=False) is None
    assert cv2.absdiff(without_fingertips(four, touched, is_round=False), four).mean() < 1


def test_near_twins_are_not_sure_to_be_a_pair_while_a_finger_lies_on_them():
    tiles = Tiles()
    tiles.name(1, [detected(on_the_table(ladybird("a"), finger_to=(48, 54)), covered=0.12)])
    candidates = dict(tiles.name(2, [detected(on_the_table(ladybird("b"), finger_to=(48, 54)), covered=0.12)]))
    assert max(candidates.values()) < SURE


def test_under_a_hand_only_a_picture_that_was_seen_in_the_clear_counts_as_a_face():
    tiles, tile = Tiles(), printed()["a"]
    face, back = (detected(on_the_table(side, (30, 60)), covered=0.25) for side in (tile.under, tile.sprite))
    tiles.name(1, [detected(on_the_table(tile.under))])
    assert tiles.legibility(back) < 0.3 < 0.7 < tiles.legibility(face)


def test_a_block_of_the_table_is_no_face_but_a_tile_of_one_colour_is():
    wood = (110, 170, 210)
    block, red = (np.full((96, 96, 3), colour, np.uint8) for colour in (wood, (40, 40, 200)))
    assert [Tiles().legibility(detected(on_the_table(each, table=wood))) for each in (block, red)] == [0, 1]
