"""Lessons on picture tiles: for their reader, one place on a table; for their judge, two tiles side by side."""

from __future__ import annotations

import math
from dataclasses import replace
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from calibration.geometry import homography, project
from training.crops import LEGIBLE_UNDER, UNASKED, VISIBLE_UNDER, bare_table, hand_across
from training.drawing.art import Art
from training.drawing.camera import filmed, lit, shaded
from training.drawing.ink import UNIT_SQUARE, Array, paste, paste_thick, recoloured, rectangle
from training.drawing.props import Pack, Props
from training.drawing.tiles import TileDesign, cut, draw_picture, draw_tile_back, twin_of
from vision.conventions import JUDGED_PX, OUTSIDE_THE_DISC, TILE_CORNER_UNIT_PX, TILE_CROP_PX, TILE_IN_CROP

TILE_SIDE_PX = float(TILE_IN_CROP[1, 0] - TILE_IN_CROP[0, 0])
# Two pictures differ if at least this share of their pixels does so by this much, of 255. Less, and nobody could tell.
TELLING_SHARE, TELLING_STEP = 0.008, 65


class TileCrop(NamedTuple):
    """An answer that the picture does not show is UNASKED, or NaN for the corners."""

    image: Array
    there: float
    covered: float
    is_round: float
    corners: Array


class TilePair(NamedTuple):
    image: Array
    same: float


def draw_tile_crop(rng: Random, props: Props) -> TileCrop:
    pack, there = props.tiles(), rng.random() < 0.68
    corners = _landed(rng, pack.is_round)
    place, image = homography(UNIT_SQUARE, corners), bare_table(rng, props, TILE_CROP_PX)
    side_px = pack.thickness_mm * rng.uniform(0, 0.7) * np.array([rng.gauss(0, 0.2), 1])
    shadow_px, shade = rng.randint(0, 2), rng.uniform(0.1, 0.6)
    steps, pitch = [(0, 0)] if there else [], 1 + rng.random() ** 1.5 * 0.5
    if rng.random() < 0.65:
        steps += [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if (x or y) and rng.random() < 0.8]
    for step in sorted(steps, key=lambda step: step[1]):
        slop = np.array([rng.gauss(0, 0.03) for _ in range(3)]) * any(step)
        angle = rng.uniform(0, 7) if pack.is_round else rng.randrange(4) * math.pi / 2 + 2 * slop[2]
        quad = project(place, rectangle(np.multiply(step, pitch) + 0.5 + slop[:2], (1, 1), angle))
        paste_thick(image, _either_side(rng, pack), quad, side_px, shadow_px, shade)
    if not there and rng.random() < 0.15:
        thing = props.clutter.take()
        if max(thing.shape[:2]) > 1.5 * min(thing.shape[:2]):  # Anything squarer might well be a tile.
            paste(image, thing, rectangle(corners.mean(0), np.multiply(thing.shape[1::-1], 0.8), rng.uniform(0, 7)), 1)

    covered = 0.0
    if rng.random() < 0.5:
        area = cv2.fillConvexPoly(np.zeros(TILE_CROP_PX, np.uint8), corners.astype(np.int32), 255)
        covered = cv2.mean(hand_across(rng, props, image, rng.uniform(0.45, 1.1)), area)[0] / 255
    outlined = there and covered < LEGIBLE_UNDER
    return TileCrop(
        image=filmed(rng, lit(rng, shaded(rng, image, 0.15)), (1, rng.choice([1, 1, 1, rng.uniform(0.6, 1)]))),
        there=UNASKED if there and VISIBLE_UNDER < covered < 0.95 else float(there and covered < 0.95),
        covered=covered,
        is_round=float(pack.is_round) if outlined else UNASKED,
        corners=(corners - TILE_IN_CROP).ravel() / TILE_CORNER_UNIT_PX * (1 if outlined else np.nan),
    )


def turned_crop(rng: Random, crop: TileCrop) -> TileCrop:
    image, corners = crop.image, crop.corners.reshape(4, 2)
    if rng.random() < 0.5:
        image, corners = cv2.transpose(image), corners[[0, 3, 2, 1], ::-1]
    if rng.random() < 0.5:
        image, corners = cv2.flip(image, 1), corners[[1, 0, 3, 2]] * (-1, 1)
    if rng.random() < 0.5:
        image, corners = cv2.flip(image, 0), corners[::-1] * (1, -1)
    return crop._replace(image=image, corners=corners.ravel())


