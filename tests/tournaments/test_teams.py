"""Teams drawn by lot, or evenly matched."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tournaments import TournamentError
from tournaments.teams import Age, Candidate, draw_teams, imbalance

SEEDS = st.integers(0, 2**32)


@st.composite
def fields(draw):
    """Players, and how many teams they are to make."""
    kinds = draw(st.lists(st.tuples(st.floats(-5, 60), st.sampled_from(Age)), min_size=3, max_size=14))
    players = [Candidate(f"Player {number}", *kind) for number, kind in enumerate(kinds)]
    return players, draw(st.integers(2, len(players) - 1))


def count_of(age, players):
    return sum(player.age is age for player in players)


def names(teams):
    return frozenset(frozenset(player.name for player in team) for team in teams)


@given(fields(), SEEDS, st.booleans())
def test_the_same_seed_puts_everyone_in_the_same_one_of_teams_of_even_size(field, seed, balanced):
    players, count = field
    teams = draw_teams(players, count, seed, balanced=balanced)
    assert sorted(player for team in teams for player in team) == sorted(players)
    assert len(teams) == count
    assert max(map(len, teams)) - min(map(len, teams)) <= 1
    assert teams == draw_teams(players, count, seed, balanced=balanced)


@given(fields(), SEEDS, st.booleans())
def test_a_little_one_lacks_a_grown_up_only_if_every_seat_beside_one_has_a_little_one(field, seed, balanced):
    players, count = field
    teams = draw_teams(players, count, seed, balanced=balanced)
    alone = sum(count_of(Age.LITTLE_ONE, team) for team in teams if not count_of(Age.GROWN_UP, team))
    grown_ups, little_ones = count_of(Age.GROWN_UP, players), count_of(Age.LITTLE_ONE, players)
    seats_beside_one = sum(sorted(map(len, teams), reverse=True)[:grown_ups]) - grown_ups
    assert alone == max(0, little_ones - seats_beside_one)


@given(fields(), SEEDS)
def test_no_two_of_one_age_could_change_places_and_make_balanced_teams_more_even(field, seed):
    teams = draw_teams(*field, seed, balanced=True)
    assert imbalance(teams) <= imbalance(draw_teams(*field, seed)) + 1e-6
    for one, other in combinations(teams, 2):
        for ours, theirs in product(one, other):
            swapped = [[{ours: theirs, theirs: ours}.get(each, each) for each in team] for team in (one, other)]
            assert ours.age is not theirs.age or imbalance(swapped) >= imbalance([one, other]) - 1e-6


@pytest.mark.parametrize("size", range(3, 9))
def test_two_teams_at_a_family_table_are_the_most_even_of_all(size):
    for seed in range(10):
        chance = Random(seed)
        players = [Candidate(str(number), chance.gauss(25, 6)) for number in range(size)]
        splits = ([list(team), list({*players} - {*team})] for team in combinations(players, size // 2))
        assert imbalance(draw_teams(players, 2, seed, balanced=True)) == pytest.approx(min(map(imbalance, splits)))


def test_the_lot_favours_nobody_whatever_their_ratings():
    players = [Candidate(name, rating) for name, rating in zip("ABCD", (40, 30, 20, 10), strict=True)]
    drawn = Counter(names(draw_teams(players, 2, seed)) for seed in range(600))
    assert len(drawn) == 3
    assert all(160 < times < 240 for times in drawn.values())


@pytest.mark.parametrize(("size", "count"), [(2, 2), (4, 1), (4, 4), (4, 0), (0, 2)])
def test_a_draw_that_would_make_no_teams_is_refused(size, count):
    with pytest.raises(TournamentError, match="three players or more"):
        draw_teams([Candidate(str(number)) for number in range(size)], count, 1)
