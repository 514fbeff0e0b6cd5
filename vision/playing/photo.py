"""Every playing card in one picture."""

from __future__ import annotations

from os import PathLike
from pathlib import Path

import numpy as np

from calibration.geometry import Array
from calibration.grid import cells_of
from vision.card import BACK, Card, card_at
from vision.colour import stands_out
from vision.errors import VisionError
from vision.finder import CLEAR_FIND, find_at_any_size
from vision.pictures import load_picture
from vision.playing.cross_check import cross_checked
from vision.playing.found import FoundCard, cards_among
from vision.playing.taught import TaughtDeck

SURE = 0.85  # The confidence of a card that is called sure.


def read_picture(picture: str | PathLike[str] | Array) -> list[Card]:
    """The cards in a picture file or a BGR array, in reading order. Raises VisionError if it is no picture."""
    if isinstance(picture, str | PathLike):
        return read_cards(load_picture(Path(picture)))
    if not isinstance(picture, np.ndarray):
        raise VisionError(f"A {type(picture).__name__} is no picture. Give a path, or a NumPy array of 8-bit BGR.")
    if picture.dtype != np.uint8 or picture.shape[2:] != (3,) or not picture.size:
        raise VisionError(f"An array of {picture.dtype} {picture.shape} is no picture. Give rows of 8-bit BGR.")
    return read_cards(picture)


def read_cards(image_bgr: Array, taught: TaughtDeck | None = None, *, in_haste: bool = False) -> list[Card]:
    """In reading order. In haste it reads only what is clear to the finder, which spares most of the work."""
    finds = [find for find in find_at_any_size(image_bgr, "finder") if find.score > CLEAR_FIND or not in_haste]
    may_be_sure = cross_checked(image_bgr, cards_among(image_bgr, finds, taught))
    cells = cells_of([card.reading.outline for card in may_be_sure]) if may_be_sure else []
    return sorted(map(_card, may_be_sure, cells, may_be_sure.values()), key=lambda card: (card.row, card.column))


def _card(card: FoundCard, cell: tuple[int, int], may_be_sure: bool) -> Card:
    face = BACK if card.is_a_back else card.reading.face
    sure = may_be_sure and card.confidence > SURE and (card.is_a_back or card.reading.is_named)
    if card.is_a_mere_picture:
        sure = sure and card.find.score > CLEAR_FIND and stands_out(card.reading)
    return card_at(card.reading.outline, face, sure, card.confidence, cell)
