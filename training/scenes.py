"""The finder's lessons: a table from any height and side, and where its cards are."""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from calibration.geometry import project
from training.drawing.camera import filmed, lit, perspective, shaded
from training.drawing.hands import FINGERTIP_MM, HAND_MM
from training.drawing.ink import UNIT_SQUARE, Array, cutting, paste, paste_thick, recoloured, rectangle
from training.drawing.props import CARD_WIDTH_MM, Pack, Props
from vision import conventions
from vision.conventions import CELL_PX

SIDE_PX = 256
SIZE = (SIDE_PX, SIDE_PX)
CARD_WIDTH_PX = (17, 92)
MOST_CARDS = 45
# A card with less than this share showing is neither asked for nor held against the finder.
ASKED_FROM = 0.4


class DrawnScene(NamedTuple):
    image: Array
    outlines: list[Array]
    visible: list[float]


class Maps(NamedTuple):
    """A lesson and its answers, a value per cell."""

    image: Array
    centres: Array
    asked: Array
    geometry: Array
    geometry_weight: Array


def draw_scene(rng: Random, props: Props, pack: Pack) -> DrawnScene:
    card_px = CARD_WIDTH_PX[0] * (CARD_WIDTH_PX[1] / CARD_WIDTH_PX[0]) ** rng.random()
    card_px = rng.uniform(28, 48) if rng.random() < 0.35 else card_px  # The size at which a game is watched.
    card_px *= rng.uniform(3, 8) if rng.random() < 0.08 else 1  # Close up, where a pip is the size of a card.
    tilt = math.radians(rng.choices([rng.uniform(0, 20), rng.uniform(15, 45), rng.uniform(45, 69)], [38, 28, 34])[0])
    px_per_mm = card_px * (1 + tilt**2 / 3) / CARD_WIDTH_MM
    reach_mm = SIDE_PX / px_per_mm * 0.6
    spin = rng.choice([rng.gauss(0, 0.1), rng.uniform(0, math.pi)])
    view = perspective(tilt, spin, max(reach_mm * rng.uniform(2.5, 6), 300), px_per_mm, SIZE)
    lean = rng.gauss(0, 0.3) * math.sin(tilt)  # Off to one side of a low view, cards lean towards the middle.
    view = np.array([[1, lean, -lean * SIDE_PX / 2], [0, 1, 0], [0, 0, 1]]) @ view
    image = _room(rng, props)

    def somewhere() -> Array:
        return np.array([rng.uniform(-reach_mm, reach_mm), rng.uniform(-reach_mm, reach_mm)])

    for _ in range(rng.choice([0, 0, 1, 2, 4, 7])):
        thing = props.clutter.take()
        paste(image, thing, project(view, rectangle(somewhere(), thing.shape[1::-1], rng.uniform(0, 7))), 2)

    owner = np.zeros(SIZE, np.uint8)
    outlines: list[Array] = []
    backs_share = rng.choice([0, 0.1, 0.5, 0.9, 1, 1])
    shadow_px, shade = rng.choice([0, 1, 1, 2]), rng.uniform(0.15, 0.6)
    side_px = np.array([0, pack.thickness_mm * px_per_mm * math.sin(tilt)])
    laid = [*(_grid if rng.random() < 0.62 else _scatter)(rng, reach_mm, pack.size_mm)] if rng.random() < 0.93 else []
    shown = [_shown(rng, rng.choice(laid), pack.size_mm) for _ in range(rng.choice([0, 1, 2]) if laid else 0)]
    for number, outline_mm in enumerate([*laid[: MOST_CARDS - 2], *shown], -min(len(laid), MOST_CARDS - 2)):
        outline = project(view, outline_mm)
        in_view = (outline.max(0) > 0).all() and (outline.min(0) < SIDE_PX).all()
        if in_view and np.abs(outline).max() < 6 * SIDE_PX:
            sprite = pack.back if number < 0 and rng.random() < backs_share else pack.face()
            paste_thick(image, sprite, outline, side_px, shadow_px, shade)
            if pack.is_round:  # It has no corners of its own, so it is given those of a square that faces the camera.
                outline = project(view, rectangle(outline_mm.mean(0), pack.size_mm, -spin))
            outlines.append(outline)
            cv2.fillConvexPoly(owner, outline.round().astype(np.int32), len(outlines))
    fingertips = [np.add(card.mean(0), (rng.gauss(0, 22), rng.gauss(0, 22))) for card in shown if rng.random() < 0.6]
    for fingertip in [*fingertips, *(somewhere() for _ in range(rng.choice([0, 0, 1, 2])))]:
        hand = project(view, _hand_outline(rng, fingertip))
        if np.abs(hand).max() < 6 * SIDE_PX:
            owner[paste(image, props.hands.take(), hand, rng.randint(2, 8)) > 127] = 0

    showing = np.bincount(owner.ravel(), minlength=len(outlines) + 1)[1:]
    visible = [area / max(cv2.contourArea(outline), 1) for area, outline in zip(showing, outlines, strict=True)]
    return DrawnScene(filmed(rng, lit(rng, shaded(rng, image, 0.1))), outlines, visible)


