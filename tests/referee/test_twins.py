"""Tiles, jokers and two decks: games in which two cards show the same face."""

import pytest

from referee import RANK, SAME_PICTURE, Acted, Ending, Mismatch, Miss, Pair, PutDown, Ruled, grid
from referee.corrections import Doubt
from referee.deck import Deck
from referee.memory import computer
from referee.memory.recall import Knack, insights
from referee.rules import Level
from tests.referee.stories import Story, down, miss, pair, take, unsure, up


def tiles(**options):
    return Story(match=SAME_PICTURE, **options)


def test_the_same_picture_is_a_pair_and_seeing_it_twice_is_no_moved_card():
    story = tiles()
    assert story.tell(miss(A1="cat", B1="cow")) == [Miss("Ann", Mismatch.PICTURE, "Ben")]
    assert story.tell(pair(C1="cat", A1="cat")) == [Pair("Ben", "Ben")]
    assert [insight.knack for insight in insights(story.game.turns, SAME_PICTURE, False)] == [None, Knack.REMEMBERED]


def test_a_swap_is_one_call_though_the_twin_is_known_too():
    story = tiles()
    story.tell(miss(A1="cat", B1="cow"), miss(C1="cow", D1="owl"), take("A1", "B1"), PutDown("A1"), PutDown("B1"))
    story.tell(miss(A1="cow", B1="cat"), pair(C1="cow", A1="cow"))
    assert (story.fouls, story.game.scores["Ben"]) == (["moved-card"], 1)


def test_with_two_decks_one_known_twin_does_not_turn_a_misread_suit_into_a_foul():
    for copies, fouls in (1, ["moved-card"]), (2, []):
        story = Story(match=RANK, deck=Deck(copies=copies))
        story.tell(miss(A1="7D", B1="KS"), miss(C1="7H", D1="2D"), up(A1="7H"))
        assert story.fouls == fouls


def test_a_wrong_deal_ends_though_the_twin_of_a_card_that_is_left_has_been_won():
    story = Story(places=grid(3, 2), deck=Deck(copies=2))
    story.tell(miss(A1="7D", B1="KS"), pair(C1="7D", A2="7H"), miss(B2="2D", C2="3D"))
    assert story.game.outcome.ending is Ending.NO_PAIR_LEFT


@pytest.mark.parametrize(("answer", "ruling", "faces"), [(0, True, ("cat", "cat")), (1, False, ("cat", "lynx"))])
def test_in_doubt_it_asks_whether_two_tiles_are_the_same_and_the_answer_amends_the_turn(answer, ruling, faces):
    story = tiles()
    *_, question = story.tell(up(A1="cat"), unsure("B1", ("lynx", 0.6), ("cat", 0.4)))
    assert question.doubt is Doubt.SAME_PICTURE
    story.tell(question.answers[answer])
    assert (story.rulings, story.game.turns[0].faces, story.game.questions) == ([("Ann", ruling)], faces, ())


def test_a_tile_that_is_said_to_be_the_same_takes_the_others_picture():
    story = tiles()
    *_, question = story.tell(up(A1="cat"), unsure("B1", ("lynx", 0.3)))
    story.tell(question.answers[0])
    assert story.game.turns[0].faces == ("cat", "cat")


def test_near_twins_that_are_turned_back_were_a_miss():
    story = tiles()
    story.tell(up(A1="cat"), unsure("B1", ("cat", 0.6), ("lynx", 0.4)), down("A1", "B1"), Acted("A1", False))
    assert (story.rulings, story.game.questions) == ([("Ann", False)], ())


def test_near_twins_that_were_read_as_one_picture_may_be_read_anew_once_that_is_overruled():
    story = tiles(computers={"Ben": Level.HARD})
    story.tell(up(A1="cat", B1="cat"), Ruled(1, False), down("A1", "B1"))
    assert len({computer.choose(story.game, seed) for seed in range(20)}) > 2
    story.tell(miss(B1="lynx", A1="cat"))
    assert story.fouls == []


def test_two_last_tiles_that_seem_to_differ_are_asked_about():
    story = tiles(places=grid(2, 2))
    story.tell(pair(A1="cat", B1="cat"), up(A2="cow", B2="bull"))
    [question] = story.game.questions
    story.tell(question.answers[0])
    assert (story.game.outcome.ending, story.game.scores["Ann"]) == (Ending.ALL_MATCHED, 2)


def test_doubt_about_a_playing_card_of_two_decks_is_still_asked_by_name():
    story = tiles(deck=Deck(copies=2))
    *_, question = story.tell(up(A1="9H"), unsure("B1", ("6H", 0.6), ("9H", 0.4)))
    assert question.doubt is Doubt.WHICH_CARD
