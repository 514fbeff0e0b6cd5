"""The reader's lessons: one place on a table, and what is there."""

from __future__ import annotations

import itertools
import math
import string
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from calibration.geometry import project
from training.drawing.camera import filmed, lit, shaded
from training.drawing.hands import FINGERTIP_MM, HAND_MM
from training.drawing.ink import (
    CARD_PX,
    UNIT_SQUARE,
    Array,
    any_colour,
    blank,
    cutting,
    lettering,
    paper_colour,
    paste,
    rectangle,
    rounded,
    stamp,
)
from training.drawing.props import Props
from vision import conventions
from vision.conventions import BACK, CARD_IN_CROP, CROP_PX, FACE, JOKER, NO_CARD, RANKS_READ, SUITS_READ, UNKNOWN_FACE

UNASKED = -1
KEYS = string.ascii_uppercase + string.digits
CARD_SIZE = CARD_IN_CROP[2] - CARD_IN_CROP[0]
MIDDLE = CARD_IN_CROP.mean(0)
# Shares of a card that may be hidden, before its face and then its side can no longer fairly be asked for.
LEGIBLE_UNDER, VISIBLE_UNDER = 0.6, 0.85


class Crop(NamedTuple):
    """A lesson and its answers. An answer that the picture does not show is UNASKED, or NaN for the corners."""

    image: Array
    kind: int
    rank: int
    suit: int
    covered: float
    sideways: float
    mirrored: float
    corners: Array


def draw_crop(rng: Random, props: Props) -> Crop:
    kind = rng.choices([FACE, BACK, NO_CARD], [66, 20, 14])[0]
    zoom = rng.choice([rng.uniform(0.3, 0.55), rng.uniform(1.6, 4)]) if kind == NO_CARD and rng.random() < 0.2 else 1
    place = _placed(rng, loosely=rng.random() < (0.18 if kind == FACE else 0.55), zoom=zoom)
    corners = project(place, UNIT_SQUARE)
    image = _surroundings(rng, props, place, crowded=zoom < 1)

    face_up = kind == FACE or (kind == NO_CARD and rng.random() < 0.5)
    face, sprite = props.faces.take() if face_up else ("", props.backs.take())
    sideways, mirrored = rng.random() < 0.04, rng.random() < 0.06
    quad = np.roll(corners, sideways + rng.choice([0, 2]), axis=0)
    if kind != NO_CARD or zoom != 1:
        if zoom == 1 and rng.random() < 0.15:
            _card_across(rng, props, image, corners, away=rng.uniform(0.08, 0.5))
        sprite = _aged(rng, sprite) if kind == FACE and rng.random() < 0.25 else sprite
        paste(image, sprite, quad[[1, 0, 3, 2]] if mirrored else quad, rng.randint(0, 3), rng.uniform(0.1, 0.6))
    else:
        image = _decoy(rng, props, image, place, sprite)

    area = cv2.fillConvexPoly(np.zeros(CROP_PX[::-1], np.uint8), corners.astype(np.int32), 255)
    overlapped = covered = 0.0
    if kind != NO_CARD and rng.random() < 0.06:
        overlapped = cv2.mean(_card_across(rng, props, image, corners, away=rng.uniform(0.5, 0.95)), area)[0] / 255
    if rng.random() < (0.4 if kind == FACE else 0.5):
        covered = cv2.mean(hand_across(rng, props, image, rng.uniform(1, 1.7)), area)[0] / 255
    hidden = covered + overlapped

    legible = kind == FACE and face != "joker" and hidden < LEGIBLE_UNDER and not sideways
    named = legible and face != UNKNOWN_FACE
    if kind == FACE and face == "joker":
        kind = JOKER
    if kind != NO_CARD and hidden > VISIBLE_UNDER:
        kind = NO_CARD if covered > 0.95 else UNASKED
    outlined = kind not in (NO_CARD, UNASKED) and hidden < LEGIBLE_UNDER
    return Crop(
        image=filmed(rng, lit(rng, _smeared(rng, shaded(rng, image, 0.08))), _detail(rng)),
        kind=kind,
        rank=RANKS_READ.index(face[0] if named else UNKNOWN_FACE) if legible else UNASKED,
        suit=SUITS_READ.index(face[1:].lstrip("-")) if named else UNASKED,
        covered=covered,
        sideways=float(sideways) if outlined and kind != BACK else UNASKED,
        mirrored=float(mirrored) if named else UNASKED,
        corners=(corners - CARD_IN_CROP).ravel() / conventions.CORNER_UNIT_PX * (1 if outlined else np.nan),
    )


