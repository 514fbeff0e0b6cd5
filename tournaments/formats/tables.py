"""Tables of three or four, at which opponents repeat as little as can be found."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations, product
from math import ceil
from random import Random

from tournaments.draw import LARGEST_TABLE, Draw
from tournaments.fixtures import Fixture, Side
from tournaments.formats.starts import surplus_of_starts

ATTEMPTS = 20
"""Swapping can get stuck, so it is begun from so many different seatings."""

Meetings = Counter[tuple[Side, Side]]


def tables_for(sides: int) -> int:
    """The sides are spread evenly over these. Only five, or two, need a table of fewer than three."""
    return ceil(sides / LARGEST_TABLE)


def group(draw: Draw, free: Sequence[Side], fixtures: Sequence[Fixture], number: int) -> list[list[Side]]:
    if len(free) < 2:
        return []
    met = Counter(two for fixture in fixtures for two in permutations(fixture.sides, 2))
    lot, tables = Random(f"{draw.lot}/{number}"), tables_for(len(free))

    surplus = surplus_of_starts(fixtures)

    def faults(seating: list[list[Side]]) -> tuple[int, int]:
        """Repeats, and then tables at which nobody is owed a start."""
        repeats = sum(met[two] ** 2 for table in seating for two in combinations(table, 2))
        return repeats, sum(min(surplus[side] for side in table) > 0 for table in seating)

    seatings = []
    for _ in range(ATTEMPTS):
        shuffled = lot.sample(free, len(free))
        seatings.append([shuffled[table::tables] for table in range(tables)])
        while _swap_for_the_better(seatings[-1], met):
            pass
        if not any(faults(seatings[-1])):
            break
    return min(seatings, key=faults)


def _swap_for_the_better(seating: list[list[Side]], met: Meetings) -> bool:
    """Have any two change tables if that makes for fewer repeats, and say whether any did."""

    def repeats(side: Side, table: list[Side], seat: int) -> int:
        return sum(met[side, other] ** 2 for other in table if other != table[seat])

    swapped = False
    for here, there in combinations(seating, 2):
        for a, b in product(range(len(here)), range(len(there))):
            staying = repeats(here[a], here, a) + repeats(there[b], there, b)
            if staying and repeats(there[b], here, a) + repeats(here[a], there, b) < staying:
                here[a], there[b], swapped = there[b], here[a], True
    return swapped
