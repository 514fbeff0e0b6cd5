"""The outlines in a photo that both the finder and the reader take for playing cards."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from calibration.geometry import Array, area, distance, encroachment, overlap
from referee.cards import FACES, JOKER
from vision.conventions import UNKNOWN_FACE
from vision.finder import CLEAR_FIND, SIZE_STEP, Find
from vision.kinds import HOPELESS
from vision.playing.reader import CardReading, read_card, read_closely, upright
from vision.playing.taught import TaughtDeck

PLAIN = 0.7  # The confidence of a face that others are judged by.
FAINT_FIND = 0.3  # The finder's score, below which a card with no index is dropped.
MERE_PICTURE = 0.4  # What is left of the credit of a card with no index.
INSIDE, SAME_OUTLINE = 0.85, 0.7  # The share of one outline within another, and the overlap of two of one card.


@dataclass(frozen=True, eq=False)
class FoundCard:
    """An outline that the finder offered, and what the reader made of it."""

    find: Find
    reading: CardReading

    @property
    def credit(self) -> float:
        """A face is far harder to see by mistake than a back, which any plain oblong resembles."""
        return float(np.sqrt(self.find.score)) * self.confidence * (MERE_PICTURE if self.is_a_mere_picture else 1)

    @property
    def is_a_back(self) -> bool:
        return self.reading.face_down > self.reading.face_up

    @property
    def is_a_mere_picture(self) -> bool:
        """It has no index to go by, so an ornament on a mat or a floor tile may pass for it."""
        return self.is_a_back or self.reading.face in (JOKER, UNKNOWN_FACE)

    @property
    def confidence(self) -> float:
        return self.reading.face_down if self.is_a_back else self.reading.face_up * float(self.reading.faces.max())

    @property
    def plainly_a_face(self) -> bool:
        return not self.is_a_mere_picture and self.reading.face_up * self.reading.ranks.max() > PLAIN

    @property
    def has_french_pips(self) -> bool:
        return self.plainly_a_face and self.reading.face in FACES


def cards_among(image_bgr: Array, finds: list[Find], taught: TaughtDeck | None) -> list[FoundCard]:
    """The finds that are cards to the reader too, without doubles, and without the frames printed inside cards."""
    cards: list[FoundCard] = []
    for find in sorted(finds, key=lambda find: -area(find.outline)):
        hosts = (card for card in cards if card.plainly_a_face and card.find.score > min(CLEAR_FIND, find.score))
        printed = any(_printed_on(card.reading.outline, find.outline) for card in hosts)
        if not printed and (card := _examined(image_bgr, find, taught)).reading.no_card < 0.5:
            cards.append(card)
    faces = [card for card in cards if card.plainly_a_face]
    kept: list[FoundCard] = []
    for card in sorted(cards, key=lambda card: -card.credit):
        if _fits_in(card, faces) and not any(_same_card(card.reading.outline, other.reading.outline) for other in kept):
            kept.append(card)
    return kept


def _examined(image_bgr: Array, find: Find, taught: TaughtDeck | None) -> FoundCard:
    reading = read_card(image_bgr, upright(find.outline))
    reading = read_closely(image_bgr, reading) if reading.no_card < HOPELESS else reading
    return FoundCard(find, taught.reread(reading, image_bgr) if taught else reading)


def _printed_on(card: Array, part: Array) -> bool:
    return area(part) < area(card) / 2 and encroachment(card, part) > INSIDE


def _same_card(a: Array, b: Array) -> bool:
    return overlap(a, b) > SAME_OUTLINE or encroachment(a, b) > INSIDE


def _fits_in(card: FoundCard, faces: list[FoundCard]) -> bool:
    """A doubtful card must be clear to the finder, and about the size of the nearest card that was read."""
    if card.plainly_a_face:
        return True
    outline = card.reading.outline
    others = (face.reading.outline for face in faces)
    nearest = min(others, key=lambda other: distance(other, outline), default=outline)
    is_faint = card.is_a_mere_picture and card.find.score < FAINT_FIND
    return 1 / SIZE_STEP < area(outline) / area(nearest) < SIZE_STEP and not is_faint