def _placed(rng: Random, loosely: bool, zoom: float) -> Array:
    """The homography from a card's unit square to the crop: well aimed, or as far off as a careless flip lands."""
    error = rng.uniform(0.03, 0.17) if loosely else rng.uniform(0.004, 0.025)
    shift = np.clip([rng.gauss(0, error), rng.gauss(0, error)], -0.42, 0.42) * CARD_SIZE
    size = CARD_SIZE * zoom * np.exp(rng.gauss(0, error / 2) + np.array([rng.gauss(0, error / 3) for _ in range(2)]))
    wobble = np.reshape([rng.gauss(0, 0.4 + 15 * error) for _ in range(8)], (4, 2))
    shear = np.array([[1, rng.gauss(0, error * 0.9)], [rng.gauss(0, error * 0.7), 1]])
    corners = rectangle((0, 0), size, rng.gauss(0, error * 1.2)) @ shear + MIDDLE + shift + wobble * zoom
    return cv2.getPerspectiveTransform(UNIT_SQUARE, corners.astype(np.float32))


def _aged(rng: Random, sprite: Array) -> Array:
    """Yellowed or dull, and perhaps with a dark edge: worn, printed so, or the shadow of a card that is bent."""
    tint = np.array([rng.uniform(0.3, 1), rng.uniform(0.8, 1), rng.uniform(0.85, 1), 1])
    sprite = cv2.multiply(sprite, tint * (*[rng.uniform(0.7, 1)] * 3, 1))
    if rng.random() < 0.6:
        edged = blank(CARD_PX, np.multiply(any_colour(rng), rng.uniform(0.2, 0.7)).tolist())
        inset = np.reshape([rng.random() ** 2 * 0.06 for _ in range(8)], (4, 2))
        paste(edged, sprite, np.abs(UNIT_SQUARE - inset) * CARD_PX)
        sprite = rounded(edged, 6)
    return sprite


def bare_table(rng: Random, props: Props, size: tuple[int, int]) -> Array:
    if rng.random() < 0.5:
        return cutting(rng, props.tables.take(), size, smallest=0.15)
    return cv2.transpose(cutting(rng, props.tables.take(), size[::-1], smallest=0.15))


def _decoy(rng: Random, props: Props, image: Array, place: Array, card: Array) -> Array:
    """An empty place, or one of the things that the finder takes for a card."""
    if rng.random() < 0.1:
        return _floor_tile(rng, props, place)
    if rng.random() < 0.15:
        return _key(rng, props, place)
    if rng.random() < 0.2:
        image, step = bare_table(rng, props, CROP_PX), np.eye(2)[rng.randrange(2)]
        for side in (-1, 1):  # The gap between two cards, with half of each.
            paste(image, card, project(place, UNIT_SQUARE + side * step * rng.uniform(0.52, 0.7)), 1)
    elif rng.random() < 0.3:
        thing, centre = props.clutter.take(), project(place, UNIT_SQUARE).mean(0)
        size = np.multiply(thing.shape[1::-1], rng.uniform(1, 2))
        paste(image, thing, rectangle(centre, size, rng.choice([0, rng.uniform(0, math.pi)])), 2)
    return image


def _floor_tile(rng: Random, props: Props, place: Array) -> Array:
    """One block of a tiled floor, just where a card would be: the finder's likeliest mistake."""
    material = bare_table(rng, props, CROP_PX)
    image = cv2.convertScaleAbs(material, alpha=rng.choice([rng.uniform(0.3, 0.8), 1, 1.3]))
    size, bond = np.subtract(1, np.array([1.4, 1]) * rng.uniform(0, 0.05)), rng.choice([0, 0, rng.random()])
    for x, y in itertools.product((-1, 0, 1), repeat=2):
        block = cv2.convertScaleAbs(cv2.flip(material, rng.randint(-1, 1)), alpha=rng.uniform(0.75, 1.2))
        paste(image, rounded(block, 0), project(place, rectangle((x + 0.5, y + 0.5 + x * bond), size, 0)))
    return image


