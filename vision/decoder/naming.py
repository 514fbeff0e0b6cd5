"""Which card a face is, by its looks and by what a story knows of the deal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from referee.cards import FACES, JOKER, Face
from referee.game import Game
from referee.moves import Candidates
from referee.turns import Flip
from vision.decoder import costs
from vision.evidence import Sighting

# Odds, against a face of which nothing is known.
AS_BEFORE, CHANGED, SEEN_ELSEWHERE, NEW_RANK = 10.0, 0.03, 0.01, 0.4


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


def named(sighting: Sighting, game: Game, expected: Face | None, elsewhere: Iterable[Face]) -> Naming:
    """`expected` was seen at this place before, and `elsewhere` are the faces that are known to be other cards."""
    copies = Counter(elsewhere)
    ranks = {face[0] for face in copies}

    def odds(face: Face) -> float:
        if expected:
            return AS_BEFORE if face == expected else CHANGED
        if copies[face] >= game.rules.copies_of(face):
            return SEEN_ELSEWHERE
        if face == JOKER and not game.rules.deck.jokers:
            return CHANGED
        return NEW_RANK if face in FACES and ranks and face[0] not in ranks else 1

    weights = {face: chance * odds(face) for face, chance in sighting.candidates}
    total = sum(weights.values()) + max(0, 1 - sum(chance for _, chance in sighting.candidates)) * odds("")
    likeliest = sorted(weights, key=lambda face: -weights[face])
    candidates = [(face, round(weights[face] / total, 3)) for face in likeliest]
    return Naming((candidates[0], *(each for each in candidates[1:] if each[1])), costs.of_chance(total))


def chance_of_being(sighting: Sighting, flip: Flip) -> float:
    """By its looks alone. A face that could not be made out may be any card."""
    read = dict(flip.candidates) or {flip.face: 1}
    alike: float = sum((chance * read.get(face, 0)) ** 0.5 for face, chance in sighting.candidates) ** 2
    return max(alike, (1 - sighting.candidates[0][1]) ** 2 / 2, (1 - max(read.values())) ** 2 / 2)
