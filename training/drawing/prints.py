"""Printed and woven designs in several colours. Cloths, rugs, mats and card backs all wear them."""

from __future__ import annotations

import string
from random import Random

import cv2
import numpy as np

from training.drawing import patterns
from training.drawing.art import Art
from training.drawing.faces import any_word
from training.drawing.ink import (
    Array,
    Colour,
    any_colour,
    blank,
    blend,
    clouds,
    cutting,
    lettering,
    paper_colour,
    paste,
    recoloured,
    rectangle,
    rounded,
    stamp,
    two_tone,
)
from training.drawing.ornament import scrollwork

Size = tuple[int, int]


def draw_print(rng: Random, art: Art, size: Size) -> Array:
    """Any of the designs."""
    return rng.choice([tartan, rug, rug, patchwork, chips, blotches, scattered_signs])(rng, art, size)


def palette(rng: Random) -> list[Colour]:
    """A few dyes: quite different ones, or shades of one."""
    base, likeness = np.array(rng.choice([any_colour(rng), paper_colour(rng)])), rng.choice([0, 0, 0.5, 0.8])
    dyes = (rng.choice([any_colour(rng), any_colour(rng), paper_colour(rng)]) for _ in range(rng.randint(2, 6)))
    return [tuple(base * likeness + np.multiply(dye, 1 - likeness)) for dye in dyes]


def tartan(rng: Random, art: Art, size: Size) -> Array:
    dyes, scale = palette(rng), rng.uniform(0.4, 3)
    sett = [
        dye for dye in rng.choices(dyes, k=rng.randint(2, 8)) for _ in range(1 + int(rng.random() ** 2 * 24 * scale))
    ]
    threads = np.array(sett + sett[::-1], np.float32)
    warp, weft = (threads[(np.arange(side) + rng.randrange(99)) % len(threads)] for side in size)
    share = rng.choice([0.5, 0.5, 0.5, 0, 1])
    return np.asarray(warp[None] * share + weft[:, None] * (1 - share), np.uint8)


def rug(rng: Random, art: Art, size: Size) -> Array:
    """A motif mirrored over and over, which makes medallions and panels of about a card's size."""
    side = rng.randint(8, 90)
    motif_size = (side, int(side * rng.uniform(1, 1.5)))
    source = blotches(rng, art, motif_size)
    if art.photographs and rng.random() < 0.35:
        source = recoloured(rng, cutting(rng, rng.choice(art.photographs), motif_size))
    if rng.random() < 0.3:
        cv2.rectangle(source, (0, 0), (2 * side, 2 * side), any_colour(rng), rng.randint(1, 6))
    return np.pad(source, ((0, size[1]), (0, size[0]), (0, 0)), "symmetric")[: size[1], : size[0]].copy()


def patchwork(rng: Random, art: Art, size: Size) -> Array:
    """Squares, triangles or hexagons, each in its own colour, and some with rings inside."""
    dyes, radius, corners = palette(rng), rng.randint(8, 55), rng.choice([3, 4, 4, 6])
    image, rings = blank(size, rng.choice(dyes)), rng.choice([1, 1, 2, 4])
    shape = np.exp(2j * np.pi * (np.arange(corners) + rng.choice([0, 0.5])) / corners)
    across, down = np.ptp(shape.real) * radius + rng.choice([0, 2]), np.ptp(shape.imag) * radius + rng.choice([0, 2])
    stagger = rng.choice([0, 0.5])
    for row, column in np.ndindex(int(size[1] / down) + 2, int(size[0] / across) + 2):
        centre = (column - row % 2 * stagger) * across + 1j * row * down
        for ring in range(rings, 0, -1):
            points = (centre + shape * radius * ring / rings).view(float).reshape(-1, 2)
            cv2.fillPoly(image, [points.round().astype(np.int32)], rng.choice(dyes), cv2.LINE_AA)
    return image


