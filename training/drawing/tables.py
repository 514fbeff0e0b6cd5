"""Table tops, and the things left on them that are not cards."""

from __future__ import annotations

from random import Random

import cv2
import numpy as np

from training.drawing import patterns, prints
from training.drawing.art import Art
from training.drawing.faces import any_word
from training.drawing.ink import (
    Array,
    any_colour,
    blank,
    blend,
    box,
    cutting,
    hsv,
    paper_colour,
    paste,
    recoloured,
    rectangle,
    rounded,
    stamp,
    two_tone,
)

SURFACES = {
    "wood": 22,
    "paving": 14,
    "weave": 20,
    "repeat": 16,
    "bands": 5,
    "stone": 7,
    "foliage": 7,
    "shag": 12,
    "white": 8,
    "photograph": 12,
    "print": 60,
    "keyboard": 8,
}


def draw_table(rng: Random, art: Art, size: tuple[int, int]) -> Array:
    table = _surface(rng, art, size)
    for _ in range(rng.randint(1, 6) if rng.random() < 0.12 else 0):  # The lettering of a mat.
        sprite, centre = prints.sign(rng, art, any_colour(rng)), np.multiply(size, (rng.random(), rng.random()))
        extent = np.divide(sprite.shape[1::-1], len(sprite)) * rng.uniform(10, 70)
        paste(table, sprite, rectangle(centre, extent, rng.choice([0, 0, rng.uniform(0, 7)])))
    return prints.woven(rng, table) if rng.random() < 0.3 else table


def _surface(rng: Random, art: Art, size: tuple[int, int]) -> Array:
    colour = any_colour(rng)
    darker = np.multiply(colour, rng.uniform(0.5, 0.97))
    shade = (darker[0], darker[1], darker[2])
    match surface := rng.choices(list(SURFACES), list(SURFACES.values()))[0]:
        case "wood" | "paving":
            hue, saturation, value = rng.uniform(0.03, 0.12), rng.uniform(0.05, 0.8), rng.uniform(0.25, 1)
            dark = hsv(hue - 0.015, min(saturation * 1.25, 1), value * rng.uniform(0.35, 0.88))
            grain = patterns.wood if surface == "wood" else patterns.paving
            return two_tone(grain(rng, size), dark, hsv(hue, saturation, value))
        case "repeat":
            other = rng.choice([paper_colour(rng), any_colour(rng), shade])
            return two_tone(patterns.repeat(rng, size, 6 * 16 ** rng.random()), *rng.sample([colour, other], 2))
        case "bands":
            dyes = [any_colour(rng) for _ in range(rng.randint(2, 5))]
            bands = np.array([rng.choices(dyes, k=rng.randint(8, 90))], np.uint8)
            return blend(cv2.resize(bands, size), blank(size, shade), patterns.weave(rng, size).clip(0, 1) * 0.4)
        case "print" | "keyboard":
            return (prints.draw_print if surface == "print" else prints.keyboard)(rng, art, size)
        case "stone":
            return two_tone(patterns.stone(rng, size), shade, rng.choice([colour, paper_colour(rng)]))
        case "foliage":
            return two_tone(patterns.foliage(rng, size), *rng.sample([colour, paper_colour(rng)], 2))
        case "shag":
            wool = rng.choice([colour, paper_colour(rng)])
            return two_tone(
                patterns.shag(rng, size), hsv(rng.uniform(0, 0.15), rng.random(), rng.uniform(0, 0.4)), wool
            )
        case "white":
            grey = hsv(rng.random(), rng.uniform(0, 0.12), rng.uniform(0.72, 0.95))
            return two_tone(patterns.stone(rng, size), grey, paper_colour(rng))
        case "photograph" if art.photographs:
            return recoloured(rng, cutting(rng, rng.choice(art.photographs), size, smallest=0.3))
    return two_tone(patterns.weave(rng, size), shade, colour)


