"""Which results count in each format, and who stands where. Leaving early or coming late must never help."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import chain, combinations, groupby
from math import ceil, inf
from typing import TypeVar

from tournaments.draw import Draw, Format
from tournaments.fixtures import DIGITS, GAVE_UP, Fixture, Result, Side, share_of
from tournaments.formats import knockout

_Part = TypeVar("_Part")

SEASON_SHARE = 3
"""A side needs one game for every so many of the busiest side's."""
SEASON_FEWEST = 3
"""And at least so many, once anyone has them."""


class Criterion(StrEnum):
    STAGE = "stage"
    """How far a side got in a knockout."""
    POINTS = "points"
    FINAL = "final"
    HEAD_TO_HEAD = "head-to-head"
    SONNEBORN_BERGER = "sonneborn-berger"
    """The points of the opponents beaten, and half the points of those held level."""
    BUCHHOLZ = "buchholz"
    """The points of all the opponents met."""
    FORFEITS = "forfeits"
    """The fewer meetings given up, the better. Or a leaver could gain, by keeping a rival from finding pairs."""
    PAIRS = "pairs"


@dataclass(frozen=True)
class Ranking:
    """How sides are compared. As it comes, by total points."""

    strength: Criterion = Criterion.SONNEBORN_BERGER
    stages: Mapping[Side, float] = field(default_factory=dict)
    games_needed: Callable[[int], int] | None = None
    """With this, points go per game. Given the most games that any side has, it says how many a side needs."""
    missed: Mapping[Side, int] = field(default_factory=dict)
    """The rounds that each side was away for. Per game, they count as lost."""
    finals: Sequence[Fixture] = ()
    """One of them decides only while its sides are the ones who are level at the top."""
    crowned: tuple[Side, ...] = ()
    """Winners who have been named already. They stand first, whatever the figures say."""
    is_guest: Callable[[Side], bool] = lambda _: False
    """A guest's games count for their opponents, but a guest has no place."""


@dataclass(frozen=True)
class Standing:
    place: int
    """Shared by sides that nothing separates."""
    side: Side
    games: int
    """Meetings that it really played."""
    points: float
    points_per_game: float | None
    """Over every meeting that it had or missed, with byes and walkovers."""
    pairs: int
    decided_by: Criterion | None
    """The last tie-break that set this side apart from others on the same points."""


@dataclass(frozen=True)
class Standings:
    rows: tuple[Standing, ...]
    per_game: bool
    """The sides have had different numbers of games, and points were compared per game."""
    games_needed: int
    """A side with fewer is listed below all the rest."""
    won: Mapping[tuple[Side, Side], float]
    """The cross-table: what the first side has taken from the second."""
    level: tuple[Side, ...] = ()
    """The sides that share first place before any tie-break, if several do."""

    @property
    def leaders(self) -> tuple[Side, ...]:
        """Nobody leads without having played."""
        return tuple(row.side for row in self.rows if row.place == 1 and row.games >= max(1, self.games_needed))


BY_TOTAL_POINTS = Ranking()


def rank(sides: Sequence[Side], results: Iterable[Result], ranking: Ranking = BY_TOTAL_POINTS) -> Standings:
    """Anyone in a result is ranked, listed or not."""
    tally = _Tally(results, ranking)
    ranked = [side for side in dict.fromkeys([*sides, *tally.meetings]) if not ranking.is_guest(side)]
    others = [side for side in ranked if side not in ranking.crowned]
    needed = ranking.games_needed(max((tally.games[side] for side in ranked), default=0)) if ranking.games_needed else 0
    groups = [[side for side in others if (tally.games[side] >= needed) is enough] for enough in (True, False)]
    for criterion in Criterion.STAGE, Criterion.POINTS:
        groups = [group for tied in groups for group in tally.split(tied, criterion)]
    level = tuple(side for side in groups[0] if tally.games[side]) if len(groups[0]) > 1 else ()

    decided_by: dict[Side, Criterion] = {}
    tally.through_the_final = next((each.playing for each in ranking.finals if set(each.sides) == set(level)), ())
    for criterion in Criterion.FINAL, Criterion.HEAD_TO_HEAD, ranking.strength, Criterion.FORFEITS, Criterion.PAIRS:
        splits = [tally.split(tied, criterion) for tied in groups]
        groups = [group for split in splits for group in split]
        decided_by |= {side: criterion for split in splits if len(split) > 1 for group in split for side in group}

    rows: list[Standing] = []
    for group in ranking.crowned, *groups:
        place = len(rows) + 1
        rows += [tally.standing(side, place, decided_by.get(side)) for side in group]
    is_uneven = len({tally.chances(side) for side in tally.meetings}) > 1
    return Standings(tuple(rows), is_uneven and ranking.games_needed is not None, needed, dict(tally.won), level)


