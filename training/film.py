"""Scripted films of the drawn table, for the sample game and the tests.

A gesture is a generator that moves things a little for each frame, so that several hands can act at once.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from random import Random
from typing import TypeAlias

import numpy as np

from referee import grid
from referee.cards import Place
from training.drawing.hands import draw_hand
from training.drawing.ink import Array
from training.stage import CARD_MM, Hand, Stage, Thing, View
from vision.sources import Frame

Gesture: TypeAlias = Iterator[None]
GAP_MM, HAND_MM_PER_S = 17, 1500
SHOULDERS_MM = ((620, 130), (-620, 60))


class Film:
    def __init__(
        self,
        rows: Sequence[str],
        view: View,
        show: Callable[[Frame], object],
        fps: float = 15,
        *,
        tiles: Mapping[str, Thing] | None = None,
        cloth: Array | None = None,
    ) -> None:
        """`rows` are such as "7D KS - 7H", with a dash for a gap, or name `tiles`. Each frame is handed to `show`."""
        self.rng = Random(" ".join(rows))
        self.stage, self.time_s, self.fps, self.show = Stage(self.rng, view, cloth=cloth), 0.0, fps, show
        self.stage.hands = [Hand(draw_hand(self.rng), np.array(at, float), np.array(at, float)) for at in SHOULDERS_MM]
        faces = [row.split() for row in rows]
        size = np.array([max(map(len, faces)), len(faces)])
        size_mm = next(iter(tiles.values())).size_mm if tiles else CARD_MM
        names = np.reshape(grid(*size), size[::-1])
        self.places: dict[Place, Array] = {}
        self.cards: dict[Place, Thing] = {}
        self._upright: dict[Place, float] = {}
        for row, line in enumerate(faces):
            for column, face in (each for each in enumerate(line) if each[1] != "-"):
                place = str(names[row, column])
                self.places[place] = ((column, row) - (size - 1) / 2) * (size_mm + GAP_MM)
                centre, angle = self._near(place, 1.5), self.rng.gauss(0, 0.03)
                thing = tiles[face] if tiles else self.stage.card(face, centre, 0)
                self.cards[place] = replace(thing, centre=centre, angle=thing.angle + angle)
                self._upright[place] = thing.angle
        self.stage.things = list(self.cards.values())

    def play(self, *gestures: Gesture) -> None:
        """Film these gestures, one after another."""
        for _ in chain(*gestures):
            self.show(Frame(self.stage.picture(), self.time_s))
            self.time_s += 1 / self.fps

    def together(self, *gestures: Gesture) -> Gesture:
        for _ in zip_longest(*gestures):
            yield

    def wait(self, seconds: float) -> Gesture:
        for _ in self._progress(seconds):
            yield

    def reach(self, seat: int, target: Array, carrying: Sequence[Thing] = ()) -> Gesture:
        hand = self.stage.hands[seat]
        start, origins = hand.tip, [thing.centre for thing in carrying]
        for share in self._progress(0.2 + float(np.linalg.norm(target - start)) / HAND_MM_PER_S):
            hand.tip = target if share == 1 else start + (target - start) * share
            for thing, origin in zip(carrying, origins, strict=True):
                thing.centre = origin + (target - origin) * share
            yield

    def withdraw(self, seat: int) -> Gesture:
        return self.reach(seat, self.stage.hands[seat].shoulder)

    def flip(self, seat: int, place: Place, off_mm: tuple[float, float] = (0, 0), askew: float = 0) -> Gesture:
        card = self._lifted(place)
        yield from self.reach(seat, card.centre)
        side, start, landing = card.turned, card.centre, self._near(place, 3.5) + off_mm
        card.angle = self._upright[place] + self.rng.gauss(math.radians(askew), 0.05)
        for share in self._progress(0.35):
            card.turned, card.centre = abs(side - share), start + (landing - start) * share
            yield

    def carry(self, seat: int, places: Sequence[Place], to: Array) -> Gesture:
        cards = [self._lifted(place) for place in places]
        for count, card in enumerate(cards):
            yield from self.reach(seat, card.centre, cards[:count])
        yield from self.reach(seat, to, cards)

    def take(self, seat: int, *places: Place) -> Gesture:
        """Carry cards out of the picture."""
        return self.carry(seat, places, self.stage.hands[seat].shoulder)

    def turn(self, seat: int, first: Place, second: Place, keep: bool, look_s: float = 0.8) -> Gesture:
        """A whole tidy turn, in which the hand leaves after each flip."""
        yield from chain(self.flip(seat, first), self.withdraw(seat), self.wait(look_s / 3))
        yield from chain(self.flip(seat, second), self.withdraw(seat), self.wait(look_s))
        yield from self.take(seat, first, second) if keep else chain(self.flip(seat, first), self.flip(seat, second))
        yield from self.withdraw(seat)

    def _lifted(self, place: Place) -> Thing:
        card = self.cards[place]
        self.stage.things.sort(key=lambda thing: thing is card)
        return card

    def _near(self, place: Place, error_mm: float) -> Array:
        return np.asarray(self.places[place] + [self.rng.gauss(0, error_mm) for _ in range(2)])

    def _progress(self, seconds: float) -> Iterator[float]:
        steps = max(1, round(seconds * self.fps))
        return ((1 - math.cos(math.pi * step / steps)) / 2 for step in range(1, steps + 1))
