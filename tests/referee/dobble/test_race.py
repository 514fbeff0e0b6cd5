import pytest

from referee import Ending, Log, Miss, Outcome, Pair
from referee.dobble.games import Tower
from referee.dobble.race import Pointed, Revealed, Shuffled, Waited
from referee.events import Left

ANN, BEN = ("cat", "sun", "key"), ("cat", "owl", "bee")
PILE = (("sun", "owl", "hat"), ("key", "bee", "hat"))


def after(*events):
    log, calls = Log(Tower(["Ann", "Ben"])), []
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
    assert game.showing == {"hand-1": ANN, "hand-2": PILE[0], "middle": PILE[1]}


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
