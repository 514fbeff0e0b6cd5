"""What a watcher concludes beyond the moves that it saw: who played, and how a turn went."""

import pytest

from referee import (
    Acted,
    Amended,
    HalfSeen,
    Left,
    Miss,
    Pair,
    Peeked,
    Played,
    PutDown,
    Reassigned,
    Ruled,
    Snatched,
    Struck,
    Tapped,
    grid,
)
from referee.corrections import Doubt
from referee.moves import Doubted
from referee.rules import Level
from tests.referee.stories import Story, down, miss, pair, take, unsure, up

SIX_OR_NINE = (("6H", 0.55), ("9H", 0.45))


def doubts(story):
    return [question.doubt for question in story.game.questions]


def forgotten_turn(story, player="Ben"):
    """Ann finds a pair, and then another player's arm turns a miss."""
    story.tell(pair(A1="7D", B1="7H"), up(C1="KS"))
    return story.tell(Played(player), up(D1="2D"), down("C1", "D1"))


def test_a_turn_belongs_to_whoever_played_it_and_play_goes_on_from_them():
    story = Story(("Ann", "Ben", "Cy"))
    assert forgotten_turn(story) == [Miss("Ben", "rank", "Cy")]
    assert ([turn.instead_of for turn in story.game.turns], story.fouls) == ([None, "Ann"], [])
    story.tell(miss(A2="3S", B2="4S"))
    assert (story.rulings[-1], story.game.turns[-1].instead_of) == (("Cy", False), None)


def test_a_turn_that_is_given_back_is_as_if_played_in_order():
    story = Story(("Ann", "Ben", "Cy"))
    forgotten_turn(story)
    [amended] = story.tell(Reassigned(story.game.turns[-1].id, "Ann"))
    assert (amended.now.player, amended.now.instead_of, story.game.to_play) == ("Ann", None, "Ben")


def test_a_turn_that_never_happened_leaves_nobody_in_its_seat():
    story = Story()
    forgotten_turn(story)
    story.tell(Struck(story.game.events_behind(story.game.turns[-1])))
    assert (story.rulings, story.game.to_play) == ([("Ann", True)], "Ann")


@pytest.mark.parametrize(
    "rules",
    [
        {"strict_order": True},
        {"little_ones": {"Ann"}},
        {"computers": {"Ann": Level.EASY}},
        {"computers": {"Ben": Level.EASY}},
    ],
    ids=["by the house rule", "for a little one", "for the computer", "the computer has no arm"],
)
def test_the_order_of_seats_decides(rules):
    story = Story(**rules)
    forgotten_turn(story)
    assert (story.rulings[-1], story.game.turns[-1].instead_of) == (("Ann", False), None)


def test_a_player_who_has_left_takes_no_turn_by_reaching_in():
    story = Story(("Ann", "Ben", "Cy"))
    story.tell(Left("Cy"))
    forgotten_turn(story, "Cy")
    assert story.rulings[-1] == ("Ann", False)


def test_a_turn_that_comes_back_to_its_own_player_stood_in_for_nobody():
    story = Story()
    story.tell(up(A1="7D"), Played("Ben"), Played("Ann"), up(B1="7H"))
    assert (story.rulings, story.game.turns[0].instead_of) == ([("Ann", True)], None)


def test_an_unsure_miss_that_the_players_keep_was_a_pair():
    story = Story()
    story.tell(unsure("A1", *SIX_OR_NINE), up(B1="9D"))
    [amended] = story.tell(Acted("A1", True), take("A1", "B1"))
    assert isinstance(amended, Amended)
    assert (amended.now.faces, story.game.to_play, story.fouls, doubts(story)) == (("9H", "9D"), "Ann", [], [])


def test_an_unsure_pair_that_the_players_turn_back_was_a_miss():
    story = Story()
    story.tell(unsure("A1", *SIX_OR_NINE), up(B1="6D"), down("A1", "B1"), Acted("B1", False))
    assert (story.rulings, story.game.turns[0].faces, story.game.to_play) == ([("Ann", False)], ("9H", "6D"), "Ben")


def test_what_the_players_did_overturns_neither_their_word_nor_a_later_turn():
    story = Story()
    story.tell(miss(A1="6H", B1="9D"), Ruled(1, False), miss(C1="6D", D1="9S"), up(C1="6D"))
    assert story.tell(Acted("A1", True), Acted("D1", True), Doubted("A1"), Doubted("D1")) == []