def maps_of(rng: Random, scene: DrawnScene) -> Maps:
    """The scene turned, mirrored and recoloured at random, so that one drawing can teach several times."""
    image, outlines = scene.image, np.reshape(scene.outlines, (-1, 4, 2))
    if rng.random() < 0.5:
        image, outlines = cv2.transpose(image), outlines[:, ::-1, ::-1]
    for axis in (axis for axis in (0, 1) if rng.random() < 0.5):
        image, outlines = cv2.flip(image, 1 - axis), outlines[:, ::-1].copy()
        outlines[..., axis] = SIDE_PX - outlines[..., axis]

    cells = SIDE_PX // CELL_PX
    points = (np.dstack(np.meshgrid(np.arange(cells), np.arange(cells))) + 0.5) * CELL_PX
    centres, asked, weight = np.zeros((cells, cells)), np.ones((cells, cells)), np.zeros((cells, cells))
    geometry = np.zeros((cells, cells, conventions.FINDER_OUTPUTS - 1), np.float32)
    for outline, visible in zip(outlines, scene.visible, strict=True):
        centre = outline.mean(0)
        axes = np.array([outline[1] + outline[2], outline[2] + outline[3]]) - 2 * centre
        away = (centre - points) @ np.linalg.pinv(axes)
        near = np.exp(-(away**2).sum(2) / (2 * 0.16**2))
        column, row = (centre // CELL_PX).astype(int)
        if np.linalg.norm(axes, axis=1).min() > 1.7 * CARD_WIDTH_PX[1]:
            continue  # Left for a look at a smaller copy of the picture.
        if visible < ASKED_FROM or not (0 <= row < cells and 0 <= column < cells):
            asked[near > 0.05] = 0
            continue
        near[row, column] = 1
        own = (near > centres) & (near > 0.25)
        geometry[own, :2], geometry[own, 2:] = (centre - points[own]) / CELL_PX, conventions.shape_of(outline)
        weight[own] = near[own] / near[own].sum()
        centres = np.maximum(centres, near)
    asked[centres == 1] = 1
    return Maps(recoloured(rng, image) if rng.random() < 0.25 else image, centres, asked, geometry, weight)


def _room(rng: Random, props: Props) -> Array:
    """A table that fills the picture, or a table or mat with something else beyond its edge."""
    image = cutting(rng, props.tables.take(), SIZE, smallest=0.5)
    if rng.random() < 0.5:
        centre, size = ([rng.uniform(*span) * SIDE_PX for _ in range(2)] for span in ((0.2, 0.8), (0.6, 1.7)))
        top = cv2.cvtColor(props.tables.take(), cv2.COLOR_BGR2BGRA)
        paste(image, top, rectangle(centre, size, rng.choice([rng.gauss(0, 0.1), rng.uniform(0, 7)])), 2)
    return image


def _shown(rng: Random, neighbour: Array, size: Array) -> Array:
    """A card that is being shown: it lands across another, or is held above it, tilted and nearer to the camera."""
    across = neighbour[1] - neighbour[0]
    angle = math.atan2(across[1], across[0]) + rng.gauss(0, rng.choice([0.08, 0.3]))
    centre = neighbour.mean(0) + size * (rng.gauss(0, 0.5), rng.gauss(0, 0.25))
    return rectangle(centre, size * rng.uniform(1, 1.15) * (rng.choice([1, 1, rng.uniform(0.7, 1)]), 1), angle)


def _hand_outline(rng: Random, fingertip: Array) -> Array:
    angle, scale = rng.uniform(0, 7), rng.uniform(0.7, 1.1) * np.array([rng.choice([-1, 1]), 1])
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    return np.asarray((UNIT_SQUARE * HAND_MM - FINGERTIP_MM) * scale @ turn + fingertip)


def _grid(rng: Random, reach_mm: float, size: Array) -> Iterator[Array]:
    gap = rng.choice([rng.uniform(0, 6), rng.uniform(4, 30), rng.uniform(4, 30)])
    pitch, slop, gone = size + gap, rng.uniform(0.1, 1) * min(gap / 20 + 0.15, 1), rng.choice([0, 0, 0.15, 0.5])
    counts = np.array([rng.randint(2, max(2, min(8, int(2.4 * reach_mm / step)))) for step in pitch])
    origin = -(counts - 1) / 2 * pitch + [rng.gauss(0, reach_mm / 4) for _ in range(2)]
    for cell in np.ndindex(*counts):
        if rng.random() >= gone:
            centre = origin + pitch * cell + (rng.gauss(0, 5 * slop), rng.gauss(0, 5 * slop))
            yield np.roll(rectangle(centre, size, rng.gauss(0, 0.09 * slop)), rng.choice([0, 2]), axis=0)


def _scatter(rng: Random, reach_mm: float, size: Array) -> Iterator[Array]:
    """Cards dropped anywhere, some with another fanned across them."""
    centres = [UNIT_SQUARE[0] + 1e6]
    for _ in range(rng.randint(1, 4 + int(reach_mm / 18)) if rng.random() < 0.9 else 0):
        centre, angle = np.array([rng.uniform(-0.8, 0.8) * reach_mm for _ in range(2)]), rng.uniform(0, 2 * math.pi)
        if np.hypot(*(centres - centre).T).min() < 75:
            continue
        for _ in range(rng.choice([1, 1, 1, 1, 2, 2, 3]) if size[1] > 1.3 * size[0] else 1):
            centres.append(centre)
            yield rectangle(centre, size, angle)
            bearing = angle + rng.choice([0, math.pi / 2, rng.uniform(0, 7)])
            centre = centre + rng.uniform(22, 60) * np.array([math.cos(bearing), math.sin(bearing)])
            angle += rng.gauss(0, 0.25)