def draw_clutter(rng: Random, art: Art) -> Array:
    """A sprite of a thing, at a scale where a card would be about 60 px wide."""
    return rng.choice([_disc, _disc, _oblong, _oblong, _oblong, _outline, _cable, _scrap])(rng, art)


def _disc(rng: Random, art: Art) -> Array:
    """A chip, a coin, a saucer or a mug."""
    radius = rng.randint(12, 60)
    sprite, centre = np.zeros((2 * radius + 2, 2 * radius + 2, 4), np.uint8), (radius, radius)
    colours = [(*paper_colour(rng), 255), (*any_colour(rng), 255)]
    rng.shuffle(colours)
    cv2.circle(sprite, centre, radius, colours[0], cv2.FILLED, cv2.LINE_AA)
    for angle in range(0, 360, 60) if rng.random() < 0.5 else ():
        cv2.ellipse(sprite, centre, (radius, radius), angle, 0, 25, colours[1], cv2.FILLED)
    cv2.circle(sprite, centre, int(radius * rng.uniform(0.5, 0.9)), rng.choice(colours), cv2.FILLED, cv2.LINE_AA)
    return sprite


def _oblong(rng: Random, art: Art) -> Array:
    """A phone, a note, a box, a book or a strip of tape: never a card's shape, unless it is a page of writing."""
    width = rng.randint(14, 130)
    height = int(width * rng.choice([rng.uniform(1, 1.08), rng.uniform(1.95, 2.3), rng.uniform(2.3, 5)]))
    if rng.random() < 0.3:
        page = blank((width, int(width * rng.uniform(1, 2.2))), paper_colour(rng))
        for y in np.arange(0.1, rng.uniform(0.3, 0.95), rng.uniform(0.05, 0.1)):
            stamp(page, any_word(rng, art), (0.5, y), (rng.uniform(0.5, 0.85), 0.03), (70, 60, 60))
        return rounded(page, 0)
    thing = blank((width, height), rng.choice([any_colour(rng), any_colour(rng), paper_colour(rng), (20, 20, 20)]))
    if rng.random() < 0.4:
        box(thing, (rng.uniform(0.03, 0.2), rng.uniform(0.03, 0.3)), any_colour(rng))
    if rng.random() < 0.4:
        stamp(thing, any_word(rng, art), (0.5, rng.uniform(0.2, 0.8)), (0.8, 0.12), any_colour(rng))
    return rounded(thing, rng.choice([0, 0, width // 8]))


def _outline(rng: Random, art: Art) -> Array:
    """The empty frames printed on a card mat."""
    width = rng.randint(50, 110)
    sprite = np.zeros((int(width * rng.uniform(1, 2.5)), width, 4), np.uint8)
    colour = rng.choice([paper_colour(rng), any_colour(rng)])
    cv2.rectangle(sprite, (2, 2), (width - 3, len(sprite) - 3), (*colour, 255), rng.randint(1, 3))
    return sprite


def _cable(rng: Random, art: Art) -> Array:
    sprite = np.zeros((240, 240, 4), np.uint8)
    axes, colour = (rng.randint(5, 115), rng.randint(60, 115)), rng.choice([paper_colour(rng), any_colour(rng)])
    cv2.ellipse(sprite, (120, 120), axes, 0, 0, rng.uniform(90, 300), (*colour, 255), rng.randint(2, 8), cv2.LINE_AA)
    return sprite


def _scrap(rng: Random, art: Art) -> Array:
    """Anything of no particular shape."""
    side = rng.randint(25, 140)
    points = np.array([(rng.randrange(side), rng.randrange(side)) for _ in range(rng.choice([3, 9, 14]))], np.int32)
    alpha = cv2.fillConvexPoly(np.zeros((side, side), np.uint8), cv2.convexHull(points), 255, cv2.LINE_AA)
    return np.dstack([draw_table(rng, art, (side, side)), alpha])