def test_a_pair_snatched_after_a_glimpse_is_counted_and_asked_about():
    story = Story()
    story.tell(miss(A1="7D", B1="KS"), up(C1="7H"), Snatched(("A1", "C1")), take("A1", "C1"))
    assert (story.rulings[-1], story.game.turns[-1].faces) == (("Ben", True), ("7H", "7D"))
    assert (doubts(story), story.fouls) == ([Doubt.SNATCHED], [])


@pytest.mark.parametrize(("answer", "rulings"), [(0, [("Ann", True)]), (1, [("Ann", False)]), (2, [])])
@pytest.mark.parametrize("glimpse", [up(A1="7D"), []], ids=["glimpsed", "unseen"])
def test_every_answer_about_a_snatched_pair_closes_the_question(glimpse, answer, rulings):
    story = Story()
    *_, question = story.tell(glimpse, Snatched(("A1", "B1")), take("A1", "B1"))
    story.tell(question.answers[answer])
    assert (story.rulings, doubts(story)) == (rulings, [])


def test_the_last_pair_may_be_taken_without_being_turned():
    story = Story(places=grid(2, 2))
    story.tell(pair(A1="7D", B1="7H"), Snatched(("A2", "B2")))
    assert (story.game.scores["Ann"], story.game.outcome.ending, doubts(story)) == (2, "all-matched", [])


def test_a_pair_that_was_tapped_or_won_is_not_counted_again_when_it_is_seen_to_go():
    story = Story()
    assert story.tell(Tapped(True), Snatched(("A1", "B1")), Snatched(("A1", "C1"))) == [Pair("Ann", "Ann")]
    assert story.game.cards_left == 10


def test_cards_that_only_leave_and_come_back_were_no_turn():
    assert Story().tell(take("A1", "B1"), PutDown("A1"), PutDown("B1")) == []


def test_a_pair_that_was_already_off_the_table_when_a_break_began_is_asked_about_afterwards():
    story = Story()
    story.tell(up(A1="7D"), take("A1", "B1"))
    story.tell(story.game.catch_up({"A1": "bare", "B1": "bare"}))
    assert (story.rulings, doubts(story), story.game.first) == ([("Ann", True)], [Doubt.WHOSE_PAIR], None)


def test_a_false_pair_that_is_still_away_after_a_break_is_not_counted():
    story = Story()
    story.tell(pair(A1="7D", B1="KS"))
    assert story.game.catch_up({"A1": "bare", "B1": "bare"}) == []


@pytest.mark.parametrize(("peeked", "rulings", "to_play"), [(False, [("Ann", False)], "Ben"), (True, [], "Ann")])
def test_a_miss_whose_second_card_went_unseen_is_no_peek_unless_the_players_say_so(peeked, rulings, to_play):
    story = Story()
    story.tell(up(A1="7D"), HalfSeen(), down("A1"))
    assert (story.rulings, story.fouls, doubts(story)) == ([("Ann", False)], [], [Doubt.SECOND_CARD])
    story.tell(Peeked(1, peeked))
    assert (story.rulings, story.game.to_play, doubts(story)) == (rulings, to_play, [])


@pytest.mark.parametrize(("answer", "rulings"), [(0, [("Ann", True)]), (1, [("Ann", False)]), (2, [])])
def test_a_turn_that_the_watcher_doubts_is_asked_about_and_any_answer_settles_it(answer, rulings):
    story = Story()
    *_, question = story.tell(up(A1="7D", B1="KS"), Doubted("A1"))
    story.tell(question.answers[answer])
    assert (question.doubt, story.rulings, doubts(story)) == (Doubt.PAIR_OR_MISS, rulings, [])


@pytest.mark.parametrize("sequel", [Acted("A1", False), up(B1="KS")], ids=["borne out", "played again"])
def test_a_doubt_lapses_once_play_has_settled_it(sequel):
    story = Story()
    story.tell(up(A1="7D", B1="KS"), Doubted("A1"), down("A1", "B1"), sequel)
    assert (story.rulings, doubts(story)) == ([("Ann", False)], [])


@pytest.mark.parametrize("finding", [Acted("Z9", True), Snatched(("A1", "Z9")), Played("Zed")])
def test_a_finding_about_a_place_or_a_player_that_the_game_lacks_is_a_mistake_in_the_program(finding):
    with pytest.raises(ValueError, match="of this game"):
        Story().tell(finding)
