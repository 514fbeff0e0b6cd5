"""Sets of tiles, printed by the project and cut out of the PDF, and a game to play with them."""

import math
from functools import cache
from random import Random

import cv2
import numpy as np

from tests.companion.printing.scissors import printed_tiles
from tests.vision.table import ABOVE
from training.drawing import patterns
from training.drawing.ink import hsv, two_tone
from training.film import Film
from training.stage import Thing

SIDE_MM = 66
DEAL = ("a b C d", "e A c F", "D f B E")
"""A small letter and its capital are a pair."""
MISSES = ("A1 B1", "C1 D1", "A2 B3")
PAIRS = ("A1 B2", "C1 C2", "B1 C3", "D1 A3", "A2 D3", "B3 D2")
GAME = [*zip(("Ann", "Ben", "Ann"), MISSES, [False] * 3, strict=True), *(("Ben", pair, True) for pair in PAIRS)]


def _ladybird(*spots, shell="#d8322a"):
    dots = "".join(f'<circle cx="{x}" cy="{y}" r="6" fill="#222"/>' for x, y in spots)
    body = f'<circle cx="50" cy="22" r="13" fill="#222"/><circle cx="50" cy="56" r="33" fill="{shell}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}{dots}</svg>'.encode()


_SPOTS = ((36, 44), (64, 44), (34, 66), (66, 66))
NEAR_TWINS = (
    _ladybird(*_SPOTS),
    _ladybird(*_SPOTS, (50, 56)),
    _ladybird(*_SPOTS[:3]),
    _ladybird(*_SPOTS, shell="#f0b01e"),
    _ladybird(*_SPOTS[1:]),
    _ladybird(*_SPOTS[:2], (50, 76)),
)


@cache
def printed(pictures="animals", is_round=False, oblong=1.0):
    """By the letters of DEAL. Each lies any way round that its shape allows."""
    rng, tiles = Random(1), {}
    pieces = printed_tiles(pictures if isinstance(pictures, str) else list(pictures), 6, round_tiles=is_round)
    for name, piece in zip("aAbBcCdDeEfF", pieces, strict=True):
        angle = rng.uniform(0, 7) if is_round else rng.randrange(0, 4, 1 if oblong == 1 else 2) * math.pi / 2
        tiles[name] = Thing(piece.back, np.zeros(2), SIDE_MM * np.array([1, oblong]), angle, under=piece.front)
    return tiles


def checked_cloth():
    """Its squares are about as large as the tiles."""
    stripes = (np.arange(1200) // 42 % 2).astype(np.float32)
    weight = (stripes + stripes[:, None]) / 2 + 0.1 * patterns.weave(Random(2), (1200, 1200))
    return cv2.blur(two_tone(weight, hsv(0.1, 0.06, 0.93), hsv(0.99, 0.8, 0.7)), (2, 2))


def photo(*face_up, tiles=None, view=ABOVE):
    film = Film(DEAL, view, show=None, tiles=tiles or printed())
    for place in face_up:
        film.cards[place].turned = 1
    return film.stage.picture()


def rulings(table):
    return [(turn.player, " ".join(turn.places), turn.matched) for turn in table.game.turns]


def play(film, turns, hovering=False):
    for player, places, matched in turns:
        seat = ("Ann", "Ben").index(player)
        if hovering:
            film.play(film.reach(1 - seat, film.places[places[:2]] + (12, 20)), film.wait(0.5))
        film.play(film.together(film.turn(seat, *places.split(), keep=matched, look_s=0.5), film.withdraw(1 - seat)))
    film.play(film.wait(0.5))
