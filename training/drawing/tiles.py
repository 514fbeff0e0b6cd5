"""The pictures on Memory tiles, their backs, and near twins."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

import cv2
import numpy as np

from training.drawing import patterns
from training.drawing.art import Art
from training.drawing.backs import draw_back
from training.drawing.faces import any_word
from training.drawing.ink import (
    Array,
    Colour,
    any_colour,
    blank,
    box,
    clouds,
    cutting,
    hsv,
    lettering,
    paper_colour,
    paste,
    recoloured,
    rectangle,
    rounded,
    two_tone,
)
from training.drawing.ornament import scrollwork

SIDE_PX = 96
TILE_PX = (SIDE_PX, SIDE_PX)


@dataclass(frozen=True, eq=False)
class Figure:
    """A sprite, with its centre and its longer side as shares of the tile."""

    sprite: Array
    at: tuple[float, float]
    size: float
    angle: float = 0


@dataclass(frozen=True, eq=False)
class TileDesign:
    ground: Array
    figures: tuple[Figure, ...] = ()
    border: tuple[float, Colour] | None = None
    varies: bool = False
    """Whether the ground differs from tile to tile of one picture, as grain does, or a pattern cut anywhere."""

    def printed(self, rng: Random | None = None) -> Array:
        """With `rng`, another tile of the same picture."""
        image = self.ground.copy()
        if rng and self.varies:
            left, top = rng.randrange(len(image) - SIDE_PX), rng.randrange(len(image) - SIDE_PX)
            image = cv2.multiply(image[top:, left:], tuple(rng.uniform(0.93, 1.07) for _ in range(4)))
        image = np.ascontiguousarray(image[:SIDE_PX, :SIDE_PX])
        for figure in self.figures:
            size = np.divide(figure.sprite.shape[1::-1], max(figure.sprite.shape[:2])) * figure.size * SIDE_PX
            paste(image, figure.sprite, rectangle(np.multiply(figure.at, SIDE_PX), size, figure.angle))
        if self.border:
            box(image, (0, 0), self.border[1], round(2 * self.border[0] * SIDE_PX))
        return image


def draw_picture(rng: Random, art: Art) -> TileDesign:
    ground, varies = _ground(rng, art)
    figures = [Figure(_sprite(rng, art), _near_the_middle(rng), rng.uniform(0.4, 0.9))]
    figures += [_detail(rng, art) for _ in range(rng.choice([0, 0, 0, 1, 2, 5]))]
    if rng.random() < 0.08:
        sprite = _sprite(rng, art)
        figures = [replace(_detail(rng, art), sprite=sprite, size=0.22) for _ in range(rng.randint(2, 7))]
    return TileDesign(ground, tuple(figures), _border(rng), varies)


def draw_tile_back(rng: Random, art: Art) -> TileDesign:
    match rng.choices(["card", "plain", "wood", "pattern", "picture"], [30, 12, 23, 22, 13])[0]:
        case "plain":
            board = hsv(rng.uniform(0.05, 0.2), rng.uniform(0, 0.3), rng.uniform(0.45, 0.95))
            return TileDesign(blank(TILE_PX, rng.choice([board, board, any_colour(rng)])))
        case "card":
            return TileDesign(cv2.resize(draw_back(rng, art), TILE_PX, interpolation=cv2.INTER_AREA))
        case "wood":
            mark = (Figure(_sprite(rng, art), (0.5, 0.5), rng.uniform(0.3, 0.75)),) if rng.random() < 0.4 else ()
            return TileDesign(_wood(rng), mark, varies=True)
        case "pattern":
            weights = patterns.repeat(rng, (2 * SIDE_PX,) * 2, 2.5 * 6 ** rng.random())
            ground = two_tone(weights, any_colour(rng), rng.choice([paper_colour(rng), any_colour(rng)]))
            return TileDesign(ground, border=_border(rng), varies=True)
    return draw_picture(rng, art)


def twin_of(rng: Random, art: Art, picture: TileDesign) -> TileDesign:
    """The picture with one thing changed."""
    figures = list(picture.figures)
    which = rng.randrange(len(figures)) if figures else 0
    match rng.choice(["add", "drop", "recolour", "patch", "mirror", "swap", "swap", "ground"]) if figures else "add":
        case "add":
            figures.append(_detail(rng, art))
        case "drop":
            del figures[which]
        case "recolour":
            figures[which] = replace(figures[which], sprite=_dyed(rng, figures[which].sprite, share=1))
        case "patch":
            figures[which] = replace(figures[which], sprite=_dyed(rng, figures[which].sprite, rng.uniform(0.25, 0.6)))
        case "mirror":
            figures[which] = replace(figures[which], sprite=cv2.flip(figures[which].sprite, 1))
        case "swap":
            figures[which] = replace(figures[which], sprite=_akin(rng, art, figures[which].sprite))
        case "ground":
            return replace(picture, ground=blank(TILE_PX, _bright(rng)), varies=False)
    return replace(picture, figures=tuple(figures))


def cut(image: Array, rounding: float) -> Array:
    """A sprite of the tile. Its corners' radius is a share of its side, so that a half makes it round."""
    return rounded(image, min(round(rounding * len(image)), (len(image) - 1) // 2))


def _ground(rng: Random, art: Art) -> tuple[Array, bool]:
    match rng.choices(["paper", "colour", "wood", "scene", "pattern", "photograph"], [32, 18, 14, 14, 4, 18])[0]:
        case "colour":
            return blank(TILE_PX, any_colour(rng)), False
        case "wood":
            return _wood(rng), True
        case "scene":
            land = (clouds(rng, TILE_PX, rng.randint(2, 4), rng.randint(2, 4)) - 0.5) * rng.uniform(1, 30) + 0.5
            return two_tone(land, any_colour(rng), any_colour(rng)), False
        case "pattern":
            return two_tone(patterns.repeat(rng, TILE_PX, rng.uniform(8, 30)), any_colour(rng), any_colour(rng)), False
        case "photograph" if art.photographs:
            return cutting(rng, rng.choice(art.photographs), TILE_PX, smallest=0.1), False
    return blank(TILE_PX, paper_colour(rng)), False


def _wood(rng: Random) -> Array:
    size, hue, saturation = (2 * SIDE_PX,) * 2, rng.uniform(0.04, 0.11), rng.uniform(0.15, 0.55)
    grain = 0.3 * np.sin(clouds(rng, size, 2, 6) * rng.uniform(10, 60)) + 0.7 * clouds(rng, size, 4, 75)
    dark = hsv(hue - 0.015, saturation * rng.uniform(1.1, 1.5), rng.uniform(0.68, 0.9))
    wood = two_tone(grain, dark, hsv(hue, saturation, 0.95))
    for _ in range(rng.choice([0, 2, 4])):
        knot = (rng.randrange(size[0]), rng.randrange(size[1]))
        cv2.ellipse(wood, knot, (rng.randint(1, 7), rng.randint(1, 4)), 0, 0, 360, hsv(hue, 0.6, 0.55), -1, cv2.LINE_AA)
    return cv2.blur(wood, (2, 2))


def _border(rng: Random) -> tuple[float, Colour] | None:
    colour = paper_colour(rng) if rng.random() < 0.6 else any_colour(rng)
    return (rng.uniform(0.025, 0.1), colour) if rng.random() < 0.45 else None


def _near_the_middle(rng: Random) -> tuple[float, float]:
    return rng.gauss(0.5, 0.04), rng.gauss(0.5, 0.04)


def _detail(rng: Random, art: Art) -> Figure:
    at = (rng.uniform(0.2, 0.8), rng.uniform(0.2, 0.8))
    return Figure(_sprite(rng, art), at, rng.uniform(0.1, 0.35), rng.gauss(0, 0.3))


def _bright(rng: Random) -> Colour:
    return hsv(rng.random(), rng.uniform(0.5, 1), rng.uniform(0.5, 1))


def _sprite(rng: Random, art: Art) -> Array:
    kind = rng.choices(["figure", "silhouette", "sign", "word", "blob", "scroll"], [55, 12, 12, 6, 11, 4])[0]
    if art.figures and kind == "figure":
        return rng.choice(art.figures)
    if art.figures and kind == "silhouette":
        mask = rng.choice(art.figures)[..., 3]
    elif kind == "sign":
        mask = lettering(rng.choice([str(rng.randint(1, 20)), chr(rng.randint(65, 90))]), rng.choice(art.fonts))
    elif kind in ("word", "scroll"):
        mask = any_word(rng, art) if kind == "word" else scrollwork(rng)
    else:
        corners = rng.choice([3, 4, 5, 6, 8, 10, 24])
        radii = np.array([rng.choice([30, 30, rng.uniform(12, 30)]) for _ in range(corners)])
        points = radii * np.exp(2j * np.pi * np.arange(corners) / corners) + 32 + 32j
        mask = cv2.fillPoly(np.zeros((64, 64), np.uint8), [points.view(float).reshape(-1, 2).astype(np.int32)], 255)
    return np.dstack([blank(mask.shape[::-1], rng.choice([_bright(rng), any_colour(rng), (25, 25, 25)])), mask])


def _akin(rng: Random, art: Art, sprite: Array) -> Array:
    """Figures that stand together in their font are often much alike: faces, clocks, moons, hearts."""
    index = next((index for index, figure in enumerate(art.figures) if figure is sprite), None)
    if index is not None:
        return art.figures[(index + rng.choice([-2, -1, 1, 2])) % len(art.figures)]
    other = _sprite(rng, art)
    return np.dstack([blank(other.shape[1::-1], sprite[0, 0, :3].tolist()), other[..., 3]])


def _dyed(rng: Random, sprite: Array, share: float) -> Array:
    """With other colours over so much of its width and height."""
    height, width = (max(1, round(side * share)) for side in sprite.shape[:2])
    top, left = rng.randint(0, sprite.shape[0] - height), rng.randint(0, sprite.shape[1] - width)
    dyed = sprite.copy()
    part = dyed[top : top + height, left : left + width, :3]
    part[:] = recoloured(rng, part) if rng.random() < 0.7 else _bright(rng)
    return dyed