def draw_tile_pair(rng: Random, art: Art, props: Props) -> TilePair:
    same = rng.random() < 0.5
    first = draw_tile_back(rng, art) if rng.random() < 0.25 else draw_picture(rng, art)
    second = first if same else _another(rng, art, first)
    rounding = 0.5 if rng.random() < 0.15 else rng.uniform(0, 0.15)
    slip = rng.uniform(0, 0.04)
    size, centre = ([rng.gauss(mean, spread) for _ in range(2)] for mean, spread in ((1, slip), (0.5, slip / 2)))
    quad = rectangle(centre, size, rng.gauss(0, slip)) * JUDGED_PX
    ink = rng.choice([1, 1, rng.uniform(0.55, 1)])
    differs = cv2.resize(_differences(first, second).astype(np.uint8), (JUDGED_PX, JUDGED_PX))
    tiles = [
        _on_the_table(rng, props, _faded(picture.printed(rng), ink), quad, rounding) for picture in (first, second)
    ]
    for tile in (tile for tile in tiles if rng.random() < 0.22):  # It must not hide what tells two twins apart.
        touched = tile.copy()
        hidden = hand_across(rng, props, touched, rng.uniform(0.6, 1.1), fingertip=True) > 128
        if hidden.mean() < 0.14 and (same or np.mean(differs[~hidden]) > TELLING_SHARE / 2):
            tile[:] = touched
    under_one_lamp = rng.random() < 0.93
    tiles = np.hsplit(lit(rng, np.hstack(tiles)), 2) if under_one_lamp else [lit(rng, tile) for tile in tiles]
    tiles = [filmed(rng, np.ascontiguousarray(tile), (min(1, rng.uniform(0.65, 2)),) * 2) for tile in tiles]
    for tile in tiles if rounding == 0.5 else ():
        tile[OUTSIDE_THE_DISC] = 128
    return TilePair(np.hstack(tiles), float(same))


def turned_pair(rng: Random, pair: TilePair) -> TilePair:
    turns, step = rng.randrange(4), rng.choice([-1, 1])
    image = np.hstack([np.rot90(tile, turns)[::step] for tile in rng.sample(np.hsplit(pair.image, 2), 2)])
    return pair._replace(image=recoloured(rng, image) if rng.random() < 0.2 else image)


def _either_side(rng: Random, pack: Pack) -> Array:
    return pack.back if rng.random() < 0.55 else pack.face()


def _landed(rng: Random, is_round: bool) -> Array:
    """A tile's corners in the crop. A round one has those of the least turned square that fits round it."""
    error = rng.uniform(0.03, 0.17) if rng.random() < 0.55 else rng.uniform(0.005, 0.035)
    across, down, shear, x, y, size = (rng.gauss(0, error) for _ in range(6))
    stretch = np.array([[1 + across / 2, shear / 2], [shear / 2, 1 + down / 2]]) * math.exp(size / 2)
    corners = rectangle((0, 0), (1, 1), 0 if is_round else np.clip(rng.gauss(0, error * 1.6), -0.6, 0.6)) @ stretch
    if not is_round:
        corners += np.reshape([rng.gauss(0, 0.004 + error / 7) for _ in range(8)], (4, 2))
    return np.asarray((corners + np.clip([x, y], -0.42, 0.42)) * TILE_SIDE_PX + TILE_IN_CROP.mean(0), np.float32)


def _another(rng: Random, art: Art, picture: TileDesign) -> TileDesign:
    """Mostly a near twin; otherwise another picture, perhaps in the same style."""
    while True:
        other = twin_of(rng, art, picture) if rng.random() < 0.6 else draw_picture(rng, art)
        if rng.random() < 0.2:
            other = replace(picture, figures=other.figures)
        if _differences(picture, other)[10:-10, 10:-10].mean() > TELLING_SHARE * (2 if picture.varies else 1):
            return other


def _differences(a: TileDesign, b: TileDesign) -> Array:
    return np.asarray(cv2.absdiff(cv2.blur(a.printed(), (3, 3)), cv2.blur(b.printed(), (3, 3))).max(2) > TELLING_STEP)


def _faded(printed: Array, ink: float) -> Array:
    return cv2.convertScaleAbs(printed, alpha=ink, beta=235 * (1 - ink))


def _on_the_table(rng: Random, props: Props, printed: Array, quad: Array, rounding: float) -> Array:
    """As the judge is shown it: cut out a little inexactly, though with its picture nearly in line."""
    size, error = (JUDGED_PX, JUDGED_PX), rng.choice([0.004, 0.008, 0.015, 0.025]) * JUDGED_PX
    image = bare_table(rng, props, size)
    miscut = np.array([[1, 0, rng.gauss(0, 1.5)], [0, 1, rng.gauss(0, 1.5)]]).round()
    sprite = cut(cv2.warpAffine(printed, miscut, printed.shape[:2], borderMode=cv2.BORDER_REPLICATE), rounding)
    wobble = np.reshape([rng.gauss(0, error) for _ in range(8)], (4, 2))
    paste(image, sprite, quad + wobble - miscut[:, 2] / 2)
    image = cv2.multiply(image, tuple(rng.gauss(0.95, 0.04) for _ in range(4)))
    left, top, right, bottom = (rng.choice([0, 0, 0, 1, 2, 3]) for _ in range(4))  # Lining up leaves a margin unseen.
    image = cv2.copyMakeBorder(
        image[top:, left:][: -bottom or None, : -right or None], top, bottom, left, right, cv2.BORDER_REPLICATE
    )
    return shaded(rng, image, 0.22)
