"""A drawn table with cards and hands on it, and a camera. Lengths are millimetres from the table's middle."""

from __future__ import annotations

import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from random import Random

import cv2
import numpy as np

from calibration.geometry import homography, project
from training.drawing import patterns
from training.drawing.art import Art
from training.drawing.camera import perspective
from training.drawing.faces import Design, draw_face
from training.drawing.hands import FINGERTIP_MM, HAND_MM
from training.drawing.ink import CARD_PX, UNIT_SQUARE, Array, box, hsv, paste, rectangle, rounded, two_tone

CARD_MM = np.array([63.0, 88.0])
TABLE_MM = 1600
MOST_MOVING = 2  # A thing that is lifted goes on top, and a hand seldom moves more than a pair.
IN_SHADOW = (125, 115, 110)  # The blue, green and red that are left, of 255.
PAPER = hsv(0.12, 0.03, 0.98)
HOUSE_DECK = Design(
    paper=PAPER,
    red=hsv(0.99, 0.88, 0.8),
    black=hsv(0, 0, 0.08),
    font=None,
    letters="AJQK",
    jumbo=False,
    four_corners=False,
    index_at=(0.105, 0.1),
    index_size=(0.11, 0.11),
    index_pip=0.075,
    boldness_px=4,
    spread=(0.195, 0.3),
    pip=0.15,
    pip_width=0.88,
)


@dataclass(frozen=True)
class View:
    """Where the camera is. `span_mm` is how much of the table fits across the picture; angles are in degrees."""

    size_px: tuple[int, int] = (1280, 720)
    span_mm: float = 760
    tilt: float = 15
    spin: float = 0
    distance_mm: float = 620
    shift_px: tuple[float, float] = (0, 0)
    on_its_side: bool = False
    mirrored: bool = False

    @property
    def homography(self) -> Array:
        tilt, spin, px_per_mm = math.radians(self.tilt), math.radians(self.spin), self.size_px[0] / self.span_mm
        shift = np.array([[1, 0, self.shift_px[0]], [0, 1, self.shift_px[1]], [0, 0, 1]])
        return np.asarray(shift @ perspective(tilt, spin, self.distance_mm, px_per_mm, self.size_px))


@dataclass(eq=False)
class Thing:
    """Anything that lies on the table. `under` is what it shows once turned over."""

    sprite: Array
    centre: Array
    size_mm: Array
    angle: float = 0
    under: Array | None = None
    turned: float = 0
    """From 0 to 1, through a flip."""

    @property
    def state(self) -> Hashable:
        """All that its picture depends on."""
        return self, id(self.sprite), id(self.under), *self.centre, *self.size_mm, self.angle, self.turned


@dataclass(eq=False)
class Hand:
    sprite: Array
    shoulder: Array
    tip: Array

    @property
    def is_out(self) -> bool:
        return bool((self.tip != self.shoulder).any())

    @property
    def outline(self) -> Array:
        down = (self.shoulder - self.tip) / np.linalg.norm(self.shoulder - self.tip)
        return np.asarray((UNIT_SQUARE * HAND_MM - FINGERTIP_MM) @ np.array([(down[1], -down[0]), down]) + self.tip)

    def hides(self, thing: Thing) -> bool:
        """Any part of it."""
        if not self.is_out:
            return False
        to_sprite = homography(self.outline, UNIT_SQUARE * HAND_MM)
        under = project(to_sprite, rectangle(thing.centre, thing.size_mm, thing.angle)).astype(np.int32)
        return bool((cv2.fillConvexPoly(np.zeros(HAND_MM[::-1], np.uint8), under, 255) & self.sprite[..., 3]).any())


@dataclass
class Stage:
    rng: Random
    view: View
    things: list[Thing] = field(default_factory=list)
    hands: list[Hand] = field(default_factory=list)
    light: tuple[float, float, float] = (0.86, 0.92, 0.96)
    defocus_px: float = 0
    cloth: Array | None = None
    """A square picture of the whole table, in place of its wood."""
    shadow: Array | None = None
    """The outline of a hard shadow, which falls on everything."""

    def __post_init__(self) -> None:
        wood = two_tone(patterns.wood(self.rng, (1200, 1200)), hsv(0.065, 0.66, 0.42), hsv(0.08, 0.52, 0.68))
        self._table = wood if self.cloth is None else self.cloth
        self._grain = np.random.default_rng(self.rng.getrandbits(32)).integers(0, 5, (2200, 2000, 3), np.uint8)
        self._bare: dict[View, Array] = {}
        self._still: dict[Hashable, Array] = {}
        back = two_tone(patterns.filigree(self.rng, CARD_PX), hsv(0.62, 0.8, 0.55), PAPER)
        box(back, (0.07, 0.05), hsv(0.62, 0.8, 0.55), 7)
        box(back, (0, 0), PAPER, 15)
        self._back = rounded(back, 8)

    def card(self, face: str, centre: Array, angle: float) -> Thing:
        """A card of the project's own deck, face down, not yet on the table."""
        front = rounded(draw_face(Random(face), Art(), HOUSE_DECK, face), 8)
        return Thing(self._back, centre, CARD_MM, angle, under=front)

    def picture(self) -> Array:
        view = self.view.homography
        image = self._table_with(self.things[:-MOST_MOVING]).copy()
        self._draw(image, self.things[-MOST_MOVING:])
        for hand in (hand for hand in self.hands if hand.is_out):
            paste(image, hand.sprite, project(view, hand.outline), shadow_px=9)
        if self.shadow is not None:
            light = np.full_like(image, 255)
            cv2.fillPoly(light, [project(view, self.shadow).astype(np.int32)], IN_SHADOW, cv2.LINE_AA)
            image = cv2.multiply(image, light, scale=1 / 255)
        return self._through_the_lens(image)

    def _draw(self, image: Array, things: list[Thing]) -> None:
        view = self.view.homography
        for thing in things:
            width = math.cos(math.pi * thing.turned)
            sprite = thing.under if width < 0 and thing.under is not None else thing.sprite
            if abs(width) > 0.05:
                outline = rectangle(thing.centre, thing.size_mm * (abs(width), 1), thing.angle)
                paste(image, sprite, project(view, outline), shadow_px=1)

    def _table_with(self, things: list[Thing]) -> Array:
        """It is drawn again only when one of them, or the camera, has moved."""
        scene = (self.view, *(thing.state for thing in things))
        if scene not in self._still:
            image = self._bare_table().copy()
            self._draw(image, things)
            self._still = {scene: image}
        return self._still[scene]

    def _bare_table(self) -> Array:
        if self.view not in self._bare:
            scale = TABLE_MM / len(self._table)
            to_mm = np.array([[scale, 0, -TABLE_MM / 2], [0, scale, -TABLE_MM / 2], [0, 0, 1]])
            warp = self.view.homography @ to_mm
            bare = cv2.warpPerspective(self._table, warp, self.view.size_px, borderMode=cv2.BORDER_REPLICATE)
            self._bare = {self.view: bare}
        return self._bare[self.view]

    def _through_the_lens(self, image: Array) -> Array:
        image = cv2.GaussianBlur(cv2.transform(image, np.diag(self.light)), (0, 0), 0.5 + self.defocus_px)
        top = self.rng.randrange(100)
        image = cv2.add(image, self._grain[top : top + image.shape[0], : image.shape[1]])
        if self.view.mirrored:
            image = cv2.flip(image, 1)
        return cv2.rotate(image, cv2.ROTATE_90_CLOCKWISE) if self.view.on_its_side else image
