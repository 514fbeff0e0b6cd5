"""How the faces of a game's cards are named and drawn."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from companion.games.setup import PLAYING, TILES
from companion.phrases import PHRASES, say
from companion.sets import DRAWN, Picture, PictureSet, Sets
from i18n import tr
from referee.cards import JOKER, RANKS, SUITS, Face, is_unnamed, label, rank_of, suit_of
from referee.errors import Missing
from referee.forms import Json
from referee.suits import COLOURS, GERMAN_SUITS, LATIN_SUITS, NUMBERS, UNKNOWN_SUIT


@dataclass(frozen=True)
class Faces:
    card_set: str = PLAYING
    pictures: Mapping[Face, Picture] = field(default_factory=dict)

    @classmethod
    def of(cls, card_set: str, sets: Sets | None = None) -> Self:
        found = _picture_set(card_set, sets)
        return cls(card_set, {picture.id: picture for picture in found.pictures} if found else {})

    def name(self, face: Face, aloud: bool = False) -> str | None:
        """None for a tile or an unnamed card: the camera knows that two are alike, and not what they show."""
        if self.card_set != PLAYING:
            return self.pictures[face].name if face in self.pictures else None
        if face == JOKER:
            return tr("joker")
        if is_unnamed(face):
            return None
        return spoken(face) if aloud else label(face)

    def to_json(self, face: Face | None) -> Json:
        picture = self.pictures.get(face or "")
        return {"face": face, "label": face and self.name(face), "picture": picture and picture.url}


def spoken(face: Face) -> str:
    """Such as "seven of diamonds", "knight of cups", "blue seven" or "this card"."""
    rank, suit = rank_of(face), suit_of(face)
    if rank is None or suit is None:
        return tr("joker") if face == JOKER else tr("this card") if is_unnamed(face) else face
    if suit in COLOURS:
        return tr("{colour} {number}", colour=suit_name(suit), number=PHRASES["numbers"].split()[NUMBERS.index(rank)])
    ranks = "ranks.latin" if suit in LATIN_SUITS else "ranks.german" if suit in GERMAN_SUITS else "ranks"
    name = PHRASES[ranks].split()[RANKS.index(rank)]
    if suit == UNKNOWN_SUIT:
        return name
    return tr("{rank} of {suit}", rank=name, suit=suit_name(suit))


def suit_name(suit: str) -> str:
    return PHRASES["suits"].split()[SUITS.index(suit)] if suit in SUITS else say(f"suit.{suit}")


def set_name(card_set: str, sets: Sets) -> str:
    if card_set in (PLAYING, TILES):
        return say(f"set.{card_set}")
    found = _picture_set(card_set, sets)
    return found.name if found else tr("photos that have been deleted")


def _picture_set(card_set: str, sets: Sets | None) -> PictureSet | None:
    """A set of photos may have been deleted since its game, or be another household's."""
    if sets and card_set not in (PLAYING, TILES, *DRAWN):
        with suppress(Missing):
            return sets.one(card_set)
    return DRAWN.get(card_set)
