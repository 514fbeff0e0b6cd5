from itertools import combinations
from random import Random

import pytest

from referee import Ending, Log, Miss, Outcome, Pair
from referee.dobble.race import Pointed, Race, Revealed, Shuffled, Waited, shuffled
from referee.events import Left

ANN, BEN = ("cat", "sun", "key"), ("cat", "owl", "bee")
PILE = (("sun", "owl", "hat"), ("key", "bee", "hat"))
SYMBOLS = [f"symbol {number}" for number in range(57)]


def after(*events):
    log, calls = Log(Race(["Ann", "Ben"])), []
    for event in (Shuffled((ANN, BEN, *PILE)), *events):
        log, calls = log.after(event)
    return log.game, calls


def test_the_first_to_point_at_the_shared_symbol_wins_the_card():
    game, [call] = after(Revealed(), Pointed("Ben", "owl"))
    assert (type(call), call.by, game.scores) == (Pair, "Ben", {"Ann": 0, "Ben": 1})


def test_the_second_neither_wins_nor_waits():
    game, calls = after(Revealed(), Pointed("Ben", "owl"), Pointed("Ann", "sun"))
    assert (calls, game.scores["Ann"], game.waiting) == ([], 0, frozenset())


def test_the_winner_plays_on_with_the_card():
    game, _ = after(Revealed(), Pointed("Ben", "owl"), Revealed())
    assert (game.held, game.middle) == ({"Ann": ANN, "Ben": PILE[0]}, PILE[1])


@pytest.mark.parametrize("symbol", ["cat", "owl"], ids=["only on her card", "only in the middle"])
def test_a_wrong_symbol_costs_a_wait(symbol):
    wrong = (Revealed(), Pointed("Ann", symbol))
    assert isinstance(after(*wrong)[1][0], Miss)
    assert after(*wrong, Pointed("Ann", "sun"))[0].scores["Ann"] == 0
    assert after(*wrong, Waited("Ann"), Pointed("Ann", "sun"))[0].scores["Ann"] == 1


def test_a_wait_ends_with_its_card():
    game, _ = after(Revealed(), Pointed("Ann", "cat"), Pointed("Ben", "owl"), Revealed())
    assert game.may_point("Ann")


def test_a_card_cannot_be_won_before_it_is_revealed_or_after_leaving():
    assert after(Pointed("Ann", "sun"))[0].turns == ()
    assert after(Revealed(), Left("Ann"), Pointed("Ann", "sun"))[0].turns == ()


def test_the_race_ends_with_the_pile_and_equal_scores_share_it():
    game, _ = after(Revealed(), Pointed("Ben", "owl"), Revealed(), Pointed("Ann", "key"))
    assert game.outcome == Outcome(Ending.ALL_MATCHED, ("Ann", "Ben"))


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_pointed_at_each_card_goes_to_exactly_one_player(seed):
    chance = Random(seed)
    players, order = ["Ann", "Ben", "Cy", "Di"][: chance.randint(2, 4)], chance.choice([3, 5, 7])
    game, _ = Race(players).after(shuffled(order, len(players) + 9, SYMBOLS, chance))
    while not game.outcome:
        player = chance.choice(players)
        game, _ = game.after(
            chance.choice([Revealed(), Waited(player), Pointed(player, chance.choice(game.held[player]))])
        )
        in_play = [*game.held.values(), *game.pile, *filter(None, [game.middle])]
        assert all(len({*one} & {*other}) == 1 for one, other in combinations(in_play, 2))
        assert sum(game.scores.values()) + game.cards_left == 9
    assert game.cards_left == 0
