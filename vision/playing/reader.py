"""What lies within one outline."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from scipy.special import expit, softmax

from calibration.geometry import Array, homography, is_convex, project, sides
from referee.cards import FACES, JOKER, SUITS, Face, rank_of, suit_of
from referee.suits import OTHER_FACES, UNKNOWN_SUIT
from vision import conventions, networks
from vision.conventions import (
    CARD_IN_CORNER,
    CARD_IN_CROP,
    CORNER_PX,
    CORNER_UNIT_PX,
    CORNERS,
    CROP_PX,
    KIND,
    MIRRORED,
    RANK,
    RANKS_READ,
    SIDEWAYS,
    SUIT,
    SUITS_READ,
    UNKNOWN_FACE,
)
from vision.kinds import HALF_HIDDEN, HOPELESS, MOST_AIMS
from vision.warping import cut_out

ALL_FACES = (*FACES, *OTHER_FACES, JOKER, UNKNOWN_FACE)
WELL_AIMED_PX, ROUGHLY_AIMED_PX = 3.0, 24.0  # In the crop. A card further off than this is cut out again.
BEYOND_DOUBT = 0.97
LESS_SURE = 1.6  # The temperature of other decks' ranks. It has seen no real art of theirs, only our own drawings.
INDEX_SAY = 0.7  # Less than all, since the reader has seen the index too, if only dimly.

_RANK_OF = np.array([RANKS_READ.index(rank_of(face) or "") for face in (*FACES, *OTHER_FACES)])
_SUIT_OF = np.array([SUITS_READ.index(suit_of(face) or "") for face in (*FACES, *OTHER_FACES)])


@dataclass(frozen=True, eq=False)
class CardReading:
    """The reader's answers for `crop`, which was cut out round `aim`."""

    aim: Array
    crop: Array
    answers: Array
    by_index: Array | None = field(default=None, kw_only=True)
    """After `read_closely`, the chance of each of RANKS_READ by the corners alone."""

    @cached_property
    def _kinds(self) -> Array:
        return np.asarray(softmax(self.answers[KIND]))

    @property
    def face_up(self) -> float:
        return float(self._kinds[conventions.FACE] + self._kinds[conventions.JOKER])

    @property
    def face_down(self) -> float:
        return float(self._kinds[conventions.BACK])

    @property
    def no_card(self) -> float:
        return float(self._kinds[conventions.NO_CARD])

    @property
    def covered(self) -> float:
        return float(expit(self.answers[conventions.COVERED]))

    @cached_property
    def faces(self) -> Array:
        """The probability of each of ALL_FACES, supposing that a card lies face up."""
        face, joker = softmax(self.answers[KIND][[conventions.FACE, conventions.JOKER]])
        french, other = (softmax(self.answers[RANK] / doubt)[_RANK_OF] for doubt in (1, LESS_SURE))
        named = np.where(len(SUITS) > _SUIT_OF, french, other) * softmax(self.answers[SUIT])[_SUIT_OF] * face
        return np.append(named, [joker, max(0, face - named.sum())])

    @cached_property
    def ranks(self) -> Array:
        """The same for each of RANKS_READ that a card can have."""
        return np.bincount(_RANK_OF, self.faces[: len(_RANK_OF)])

    @property
    def face(self) -> Face:
        """The likeliest of the likeliest rank, since a rank may be plain where its suit is not."""
        likeliest = ALL_FACES[int(self.faces.argmax())]
        if likeliest == JOKER or self.ranks.max() < self.faces[-1]:
            return likeliest
        return ALL_FACES[int(np.argmax(self.faces[: len(_RANK_OF)] * (self.ranks.argmax() == _RANK_OF)))]

    @property
    def is_named(self) -> bool:
        """Whether `face` is one card's name, and not a stand-in for a rank or a suit that is unknown."""
        return self.face != UNKNOWN_FACE and suit_of(self.face) != UNKNOWN_SUIT

    @cached_property
    def outline(self) -> Array:
        in_crop = CARD_IN_CROP + self.answers[CORNERS].reshape(4, 2) * CORNER_UNIT_PX
        outline = project(homography(CARD_IN_CROP, self.aim), in_crop)
        return outline if self.no_card < HOPELESS and is_convex(outline) else self.aim

    @property
    def picture(self) -> Array:
        (left, top), (right, bottom) = CARD_IN_CROP[[0, 2]].astype(int)
        return self.crop[top:bottom, left:right]


