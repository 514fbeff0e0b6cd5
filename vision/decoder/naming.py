"""Which card a face is, by its looks and by what a story knows of the deal."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from referee import Memory
from referee.card_game import CardGame
from referee.cards import (
    FACES,
    JOKER,
    RANK_AND_COLOUR,
    SAME_PICTURE,
    SUITS,
    Candidates,
    Face,
    is_unnamed,
    may_be_one_card,
    rank_of,
    suit_of,
)
from referee.deck import pair_off
from referee.suits import COLOURS, GERMAN_SUITS, LATIN_SUITS, UNKNOWN_SUIT
from referee.turns import Flip
from vision.decoder import costs
from vision.evidence import Sighting

# Odds, against a face of which nothing is known.
AS_BEFORE, CHANGED, SEEN_ELSEWHERE, NEW_RANK = 10.0, 0.05, 0.003, 0.4
RENAMED = 1.0  # A card that had no name has another picture, or a name.
OTHER_DECK = 0.05  # Its suit is not in the deck of which most of the known cards are.
OTHER_SUIT = 0.04  # The chance that a spade is taken for a club, or a heart for a diamond.
SUIT_UNREAD = 0.3  # The chance that one of two looks at a card gives its suit, and the other does not.
CHOICES = 8  # By how much a partner that is waited for is likelier than any one card of a new pair.
MISDEALT = 0.5  # As many cards as this may lack a partner.
FRENCH = frozenset((*FACES, JOKER))
DECKS = ({*SUITS}, {*LATIN_SUITS}, {*GERMAN_SUITS, "H"}, {*COLOURS})


class Naming(NamedTuple):
    candidates: Candidates
    cost: float

    @property
    def face(self) -> Face:
        return self.candidates[0][0]

    @property
    def sure(self) -> bool:
        return self.candidates[0][1] > costs.SURE

    @property
    def in_a_move(self) -> tuple[Face, bool, Candidates]:
        return self.face, self.sure, () if self.sure else self.candidates

    def improves_on(self, flip: Flip) -> bool:
        if self.sure or flip.sure:
            return self.sure and (self.face != flip.face or not flip.sure)
        return self.face != flip.face and self.candidates[0][1] > dict(flip.candidates).get(flip.face or "", 0) ** 2


class Expectation:
    """What a card that has not been seen before may be. Every card was dealt with a partner."""

    def __init__(self, game: CardGame, elsewhere: Iterable[Face], unseen: int) -> None:
        """`elsewhere` are the faces that are known to be other cards, and so many are `unseen`, this one included."""
        self._rules, self._copies = game.rules, Counter(elsewhere)
        self._ranks = {rank_of(face) for face in self._copies}
        suits = [suit_of(face) for face in self._copies]
        likely = [deck for deck in DECKS if sum(suit in deck for suit in suits) > max(1, len(suits) / 2)]
        self._foreign_suits = set().union(*DECKS).difference(*likely) if likely else set()
        faces = [*self._copies.elements()] if unseen else []
        self._singles = [faces[index] for index in pair_off(faces, game.rules.match)[1]]
        self._fresh = max(unseen - len(self._singles), MISDEALT)
        self._odds: dict[Face, float] = {}

    def odds(self, face: Face) -> float:
        """Against the likeliest face."""
        if face not in self._odds:
            self._odds[face] = self._odds_of(face) * (OTHER_DECK if suit_of(face) in self._foreign_suits else 1)
        return self._odds[face]

    def _odds_of(self, face: Face) -> float:
        rules = self._rules
        if self._copies[face] >= rules.copies_of(face):
            return SEEN_ELSEWHERE
        if face == JOKER and not rules.deck.jokers:
            return CHANGED
        # A new picture gets one new name, but a new playing card has many to choose from.
        is_a_card = rank_of(face) is not None or not face
        fresh = self._fresh if rules.match == SAME_PICTURE and not is_a_card else self._fresh / CHOICES
        likeliest = max(fresh, 1) if self._singles else fresh
        if any(rules.match.may_pair(face, single) for single in self._singles):
            return 1 / likeliest
        is_new_rank = self._ranks and is_a_card and (not face or rank_of(face) not in self._ranks)
        return fresh * (NEW_RANK if is_new_rank else 1) / likeliest


def named(sighting: Sighting, expected: Face | None, otherwise: Expectation) -> Naming:
    """`expected` was seen at this place before."""

    def odds(face: Face) -> float:
        return _odds_after(expected, face) if expected else otherwise.odds(face)

    weights: dict[Face, float] = defaultdict(float)
    for face, chance in sighting.candidates:
        weights[expected if expected and _says_less(face, expected) else face] += chance * odds(face)
    total = sum(weights.values()) + max(0, 1 - sum(chance for _, chance in sighting.candidates)) * odds("")
    likeliest = sorted(weights, key=lambda face: -weights[face])
    candidates = [(face, round(weights[face] / total, 3)) for face in likeliest]
    if expected and likeliest[0] == expected and is_unnamed(sighting.candidates[0][0]) and not is_unnamed(expected):
        candidates[0] = expected, min(candidates[0][1], costs.SURE)  # Only its place says which card it is.
    return Naming((candidates[0], *(each for each in candidates[1:] if each[1])), costs.of_chance(total))


def _odds_after(expected: Face, face: Face) -> float:
    if not face or not may_be_one_card(expected, face):
        return CHANGED
    return AS_BEFORE if face == expected or not (is_unnamed(face) or is_unnamed(expected)) else RENAMED


def _says_less(face: Face, other: Face) -> bool:
    """Whether this is what a worse look at the other card would give."""
    is_vague = is_unnamed(face) or suit_of(face) == UNKNOWN_SUIT
    return is_vague and not is_unnamed(other) and may_be_one_card(face, other)


def is_unfamiliar(game: CardGame, *faces: Face | None) -> bool:
    """Whether any of these faces is not a French card, or most of the game's are not. Those are oftener misread."""
    seen = [face for turn in game.turns for face in turn.faces if face]
    return any(face and face not in FRENCH for face in faces) or sum(face in FRENCH for face in seen) < len(seen) / 2


