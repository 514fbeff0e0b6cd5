"""The cards in a picture as they lie, and which of them pair."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby

from calibration.geometry import Array
from companion.camera.deck_check import inventory_of
from companion.decks.wholeness import wholeness_facts, wholeness_text
from companion.pair_check.verdicts import Answer, pairing, ruling
from companion.phrases import say
from i18n import listed, tr
from pairwatch.readings import Findings, Reader
from referee.cards import MATCHES, Face, Match, label
from vision import Card
from vision.annotation import annotated
from vision.playing import PlayingCards, read_cards
from vision.tiles import TilePhotos, Tiles

_ANSWERS = {Answer.PAIR: "Pair", Answer.NO_PAIR: "No pair", Answer.CANNOT_SAY: "You decide"}


def reader(cards: PlayingCards | Tiles, match: str) -> Reader:
    if isinstance(cards, Tiles):
        photos = TilePhotos(cards)
        return lambda image_bgr: _findings(image_bgr, photos.read(image_bgr), MATCHES["picture"])
    return lambda image_bgr: _findings(image_bgr, read_cards(image_bgr, cards.taught), MATCHES[match])


def _findings(image_bgr: Array, cards: Sequence[Card], match: Match) -> Findings:
    inventory = inventory_of(cards)
    fields = {"cards": [asdict(card) for card in cards], "deck": inventory and wholeness_facts(inventory)}
    lines = _described(cards, match) + ([wholeness_text(inventory)] if inventory else [])
    return Findings(fields, lines, lambda: annotated(image_bgr, cards))


def _described(cards: Sequence[Card], match: Match) -> list[str]:
    if not cards:
        return ["No cards found. Take the picture from above, with whole cards in it."]
    lines = [*_as_they_lie(cards), *_pairs([card for card in cards if card.face != "back"], match)]
    return lines if all(card.sure for card in cards) else [*lines, "? marks a best guess: check that card yourself."]


def _as_they_lie(cards: Sequence[Card]) -> list[str]:
    lines, width = [], max(7, *(len(_name(card)) + 2 for card in cards))
    for _, row in groupby(cards, key=lambda card: card.row):
        named = {card.column: _name(card) for card in row}
        lines.append("".join(f"{named.get(column, ''):{width}}" for column in range(max(named) + 1)).rstrip())
    return lines


def _pairs(cards: Sequence[Card], match: Match) -> list[str]:
    """A card that is not sure gets no verdict."""
    sure = [card.face for card in cards if card.sure]
    if len(cards) == len(sure) == 2:
        answer, reason = ruling(match, *sure)
        return [f"{_ANSWERS[answer]}. {say('because', cards=listed([label(face) for face in sure]), reason=reason)}."]
    if len(sure) < 2:
        return ["No verdict, since that takes two cards that are sure."] if len(cards) > 1 else []
    groups: list[list[Face]] = []
    for face in sure:
        if group := next((group for group in groups if ruling(match, group[0], face)[0] == Answer.PAIR), None):
            group.append(face)
        else:
            groups.append([face])
    between = " " if all(" " not in label(face) for face in sure) else " + "
    pairs = ", ".join(between.join(map(label, group)) for group in groups if len(group) > 1)
    among = "" if len(sure) == len(cards) else ", among the cards that are sure"
    undecided = [label(sure[index]) for index in pairing(match, sure).undecided]
    lines = [f"Pairs by {match.name.replace('-', ' and ')}{among}: {pairs or 'none'}"]
    return [*lines, tr("Not red or black, so you decide: {cards}.", cards=listed(undecided))] if undecided else lines


def _name(card: Card) -> str:
    return label(card.face) + ("" if card.sure else "?")
