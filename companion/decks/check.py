"""Checking a deck that lies face up: is it all there, can each card be read, and has it a partner?

The page, the set-up and `pairwatch read` all say the same.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from companion.decks.store import Decks
from i18n import joined, listed, tr, trn
from referee.cards import Face, Match, label, rank_of
from referee.deck import pair_off
from referee.forms import Json
from referee.inventory import Inventory, WholeDeck, suits_of, take_inventory
from referee.suits import RANK_PLURALS

if TYPE_CHECKING:
    from calibration.geometry import Array
    from vision import Card

Namer = Callable[[Face], str]

_COMPLAINTS = {
    "face-down": tr("Turn the marked cards face up."),
    "unreadable": tr("I can’t be sure of {cards}. Try more light, or swap it for another."),
    "no-partner": tr("There is no partner for {cards}."),
}


def taught_as(decks: Decks, deck_id: str) -> WholeDeck:
    """The deck that was taught. If only some of its cards were, nothing shows that it lacks a rank."""
    faces = decks.faces(deck_id)
    inventory = take_inventory(faces)
    if inventory and set(inventory.deck.ranks) == {rank_of(face) for face in faces} - {None}:
        return inventory.deck
    return WholeDeck(suits_of(faces))


def decks_facts(decks: Decks) -> Json:
    return {"decks": [asdict(deck) | {"ranks": taught_as(decks, deck.id).ranks} for deck in decks.all()]}


def completeness_facts(inventory: Inventory) -> Json:
    return {
        "whole": inventory.is_whole,
        "count": inventory.count,
        "size": inventory.deck.size,
        "ranks": inventory.deck.ranks,
        "jokers": inventory.jokers,
        "unread": inventory.unread,
        "missing": list(inventory.missing),
        "doubled": list(inventory.doubled),
        "strays": list(inventory.strays),
        "text": completeness_text(inventory),
    }


def completeness_text(inventory: Inventory, name: Namer = label) -> str:
    deck = inventory.deck
    verdict = {
        True: trn(
            "This deck is whole, with its {count} card.", "This deck is whole, with all {count} cards.", deck.size
        ),
        False: trn(
            "I count {count} card, and it is not a whole deck of {size}.",
            "I count {count} cards, and they are not a whole deck of {size}.",
            inventory.count,
            size=deck.size,
        ),
        None: trn(
            "I count {count} card, and can’t tell yet whether it is a whole deck of {size}.",
            "I count {count} cards, and can’t tell yet whether they are a whole deck of {size}.",
            inventory.count,
            size=deck.size,
        ),
    }[inventory.is_whole]
    unread, jokers = inventory.unread, inventory.jokers
    lacking = [word for rank, word in RANK_PLURALS.items() if rank not in deck.ranks]
    faults = {
        tr("Not seen: {cards}.") if unread else tr("Missing: {cards}."): inventory.missing,
        tr("There twice: {cards}.") if deck.copies == 1 else tr("There more than twice: {cards}."): inventory.doubled,
        tr("From another deck: {cards}."): inventory.strays,
    }
    sentences = [
        verdict,
        *(fault.format(cards=_names(faces, name)) for fault, faces in faults.items() if faces),
        trn("One card could not be read.", "{count} cards could not be read.", unread) if unread else "",
        trn("There is one joker as well.", "There are {count} jokers as well.", jokers) if jokers else "",
        tr("It has each card twice.") if deck.copies == 2 else "",
        tr("Such a deck has no {ranks}.", ranks=listed(lacking, either=True)) if lacking else "",
    ]
    return joined(sentences)


def _names(faces: Sequence[Face], name: Namer) -> str:
    return listed(
        trn("{card} ({count} card)", "{card} ({count} cards)", count, card=name(face)) if count > 1 else name(face)
        for face, count in Counter(faces).items()
    )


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
        complaint.format(cards=listed(names))
        for kind, complaint in _COMPLAINTS.items()
        if (names := [label(card.face) for card in cards if problem(card) == kind])
    ]
    is_incomplete = inventory is not None and not inventory.is_whole
    all_clear = trn("The one card is clear.", "All {count} cards are clear, and each has a partner.", len(cards))
    no_complaint = all_clear if cards else tr("I can’t see any cards. Lay them out face up.")
    sentences = complaints or ([] if is_incomplete else [no_complaint])
    width, height = size_px
    return {
        "ok": bool(cards) and not complaints and not is_incomplete,
        "text": joined([completeness_text(inventory), *sentences] if inventory else sentences),
        "deck": inventory and completeness_facts(inventory),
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
