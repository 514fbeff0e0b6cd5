"""Faces, places, and what makes two faces a pair."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from i18n import tr
from referee.suits import COLOURS, OTHER_FACES, SYMBOLS, UNKNOWN_SUIT, card_name

Face = str
"""What a card shows, such as "7D", "TH", "joker", "7-coins" or "card-3"."""

Place = str
"""Where a card lies, such as "B3": the letter is the column and the number is the row."""

Candidates = tuple[tuple[Face, float], ...]
"""What a card may be, as (face, probability), best first."""

RANKS = "A23456789TJQK"
SUITS = "CDHS"
FACES: tuple[Face, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)
JOKER: Face = "joker"
UNNAMED = "card-"
"""A face with no rank to read is known by its picture alone: "card-1", "card-2", and so on."""

_Value = TypeVar("_Value")
_RANK_AND_SUIT = {face: (face[0], face[1:].removeprefix("-")) for face in (*FACES, *OTHER_FACES)}
_COLOUR_OF_SUIT = {"C": "black", "D": "red", "H": "red", "S": "black"} | {colour: colour for colour in COLOURS}
_LIKE_RED = ("coins", "cups", "bells")
"""The suits that stand for diamonds and hearts by custom. It is only a guess that a family follows it."""
_AS_EMOJI = "\N{VARIATION SELECTOR-16}"
"""A phone's keyboard puts it, unseen, after a suit."""


def rank_of(face: Face) -> str | None:
    """One of `RANKS`, or "0". None for a joker or a picture."""
    return _RANK_AND_SUIT[face][0] if face in _RANK_AND_SUIT else None


def suit_of(face: Face) -> str | None:
    """One of `SUITS`, or a word such as "coins", "blue" or "other". None for a joker or a picture."""
    return _RANK_AND_SUIT[face][1] if face in _RANK_AND_SUIT else None


def colour_of(face: Face) -> str | None:
    """Red or black, or a number card's own colour. None in a deck that has no red and black."""
    return _COLOUR_OF_SUIT.get(suit_of(face) or "")


def is_unnamed(face: Face) -> bool:
    return face.startswith(UNNAMED) and face.removeprefix(UNNAMED).isdecimal()


def may_be_one_card(a: Face, b: Face) -> bool:
    """Whether one card could get both names, since a look at it may miss its suit, or its rank too."""
    return a == b or is_unnamed(a) or is_unnamed(b) or (_lacks_suit(a, b) and rank_of(a) == rank_of(b))


def label(face: Face) -> str:
    """A face as people write it: "7♦", "10♥", "7 of coins", "blue 7". A joker or a tile goes by its own name."""
    if face in _RANK_AND_SUIT:
        return card_name(*_RANK_AND_SUIT[face], aloud=False)
    return tr("joker") if face == JOKER else tr("unnamed card") if is_unnamed(face) else face


def spoken(face: Face) -> str:
    """Such as "seven of diamonds", "knight of cups", "blue seven" or "this card"."""
    if face in _RANK_AND_SUIT:
        return card_name(*_RANK_AND_SUIT[face], aloud=True)
    return tr("this card") if is_unnamed(face) else label(face)


def _words(name: str) -> frozenset[str]:
    return frozenset(name.lower().replace("-", " ").split()) - {"of"}


_BY_WORDS = {
    _words(name): face
    for face in OTHER_FACES
    for name in (face, label(face), face.replace("A", "1"), face.replace("T", "10"))
    if len(_words(name)) == 2
}


def card(name: str) -> Face:
    """The face of a card, from a name such as "7D", "10h", "Q♠", "joker", "7 of coins", "K-acorns" or "blue 7"."""
    if name.strip().lower() == JOKER:
        return JOKER
    if _words(name) in _BY_WORDS:
        return _BY_WORDS[_words(name)]
    face = name.strip().upper().replace("10", "T").removesuffix(_AS_EMOJI)
    for suit, symbol in SYMBOLS.items():
        face = face.replace(symbol, suit)
    if face not in FACES:
        raise ValueError(f"{name!r} is not a card: give a rank and a suit, such as 7D, 10H or 7-coins, or joker")
    return face


