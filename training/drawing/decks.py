"""A face from any deck, as often as the reader should meet its kind."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from referee.cards import JOKER, RANKS, SUITS, Face
from referee.suits import COLOURS, GERMAN_SUITS, LATIN_SUITS, NUMBERS, UNKNOWN_SUIT
from training.drawing import novelties
from training.drawing.art import Art
from training.drawing.faces import draw_any_face
from training.drawing.ink import Array
from training.drawing.number_cards import draw_number_card
from training.drawing.regional import draw_german_face, draw_latin_face
from vision.conventions import UNKNOWN_FACE

Named = tuple[Face, Array]
Shares = dict[Callable[[Random, Art], Named], float]
# Courts, aces and the ranks with the most pips are the hardest to read, so they come up more often.
RANK_WEIGHTS = (1.7, 0.6, 0.6, 0.6, 0.6, 0.8, 0.9, 1, 1, 0.9, 2.9, 2.9, 2.9)
LATIN_RANK_WEIGHTS = (1.3, 1, 1, 1, 1, 1, 1.2, 1, 1, 0.05, 1.3, 1.3, 1.3)


def draw_named_face(rng: Random, art: Art, shares: Shares) -> Named:
    face, card = rng.choices(list(shares), list(shares.values()))[0](rng, art)
    return face, novelties.with_a_sticker(rng, art, card) if rng.random() < (0.25 if "-" in face else 0.05) else card


def _french(
    draw: Callable[[Random, Art, Face], Array], weights: Sequence[float] | None = RANK_WEIGHTS
) -> Callable[[Random, Art], Named]:
    def named(rng: Random, art: Art) -> Named:
        face = rng.choices(RANKS, weights)[0] + rng.choice(SUITS)
        return face, draw(rng, art, face)

    return named


def _joker(rng: Random, art: Art) -> Named:
    return JOKER, draw_any_face(rng, art, JOKER)


def _latin(rng: Random, art: Art) -> Named:
    rank, suit = rng.choices(RANKS, LATIN_RANK_WEIGHTS)[0], rng.choice(LATIN_SUITS)
    return f"{rank}-{suit}", draw_latin_face(rng, art, rank, suit)


def _german(rng: Random, art: Art) -> Named:
    rank, suit = rng.choice("6789TJQKA"), rng.choice(GERMAN_SUITS)
    return f"{rank}-{suit}", draw_german_face(rng, art, rank, suit)


def _number(rng: Random, art: Art) -> Named:
    colour = rng.choice([*COLOURS, *COLOURS, UNKNOWN_SUIT])
    if rng.random() < 0.25:
        return UNKNOWN_FACE, draw_number_card(rng, art, None, colour)
    number = rng.choices(range(colour == UNKNOWN_SUIT, 13), ([3] * 10 + [1] * 3)[colour == UNKNOWN_SUIT :])[0]
    return f"{NUMBERS[number]}-{colour}", draw_number_card(rng, art, number, colour)


def _foreign(rng: Random, art: Art) -> Named:
    """Its suit, its index or both are unknown. Without an index, a court or a picture has no name."""
    face = rng.choice(RANKS) + rng.choice(SUITS)
    foreign_suit, foreign_index = rng.choice([(True, False), (False, True), (True, True)])
    name = f"{face[0]}-{UNKNOWN_SUIT}" if foreign_suit else face
    if rng.random() < 0.3 or (foreign_index and face[0] in "JQK"):
        card = novelties.souvenir(rng, art, None if foreign_index else face, foreign_suit)
        return UNKNOWN_FACE if foreign_index else name, card
    return name, novelties.foreign(rng, art, face, foreign_suit=foreign_suit, foreign_index=foreign_index)


def _picture(rng: Random, art: Art) -> Named:
    return UNKNOWN_FACE, novelties.picture_card(rng, art)


SHARES: Shares = {
    _french(draw_any_face): 36,
    _french(novelties.giant_index): 6,
    _french(novelties.no_index): 4.5,
    _french(novelties.other_inks): 1.5,
    _french(novelties.souvenir): 1.5,
    _joker: 1.5,
    _latin: 28,
    _german: 2.5,
    _number: 11,
    _foreign: 6.5,
    _picture: 1,
}
INDEX_SHARES: Shares = {
    _french(draw_any_face, weights=None): 20,
    _french(novelties.giant_index, weights=None): 10,
    _french(novelties.no_index, weights=None): 3,
    _french(novelties.other_inks, weights=None): 2,
    _french(novelties.souvenir, weights=None): 3,
    _latin: 6,
    _german: 2,
    _number: 22,
    _foreign: 7,
}
"""The index reader's opinion is added to the reader's, so it must not expect one rank more than another."""
