"""The layouts, the free tiles, the dealer and the shuffle."""

from collections import Counter
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.mahjong import dealer
from referee.mahjong.kind import MahjongSetup
from referee.mahjong.layouts import LAYOUTS
from referee.mahjong.rules import PairTaken
from referee.mahjong.tiles import SAME_QUARTET
from tests.referee.mahjong.solver import blockers
from tests.referee.mahjong.tables import game_of, is_won_by_the_solver, way_to_win

layouts, seeds = st.sampled_from(list(LAYOUTS)), st.integers(0, 2**32)
quickly = settings(max_examples=30, deadline=None, derandomize=True)


def played_at_random(layout, seed, moves):
    """It stops short of the last pair, or at a dead end."""
    game, chance = game_of(layout, seed=seed), Random(seed)
    while game.pairs and len(game.tiles) > 2 and game.pairs_won < moves:
        game = game.follow(PairTaken(chance.choice(game.pairs)), game.now + 1)
    return game


def test_the_turtle_has_five_layers_and_the_whole_set():
    game = game_of("turtle")
    assert list(Counter(position.layer for position in game.layout.positions.values()).values()) == [87, 36, 16, 4, 1]
    assert Counter(Counter(game.tiles.values()).values()) == {4: 34, 1: 8}
    assert len(game.free) == 35


def test_the_set_up_offers_every_layout():
    assert get_args(MahjongSetup.model_fields["layout"].annotation) == tuple(LAYOUTS)
    assert [len(layout.positions) for layout in LAYOUTS.values()] == [144, 88, 60, 24]


def test_a_tile_that_lies_astride_holds_two_rows_or_covers_four_tiles():
    turtle = LAYOUTS["turtle"]
    whole = set(turtle.positions)
    for taken, freed in ("A4-1", {"B4-1", "B5-1"}), ("O4-1", {"N4-1"}), ("G4-5", {"G4-4", "H4-4", "G5-4", "H5-4"}):
        assert set(turtle.free(whole - {taken})) - set(turtle.free(whole)) == freed


@pytest.mark.parametrize(
    ("a", "b", "is_pair"),
    [
        ("dots-3", "dots-3", True),
        ("plum", "lotus", True),
        ("spring", "winter", True),
        ("plum", "winter", False),
        ("dots-3", "bamboo-3", False),
        ("east", "west", False),
        ("red-dragon", "green-dragon", False),
    ],
)
def test_flowers_pair_with_flowers_and_seasons_with_seasons(a, b, is_pair):
    assert SAME_QUARTET.pairs(a, b) is is_pair


@quickly
@given(layouts, seeds, st.integers(0, 72))
def test_a_tile_is_free_when_nothing_is_on_it_and_a_side_is_open(layout, seed, moves):
    game = played_at_random(layout, seed, moves)
    positions = tuple(game.layout.positions[place] for place in game.tiles)
    held = dict(zip(game.tiles, blockers(positions), strict=True))
    assert set(game.up) == {place for place, (_, above, _, _) in held.items() if not above}
    assert set(game.free) == {place for place, (_, above, *sides) in held.items() if not above and not all(sides)}


@quickly
@given(layouts, seeds, st.data())
def test_only_two_free_tiles_that_pair_can_be_taken(layout, seed, data):
    game = played_at_random(layout, seed, 3)
    a, b = (data.draw(st.sampled_from(game.free) | st.sampled_from(game.places)) for _ in range(2))
    after = game.follow(PairTaken((a, b)), game.now + 1)
    assert set(game.tiles) - set(after.tiles) == ({a, b} if {(a, b), (b, a)} & set(game.pairs) else set())


@quickly
@given(layouts, seeds)
def test_every_deal_can_be_won(layout, seed):
    assert is_won_by_the_solver(game_of(layout, seed=seed))


@quickly
@given(layouts, seeds)
def test_a_shuffle_keeps_the_tiles_and_can_be_won(layout, seed):
    game = played_at_random(layout, seed, 72)
    shuffled = dealer.shuffle(game.layout, game.tiles, Random(seed))
    assert sorted(shuffled.values()) == sorted(game.tiles.values())
    assert is_won_by_the_solver(game_of(layout, shuffled))


def test_a_shuffle_leaves_a_shape_that_can_be_cleared_as_it_is():
    stuck = game_of("hill", {"A2-1": "east", "B2-1": "west", "C2-1": "east", "D2-1": "west"})
    assert (stuck.pairs, way_to_win(stuck)) == ([], None)
    shuffled = dealer.shuffle(stuck.layout, stuck.tiles, Random(0))
    assert shuffled.keys() == stuck.tiles.keys()
    assert is_won_by_the_solver(game_of("hill", shuffled))


@pytest.mark.parametrize("seed", range(5))
def test_a_pile_that_no_faces_could_clear_is_laid_out_anew(seed):
    tower = {"B3-1": "east", "B3-2": "plum", "B3-3": "east", "A3-1": "lotus"}
    shuffled = dealer.shuffle(LAYOUTS["hill"], tower, Random(seed))
    assert sorted(shuffled.values()) == sorted(tower.values())
    assert is_won_by_the_solver(game_of("hill", shuffled))
    below = {place[:-1] + str(int(place[-1]) - 1) for place in shuffled if not place.endswith("1")}
    assert below <= shuffled.keys(), "no tile floats"


@quickly
@given(layouts, seeds, st.integers(0, 20))
def test_a_hint_is_the_same_whatever_the_covered_tiles_show(layout, seed, moves):
    game = played_at_random(layout, seed, moves)
    covered = [place for place in game.tiles if place not in game.up]
    faces = Random(seed).sample([game.tiles[place] for place in covered], len(covered))
    other = game_of(layout, {**game.tiles, **dict(zip(covered, faces, strict=True))})
    assert not game.pairs or game.best_pair() == other.best_pair() in game.pairs
