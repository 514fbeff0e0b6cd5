from collections import Counter, deque
from itertools import combinations, pairwise
from random import Random

import pytest

from referee import Ending, Log, Mismatch, Rules, TurnedUp, grid
from referee.cards import FACES
from referee.deck import cell
from referee.errors import IllegalMoveError
from referee.moves import Dealt
from referee.patience import connect
from referee.patience import screen as face_up
from referee.patience.rules import Patience
from referee.patience.state import Reshuffle
from referee.patience.variants import PATIENCES
from referee.rules import Level
from tests.referee.simulation import PICTURES, follow


def dealt(name, seed, places=None, pictures=()):
    game = Patience.of(PATIENCES[name], ["Ann"], places=places)
    return follow(game, *face_up.deal(game, seed, pictures))


def test_block_tens_pairs():
    match = PATIENCES["block-ten"].match
    ranks = {"".join(sorted(a[0] + b[0])) for a, b in combinations(FACES, 2) if match.pairs(a, b)}
    assert ranks == {"9A", "28", "37", "46", "55", "JJ", "QQ", "KK"}
    assert (match.mismatch("TD", "TH"), match.mismatch("JD", "QD")) == (Mismatch.TEN, Mismatch.SUM)


def test_the_layouts():
    simple, patient = dealt("simple-pairs", 1), dealt("patient-pairs", 1)
    assert (len(simple.up), simple.stock, simple.beneath("A1")) == (9, 43, 0)
    assert ([patient.beneath(place) for place in patient.up], patient.stock) == ([3] * 13, 0)


@pytest.mark.parametrize("seed", range(10))
def test_nestor_has_no_rank_twice_in_a_column_and_only_the_last_cards_and_the_reserve_are_free(seed):
    game = dealt("nestor", seed)
    assert sorted(flip.face for flip in game.up.values()) == sorted(FACES)
    assert all(len({game.up[f"{column}{row}"].face[0] for row in range(1, 7)}) == 6 for column in "ABCDEFGH")
    assert [place for place in game.places if game.is_free(place)] == list(grid(8, 7)[40:52])


@pytest.mark.parametrize(
    ("name", "choice", "cause"),
    [
        ("simple-pairs", {"rules": Rules(computers={"Ann": Level.EASY})}, "the computer plays Memory"),
        ("nestor", {"places": grid(4, 4)}, "a layout of its own"),
        ("connect", {"places": grid(3, 3)}, "an even number"),
    ],
)
def test_what_a_face_up_game_cannot_be_is_refused(name, choice, cause):
    with pytest.raises(ValueError, match=cause):
        Patience.of(PATIENCES[name], ["Ann"], **choice)


def can_be_joined(start, end, blocked, side):
    """By a search, step by step, that shares nothing with `connect.path`."""
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    queue = deque((start, step, 0) for step in steps)
    while queue:
        (row, column), step, bends = queue.popleft()
        here = row + step[0], column + step[1]
        if here == end:
            return True
        if here not in blocked and all(-1 <= along <= side for along in here):
            queue.append((here, step, bends))
            queue.extend((here, turn, bends + 1) for turn in (step[::-1], (-step[1], -step[0])) if bends < 2)
    return False


@pytest.mark.parametrize("seed", range(8))
def test_a_path_is_found_just_when_one_exists_and_it_is_legal(seed):
    filled = Random(seed).sample(grid(5, 5), 8 + 2 * seed)
    blocked = set(map(cell, filled))
    for a, b in combinations(filled, 2):
        path = connect.path(a, b, filled)
        assert bool(path) == can_be_joined(cell(a), cell(b), blocked, side=5)
        if path:
            assert (path[0], path[-1], len(path) <= 4) == (cell(a), cell(b), True)
            assert all(one[0] == other[0] or one[1] == other[1] for one, other in pairwise(path))
            assert blocked.isdisjoint(path[1:-1])


def test_a_path_is_straight_if_it_can_be_and_may_run_outside_the_grid():
    assert connect.path("A1", "C1", ["A1", "C1", "B2"]) == ((0, 0), (0, 2))
    assert connect.path("A1", "C1", grid(3, 3)) == ((0, 0), (-1, 0), (-1, 2), (0, 2))


@pytest.mark.parametrize("seed", range(10))
def test_connect_deals_only_boards_that_can_be_solved(seed):
    """With one partner each, taking a pair never spoils another, so any order of play decides the matter."""
    game = dealt("connect", seed, grid(6, 5), PICTURES)
    faces = {place: flip.face for place, flip in game.up.items()}
    while faces:
        blocked = set(map(cell, faces))
        twins = (two for two in combinations(faces, 2) if faces[two[0]] == faces[two[1]])
        for place in next(two for two in twins if can_be_joined(*map(cell, two), blocked, side=6)):
            del faces[place]


CROSSED = ("cat", "cow", "owl", "cow", "cat", "owl")
"""On a grid three wide, once the owls have gone, the cats and the cows block each other."""


def test_connect_refuses_a_pair_with_no_path_and_reshuffles_when_no_move_is_left():
    log = Log(Patience.of(PATIENCES["connect"], ["Ann"], places=grid(3, 2)))
    for event in Dealt(grid(3, 2), CROSSED), *map(TurnedUp, grid(3, 2), CROSSED):
        log, _ = log.after(event)
    with pytest.raises(IllegalMoveError, match="No line"):
        face_up.take(log, "A1", "B2")
    for event in face_up.take(log, "C1", "C2"):
        log, calls = log.after(event)
    assert (calls, log.game.outcome, len(log.game.pairs)) == ([Reshuffle()], None, 2)
    assert Counter(flip.face for flip in log.game.up.values()) == {"cat": 2, "cow": 2}
    assert log.game.path("C1", "C2") == ((0, 2), (1, 2))


def test_off_the_screen_connect_is_lost_when_no_move_is_left():
    game = Patience.of(PATIENCES["connect"], ["Ann"], places=grid(2, 2))
    game = follow(game, Dealt(grid(2, 2)), *map(TurnedUp, grid(2, 2), ("cat", "cow", "cow", "cat")))
    assert game.outcome.ending is Ending.NO_PAIR_LEFT
