"""What the `read` command says about a picture."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import NamedTuple

from calibration.geometry import Array
from companion.decks.check import completeness_facts, completeness_text, inventory_of
from companion.dobble.spotting import cards_found
from companion.pair_check.verdicts import Answer, pairing, ruling
from i18n import listed
from referee.cards import MATCHES, Face, Match, label
from vision import Card
from vision.annotation import annotated
from vision.dobble import RoundCardsReading, SharedSymbol, read_round_cards
from vision.dobble.annotation import annotated as with_symbols_marked
from vision.playing import PlayingCards, read_cards
from vision.tiles import TilePhotos, Tiles


class Description(NamedTuple):
    fields: Mapping[str, object]
    """For `--json`."""
    lines: list[str]
    marked: Callable[[], Array]
    """Draws the copy that `--annotate` saves."""


Reader = Callable[[Array], Description]
"""Takes the BGR pictures of one command, in order. Raises VisionError for one that it refuses."""


_ANSWERS = {Answer.PAIR: "Pair", Answer.NO_PAIR: "No pair", Answer.CANNOT_SAY: "You decide"}


def reader(cards: PlayingCards | Tiles, match: str) -> Reader:
    if isinstance(cards, Tiles):
        photos = TilePhotos(cards)
        return lambda image_bgr: _findings(image_bgr, photos.read(image_bgr), MATCHES["picture"])
    return lambda image_bgr: _findings(image_bgr, read_cards(image_bgr, cards.taught), MATCHES[match])


def _findings(image_bgr: Array, cards: Sequence[Card], match: Match) -> Description:
    inventory = inventory_of(cards)
    fields = {"cards": [asdict(card) for card in cards], "deck": inventory and completeness_facts(inventory)}
    lines = _described(cards, match) + ([completeness_text(inventory)] if inventory else [])
    return Description(fields, lines, lambda: annotated(image_bgr, cards))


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
        return [f"{_ANSWERS[answer]}. {listed(map(label, sure))}: {reason}."]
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
    return [*lines, f"Not red or black, so you decide: {listed(undecided)}."] if undecided else lines


def _name(card: Card) -> str:
    return label(card.face) + ("" if card.sure else "?")


def round_cards(image_bgr: Array) -> Description:
    reading = read_round_cards(image_bgr)
    return Description(
        asdict(reading), _round_cards_described(reading), lambda: with_symbols_marked(image_bgr, reading)
    )


def _round_cards_described(reading: RoundCardsReading) -> list[str]:
    lines = [cards_found(len(reading.cards)), *map(_shared_line, reading.shared)]
    if all(shared.sure for shared in reading.shared):
        return lines
    return [*lines, "? marks a best guess: those cards may share no symbol, or several. Check them yourself."]


def _shared_line(shared: SharedSymbol) -> str:
    (first, second), (here, there) = shared.cards, (f"({x:.0f}, {y:.0f})" for x, y in shared.at)
    return f"Cards {first + 1} and {second + 1} share the symbol at {here} and {there}{'.' if shared.sure else '?'}"
