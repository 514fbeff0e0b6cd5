"""Equal scores meet, nobody twice, and nobody has two byes.

A round is the cheapest matching of the whole field, since pairing from the top down can strand the last two.
"""

from collections.abc import Sequence
from itertools import combinations

from tournaments.draw import Draw
from tournaments.fixtures import Fixture, Side
from tournaments.formats.starts import surplus_of_starts

BYE = -1
"""An extra place in an odd field."""

# What a pairing costs. Any gap in the scores outweighs a clash over the start, and that outweighs the seeding.
SCORE_GAP = 10**10
START_CLASH = 10**3
LATECOMERS_BYE = 10**14
"""More than any round can cost, so that a latecomer rests only if nobody else can."""


def group(draw: Draw, free: Sequence[Side], fixtures: Sequence[Fixture], number: int) -> list[list[Side]]:
    import networkx  # Here, since it is slow to load and most games never need it.

    met = {frozenset(fixture.sides) for fixture in fixtures}
    earlier = [fixture for fixture in fixtures if fixture.round < number]
    rates, surplus = [_points(side, earlier) / max(1, number - 1) for side in free], surplus_of_starts(earlier)

    field: networkx.Graph[int] = networkx.Graph()
    for a, b in combinations(range(len(free)), 2):
        if frozenset((free[a], free[b])) not in met:
            clash = max(0, surplus[free[a]] * surplus[free[b]])
            from_opposite_seed = abs(b - a - len(free) // 2)
            cost = SCORE_GAP * (rates[a] - rates[b]) ** 2 + START_CLASH * clash + from_opposite_seed
            field.add_edge(a, b, weight=round(cost))
    if len(free) % 2:
        is_under_way = any(fixture.round == number and fixture.is_played for fixture in fixtures)
        for place, side in enumerate(free):
            is_late = side in draw.late or sum(side in fixture.sides for fixture in earlier) < number - 1
            # Walking in on a round that has begun earns no point.
            if frozenset([side]) not in met and not (is_late and is_under_way):
                cost = SCORE_GAP * (1 + rates[place]) ** 2 + LATECOMERS_BYE * is_late - place
                field.add_edge(place, BYE, weight=round(cost))

    matching = sorted(map(sorted, networkx.min_weight_matching(field)))
    matching.sort(key=lambda two: (BYE in two, -max(rates[place] for place in two)))
    return [[free[place] for place in two if place != BYE] for two in matching]


def _points(side: Side, fixtures: Sequence[Fixture]) -> float:
    return sum(fixture.result.points(side) for fixture in fixtures if side in fixture.sides)
