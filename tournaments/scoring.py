"""Which results count in each format, and how they are compared. Leaving early or coming late must never help."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil

from tournaments import knockout
from tournaments.draw import Draw
from tournaments.fixtures import Fixture, Result, Side
from tournaments.standings import Criterion, Ranking, Standings, rank
from tournaments.terms import Format

SEASON_SHARE = 3
"""A side needs one game for every so many of the busiest side's."""
SEASON_FEWEST = 3
"""And at least so many, once anyone has them."""


def season_standings(sides: Sequence[Side], results: Iterable[Result], games_needed: int | None = None) -> Standings:
    """By points per game, among those with enough games."""

    def enough(most: int) -> int:
        if games_needed:
            return min(games_needed, most)
        return max(ceil(most / SEASON_SHARE), SEASON_FEWEST if most >= SEASON_FEWEST else 0)

    return rank(sides, results, Ranking(games_needed=enough))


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
        won_the_final=tuple(side for each in draw.counting if each.breaks_tie for side in each.winners),
        crowned=crowned,
    )
    if _was_stopped_in_mid_round(draw):
        ranking = replace(ranking, games_needed=lambda most: ceil(most / 2), missed=_rounds_missed(draw))
    counted = [*filter(counts, draw.scheduled), *_undrawn_walkovers(draw)]
    return rank(draw.sides, [fixture.result for fixture in counted], ranking)


def level_at_the_top(draw: Draw) -> tuple[Side, ...]:
    """The sides that share the most points, if several do and all is played."""
    if draw.terms.format is Format.KNOCKOUT or not all(fixture.is_settled for fixture in draw.scheduled):
        return ()
    rows = standings_of(draw).rows
    level = {row.side for row in rows if row.games and row.points == rows[0].points}
    return tuple(side for side in draw.sides if side in level) if len(level) > 1 else ()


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
