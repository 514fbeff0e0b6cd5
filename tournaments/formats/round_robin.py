"""Everyone meets everyone, once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, count

from tournaments.draw import Draw
from tournaments.fixtures import Fixture, Side
from tournaments.formats.starts import evened_out


def fixtures_of(draw: Draw, afresh: bool) -> Sequence[Fixture]:
    present = draw.present
    if not afresh:
        return draw.fixtures
    begun = [fixture for fixture in draw.fixtures if fixture.has_begun]
    if not begun:
        return list(berger_table(present))
    waiting = [each for each in draw.fixtures if not each.has_begun and set(each.sides) <= set(present)]
    met = {frozenset(fixture.sides) for fixture in begun}
    due = [two for two in combinations(present, 2) if frozenset(two) not in met]
    if len(due) > len(waiting):
        waiting = list(_fitted_in(due, begun))
    return evened_out([*begun, *waiting])


def berger_table(sides: Sequence[Side]) -> Iterator[Fixture]:
    """The circle method. One seat stays still while the rest move round it, and in an odd field it is empty."""
    moving = len(sides) - 1 + len(sides) % 2
    for number in range(moving):
        head = number * (moving + 1) // 2
        if len(sides) > moving:
            two = (sides[head % moving], sides[-1])
            yield Fixture(number + 1, two[::-1] if number % 2 else two)
        for step in range(1, moving // 2 + 1):
            yield Fixture(number + 1, (sides[(head + step) % moving], sides[(head - step) % moving]))


def _fitted_in(due: list[tuple[Side, Side]], begun: Sequence[Fixture]) -> Iterator[Fixture]:
    """Rounds for the meetings that are left. Whoever has most to play goes first, so a late arrival never waits."""
    for number in count(max(fixture.round for fixture in begun)):
        if not due:
            return
        busy = {side for fixture in begun if fixture.round == number for side in fixture.sides}
        to_play = Counter(side for two in due for side in two)
        for two in sorted(due, key=lambda two: -to_play[two[0]] - to_play[two[1]]):
            if busy.isdisjoint(two):
                busy.update(two)
                due.remove(two)
                yield Fixture(number, two)
