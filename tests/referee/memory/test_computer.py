from random import Random

import pytest

from referee import SAME_PICTURE, FoulKind, Log, Memory, Pair, Penalty, Rules, TimedOut, grid
from referee.events import Seated
from referee.memory import computer, screen
from referee.memory.state import Asked, Chose, WrongCard
from referee.moves import Dealt
from referee.rules import Level
from tests.referee.simulation import PICTURES, computers_play, share_won
from tests.referee.stories import Story, down, miss, take, up


def against(level=Level.HARD, **rules):
    return Story(("Ann", "Robo"), computers={"Robo": level}, **rules)


def choice(story, seed=1):
    return computer.choose(story.game, seed)


@pytest.mark.parametrize(("stronger", "weaker"), [(Level.HARD, Level.MEDIUM), (Level.MEDIUM, Level.EASY)])
def test_each_level_beats_the_one_below(stronger, weaker):
    assert share_won(stronger, weaker, pairs=8, games=1000) >= 0.65


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seed", range(3))
def test_its_choice_does_not_depend_on_cards_that_have_not_been_shown(level, seed):
    """Before every choice the game is played again on another deal, which agrees only in the cards shown so far."""

    def replayed(dealt, choices):
        log = Log(Memory(["Robo"], grid(4, 3), Rules(SAME_PICTURE, computers={"Robo": level})))
        log, _ = log.after(dealt)
        for chosen in choices:
            log, _ = log.after(chosen)
            for step in screen.flip_for_computer, lambda log: screen.turn_back(log.game):
                for event in step(log):
                    log, _ = log.after(event)
        return log.game

    chance, choices = Random(seed), []
    [dealt] = screen.deal(Memory(["Robo"], grid(4, 3)), seed, PICTURES)
    while len(shown := {chosen.place for chosen in choices}) < len(dealt.places) - 2:
        cards = dict(zip(dealt.places, dealt.faces, strict=True))
        unseen = [place for place in cards if place not in shown]
        cards |= zip(unseen, chance.sample([cards[place] for place in unseen], len(unseen)), strict=True)
        real, other = replayed(dealt, choices), replayed(Dealt(dealt.places, tuple(cards.values())), choices)
        assert real == other
        assert computer.choose(real, seed) == computer.choose(other, seed)
        choices.append(computer.choose(real, seed))


@pytest.mark.parametrize("pairs", [2, 5, 8])
def test_two_perfect_players_never_stall(pairs):
    for seed in range(20):
        game = computers_play([Level.HARD, Level.HARD], pairs, seed)
        assert len(game.turns) <= 3 * pairs + 2 * computer.MOST_PASSES


def test_it_asks_once_for_each_card_and_only_when_the_miss_is_going_down():
    story = against()
    assert choice(story) is None
    story.tell(up(A1="7D", B1="9C"))
    assert choice(story) is None
    story.tell(down("A1", "B1"))
    chosen = choice(story)
    assert story.tell(chosen) == [Asked("Robo", chosen.place)]
    assert (story.game.asked_for, choice(story)) == (chosen.place, None)
    assert story.tell(up(**{chosen.place: "KS"})) == []
    assert story.game.asked_for is None
    assert choice(story).place != chosen.place


def test_if_the_wrong_card_is_turned_it_says_so_and_plays_on_with_it():
    story = against()
    story.tell(miss(A1="7D", B1="9C"), Chose("C1"))
    assert story.tell(up(D1="9S")) == [WrongCard("Robo", "C1", "D1")]
    assert choice(story) == Chose("B1")
    assert story.tell(Chose("B1"), up(B1="9C"))[-1] == Pair("Robo", "Robo")


@pytest.mark.parametrize("event", [TimedOut(), Seated("Ann")], ids=repr)
def test_its_request_lapses_with_its_turn(event):
    story = against()
    story.tell(miss(A1="7D", B1="9C"), Chose("C1"), event)
    assert (story.game.asked_for, story.tell(up(D1="9S"))) == (None, [])


def test_hard_remembers_even_a_third_card():
    story = against()
    story.tell(up(A1="7D", B1="9C", C1="7H"), down("C1", "A1", "B1"))
    assert {choice(story, seed).place for seed in range(20)} == {"A1", "C1"}


def test_it_waits_for_a_card_that_it_wants_to_go_down_and_never_asks_for_an_empty_place():
    story = against()
    story.tell(up(A1="7D", B1="9C"), down("B1"), up(C1="7H"))
    assert choice(story) is None
    story.tell(take("A1"))
    assert "A1" not in {choice(story, seed).place for seed in range(30)}


def test_the_older_sightings_are_forgotten_first():
    def recalls(level, *misses):
        story = against(level)
        story.tell(*misses, Seated("Robo"), up(D3="7H"))
        return sum(choice(story, seed) == Chose("A1") for seed in range(100))

    seven, other = miss(B1="9C", A1="7D"), miss(C1="KS", D1="2D")
    assert recalls(Level.HARD, seven, other) == 100
    assert recalls(Level.MEDIUM, other, seven) > recalls(Level.MEDIUM, seven, other) > recalls(Level.EASY, seven, other)


def test_against_one_opponent_hard_shows_no_card_that_would_only_help_them():
    """Six pairs and two known cards: after a new card that fails, the best move is a known one."""
    story = against()
    story.tell(miss(A1="7D", B1="9C"), up(C1="KS"))
    assert {choice(story, seed).place for seed in range(20)} == {"A1", "B1"}


def test_a_foul_on_its_turn_is_nobodys_and_costs_nothing():
    story = against(penalties=dict.fromkeys(FoulKind, Penalty.LOSE_TURN))
    story.tell(miss(A1="7D", B1="9C"), up(C1="KS"), down("C1"), up(C1="KS", D1="2D", A2="3D"))
    assert [(foul.kind, foul.by, foul.costs_turn) for foul in story.game.fouls] == [
        ("peek", None, False),
        ("third-card", None, False),
    ]
    assert story.rulings == [("Ann", False), ("Robo", False)]