def _key(rng: Random, props: Props, place: Array) -> Array:
    """One key of a keyboard, or one square of a lettered mat. Unlike a number card, it has no index."""
    cap = rng.choice([(25.0, 25.0, 25.0), paper_colour(rng), paper_colour(rng), any_colour(rng)])
    image, pitch = blank(CROP_PX, rng.choice([(170, 170, 170), (20, 20, 20), any_colour(rng)])), rng.uniform(1.03, 1.25)
    for step in itertools.product((-1, 0, 1), repeat=2):
        key, size = blank((64, 64), cap), rng.uniform(0.15, 0.45)
        for _ in range(rng.choice([1, 1, 2])):
            at = (rng.uniform(0.3, 0.6), rng.uniform(0.25, 0.7))
            stamp(
                key,
                lettering(rng.choice(KEYS), rng.choice(props.art.fonts)),
                at,
                (size, size),
                tuple(255 - np.array(cap)),
            )
        corners = rectangle(np.multiply(step, pitch) + 0.5, (1, 1), rng.randrange(4) * math.pi / 2)
        paste(image, rounded(key, 6), project(place, corners), 1)
    return image


def _surroundings(rng: Random, props: Props, place: Array, crowded: bool) -> Array:
    image = bare_table(rng, props, CROP_PX)
    if crowded or rng.random() < 0.45:
        back, pitch = props.backs.take(), 1 + rng.random() ** 1.5 * 0.3
        for step in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if rng.random() < 0.8:
                centre = np.multiply(step, pitch) + 0.5 + (rng.gauss(0, 0.02), rng.gauss(0, 0.02))
                sprite = back if rng.random() < 0.5 else props.faces.any()[1]
                paste(image, sprite, project(place, rectangle(centre, (1, 1), rng.gauss(0, 0.04))), 1)
    return image


def _card_across(rng: Random, props: Props, image: Array, corners: Array, away: float) -> Array:
    """Lay another card so many card sizes from this one. Returns what it hides."""
    bearing = rng.uniform(0, 2 * math.pi)
    centre = corners.mean(0) + CARD_SIZE * away * (math.cos(bearing), math.sin(bearing))
    sprite = props.faces.any()[1] if rng.random() < 0.6 else props.backs.take()
    return paste(image, sprite, rectangle(centre, CARD_SIZE, rng.gauss(0, 0.3)), rng.randint(1, 2))


def hand_across(rng: Random, props: Props, image: Array, px_per_mm: float, *, fingertip: bool = False) -> Array:
    """Reach in with fingers, a hand or a sleeve. Returns what it hides."""
    along_mm = rng.choice([rng.uniform(-40, 30), rng.uniform(-20, 80), rng.uniform(0, 200), rng.uniform(100, 440)])
    over_mm = np.array([rng.gauss(105, 34), along_mm])
    if fingertip or rng.random() < 0.25:  # The longest finger reaches in from the edge, or right across.
        reach = rng.uniform(-0.4, -0.12 if fingertip else 0.3) * min(image.shape[:2]) / px_per_mm
        over_mm = np.add(FINGERTIP_MM, (rng.gauss(0, 10), reach - 8))
    squash = rng.choice([1, 1, 1, rng.uniform(1, 2)])  # Seen from low down, a hand is less foreshortened than a card.
    angle, middle = rng.uniform(0, 2 * math.pi), np.divide(image.shape[1::-1], 2)
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    quad = (UNIT_SQUARE * HAND_MM - over_mm) * (rng.choice([-1, 1]), 1) @ turn * px_per_mm * (1, squash) + middle
    hand = props.hands.take()
    if rng.random() < 0.3:
        hand = cv2.blur(hand, (rng.randint(2, 12),) * 2)
    return paste(image, hand, quad, round(rng.uniform(2.5, 12) * px_per_mm), rng.uniform(0.1, 0.55))


def _smeared(rng: Random, image: Array) -> Array:
    """By a card or a camera that moves during a long exposure."""
    if rng.random() > 0.08:
        return image
    x, y = rng.randint(-3, 3), rng.randint(0, 3)
    path = cv2.line(np.zeros((7, 7), np.float32), (3 - x, 3 - y), (3 + x, 3 + y), 1)
    return cv2.filter2D(image, -1, path / path.sum())


def _detail(rng: Random) -> tuple[float, float]:
    """From a card 32 px wide up to a sharp one, and foreshortened one time in five."""
    detail = min(rng.uniform(0.42, 1.7), 1)
    squashed = max(detail * rng.uniform(0.35, 0.9), 0.24)
    return rng.choices([(detail, detail), (detail, squashed), (max(squashed, 0.35), detail)], [80, 16, 4])[0]
