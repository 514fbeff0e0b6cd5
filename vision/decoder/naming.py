"""Which card a face is, by its looks and by what a story knows of the deal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from referee.cards import FACES, JOKER, RANK_AND_COLOUR, SAME_PICTURE, Face
from referee.deck import pair_off
from referee.game import Game
from referee.moves import Candidates
from referee.turns import Flip
from vision.decoder import costs
from vision.evidence import Sighting

# Odds, against a face of which nothing is known.
AS_BEFORE, CHANGED, SEEN_ELSEWHERE, NEW_RANK = 10.0, 0.05, 0.003, 0.4
OTHER_SUIT = 0.04  # The chance that a spade is taken for a club, or a heart for a diamond.
CHOICES = 8  # By how much a partner that is waited for is likelier than any one card of a new pair.
MISDEALT = 0.5  # As many cards as this may lack a partner.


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

    def __init__(self, game: Game, elsewhere: Iterable[Face], unseen: int) -> None:
        """`elsewhere` are the faces that are known to be other cards, and so many are `unseen`, this one included."""
        self._rules, self._copies = game.rules, Counter(elsewhere)
        self._ranks = {face[0] for face in self._copies}
        faces = [*self._copies.elements()] if unseen else []
        self._singles = [faces[index] for index in pair_off(faces, game.rules.match)[1]]
        self._fresh = max(unseen - len(self._singles), MISDEALT)
        self._odds: dict[Face, float] = {}

    def odds(self, face: Face) -> float:
        """Against the likeliest face."""
        if face not in self._odds:
            self._odds[face] = self._odds_of(face)
        return self._odds[face]

    def _odds_of(self, face: Face) -> float:
        rules = self._rules
        if self._copies[face] >= rules.copies_of(face):
            return SEEN_ELSEWHERE
        if face == JOKER and not rules.deck.jokers:
            return CHANGED
        # A new picture gets one new name, but a new playing card has many to choose from.
        fresh = self._fresh if rules.match == SAME_PICTURE and face not in FACES and face else self._fresh / CHOICES
        likeliest = max(fresh, 1) if self._singles else fresh
        if any(rules.match.pairs(face, single) for single in self._singles):
            return 1 / likeliest
        is_new_rank = self._ranks and face[:1] not in self._ranks and (face in FACES or not face)
        return fresh * (NEW_RANK if is_new_rank else 1) / likeliest


def named(sighting: Sighting, expected: Face | None, otherwise: Expectation) -> Naming:
    """`expected` was seen at this place before."""

    def odds(face: Face) -> float:
        return (AS_BEFORE if face == expected else CHANGED) if expected else otherwise.odds(face)

    weights = {face: chance * odds(face) for face, chance in sighting.candidates}
    total = sum(weights.values()) + max(0, 1 - sum(chance for _, chance in sighting.candidates)) * odds("")
    likeliest = sorted(weights, key=lambda face: -weights[face])
    candidates = [(face, round(weights[face] / total, 3)) for face in likeliest]
    return Naming((candidates[0], *(each for each in candidates[1:] if each[1])), costs.of_chance(total))


def chance_of_being(sighting: Sighting, flip: Flip) -> float:
    """By its looks alone. A face that could not be made out may be any card."""
    read = dict(flip.candidates) or {flip.face or "": 1.0}
    alike: float = sum((chance * read.get(face, 0)) ** 0.5 for face, chance in sighting.candidates) ** 2
    if flip.face in FACES and RANK_AND_COLOUR.pairs(sighting.candidates[0][0], flip.face):
        alike = max(alike, OTHER_SUIT * (0.1 if flip.sure and sighting.candidates[0][1] > costs.SURE else 1))
    return max(alike, (1 - sighting.candidates[0][1]) ** 2 / 2, (1 - max(read.values())) ** 2 / 2)
