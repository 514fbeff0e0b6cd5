"""The index reader's lessons: one corner of a face, and the card's rank."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from referee.cards import RANKS
from referee.suits import LATIN_SUITS
from training.crops import bare_table, hand_across
from training.drawing.art import Art
from training.drawing.camera import filmed, lit
from training.drawing.decks import Named
from training.drawing.ink import Array, paste, rectangle, rounded
from training.drawing.props import Props, Stock
from training.drawing.regional import draw_latin_picture, framed
from vision.conventions import CARD_IN_CORNER, CORNER_PX, RANKS_READ, UNKNOWN_FACE


class Corner(NamedTuple):
    image: Array
    rank: int


def small_numbers(rng: Random, art: Art) -> Iterator[Named]:
    """Latin cards with a number that need not fit their pips, so that the number itself has to be read."""

    def picture() -> tuple[bool, str, Array]:
        rank, suit = rng.choice(RANKS), rng.choice(LATIN_SUITS)
        return rank in "JQK", suit, draw_latin_picture(rng, art, rank, suit, is_spanish=True)

    pictures = Stock(rng, picture, size=300, uses=30)
    while True:
        is_a_court, suit, card = pictures.take()
        rank = rng.choice("JQK" if is_a_court else "A23456789")
        yield f"{rank}-{suit}", rounded(framed(rng, art, card, rank, suit, is_spanish=rng.random() < 0.9), 8)


def draw_corner(rng: Random, props: Props, face: str, sprite: Array) -> Corner:
    image, error_px = bare_table(rng, props, CORNER_PX), rng.uniform(1, 7)
    size = np.ptp(CARD_IN_CORNER, axis=0) * np.exp([rng.gauss(0, 0.06) for _ in range(2)])
    card = rectangle((0, 0), size, rng.gauss(0, 0.04))
    card += CARD_IN_CORNER[0] - card[0] + (rng.gauss(2, error_px), rng.gauss(2, error_px))
    paste(image, sprite, np.roll(card, rng.choice([0, 2]), axis=0), rng.randint(0, 3))
    if rng.random() < 0.06:
        hand_across(rng, props, image, rng.uniform(1.8, 3))
    detail = min(1, rng.uniform(0.45, 2))
    return Corner(
        filmed(rng, lit(rng, image), (detail, detail)), RANKS_READ.index(face if face == UNKNOWN_FACE else face[0])
    )
