"""Looking over a deck that has been laid out face up: can each card be read, has it a partner, and is it all there?"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from companion.decks.wholeness import wholeness_facts, wholeness_text
from companion.phrases import say
from i18n import listed, tr
from referee.cards import Face, Match, label
from referee.deck import pair_off
from referee.forms import Json
from referee.inventory import Inventory, take_inventory

if TYPE_CHECKING:
    from calibration.geometry import Array
    from vision import Card


def check_deck(image_bgr: Array, taught: dict[Face, list[Array]], match: Match) -> Json:
    from vision.playing import TaughtDeck, read_cards

    height, width = image_bgr.shape[:2]
    return deck_report(read_cards(image_bgr, TaughtDeck(taught)), (width, height), match)


def inventory_of(cards: Sequence[Card]) -> Inventory | None:
    return take_inventory(card.face if card.sure else None for card in cards)


def deck_report(cards: Sequence[Card], size_px: tuple[int, int], match: Match) -> Json:
    face_up = [card for card in cards if card.face != "back"]
    # Sure cards pair off first, so that a doubtful one is never the cause of a sure one's being left over.
    face_up.sort(key=lambda card: not card.sure)
    single = [face_up[index] for index in pair_off([card.face for card in face_up], match)[1]]

    inventory = inventory_of(cards)
    spare = {*inventory.doubled, *inventory.strays} if inventory else set()

    def problem(card: Card) -> str | None:
        if card.face == "back":
            return "face-down"
        if not card.sure:
            return "unreadable"
        return "no-partner" if card in single else "spare" if card.face in spare else None

    complaints = [
        say(f"deck.{kind}", cards=listed(names))
        for kind in ("face-down", "unreadable", "no-partner")
        if (names := [tr("the {card}", card=label(card.face)) for card in cards if problem(card) == kind])
    ]
    is_incomplete = inventory is not None and not inventory.is_whole
    sentences = complaints or ([] if is_incomplete else [say("deck.ok" if cards else "deck.empty", count=len(cards))])
    width, height = size_px
    return {
        "ok": bool(cards) and not complaints and not is_incomplete,
        "text": " ".join([wholeness_text(inventory), *sentences] if inventory else sentences),
        "deck": inventory and wholeness_facts(inventory),
        "cards": [
            {
                "face": card.face,
                "label": label(card.face),
                "corners": [[x / width, y / height] for x, y in card.corners],
                "problem": problem(card),
            }
            for card in cards
        ],
    }
