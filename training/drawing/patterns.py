"""Repeating and natural patterns, as weights from 0 to 1. Backs, cloths and sleeves are all made of these."""

from __future__ import annotations

from random import Random

import cv2
import numpy as np

from training.drawing.ink import Array, clouds, static


def repeat(rng: Random, size: tuple[int, int], period_px: float) -> Array:
    """Stripes, checks, a lattice, dots or a motif."""
    y, x = np.mgrid[: size[1], : size[0]].astype(np.float32) * (2 * np.pi / period_px)
    if rng.random() < 0.5:
        slant = rng.uniform(0.5, 1)
        x, y = x + slant * y, x - slant * y
    level, sharpness = rng.uniform(-0.2, 0.8), period_px / 4

    def edge(wave: Array) -> Array:
        return np.asarray(((wave - level) * sharpness + 0.5).clip(0, 1), np.float32)

    match rng.randrange(6):
        case 0:
            return edge(np.sin(x))
        case 1:
            return np.asarray((edge(np.sin(x)) + edge(np.sin(y))) / 2)
        case 2:
            return np.asarray(np.maximum(edge(np.sin(x)), edge(np.sin(y))))
        case 3:
            return edge(np.sin(x) * np.sin(y))
        case 4:
            return edge((np.sin(x) + np.sin(y)) / 2)
    side = max(3, int(period_px))
    motif = np.pad((clouds(rng, (side, side), 4, 4) > 0.5).astype(np.float32), ((0, size[1]), (0, size[0])), "reflect")
    return cv2.blur(motif[: size[1], : size[0]], (2, 2))


def filigree(rng: Random, size: tuple[int, int]) -> Array:
    """Engraving, mirrored about both axes."""
    swells = rng.randint(4, 22)
    quarter = np.sin(clouds(rng, (size[0] // 2, size[1] // 2), swells, swells * 4 // 3) * rng.uniform(5, 22))
    quarter = ((quarter - rng.uniform(-0.2, 0.7)) * 3).clip(0, 1)
    return np.pad(quarter, ((0, size[1] - len(quarter)), (0, size[0] - quarter.shape[1])), "symmetric")


def wood(rng: Random, size: tuple[int, int]) -> Array:
    rings = np.sin(clouds(rng, size, 2, rng.randint(3, 12)) * rng.uniform(8, 50))
    grain: Array = 0.15 + rings * rng.uniform(0.03, 0.25) + clouds(rng, size, rng.randint(4, 20), size[1] // 2) * 0.6
    if rng.random() < 0.55:
        plank, length = rng.randint(14, 130), rng.choice([size[0], rng.randint(60, 250)])
        gap = rng.choice([0, 1, 1, 2, 3])
        for top in range(0, size[1], plank):
            for left in range(-rng.randrange(length), size[0], length):
                board = grain[top : top + plank, max(left, 0) : left + length]
                board += rng.uniform(-0.3, 0.3)
                board[:gap], board[:, : gap // 2] = -1, -1
    return grain


def paving(rng: Random, size: tuple[int, int]) -> Array:
    """Tiles or parquet, whose blocks may well have the shape of a card."""
    blocks: Array = rng.choice([wood, stone, weave])(rng, size) * rng.uniform(0.1, 0.7) + 0.3
    height, joint = rng.randint(14, 110), rng.choice([0, 1, 1, 2, 4])
    width, bond, grout = int(height * rng.uniform(1, 3)), rng.choice([0, 0, 0.5]), rng.choice([-1, 0, 2])
    variety = rng.uniform(0.05, 0.45)
    for row, top in enumerate(range(-rng.randrange(height), size[1], height)):
        for left in range(-int(width * (1 + row * bond % 1)), size[0], width):
            block = blocks[max(top, 0) : top + height, max(left, 0) : max(left + width, 0)]
            block += rng.uniform(-variety, variety)
            block[:joint], block[:, :joint] = grout, grout
    return blocks


def stone(rng: Random, size: tuple[int, int]) -> Array:
    swirl = sum(clouds(rng, size, swells, swells) * 3 / swells for swells in (3, 7, 19, 60))
    return np.asarray(np.abs(np.sin(swirl * rng.uniform(1, 8))) ** rng.uniform(0.2, 1))


def weave(rng: Random, size: tuple[int, int]) -> Array:
    """Felt, carpet or plain cloth."""
    coarseness = rng.choice([1, 1, 2, 3, 5])
    fibres = cv2.resize(static(rng, size[1] // coarseness, size[0] // coarseness), size)
    return np.asarray(fibres * 0.7 + clouds(rng, size, 5, 5) * 0.3)


def shag(rng: Random, size: tuple[int, int]) -> Array:
    """A deep carpet or a knitted blanket: tufts of about a card's size, with dark clefts between them."""
    tuft_px = rng.randint(10, 70)
    pile = (clouds(rng, size, *(2 + side // tuft_px for side in size)) * 120).clip(0, 255).astype(np.uint8)
    lie, curl = rng.uniform(0, 180), rng.choice([10, 40, 180])
    for _ in range(2 * size[0] * size[1] // tuft_px**2):
        x, y, angle = rng.randrange(size[0]), rng.randrange(size[1]), rng.gauss(lie, curl)
        axes = (tuft_px * 2 // 3, round(tuft_px * rng.uniform(0.25, 0.5)))
        cv2.ellipse(pile, (x, y + tuft_px // 8), axes, angle, 0, 360, rng.randint(0, 70), cv2.FILLED)
        cv2.ellipse(pile, (x, y), axes, angle, 0, 360, rng.randint(90, 200), cv2.FILLED)
        for strand in range(0, axes[1] + 1, 2):
            arc = rng.uniform(0, 360)
            cv2.ellipse(pile, (x, y), (axes[0], strand), angle, arc, arc + 170, rng.randint(40, 255), 1, cv2.LINE_AA)
    return cv2.GaussianBlur(pile, (0, 0), rng.uniform(0.4, 1.2)) / np.float32(255)


def foliage(rng: Random, size: tuple[int, int]) -> Array:
    """The scattered leaves and flowers of an oilcloth."""
    mask, reach = np.zeros(size[::-1], np.uint8), rng.randint(8, 45)
    for _ in range(size[0] * size[1] // reach**2 // rng.randint(2, 6)):
        centre, axes = (rng.randrange(size[0]), rng.randrange(size[1])), (rng.randint(4, reach), reach // 3)
        cv2.ellipse(mask, centre, axes, rng.uniform(0, 180), 0, 360, rng.randint(90, 255), rng.choice([-1, -1, 2]))
    return mask / np.float32(255)