def chips(rng: Random, art: Art, size: Size) -> Array:
    """Terrazzo or confetti."""
    dyes, reach = palette(rng), rng.randint(3, 30)
    image = blank(size, dyes[0])
    for _ in range(min(900, size[0] * size[1] // reach**2 // rng.randint(2, 8))):
        x, y = rng.randrange(size[0]), rng.randrange(size[1])
        points = np.array([(x + rng.randint(-reach, reach), y + rng.randint(-reach, reach)) for _ in range(5)])
        cv2.fillConvexPoly(image, cv2.convexHull(points.astype(np.int32)), rng.choice(dyes), cv2.LINE_AA)
    return image


def blotches(rng: Random, art: Art, size: Size) -> Array:
    """Camouflage, swirls or a plain gradient."""
    dyes, swells = np.array(palette(rng), np.uint8), rng.randint(2, 14)
    level = clouds(rng, size, swells, swells) * len(dyes) * rng.choice([1, 1, 2, 4])
    image = cv2.blur(dyes[level.astype(int) % len(dyes)], (2, 2))
    return np.asarray(cv2.blur(image, (max(size) // 2,) * 2) if rng.random() < 0.15 else image)


def scattered_signs(rng: Random, art: Art, size: Size) -> Array:
    """Words, letters or little pictures, in rows or anyhow, as on a play mat or a child's cloth."""
    dyes, step = palette(rng), rng.randint(14, 90)
    image, slop = blank(size, dyes[0]), rng.choice([0, 0, 0.3])
    sprites = [sign(rng, art, rng.choice(dyes[1:])) for _ in range(rng.choice([1, 3, 12]))]
    for row, column in np.ndindex(size[1] // step + 1, size[0] // step + 1):
        sprite = rng.choice(sprites)
        extent = np.divide(sprite.shape[1::-1], max(sprite.shape[:2])) * step * 0.85
        centre = (np.array([column, row]) + 0.5 + (rng.gauss(0, slop), rng.gauss(0, slop))) * step
        paste(image, sprite, rectangle(centre, extent, rng.gauss(0, 6 * slop)))
    return image


def sign(rng: Random, art: Art, ink: Colour) -> Array:
    """A sprite of a picture, a word, a letter or an emblem."""
    if art.figures and rng.random() < 0.45:
        return rng.choice(art.figures)
    letter = lettering(rng.choice(string.ascii_uppercase + string.digits), rng.choice(art.fonts))
    mask = rng.choice([any_word(rng, art), any_word(rng, art), letter, scrollwork(rng)])
    return np.dstack([blank(mask.shape[::-1], ink), mask])


def keyboard(rng: Random, art: Art, size: Size) -> Array:
    """Rows of lettered keys or foam squares: many things alike, in a grid, and none of them a card."""
    key = rng.choice([(25.0, 25.0, 25.0), paper_colour(rng), any_colour(rng)])
    ink = (235, 235, 235) if sum(key) < 380 else (30, 30, 30)
    between = rng.choice([tuple(np.multiply(key, 0.4)), (170, 170, 170), any_colour(rng)])
    image, pitch, font = blank(size, between), rng.randint(14, 70), rng.choice(art.fonts)
    fill, stagger, is_toy = rng.uniform(0.76, 0.97), rng.choice([0, 0.25, 0.5]), rng.random() < 0.25
    height, at, letter_size = rng.uniform(1, 1.12), rng.choice([0.3, 0.5]), rng.uniform(0.2, 0.7 if is_toy else 0.4)
    for row in range(size[1] // pitch + 1):
        left = -(row * stagger % 1) * pitch
        while left < size[0]:
            width = 1 if rng.random() < 0.9 else rng.choice([1.25, 1.5, 2, 5])
            cap = blank((int(32 * width), 32), any_colour(rng) if is_toy else key)
            letter = lettering(rng.choice(string.ascii_uppercase + string.digits), font)
            stamp(cap, letter, (at, at), (0.75 * letter_size / width, letter_size), ink)
            centre = (left + width * pitch / 2, row * pitch * height)
            paste(image, rounded(cap, 3), rectangle(centre, np.array([width - 1 + fill, fill * height]) * pitch, 0), 1)
            left += width * pitch
    return image


def woven(rng: Random, image: Array) -> Array:
    """With the grain of coarse cloth."""
    size = (image.shape[1], image.shape[0])
    grain = rng.choice([patterns.weave(rng, size), patterns.repeat(rng, size, rng.uniform(3, 9))])
    return blend(image, two_tone(grain, (0, 0, 0), (255, 255, 255)), np.full(size[::-1], rng.uniform(0, 0.35)))
