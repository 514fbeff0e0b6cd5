"""A game of Mahjong solitaire. Seats take one pair each in order, and win together."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from typing import Self

from referee.calls import Remark
from referee.cards import Face, Place
from referee.events import Event
from referee.game import Game
from referee.mahjong.layouts import TileLayout
from referee.mahjong.tiles import QUARTET_OF
from referee.turns import Ending, Flip, Player, Turn

HINT_S = 10
"""What a hint adds to the clock: more than it takes to find a pair, so that hints are no way to a personal best."""


@dataclass(frozen=True)
class Stacked(Event, stored_as="tiles-stacked"):
    """The tiles now lie like this: it is the deal, or a shuffle of those that were left."""

    places: tuple[Place, ...]
    faces: tuple[Face, ...]

    @classmethod
    def of(cls, tiles: Mapping[Place, Face]) -> Self:
        return cls(tuple(tiles), tuple(tiles.values()))


@dataclass(frozen=True)
class PairTaken(Event, stored_as="tiles-taken"):
    places: tuple[Place, Place]


@dataclass(frozen=True)
class PairShown(Event, stored_as="tiles-shown"):
    """A hint."""

    places: tuple[Place, Place]


@dataclass(frozen=True)
class TileHint(Remark):
    ANNOUNCED_AS, IS_ESSENTIAL = "hint", True

    places: tuple[Place, Place]


@dataclass(frozen=True)
class TileShuffle(Remark):
    IS_ESSENTIAL = True


@dataclass(frozen=True, kw_only=True)
class Mahjong(Game):
    layout: TileLayout
    tiles: Mapping[Place, Face] = field(default_factory=dict)
    """All that are left, the covered ones too. A screen may be shown only those that are `up`."""
    hint: tuple[Place, ...] = ()
    """The pair that was shown since the last move."""
    hints: int = 0
    shuffles: int = 0

    @property
    def cards_left(self) -> int:
        return len(self.tiles)

    @property
    def cards_dealt(self) -> int:
        return len(self.layout.positions)

    @property
    def penalty_s(self) -> float:
        return self.hints * HINT_S

    @cached_property
    def up(self) -> dict[Place, Flip]:
        """The tiles that have nothing on them."""
        lying, is_covered = frozenset(self.tiles), self.layout.is_covered
        return {
            place: Flip(self.now, place, face) for place, face in self.tiles.items() if not is_covered(place, lying)
        }

    @cached_property
    def free(self) -> list[Place]:
        return self.layout.free(frozenset(self.tiles))

    @cached_property
    def pairs(self) -> list[tuple[Place, Place]]:
        """All that may be taken now."""
        quartets = {place: QUARTET_OF[self.tiles[place]] for place in self.free}
        return [(a, b) for a, b in combinations(self.free, 2) if quartets[a] == quartets[b]]

    def best_pair(self) -> tuple[Place, Place]:
        """By what shows, so that a hint gives nothing away.

        It cannot be wrong to take a pair whose fellows are all free or gone. Otherwise the more it frees, the better.
        """
        lying = frozenset(self.tiles)
        held = Counter(QUARTET_OF[self.tiles[place]] for place in lying.difference(self.free))

        def merit(pair: tuple[Place, Place]) -> tuple[bool, int]:
            quartet = QUARTET_OF[self.tiles[pair[0]]]
            return not held[quartet], len(self.layout.free(lying.difference(pair)))

        return max(self.pairs, key=merit)

    def _play(self, event: Event) -> Self:
        match event:
            case Stacked(places, faces):
                dealt = replace(self, tiles=dict(zip(places, faces, strict=True)), hint=())
                return replace(dealt, shuffles=self.shuffles + 1, remarks=(TileShuffle(),)) if self.tiles else dealt
            case PairTaken(places) if self._may_take(*places):
                flips = tuple(Flip(self.now, place, self.tiles[place]) for place in places)
                left = {place: face for place, face in self.tiles.items() if place not in places}
                return replace(self, tiles=left, hint=()).end_turn(Turn(self.now, self.to_play, flips, matched=True))
            case PairShown(places) if self._may_take(*places):
                # Asking again for the pair that is being shown costs nothing more.
                return replace(self, hint=places, hints=self.hints + (not self.hint), remarks=(TileHint(places),))
        return self

    def _may_take(self, a: Place, b: Place) -> bool:
        return a != b and a in self.free and b in self.free and self.rules.match.pairs(self.tiles[a], self.tiles[b])

    def _winners(self, ending: Ending) -> tuple[Player, ...]:
        return self.present if ending is Ending.ALL_MATCHED else ()
