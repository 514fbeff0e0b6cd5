"""What a tournament is made of: fixtures, the games played in them, and their results.

The fields of `Fixture`, `Scoresheet` and `Score` are stored under their names, so none may be renamed.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import Annotated, NamedTuple

from pydantic import PlainSerializer

Side = str
"""A player, or a team."""

Sides = Annotated[frozenset[Side], PlainSerializer(sorted)]
"""They are stored in the order of the alphabet."""

DIGITS = 9
"""Thirds that add up to the same score must compare as equal."""

GAVE_UP = -1
"""A merit below that of anyone who played on."""


def share_of(merit: float, other: float) -> float:
    """What one side takes from another: all for a win, half for a tie, and nothing if it gave up."""
    return 0 if merit == GAVE_UP else 1 if merit > other else 0.5 if merit == other else 0


class Result(NamedTuple):
    """How a meeting came out. Of any two sides, the one with more merit beat the other."""

    merits: Mapping[Side, float]
    pairs: Mapping[Side, int]
    """Only of the sides that played: a bye or a walkover is no game."""

    def points(self, side: Side) -> float:
        """The share of opponents beaten. With no opponent it is a bye, which is worth a win."""
        others = [merit for other, merit in self.merits.items() if other != side]
        return sum(share_of(self.merits[side], merit) for merit in others) / len(others) if others else 1


@dataclass(frozen=True)
class Score:
    side: Side
    pairs: int
    head_start: int = 0
    gave_up: bool = False

    @property
    def merit(self) -> int:
        return GAVE_UP if self.gave_up else self.pairs + self.head_start


@dataclass(frozen=True)
class Scoresheet:
    """All that a tournament knows of one game."""

    id: str
    scores: tuple[Score, ...]
    began: float = 0
    """Any number that puts the games of a series in order."""

    @property
    def result(self) -> Result:
        return Result({each.side: each.merit for each in self.scores}, {each.side: each.pairs for each in self.scores})

    @property
    def sides(self) -> frozenset[Side]:
        return frozenset(score.side for score in self.scores)


@dataclass(frozen=True)
class Fixture:
    """A meeting of one game, or of the best of several. A side on its own has a bye."""

    round: int
    sides: tuple[Side, ...]
    """In the order of seats. The first starts the first game."""
    slot: int = 0
    """Where it stands in its round of a knockout's bracket."""
    awaited: int = 0
    """How many of its sides have yet to come through."""
    id: int = 0
    best_of: int = 1
    needs_winner: bool = False
    breaks_tie: bool = False
    """It is a final, between sides that have ended level on points."""

    games: tuple[Scoresheet, ...] = ()
    spare: int = 0
    """How many of the last games do not count, since a correction has decided it without them."""
    forfeited: Sides = frozenset()
    absent: Sides = frozenset()
    """Those of the forfeited who gave it up only by leaving, and so may take it up again."""
    table: str | None = None
    """Where a game of it is being played now."""
    cut_short: bool = False
    """It counts as it stands. Release 0.1.0 left a series so when somebody walked out of it."""
    set_aside: bool = False
    """It was played, but the draw has since given its sides other games. It is kept, and does not count."""

    @property
    def is_bye(self) -> bool:
        return len(self.sides) == 1 and not self.awaited

    @property
    def is_played(self) -> bool:
        """Whether cards have been turned in it."""
        return bool(self.games or self.table)

    @property
    def has_begun(self) -> bool:
        return self.is_played or bool(self.forfeited)

    @property
    def playing(self) -> tuple[Side, ...]:
        """Those who are still in it."""
        return self._narrowed[0] if self.breaks_tie else self._not_forfeited

    @property
    def _not_forfeited(self) -> tuple[Side, ...]:
        return tuple(side for side in self.sides if side not in self.forfeited)

    @cached_property
    def _narrowed(self) -> tuple[tuple[Side, ...], tuple[Scoresheet, ...]]:
        """Who is left in a final, and by which games. Only those who share a game go on to the next.

        After a correction, a play-off may have been between the wrong sides. That one is passed over.
        """
        left, games = self._not_forfeited, []
        for game in self.games:
            if len(left) > 1 and game.sides.issuperset(left):
                merits = game.result.merits
                best = max(merits[side] for side in left)
                left = tuple(side for side in left if merits[side] == best)
                games.append(game)
        return left, tuple(games)

    @property
    def starter(self) -> Side:
        """Each game moves the start one seat on."""
        seats = self.playing or self.sides
        return seats[len(self.games) % len(seats)]

    @property
    def counted(self) -> tuple[Scoresheet, ...]:
        return self._narrowed[1] if self.breaks_tie else self.games[: len(self.games) - self.spare]

    @cached_property
    def wins(self) -> dict[Side, float]:
        """Games won, with the shares of games drawn."""
        results = [game.result for game in self.counted]
        return {
            side: round(sum(result.points(side) for result in results if side in result.merits), DIGITS)
            for side in self.sides
        }

    @cached_property
    def is_settled(self) -> bool:
        if self.awaited or self.table:
            return False
        return self.cut_short or len(self.playing) < 2 or (not self.breaks_tie and self._is_decided)

    @property
    def _is_decided(self) -> bool:
        """By its games, among those who are still in it."""
        to_come = max(0, self.best_of - len(self.counted))
        wins = sorted(self.wins[side] for side in self.playing)
        out_of_reach = [round(higher - lower, DIGITS - 1) > to_come for lower, higher in pairwise(wins)]
        return out_of_reach[-1] if self.needs_winner else to_come == 0 or all(out_of_reach)

    def needs_a_game(self, began: float = inf) -> bool:
        """Whether a game that began then would count. Those before it may have decided the series after all."""
        earlier = replace(self, table=None)
        if any(game.began > began for game in self.games):
            earlier = earlier.with_games(game for game in self.games if game.began <= began)
        return not (self.set_aside or earlier.is_settled)

    @property
    def is_play_off(self) -> bool:
        return not self.is_settled and len(self.games) >= self.best_of

    @cached_property
    def result(self) -> Result:
        """As it stands."""
        pairs: dict[Side, int] = {}
        for score in (score for game in self.counted for score in game.scores):
            pairs[score.side] = pairs.get(score.side, 0) + score.pairs
        return Result({side: GAVE_UP if side in self.forfeited else self.wins[side] for side in self.sides}, pairs)

    @property
    def winners(self) -> tuple[Side, ...]:
        best = max((self.wins[side] for side in self.playing), default=0)
        return tuple(side for side in self.playing if self.wins[side] == best) if self.is_settled else ()

    @property
    def losers(self) -> tuple[Side, ...]:
        return tuple(side for side in self.sides if side not in self.winners) if self.is_settled else ()

    def with_games(self, games: Iterable[Scoresheet]) -> Fixture:
        """Only those count that it takes to decide it. A side that saw it through before leaving gives no walkover."""
        fixture = replace(self, games=tuple(sorted(games, key=lambda game: game.began)), spare=0)
        if not fixture.games:
            return replace(fixture, cut_short=False)
        if fixture.breaks_tie:
            rejoined = fixture.rejoined_by(*(side for side in fixture.absent if side in fixture.games[0].sides))
            return rejoined if len(rejoined.playing) == 1 else fixture
        for candidate in fixture.rejoined_by(*filter(fixture.has_missed_nothing, fixture.absent)), fixture:
            for spare in reversed(range(len(fixture.games))):
                if len(candidate.playing) > 1 and (shorter := replace(candidate, spare=spare))._is_decided:
                    return shorter
        return fixture

    def has_missed_nothing(self, side: Side) -> bool:
        return all(side in game.sides for game in self.games)

    def deserted_by(self, left: frozenset[Side]) -> Fixture:
        """Whoever has left gives it up, even from ahead. A game at a table is seen to its end first."""
        if self.is_settled or self.awaited or self.table or not (gone := left.intersection(self.playing)):
            return self
        return replace(self, forfeited=self.forfeited | gone, absent=self.absent | gone)

    def rejoined_by(self, *sides: Side) -> Fixture:
        back = self.absent.intersection(sides)
        return replace(self, forfeited=self.forfeited - back, absent=self.absent - back)

    def renamed(self, old: Side, new: Side) -> Fixture:
        def name(side: Side) -> Side:
            return new if side == old else side

        games = tuple(
            replace(game, scores=tuple(replace(score, side=name(score.side)) for score in game.scores))
            for game in self.games
        )
        forfeited, absent = (frozenset(map(name, sides)) for sides in (self.forfeited, self.absent))
        return replace(self, sides=tuple(map(name, self.sides)), games=games, forfeited=forfeited, absent=absent)
