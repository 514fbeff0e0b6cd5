"""Sharing out the first turn."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from tournaments.fixtures import Fixture, Side

ONE_START = 12
"""Starts are counted in twelfths, which two, three and four sides can all share."""


def surplus_of_starts(fixtures: Iterable[Fixture]) -> Counter[Side]:
    """How many more starts each side has than its fair share."""
    surplus = Counter[Side]()
    for fixture in fixtures:
        for seat, side in enumerate(fixture.sides):
            surplus[side] += (ONE_START if seat == 0 else 0) - ONE_START // len(fixture.sides)
    return surplus


def seated(sides: Iterable[Side], earlier: Iterable[Fixture]) -> tuple[Side, ...]:
    """Whoever is most owed a start sits first."""
    return tuple(sorted(sides, key=surplus_of_starts(earlier).__getitem__))


def evened_out(fixtures: Sequence[Fixture]) -> list[Fixture]:
    """Fixtures of two, with those that have not begun turned round until the starts are as even as they can be.

    If A starts against B, and B against C, turning both round passes a start from A to C and costs B nothing.
    """
    import networkx  # Here, since it is slow to load and most games never need it.

    surplus = surplus_of_starts(fixtures)
    starts: networkx.DiGraph[Side] = networkx.DiGraph()
    starts.add_edges_from((fixture.sides[0], fixture.sides[1]) for fixture in fixtures if not fixture.has_begun)
    while chain := next(
        (
            chain
            for rich in starts
            for poor, chain in networkx.single_source_shortest_path(starts, rich).items()
            if surplus[rich] - surplus[poor] > ONE_START
        ),
        None,
    ):
        starts.remove_edges_from(pairwise(chain))
        starts.add_edges_from(pairwise(reversed(chain)))
        surplus[chain[0]] -= ONE_START
        surplus[chain[-1]] += ONE_START
    return [
        replace(fixture, sides=fixture.sides[::-1]) if starts.has_edge(*fixture.sides[::-1]) else fixture
        for fixture in fixtures
    ]
