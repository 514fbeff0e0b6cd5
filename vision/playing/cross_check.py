"""Judging each card of a photo by the rest of its deck."""

from __future__ import annotations

import numpy as np

from calibration.geometry import Array, overlap
from referee.cards import FACES
from vision.conventions import UNKNOWN_FACE
from vision.finder import CLEAR_FIND, SAME_CARD, find_at_any_size
from vision.matcher import appearances
from vision.playing.found import FoundCard

MOST_OF_THEM = 0.75  # With this share of the cards vouched for, the photo is of cards, whatever their deck.
FOREIGN = 0.1  # With this share of faces nameless, the deck has a script of its own.
BORNE_OUT = 0.35  # The index reader's chance for the rank that was read. A deck that it knows gets 0.9.
COURTS = [face for face in FACES if face[0] in "JQK"]


def cross_checked(image_bgr: Array, cards: list[FoundCard]) -> dict[FoundCard, bool]:
    """The cards that stand, each with whether the others allow it to be sure."""
    vouched = _vouched_for(image_bgr, cards)
    are_cards = any(card.has_french_pips for card in cards) or len(vouched) > MOST_OF_THEM * len(cards)
    cards = [card for card in cards if are_cards or card in vouched or card.is_a_back]
    doubted = [card for card in cards if not (card in vouched or card.has_french_pips or card.is_a_back)]
    doubted += _lone_backs(image_bgr, cards, vouched) + _of_a_strange_script(cards, vouched)
    return {card: are_cards and card not in doubted for card in cards}


def _vouched_for(image_bgr: Array, cards: list[FoundCard]) -> list[FoundCard]:
    """Keys and lettering can pass for backs or number cards, but not to the table finder, which was taught them."""
    if all(card.has_french_pips for card in cards):
        return cards
    clear = [find.outline for find in find_at_any_size(image_bgr, "table-finder") if find.score > CLEAR_FIND]
    return [card for card in cards if any(overlap(card.find.outline, outline) > SAME_CARD for outline in clear)]


def _of_a_strange_script(cards: list[FoundCard], vouched: list[FoundCard]) -> list[FoundCard]:
    """Where the deck's indices mean nothing, a costume or a chance likeness of a letter proves little."""
    faces = [card.reading for card in cards if not card.is_a_back and (card in vouched or card.has_french_pips)]
    if sum(reading.face == UNKNOWN_FACE for reading in faces) > max(1, FOREIGN * len(cards)):
        return [card for card in cards if card.is_a_back or card.reading.face in FACES]
    borne_out = [reading.by_index[reading.ranks.argmax()] for reading in faces if reading.by_index is not None]
    if not borne_out or np.percentile(borne_out, 60) > BORNE_OUT:
        return []
    return [card for card in cards if card.reading.by_index is not None and card.reading.face in COURTS]


def _lone_backs(image_bgr: Array, cards: list[FoundCard], vouched: list[FoundCard]) -> list[FoundCard]:
    """True backs are like each other. A lone one may be an ornament or, outside a French deck, a face."""
    backs = [card for card in cards if card.is_a_back]
    is_french = len(cards) == 1 or sum(card.has_french_pips for card in cards) > (len(cards) - len(backs)) / 2
    pictures = appearances(image_bgr, [card.reading.outline for card in backs])
    twins = (sum(one.logit(other.vector) > 0 for other in pictures if other is not one) for one in pictures)
    return [card for card, count in zip(backs, twins, strict=True) if not count and not (is_french and card in vouched)]