class _Tally:
    def __init__(self, results: Iterable[Result], ranking: Ranking) -> None:
        self.ranking = ranking
        self.through_the_final: tuple[Side, ...] = ()
        self.meetings, self.games, self.forfeits, self.pairs = (defaultdict[Side, int](int) for _ in range(4))
        self.points = defaultdict[Side, float](float)
        self.won, self.at_stake = (defaultdict[tuple[Side, Side], float](float) for _ in range(2))
        # A season may have ten thousand results. Like parts of them are counted first, which is quick, and added once.
        results = list(results)
        for (side, merit), times in _counted(merits.items() for merits, _ in results):
            self.meetings[side] += times
            self.forfeits[side] += times * (merit == GAVE_UP)
        for (side, pairs), times in _counted(found.items() for _, found in results):
            self.games[side] += times
            self.pairs[side] += times * pairs
        for size in sorted({len(merits) for merits, _ in results}):
            self._add_points([merits for merits, _ in results if len(merits) == size], size)
        for (side, _), share in self.won.items():
            self.points[side] += share

    def _add_points(self, meetings: Sequence[Mapping[Side, float]], size: int) -> None:
        """Each of these meetings has `size` sides. A side that is alone has a bye."""
        if size == 1:
            for side, byes in _counted(meetings):
                self.points[side] += byes
        for ((a, merit), (b, other)), times in _counted(combinations(merits.items(), 2) for merits in meetings):
            stake = times / (size - 1)
            self.won[a, b] += stake * share_of(merit, other)
            self.won[b, a] += stake * share_of(other, merit)
            self.at_stake[a, b] = self.at_stake[b, a] = self.at_stake[a, b] + stake

    def chances(self, side: Side) -> int:
        return self.meetings[side] + self.ranking.missed.get(side, 0)

    def standing(self, side: Side, place: int, decided_by: Criterion | None) -> Standing:
        games, points = self.games[side], self.points[side]
        per_game = round(points / self.chances(side), 4) if games else None
        return Standing(place, side, games, round(points, 4), per_game, self.pairs[side], decided_by)

    def split(self, tied: list[Side], criterion: Criterion) -> list[list[Side]]:
        """The tied sides in groups that are still tied, best first."""
        all_have_met = all(two in self.won for two in combinations(tied, 2))
        if len(tied) < 2 or (criterion is Criterion.HEAD_TO_HEAD and not all_have_met):
            return [tied]
        figure = {side: round(self._figure(side, tied, criterion), DIGITS) for side in tied}

        def order(side: Side) -> tuple[float, bool]:
            return -figure[side], criterion is Criterion.POINTS and not self.games[side]

        return [list(group) for _, group in groupby(sorted(tied, key=order), order)]

    def _figure(self, side: Side, tied: list[Side], criterion: Criterion) -> float:
        opponents = (other for other in list(self.meetings) if (side, other) in self.won)
        match criterion:
            case Criterion.STAGE:
                return self.ranking.stages.get(side, inf)
            case Criterion.POINTS:
                return self._score(side)
            case Criterion.FINAL:
                return side in self.through_the_final
            case Criterion.HEAD_TO_HEAD:
                meetings = [(side, rival) for rival in tied if rival != side]
                return sum(self.won[two] for two in meetings) / sum(self.at_stake[two] for two in meetings)
            case Criterion.SONNEBORN_BERGER:
                return sum(self.won[side, other] * self._score(other) for other in opponents)
            case Criterion.BUCHHOLZ:
                return sum(self.at_stake[side, other] * self._score(other) for other in opponents)
            case Criterion.FORFEITS:
                return -self.forfeits[side]
            case Criterion.PAIRS:
                return self.pairs[side]

    def _score(self, side: Side) -> float:
        return self.points[side] / (max(1, self.chances(side)) if self.ranking.games_needed else 1)


