"""How strong each player is, by Weng and Lin's Plackett-Luce model, with OpenSkill's constants.

The formula is written out because a game that is backdated has all later ones rated again, and the library takes too
long over ten thousand. A property test holds it to the library's figures.
"""

from collections.abc import Mapping, Sequence
from math import exp, sqrt
from typing import NamedTuple

BETA = 25 / 6
"""How far luck moves a side's play from its strength."""
TAU = 25 / 300
"""The doubt that is added before each game, so that a rating never stops moving."""
KAPPA = 0.0001
"""The least share of a player's variance that one game leaves."""


class Rating(NamedTuple):
    """A newcomer has the model's usual figures."""

    mu: float = 25.0
    sigma: float = 25 / 3


def after_game(teams: Sequence[Mapping[str, Rating]], merits: Sequence[float]) -> dict[str, Rating]:
    """Each player's new rating. The team with more merit beat the other, and a player alone is a team of one."""
    variances = [sum([sigma**2 + TAU**2 for _, sigma in team.values()]) for team in teams]
    spread = sqrt(sum(variances) + len(teams) * BETA**2)
    strengths = [exp(sum([mu for mu, _ in team.values()]) / spread) for team in teams]
    # Each place is won from a field: those who took it, and all who came below.
    fields = {
        place: sum([strength for strength, merit in zip(strengths, merits, strict=True) if merit <= place])
        for place in merits
    }
    ratings = {}
    for team, merit, variance, strength in zip(teams, merits, variances, strengths, strict=True):
        chances = [strength / field for place, field in fields.items() if place >= merit]
        surprise = (1 / merits.count(merit) - sum(chances)) / spread
        learnt = sum([chance * (1 - chance) for chance in chances]) * sqrt(variance) / spread**3
        for player, (mu, sigma) in team.items():
            own = sigma**2 + TAU**2
            ratings[player] = Rating(mu + own * surprise, sqrt(own * max(1 - own * learnt, KAPPA)))
    return ratings
