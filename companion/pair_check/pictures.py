"""The playing cards in a frame or a photo, or why they cannot be read."""

from __future__ import annotations

import threading
from base64 import b64encode
from typing import TYPE_CHECKING

from companion.decks import Decks
from companion.pair_check.verdicts import named_for_sure
from i18n import tr
from referee.forms import Json

if TYPE_CHECKING:
    from calibration.geometry import Array
    from vision.playing import TaughtDeck

SHOWN_PX = 1280

_one_at_a_time = threading.Lock()
"""However many pages are looking, they take one core between them, and leave the rest to the tables."""


def decoded(data: bytes, name: str | None = None) -> Array:
    from vision.pictures import decode_photo

    return decode_photo(data, name or tr("That file"))


def taught_deck(decks: Decks, deck_id: str | None) -> TaughtDeck | None:
    from vision.playing import TaughtDeck

    return TaughtDeck(decks.examples(decks.get(deck_id).id)) if deck_id else None


def cards_seen(image_bgr: Array, taught: TaughtDeck | None = None, *, live: bool = False) -> Json:
    """Corners are shares of the picture's width and height."""
    import numpy as np

    from vision.card import BACK
    from vision.playing import read_cards
    from vision.quality import Fault, fault_in

    with _one_at_a_time:
        cards = read_cards(image_bgr, taught, in_haste=live)
        # Two plain cards, or none, are the usual frame. For anything else the faint finds may matter.
        if live and cards and [card.sure for card in cards] != [True, True]:
            cards = read_cards(image_bgr, taught)
    face_up = [card for card in cards if card.face != BACK]
    is_read = len(face_up) > 1 and all(card.sure for card in face_up)
    fault = None if is_read else fault_in(image_bgr, [np.array(card.corners, np.float32) for card in cards])
    troubles = {
        Fault.TOO_DARK: tr("The picture is too dark. Switch on a light."),
        Fault.TOO_SMALL: tr("The cards are too small in the picture. Come closer."),
        Fault.BLURRED: tr("The picture is blurred. Hold still, a little further from the lens, and let it focus."),
    }
    height, width = image_bgr.shape[:2]
    return {
        "cards": [
            {
                "face": card.face,
                "sure": named_for_sure(card.face, card.sure) is not None,
                "corners": [[x / width, y / height] for x, y in card.corners],
            }
            for card in face_up
        ],
        "face_down": sum(card.face == BACK and card.sure for card in cards),
        "trouble": fault and troubles.get(fault),
        "size": [width, height],
    }


def data_url(image_bgr: Array) -> str:
    from vision.pictures import encode_jpeg

    return f"data:image/jpeg;base64,{b64encode(encode_jpeg(image_bgr, SHOWN_PX)).decode()}"
