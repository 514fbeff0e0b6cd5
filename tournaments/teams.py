"""Drawing teams, by lot or so that they are evenly matched. The same seed gives the same teams."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from i18n import tr
from tournaments.draw import TournamentError
from tournaments.ratings import Rating

SEARCH_EFFORT = 400
"""Balancing starts afresh this many times, divided by the number of players. Many players even out by themselves."""

SMALLEST_GAIN = 1e-9
"""A swap that gains less is a rounding error, and might be made and unmade for ever."""


class Age(IntEnum):
    """In the order in which they are given their teams."""

    GROWN_UP = 0
    LITTLE_ONE = 1
    COMPUTER = 2
    """It cannot look after a little one, and needs nobody itself."""


class Candidate(NamedTuple):
    name: str
    rating: float = Rating().mu
    age: Age = Age.GROWN_UP


Teams = list[list[Candidate]]


def draw_teams(players: Sequence[Candidate], count: int, seed: int, *, balanced: bool = False) -> Teams:
    """So many teams, whose sizes differ by one at most, with every little one beside a grown-up if that can be.

    Balanced, their summed ratings are close. Every seat has its turn, so a smaller team gets the stronger players.
    """
    if not 2 <= count < len(players):
        raise TournamentError(tr("Teams need three players or more, two teams or more, and fewer teams than players."))
    chance = Random(seed)
    if not balanced:
        return _by_lot(players, count, chance)
    attempts = max(1, SEARCH_EFFORT // len(players))
    return min((_evened_out(_by_lot(players, count, chance)) for _ in range(attempts)), key=imbalance)


def imbalance(teams: Teams) -> float:
    """The sum of the squares of the teams' strengths, which is least when they are equal."""
    return sum(_strength(team) ** 2 for team in teams)


def _strength(team: Sequence[Candidate]) -> float:
    return sum(player.rating for player in team)


def _by_lot(players: Sequence[Candidate], count: int, chance: Random) -> Teams:
    """The first teams are the larger ones. They get the first grown-ups, so that most little ones can join one."""
    teams: Teams = [[] for _ in range(count)]
    sizes = [len(players[number::count]) for number in range(count)]
    for player in sorted(chance.sample(players, len(players)), key=lambda each: each.age):
        with_room = [team for team, size in zip(teams, sizes, strict=True) if len(team) < size]
        _best_team_for(player, with_room).append(player)
    return teams


def _best_team_for(player: Candidate, teams: Teams) -> list[Candidate]:
    def drawbacks(team: list[Candidate]) -> tuple[bool, int]:
        ages = [member.age for member in team]
        return player.age is Age.LITTLE_ONE and Age.GROWN_UP not in ages, ages.count(player.age)

    return min(teams, key=drawbacks)


def _evened_out(teams: Teams) -> Teams:
    """Players of one age change places for as long as that helps, so every little one keeps a grown-up."""
    while sum(_swap_for_the_better(one, other) for one, other in combinations(teams, 2)):
        pass
    return teams


def _swap_for_the_better(one: list[Candidate], other: list[Candidate]) -> bool:
    """Make the swap that brings two teams closest, and say whether there was one."""
    lead = _strength(one) - _strength(other)
    gaps = {
        (here, there): abs(lead - 2 * (ours.rating - theirs.rating))
        for (here, ours), (there, theirs) in product(enumerate(one), enumerate(other))
        if ours.age is theirs.age
    }
    if min(gaps.values(), default=abs(lead)) > abs(lead) - SMALLEST_GAIN:
        return False
    here, there = min(gaps, key=gaps.__getitem__)
    one[here], other[there] = other[there], one[here]
    return True
