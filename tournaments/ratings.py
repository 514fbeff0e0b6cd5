"""How strong each player is, by OpenSkill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Rating(NamedTuple):
    """A newcomer has the model's usual figures."""

    mu: float = 25.0
    sigma: float = 25 / 3


def after_game(teams: Sequence[Mapping[str, Rating]], merits: Sequence[float]) -> dict[str, Rating]:
    """Each player's new rating. The team with more merit beat the other, and a player alone is a team of one."""
    from openskill.models import PlackettLuce  # Here, so that the dashboard starts without it.

    model = PlackettLuce()
    before = [[model.rating(*rating, name=player) for player, rating in team.items()] for team in teams]
    after = model.rate(before, ranks=[-merit for merit in merits])
    return {str(each.name): Rating(each.mu, each.sigma) for team in after for each in team}