def without(by_place: Mapping[Place, _Value], place: Place) -> dict[Place, _Value]:
    return {other: value for other, value in by_place.items() if other != place}


class Mismatch(StrEnum):
    """Why two cards are no pair."""

    RANK = "rank"
    COLOUR = "colour"
    PICTURE = "picture"
    SUM = "sum"
    """In Block Ten: they neither add up to ten nor are two courts of one rank."""
    TEN = "ten"
    """In Block Ten: a ten never leaves."""


MISMATCH_REASONS = {
    Mismatch.RANK: tr("different ranks"),
    Mismatch.COLOUR: tr("same rank, different colour"),
    Mismatch.PICTURE: tr("not the same"),
    Mismatch.SUM: tr("not ten together, and not two jacks, queens or kings"),
    Mismatch.TEN: tr("tens never leave"),
}


@dataclass(frozen=True)
class Match:
    """What pairs with what."""

    name: str
    mismatch: Callable[[Face, Face], Mismatch | None] = field(repr=False, compare=False)
    """Why two faces are no pair, or None if they are one. Where the rule cannot say, this is its best guess."""
    can_say: Callable[[Face, Face], bool] = field(default=lambda a, b: True, kw_only=True, repr=False, compare=False)
    """Whether the two faces decide it. They do not if the rule needs a rank or a colour that one of them lacks."""
    rule: str = field(default="", kw_only=True, repr=False, compare=False)
    """As a sentence for the players."""
    reason: str = field(default="", kw_only=True, repr=False, compare=False)
    """Why two cards are a pair, in a few words."""

    def pairs(self, a: Face, b: Face) -> bool:
        return self.mismatch(a, b) is None

    def may_pair(self, a: Face, b: Face) -> bool:
        return self.pairs(a, b) or not self.can_say(a, b)


def _by_rank(a: Face, b: Face) -> Mismatch | None:
    return None if (rank_of(a) or a) == (rank_of(b) or b) else Mismatch.RANK


def _by_rank_and_colour(a: Face, b: Face) -> Mismatch | None:
    return _by_rank(a, b) or (None if _likely_colour(a) == _likely_colour(b) or _lacks_suit(a, b) else Mismatch.COLOUR)


def _likely_colour(face: Face) -> str:
    return colour_of(face) or ("red" if suit_of(face) in _LIKE_RED else "black")


def _lacks_suit(a: Face, b: Face) -> bool:
    return UNKNOWN_SUIT in (suit_of(a), suit_of(b))


def _rank_can_say(a: Face, b: Face) -> bool:
    return a == b or not (is_unnamed(a) or is_unnamed(b))


def _rank_and_colour_can_say(a: Face, b: Face) -> bool:
    if _by_rank(a, b):
        return _rank_can_say(a, b)
    return bool(colour_of(a) and colour_of(b)) or (a == b and not _lacks_suit(a, b))


def _picture_can_say(a: Face, b: Face) -> bool:
    return not _lacks_suit(a, b) or rank_of(a) != rank_of(b)


RANK = Match("rank", _by_rank, can_say=_rank_can_say, rule=tr("Pairs have the same rank."), reason=tr("same rank"))
RANK_AND_COLOUR = Match(
    "rank-colour",
    _by_rank_and_colour,
    can_say=_rank_and_colour_can_say,
    rule=tr("Pairs have the same rank and colour."),
    reason=tr("same rank and colour"),
)
SAME_PICTURE = Match(
    "picture",
    lambda a, b: None if a == b else Mismatch.PICTURE,
    can_say=_picture_can_say,
    rule=tr("Pairs are exactly the same."),
    reason=tr("the same"),
)
MATCHES = {match.name: match for match in (RANK, RANK_AND_COLOUR, SAME_PICTURE)}
