"""Card backs: engraved, checked, plain, advertising, and the white ones that look like faces."""

from __future__ import annotations

from random import Random

import cv2
import numpy as np

from referee.cards import SUITS
from training.drawing import patterns, prints
from training.drawing.art import Art
from training.drawing.faces import any_word
from training.drawing.ink import (
    CARD_PX,
    Array,
    Colour,
    any_colour,
    blank,
    box,
    cutting,
    hsv,
    paper_colour,
    paste,
    recoloured,
    rectangle,
    stamp,
    two_tone,
)
from training.drawing.ornament import scrollwork
from training.drawing.pips import draw_pip

GROUNDS = {
    "repeat": 16,
    "filigree": 16,
    "advert": 10,
    "photograph": 14,
    "pips": 9,
    "plain": 14,
    "print": 16,
    "logo": 20,
}


def draw_back(rng: Random, art: Art) -> Array:
    if art.backs and rng.random() < 0.12:
        return recoloured(rng, rng.choice(art.backs))
    paper = paper_colour(rng)
    ink = hsv(rng.choice([0.98, 0.62, rng.random(), rng.random()]), rng.uniform(0.35, 1), rng.uniform(0.2, 0.95))
    second = paper if rng.random() < 0.7 else any_colour(rng)
    back = _ground(rng, art, ink, second, paper)
    if rng.random() < 0.25:
        size = rng.uniform(0.25, 0.6)
        emblem, disc = scrollwork(rng), cv2.circle(np.zeros((64, 64), np.uint8), (32, 32), 31, 255, cv2.FILLED)
        for y in rng.choice([(0.5,), (0.29, 0.71)]):
            stamp(back, disc, (0.5, y), (size, size * 0.72), ink)
            stamp(back, emblem, (0.5, y), (size, size * 0.72), second)
    elif rng.random() < 0.25:  # A band with the maker's name, which makes one card look like two.
        depth = rng.uniform(0.05, 0.2)
        box(back, (0, 0.5 - depth / 2), rng.choice([paper, paper, ink]))
        stamp(back, any_word(rng, art), (0.5, 0.5), (rng.uniform(0.5, 0.85), 0.6 * depth), any_colour(rng))
    if rng.random() < 0.55:
        border = rng.uniform(0.035, 0.11)
        x, y = round(border * CARD_PX[0]), round(border * CARD_PX[0] * rng.uniform(0.9, 1.2))
        back = cv2.copyMakeBorder(back[y:-y, x:-x], y, y, x, x, cv2.BORDER_CONSTANT, value=paper)
        for line in range(rng.randrange(3)):
            inset = border + 0.025 * line
            box(back, (inset, inset * 0.72), second if line else ink, rng.randint(1, 2))
    return back


def _ground(rng: Random, art: Art, ink: Colour, second: Colour, paper: Colour) -> Array:
    match rng.choices(list(GROUNDS), list(GROUNDS.values()))[0]:
        case "print":
            return prints.draw_print(rng, art, CARD_PX)
        case "logo":
            return _logo(rng, art, rng.choice([ink, paper, (20, 20, 20)]))
        case "repeat":
            return two_tone(patterns.repeat(rng, CARD_PX, rng.uniform(4, 22)), ink, second)
        case "filigree":
            return two_tone(patterns.filigree(rng, CARD_PX), ink, second)
        case "advert":
            return _advert(rng, art, *((ink, second) if rng.random() < 0.75 else (paper, ink)))
        case "photograph" if art.photographs:
            return cutting(rng, rng.choice(art.photographs), CARD_PX)
        case "pips":
            return _all_suits(rng, art, paper if rng.random() < 0.75 else ink)
    return blank(CARD_PX, ink)


def _advert(rng: Random, art: Art, ground: Colour, ink: Colour) -> Array:
    lengthwise = rng.random() < 0.5
    back = blank(CARD_PX[::-1] if lengthwise else CARD_PX, ground)
    for _ in range(rng.randint(1, 4)):
        mark = any_word(rng, art) if rng.random() < 0.8 else scrollwork(rng)
        size = (rng.uniform(0.35, 0.85), rng.uniform(0.06, 0.3))
        stamp(back, mark, (0.5, rng.uniform(0.2, 0.8)), size, ink if rng.random() < 0.7 else any_colour(rng))
    return cv2.rotate(back, cv2.ROTATE_90_CLOCKWISE) if lengthwise else back


def _logo(rng: Random, art: Art, ground: Colour) -> Array:
    """A cartoon, an emblem or a large word, perhaps in a ring or an oval."""
    back = blank(CARD_PX, ground) if rng.random() < 0.6 else prints.blotches(rng, art, CARD_PX)
    middle = np.divide(CARD_PX, 2)
    if rng.random() < 0.4:
        oval = (middle.tolist(), (rng.uniform(60, 125), rng.uniform(80, 190)), rng.choice([0, rng.uniform(-40, 40)]))
        cv2.ellipse(back, oval, any_colour(rng), rng.choice([cv2.FILLED, rng.randint(2, 12)]), cv2.LINE_AA)
    for _ in range(rng.choice([1, 1, 2])):
        sprite, away = prints.sign(rng, art, any_colour(rng)), np.array([0, rng.choice([0, 0, rng.uniform(30, 70)])])
        extent = np.divide(sprite.shape[1::-1], max(sprite.shape[:2])) * rng.uniform(25, 130)
        angle = rng.choice([0, 0, np.pi / 2, rng.gauss(0, 0.5)])
        paste(back, sprite, rectangle(middle - away, extent, angle))
        if away.any() and rng.random() < 0.6:
            paste(back, sprite, rectangle(middle + away, extent, angle + np.pi))
    return back


def _all_suits(rng: Random, art: Art, ground: Colour) -> Array:
    """Unlike any face, it mixes the suits and has no index."""
    back = blank(CARD_PX, ground)
    columns, rows = rng.choice([(2, 2), (1, 4), (4, 1), (2, 4), (3, 4), (4, 6), (6, 8), (8, 11)])
    reach = rng.uniform(0.35, 0.9) if columns * rows <= 8 else rng.uniform(0.8, 1)
    size = min(reach / columns, 1.4 * reach / rows) * rng.uniform(0.55, 0.95)
    suits, stagger = rng.sample(SUITS, 4), rng.choice([columns, columns + 1])
    pips = {suit: draw_pip(rng, art, suit) for suit in suits}
    for row in range(rows):
        for column in range(columns):
            suit = suits[(row * stagger + column) % 4]
            at = (0.5 + reach * ((column + 0.5) / columns - 0.5), 0.5 + reach * ((row + 0.5) / rows - 0.5))
            stamp(back, pips[suit], at, (size, size * 0.75), (40, 30, 200) if suit in "DH" else (25, 25, 25))
    if rng.random() < 0.4:
        stamp(back, any_word(rng, art), (0.5, rng.uniform(0.15, 0.85)), (rng.uniform(0.4, 0.8), 0.08), any_colour(rng))
    return back