def read_card(image_bgr: Array, outline: Array, *, in_haste: bool = False) -> CardReading:
    """Read the card at or near an outline, closing in on it, and turning it upright if it lies sideways.

    In haste, it does not close in on what is beyond doubt already, or is half under a hand.
    """
    covered_under, back_off_px = (HALF_HIDDEN, ROUGHLY_AIMED_PX) if in_haste else (HOPELESS, WELL_AIMED_PX)
    reading, turned = _read(image_bgr, outline), False
    for _ in range(MOST_AIMS - 1):
        if reading.no_card > HOPELESS or reading.covered > covered_under:
            break
        slips_px, is_a_face = reading.answers[CORNERS].reshape(4, 2) * CORNER_UNIT_PX, reading.face_up > 0.5
        # A back with no border takes its shape from the stripes of the cloth, a little more with every reading.
        closer = reading.outline if is_a_face else reading.aim + (reading.outline - reading.aim).mean(0)
        off_px = np.abs(slips_px if is_a_face else slips_px.mean(0)).max()
        face_off_px = ROUGHLY_AIMED_PX / 2 if in_haste and reading.faces.max() > BEYOND_DOUBT else WELL_AIMED_PX
        if not turned and is_a_face and reading.answers[SIDEWAYS] > 0:
            other, turned = _read(image_bgr, np.roll(reading.outline, 1, axis=0)), True
            reading = min(reading, other, key=lambda either: either.answers[SIDEWAYS])
        elif off_px > (back_off_px if reading.face_down > BEYOND_DOUBT else face_off_px):
            reading = _read(image_bgr, closer)
        else:
            break
    return reading


def upright(outline: Array) -> Array:
    """Started at a corner from which a short side runs, as a card's top does."""
    across, down = sides(outline)
    return outline if across <= down else np.roll(outline, 1, axis=0)


def second_opinion(reading: CardReading) -> CardReading:
    """The reading averaged with that of the same crop upside down. A mirrored card is first put right."""
    crop = reading.crop[:, ::-1] if reading.answers[MIRRORED] > 1 else reading.crop
    views = [crop[::-1, ::-1]] if crop is reading.crop else [crop, crop[::-1, ::-1]]
    answers = np.vstack([reading.answers, networks.run("reader", np.array(views))]).mean(0)
    answers[CORNERS] = reading.answers[CORNERS]
    return CardReading(reading.aim, np.ascontiguousarray(crop), answers)


def read_closely(image_bgr: Array, reading: CardReading) -> CardReading:
    """A second opinion, with the rank amended by what the index reader makes of the two corners."""
    outline = reading.outline[[1, 0, 3, 2]] if reading.answers[MIRRORED] > 1 else reading.outline
    corners = [cut_out(image_bgr, np.roll(outline, turn, axis=0), CARD_IN_CORNER, CORNER_PX) for turn in (0, 2)]
    opinion, logits = second_opinion(reading), networks.run("index-reader", np.array(corners)).mean(0)
    opinion.answers[RANK] += INDEX_SAY * logits
    return replace(opinion, by_index=softmax(logits))


def crop_of(image_bgr: Array, outline: Array) -> Array:
    """As the reader takes it, with a margin."""
    return cut_out(image_bgr, outline, CARD_IN_CROP, CROP_PX)


def _read(image_bgr: Array, aim: Array) -> CardReading:
    crop = crop_of(image_bgr, aim)
    return CardReading(aim, crop, networks.run("reader", crop[None])[0])
