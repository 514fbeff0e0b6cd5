"""The symbol that real cards share, for a page to show. Nothing is kept of the picture."""

from __future__ import annotations

import threading
from dataclasses import asdict
from typing import TYPE_CHECKING

from companion.pair_check.pictures import data_url
from i18n import joined, tr, trn
from referee.forms import Json

if TYPE_CHECKING:
    from calibration.geometry import Array

_one_at_a_time = threading.Lock()
"""However many pages are looking, they take one core between them, and leave the rest to the tables."""


def spotted(image_bgr: Array) -> Json:
    """The picture goes back too: a live one will have moved on, and a browser may not be able to show a HEIC."""
    from vision.dobble import read_round_cards

    with _one_at_a_time:
        reading = read_round_cards(image_bgr)
    return asdict(reading) | {
        "text": cards_found(len(reading.cards)),
        "size": image_bgr.shape[1::-1],
        "picture": data_url(image_bgr),
    }


def cards_found(count: int) -> str:
    if count > 1:
        return trn("{count} round card found.", "{count} round cards found.", count)
    found = tr("Only one round card found.") if count else tr("No round cards found.")
    return joined([found, tr("Show two cards, face up and whole, from above.")])
