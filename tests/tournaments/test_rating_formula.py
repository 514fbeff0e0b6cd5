"""The ratings are OpenSkill's."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openskill.models import PlackettLuce

from tournaments.ratings import Rating, after_game

TEAM = st.lists(st.builds(Rating, st.floats(-10, 60), st.floats(0.1, 25 / 3)), min_size=1, max_size=3)


@given(sides=st.lists(st.tuples(TEAM, st.integers(-1, 4)), min_size=2, max_size=6))
def test_any_game_leaves_the_ratings_that_the_library_gives(sides):
    teams = [{f"{side}-{seat}": rating for seat, rating in enumerate(team)} for side, (team, _) in enumerate(sides)]
    merits, model = [merit for _, merit in sides], PlackettLuce()
    before = [[model.rating(*rating, name=player) for player, rating in team.items()] for team in teams]
    after = model.rate(before, ranks=[-merit for merit in merits])
    expected = {each.name: pytest.approx((each.mu, each.sigma), abs=1e-9) for team in after for each in team}
    assert after_game(teams, merits) == expected
