from collections import Counter

import pytest

from referee import SAME_PICTURE, Log, Memory, Rules, Stopped, TimedOut, grid
from referee.deck import Deck, cell
from referee.errors import IllegalMoveError
from referee.memory import screen
from referee.memory.setup import LADDER
from referee.memory.state import Chose
from referee.patience import screen as face_up
from referee.patience.rules import Patience
from referee.patience.variants import PATIENCES
from referee.rules import Level
from referee.screen import grid_for
from tests.referee.simulation import PICTURES


def after(log, events):
    for event in events:
        log, _ = log.after(event)
    return log


def dealt(game, seed=1, pictures=()):
    return after(Log(game), (face_up if isinstance(game, Patience) else screen).deal(game, seed, pictures))


def tapped(log, *places):
    for place in places:
        log = after(log, screen.flip(log, place))
    return log


def refusal(move, *arguments):
    with pytest.raises(IllegalMoveError) as caught:
        move(*arguments)
    return str(caught.value)


@pytest.fixture
def memory():
    """A game on a screen, and the places of its cards with each pair side by side."""
    log = dealt(Memory(["Ann", "Robo"], grid(3, 2), Rules(SAME_PICTURE, computers={"Robo": Level.EASY})), 1, PICTURES)
    return log, [place for _, place in sorted(zip(log.entries[0].faces, log.game.places, strict=True))]


def test_a_seed_decides_the_deal_and_the_game_holds_no_card_of_it():
    game = Memory(["Ann"], grid(4, 4))
    assert screen.deal(game, 7) == screen.deal(game, 7) != screen.deal(game, 8)
    assert dealt(game, 7).game == dealt(game, 8).game


@pytest.mark.parametrize(("cards", "copies"), [(12, {2}), (30, {2}), (38, {2, 4})])
def test_pictures_are_dealt_in_pairs_and_repeated_only_when_they_run_out(cards, copies):
    [deal] = screen.deal(Memory(["Ann"], grid_for(cards), Rules(SAME_PICTURE)), 1, PICTURES[:15])
    assert (len(deal.faces), set(Counter(deal.faces).values())) == (cards, copies)


def test_only_the_chosen_ranks_are_dealt_and_too_few_are_refused():
    [deal] = screen.deal(Memory(["Ann"], grid(5, 2), Rules(deck=Deck("KQ", jokers=True))), 1)
    assert Counter(face[0] for face in deal.faces) == {"K": 4, "Q": 4, "j": 2}
    with pytest.raises(ValueError, match="from 4 to 8"):
        screen.deal(Memory(["Ann"], grid(5, 2), Rules(deck=Deck("K"))), 1)


def test_every_number_of_pairs_has_a_grid_that_is_near_square():
    assert [grid_for(cards) for cards in (12, 16, 30)] == [grid(4, 3), grid(4, 4), grid(6, 5)]
    for cards in range(4, 105, 2):
        places = grid_for(cards)
        rows, columns = (max(side) + 1 for side in zip(*map(cell, places), strict=True))
        assert len(places) == cards
        assert rows <= columns <= 2 * rows
    for cards in 0, 7, 106:
        with pytest.raises(ValueError, match="even number from 4 to 104"):
            grid_for(cards)


def test_the_ladder_has_eighteen_levels_each_with_one_more_pair_and_more_time():
    assert [(rung.level, rung.pairs) for rung in LADDER] == [(level, level + 1) for level in range(1, 19)]
    seconds = [rung.seconds for rung in LADDER]
    assert seconds == sorted(set(seconds))


def test_each_forbidden_flip_is_refused_with_its_reason(memory):
    log, (cat, other_cat, cow, _, owl, _) = memory
    assert "no card there" in refusal(screen.flip, log, "Z9")
    assert "face up already" in refusal(screen.flip, tapped(log, cat), cat)
    assert "has been won" in refusal(screen.flip, tapped(log, cat, other_cat), cat)
    assert "Robo’s turn" in refusal(screen.flip, tapped(log, cat, cow), owl)
    assert "game is over" in refusal(screen.flip, after(log, [Stopped()]), cat)
    assert "see those two first" in refusal(screen.flip, after(tapped(log, cat, cow), [TimedOut()]), owl)


def test_a_miss_goes_down_but_a_pair_and_a_first_card_stay_up(memory):
    log, (cat, other_cat, cow, _, owl, _) = memory
    log = tapped(log, cat, other_cat, cow)
    assert screen.turn_back(log.game) == []
    log = tapped(log, owl)
    assert set(after(log, screen.turn_back(log.game)).game.up) == {cat, other_cat}


def test_a_card_that_ran_out_of_time_goes_down_before_the_computers_goes_up(memory):
    log, (cat, _, cow, *_) = memory
    assert screen.flip_for_computer(log) == []
    log = after(tapped(log, cat), [TimedOut(), Chose(cow)])
    game = after(log, screen.flip_for_computer(log)).game
    assert (list(game.up), game.fouls) == ([cow], ())


def test_each_forbidden_pair_is_refused_with_its_reason():
    log = dealt(Patience.of(PATIENCES["nestor"], ["Ann"]))
    a, b = log.game.pairs[0]
    odd = next(place for place in grid(8, 6)[-8:] if log.game.up[place].face[0] != log.game.up[a].face[0])
    assert "two different cards" in refusal(face_up.take, log, a, a)
    assert "no card there" in refusal(face_up.take, log, a, "H7")
    assert "is covered" in refusal(face_up.take, log, a, "A1")
    assert "different ranks" in refusal(face_up.take, log, a, odd)
    assert "no card there" in refusal(face_up.take, after(log, face_up.take(log, a, b)), a, odd)


def test_a_game_that_was_not_dealt_on_a_screen_cannot_be_tapped():
    with pytest.raises(ValueError, match="not dealt on a screen"):
        screen.flip(Log(Memory(["Ann"], grid(2, 2))), "A1")
