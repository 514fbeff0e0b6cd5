"""The engine agrees with what is known of these games, to within three standard errors."""

from statistics import fmean, stdev

import pytest

from tests.referee.simulation import is_won, turns_alone


@pytest.mark.parametrize(("name", "games", "rate"), [("simple-pairs", 600, 0.24389852), ("block-ten", 800, 0.03638172)])
def test_the_share_of_deals_that_are_won(name, games, rate):
    won = fmean(is_won(name, seed) for seed in range(games))
    assert won == pytest.approx(rate, abs=3 * (rate * (1 - rate) / games) ** 0.5)


@pytest.mark.parametrize(("pairs", "games", "mean"), [(3, 200, 13 / 3), (8, 150, 12.392985), (15, 40, 23.691607)])
def test_alone_the_hard_computer_takes_the_turns_of_a_perfect_memory(pairs, games, mean):
    turns = turns_alone(pairs, games)
    assert fmean(turns) == pytest.approx(mean, abs=3 * stdev(turns) / games**0.5)
    assert max(turns) <= 2 * pairs - 1