def chance_of_being(sighting: Sighting, flip: Flip) -> float:
    """By its looks alone. A face that could not be made out may be any card."""
    read = dict(flip.candidates) or {flip.face or "": 1.0}
    alike: float = sum((chance * read.get(face, 0)) ** 0.5 for face, chance in sighting.candidates) ** 2
    face, chance = sighting.candidates[0]
    if flip.face and rank_of(face) and rank_of(flip.face) and may_be_one_card(face, flip.face) and face != flip.face:
        alike = max(alike, SUIT_UNREAD)
    elif flip.face and (rank_of(flip.face) or is_unnamed(flip.face)) and RANK_AND_COLOUR.may_pair(face, flip.face):
        alike = max(alike, OTHER_SUIT * (0.1 if flip.sure and chance > costs.SURE else 1))
    return max(alike, (1 - chance) ** 2 / 2, (1 - max(read.values())) ** 2 / 2)


def misreadings(game: Memory) -> Iterator[tuple[Flip, Face]]:
    """Earlier flips of the pair just won, each with the face that it must have shown. No ruling is changed.

    A card that was poorly read in a miss is often read well when it is won.
    """
    last = game.last_turn
    won = {flip.place: flip.face for flip in last.flips} if last and last.matched and not game.questions else {}
    for miss in (turn for turn in game.turns[:-1] if len(turn.flips) == 2 and not turn.matched):
        for flip, other in (miss.flips, miss.flips[::-1]):
            face = won.get(flip.place)
            is_doubtful = face != flip.face and not flip.sure and other.face
            if face and is_doubtful and not game.rules.match.may_pair(face, other.face or ""):
                yield flip, face
