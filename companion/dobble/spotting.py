"""The symbol that real cards share, for a page to show. Nothing is kept of the picture."""

from __future__ import annotations

import base64
import threading
from dataclasses import asdict
from typing import TYPE_CHECKING

from i18n import joined, tr, trn
from referee.errors import Refused
from referee.forms import Json

if TYPE_CHECKING:
    from calibration.geometry import Array

SHOWN_PX = 1280

_one_at_a_time = threading.Lock()
"""However many pages are looking, they take one core between them, and leave the rest to the tables."""


def spotted_in_photo(data: bytes) -> Json:
    from vision import VisionError
    from vision.pictures import decode_photo

    try:
        return spotted(decode_photo(data, tr("That file")))
    except VisionError as error:
        raise Refused(str(error)) from None


def spotted(image_bgr: Array) -> Json:
    """The picture goes back too: a live one will have moved on, and a browser may not be able to show a HEIC."""
    from vision import VisionError
    from vision.dobble import read_round_cards
    from vision.pictures import encode_jpeg

    try:
        with _one_at_a_time:
            reading = read_round_cards(image_bgr)
    except VisionError as error:
        raise Refused(str(error)) from None
    return asdict(reading) | {
        "text": cards_found(len(reading.cards)),
        "size": image_bgr.shape[1::-1],
        "picture": f"data:image/jpeg;base64,{base64.b64encode(encode_jpeg(image_bgr, SHOWN_PX)).decode()}",
    }


def cards_found(count: int) -> str:
    if count > 1:
        return trn("{count} round card found.", "{count} round cards found.", count)
    found = tr("Only one round card found.") if count else tr("No round cards found.")
    return joined([found, tr("Show two cards, face up and whole, from above.")])
