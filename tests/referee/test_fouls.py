import pytest

from referee import RANK, Foul, PutDown, Taken, TurnedUp, Withdrawn
from referee.corrections import Doubt
from referee.moves import Reread
from tests.referee.stories import Story, down, miss, pair, take, unsure, up


def test_a_third_card_that_goes_back_in_time_is_nobodys_flip():
    story = Story()
    story.tell(up(A1="7D", B1="9C", C1="KS"), down("A1", "C1", "B1"), up(D1="2D", A2="2H"))
    assert (story.fouls, story.game.fouls[0].by) == (["third-card"], "Ann")
    assert story.game.turns[1].faces == ("2D", "2H")


def test_a_third_card_that_outlasts_the_miss_is_the_next_players_first_flip():
    story = Story()
    story.tell(up(A1="7D", B1="9C", C1="KS"), down("A1", "B1"), up(D1="KC"))
    assert (story.rulings, story.fouls) == ([("Ann", False), ("Ben", True)], ["third-card"])


def test_a_third_and_a_fourth_card_are_the_next_turn():
    story = Story()
    story.tell(up(A1="7D", B1="9C", C1="KS", D1="KC"))
    assert (story.rulings, story.fouls) == ([("Ann", False), ("Ben", True)], ["third-card"])


def test_a_peeked_card_is_still_the_first_flip_and_can_still_pair():
    story = Story()
    story.tell(up(A1="7D"), down("A1"), up(A1="7D"), down("A1"), up(B1="7H"))
    assert (story.rulings, story.fouls) == ([("Ann", True)], ["peek"])


def test_a_false_pair_is_one_call_and_its_return_is_no_move():
    story = Story()
    story.tell(up(A1="7D", B1="7S"))
    assert story.tell(take("A1")) == []
    [foul] = story.tell(take("B1"))
    assert (foul.kind, foul.by, foul.places) == ("false-pair", "Ann", ("A1", "B1"))
    assert story.tell(PutDown("B1", "7S"), PutDown("A1"), down("B1")) == []
    assert (story.game.to_play, story.game.first, story.game.scores["Ann"]) == ("Ben", None, 0)


def test_a_false_pair_is_called_even_if_the_next_turn_has_begun():
    story = Story()
    story.tell(up(A1="7D", B1="7S"), take("A1"), up(C1="KS"), take("B1"))
    assert (story.rulings, story.fouls) == ([("Ann", False)], ["false-pair"])


def test_a_false_pair_that_is_never_put_back_is_asked_about():
    story = Story()
    story.tell(pair(A1="7D", B1="7S"), miss(C1="KS", D1="2D"))
    assert [question.doubt for question in story.game.questions] == [Doubt.NEVER_RETURNED]


def test_one_swap_is_one_call_and_play_goes_on_with_the_cards_where_they_are():
    story = Story()
    story.tell(miss(A1="7D", B1="9C"))
    assert story.tell(take("A1", "B1"), PutDown("A1"), PutDown("B1")) == []
    story.tell(pair(A1="9C", C1="9S"), pair(B1="7D", D1="7H"))
    assert (story.fouls, story.game.fouls[0].by, story.game.scores["Ben"]) == (["moved-card"], None, 2)


@pytest.mark.parametrize(
    "moves",
    [
        [unsure("A1", ("7D", 0.6), ("2D", 0.4)), *up(B1="KS"), *down("A1", "B1"), *up(A1="9C")],
        [*miss(A1="7D", B1="KS"), unsure("A1", ("9C", 0.6), ("9S", 0.4))],
        [*miss(A1="7D", B1="KS"), *up(A1="7H")],
    ],
    ids=["unsure before", "unsure now", "only the suit differs"],
)
def test_a_moved_card_needs_two_sure_readings(moves):
    story = Story()
    story.tell(moves)
    assert story.fouls == []


def test_a_better_look_can_call_a_moved_card_or_take_the_call_back():
    story = Story()
    story.tell(miss(A1="7D", B1="KS"), unsure("A1", ("9C", 0.6)))
    [foul] = story.tell(Reread("A1", "9C"))
    assert isinstance(foul, Foul)
    assert story.tell(Reread("A1", "7D")) == [Withdrawn(foul)]


@pytest.mark.parametrize(
    "moves",
    [
        [*up(A1="7D", B1="7S"), *up(C1="KS")],
        [*up(A1="7D", B1="7S"), *down("A1", "B1"), *take("A1", "B1"), PutDown("A1", "7D"), *up(C1="KS")],
        [*pair(A1="7D", B1="7S"), PutDown("A1", "7S"), TurnedUp("B1", "2D"), *up(C1="KS")],
        [*up(A1="7D", B1="9C"), *down("A1"), *up(C1="KS"), *down("B1")],
        [*up(A1="7D", B1="9C"), Taken("A1"), PutDown("A1"), Taken("B1"), PutDown("B1"), *up(C1="KS")],
        [*miss(A1="7D", B1="9C"), *up(C1="KS"), Taken("C1"), PutDown("C1", "KS")],
        [*miss(A1="7D", B1="9C"), *take("A1", "D1"), PutDown("A1"), PutDown("D1"), *up(C1="KS")],
        [Taken("A1"), *up(A1="7D"), Taken("A1"), *up(B1="9C"), PutDown("A1"), *down("B1"), *up(C1="KS")],
        [*up(A1="7D", B1="7S"), Taken("B1"), Reread("A1", "7D"), Taken("A1"), *up(C1="KS")],
        [*pair(A1="7D", B1="7S"), *miss(A1="7D"), *miss(B1="7S"), *up(C1="KS")],
        [*miss(C1="KS", B1="9C"), *up(C1="KS")],
    ],
    ids=[
        "pair left up",
        "pair tidied",
        "pile on an empty place",
        "early start",
        "lifted to turn",
        "straightened",
        "backs slid about",
        "shown in the hand",
        "laid on its partner",
        "won cards counted",
        "a known card",
    ],
)
def test_what_is_no_foul(moves):
    story = Story(match=RANK)
    story.tell(moves)
    assert (story.fouls, len(story.rulings), story.game.first.face) == ([], 1, "KS")


def test_a_little_one_is_never_called_but_the_rulings_are_the_same():
    story = Story(little_ones=frozenset({"Ann"}))
    story.tell(up(A1="7D"), down("A1"), up(B1="9C"), down("B1"), up(C1="KS"), down("C1"))
    assert (story.rulings, [foul.by for foul in story.game.fouls]) == ([("Ann", False)], ["Ben"])
