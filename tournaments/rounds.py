"""Formats that are drawn a round at a time."""

from collections.abc import Callable, Sequence

from tournaments.draw import Draw
from tournaments.fixtures import Fixture, Side
from tournaments.starts import seated

Grouping = Callable[[Draw, Sequence[Side], Sequence[Fixture], int], Sequence[Sequence[Side]]]
"""Who meets whom: given the sides that are free, the fixtures so far, and the number of the round."""


def fixtures_of(group: Grouping, draw: Draw, afresh: bool) -> Sequence[Fixture]:
    """The next round once all before it is settled. Afresh, whatever has not begun of this one is drawn again."""
    fixtures, latest = list(draw.fixtures), draw.latest_round
    if afresh and not all(fixture.is_settled for fixture in fixtures):
        fixtures = [fixture for fixture in fixtures if fixture.round < latest or fixture.has_begun]
        if any(fixture.round == latest for fixture in fixtures):
            fixtures += for_the_free(group, draw, fixtures, latest)
        else:
            latest -= 1
    while latest < (draw.terms.rounds or 0) and all(fixture.is_settled for fixture in fixtures):
        latest += 1
        following = for_the_free(group, draw, fixtures, latest)
        if all(fixture.is_bye for fixture in following):
            break
        fixtures += following
    return fixtures


def for_the_free(group: Grouping, draw: Draw, fixtures: Sequence[Fixture], number: int) -> list[Fixture]:
    """Fixtures for those who have none in this round."""
    busy = {side for fixture in fixtures if fixture.round == number for side in fixture.sides}
    free = [side for side in draw.present if side not in busy]
    return [Fixture(number, seated(sides, fixtures)) for sides in group(draw, free, fixtures, number)]