def _counted(wholes: Iterable[Iterable[_Part]]) -> Iterable[tuple[_Part, int]]:
    return Counter(chain.from_iterable(wholes)).items()


def season_standings(
    sides: Sequence[Side],
    results: Iterable[Result],
    games_needed: int | None = None,
    is_guest: Callable[[Side], bool] = lambda _: False,
    finals: Sequence[Fixture] = (),
) -> Standings:
    """By points per game, among those with enough games."""

    def enough(most: int) -> int:
        return min(games_needed, most) if games_needed else games_for_a_place(most)

    return rank(sides, results, Ranking(games_needed=enough, is_guest=is_guest, finals=finals))


def games_for_a_place(most: int) -> int:
    """In a season or a month whose busiest side has played so many."""
    return max(ceil(most / SEASON_SHARE), SEASON_FEWEST if most >= SEASON_FEWEST else 0)


def standings_of(draw: Draw, crowned: tuple[Side, ...] = ()) -> Standings:
    """A series counts once it is settled, or as it stands if the tournament is stopped."""
    form = draw.terms.format
    open_rounds = {fixture.round for fixture in draw.scheduled if not fixture.is_settled}

    def counts(fixture: Fixture) -> bool:
        if fixture.is_bye:
            return form is Format.SWISS and fixture.round not in open_rounds
        return fixture.is_settled or (draw.stopped and bool(fixture.games))

    ranking = Ranking(
        strength=Criterion.BUCHHOLZ if form is Format.SWISS else Criterion.SONNEBORN_BERGER,
        stages=knockout.stages(draw) if form is Format.KNOCKOUT else {},
        finals=[final for final in draw.closed_finals if not final.set_aside],
        crowned=crowned,
    )
    if _was_stopped_in_mid_round(draw):
        ranking = replace(ranking, games_needed=lambda most: ceil(most / 2), missed=_rounds_missed(draw))
    counted = [*filter(counts, draw.scheduled), *_undrawn_walkovers(draw)]
    return rank(draw.sides, [fixture.result for fixture in counted], ranking)


def level_at_the_top(draw: Draw) -> tuple[Side, ...]:
    """The sides that share the most points, if several do and no more games are due."""
    has_ended = draw.stopped or all(fixture.is_settled for fixture in draw.scheduled)
    return standings_of(draw).level if has_ended and draw.terms.format is not Format.KNOCKOUT else ()


def _was_stopped_in_mid_round(draw: Draw) -> bool:
    if not draw.stopped or draw.terms.format is Format.KNOCKOUT:
        return False
    played = {fixture.round for fixture in draw.scheduled if fixture.games}
    return any(fixture.round in played and not (fixture.games or fixture.is_settled) for fixture in draw.scheduled)


def _rounds_missed(draw: Draw) -> dict[Side, int]:
    """In a round robin there are none: a leaver gives walkovers, and a latecomer catches up."""
    if draw.terms.format is Format.ROUND_ROBIN:
        return {}
    seated = Counter(side for fixture in draw.scheduled for side in fixture.sides)
    return {side: draw.latest_round - seated[side] for side in draw.sides}


def _undrawn_walkovers(draw: Draw) -> Iterator[Fixture]:
    """A round robin that was stored by release 0.1.0 has no fixtures for the games that a leaver never played."""
    if draw.terms.format is Format.ROUND_ROBIN:
        drawn = {frozenset(fixture.sides) for fixture in draw.scheduled}
        for leaver in (side for side in draw.sides if side in draw.left):
            for other in draw.present:
                if draw.late.isdisjoint((leaver, other)) and frozenset((leaver, other)) not in drawn:
                    yield Fixture(0, (other, leaver), forfeited=frozenset([leaver]))
