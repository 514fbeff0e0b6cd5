from referee import (
    RANK,
    RANK_AND_COLOUR,
    Ending,
    Memory,
    Mismatch,
    Miss,
    Outcome,
    Pair,
    PutDown,
    Rules,
    Stopped,
    Taken,
    Tapped,
    TurnedUp,
    card,
    grid,
)
from referee.events import Left, Seated
from referee.moves import Dealt
from tests.referee.stories import Story, down, miss, pair, up


def test_a_miss_passes_the_turn_and_says_why():
    game = Memory(players=["Ann", "Ben"], places=grid(4, 3), rules=Rules(match=RANK_AND_COLOUR))
    game, _ = game.after(TurnedUp("A1", card("7D")))
    game, calls = game.after(TurnedUp("B3", card("7S")))
    assert calls == [Miss(by="Ann", reason=Mismatch.COLOUR, next_player="Ben")]


def test_the_finder_of_a_pair_goes_again():
    assert Story(match=RANK).tell(pair(A1="7D", B1="7S")) == [Pair(by="Ann", next_player="Ann")]


def test_one_flip_gives_no_extra_turn():
    assert Story(one_flip=True).tell(pair(A1="7D", B1="7H")) == [Pair(by="Ann", next_player="Ben")]


def test_the_game_ends_when_the_last_pair_is_matched_and_equal_scores_share_the_win():
    story = Story(places=grid(2, 2), one_flip=True)
    story.tell(pair(A1="7D", B1="7H"))
    assert story.tell(up(A2="9C", B2="9S")) == [Pair("Ben", None), Outcome(Ending.ALL_MATCHED, ("Ann", "Ben"))]
    assert story.tell(down("A2", "B2"), up(A1="7D", A2="9C")) == []


def test_a_head_start_counts_towards_the_win():
    story = Story(places=grid(2, 2), head_starts={"Ben": 3})
    story.tell(pair(A1="7D", B1="7H"), pair(A2="9C", B2="9S"))
    assert (story.game.scores, story.game.outcome.winners) == ({"Ann": 2, "Ben": 3}, ("Ben",))


def test_a_wrong_deal_ends_when_the_cards_left_can_make_no_pair():
    story = Story(places=grid(2, 2))
    story.tell(miss(A2="9C", B2="KS"))
    assert story.tell(up(A1="7D", B1="7H"))[-1] == Outcome(Ending.NO_PAIR_LEFT, ("Ben",))


def test_an_odd_card_out_ends_the_game():
    story = Story(places=grid(3, 1))
    assert story.tell(up(A1="7D", B1="7H"))[-1] == Outcome(Ending.NO_PAIR_LEFT, ("Ann",))


def test_a_swap_that_has_not_come_to_light_is_not_taken_for_a_wrong_deal():
    story = Story(places=grid(2, 2))
    story.tell(miss(A1="7D", B1="9C"), up(A2="7D", B2="7H"))  # The 7♦ was moved, so A1 holds the other nine.
    assert story.game.outcome is None


def test_a_card_may_be_turned_by_picking_it_up():
    calls = Story().tell(Taken("A1"), PutDown("A1", "7D"), Taken("B1"), PutDown("B1", "7H"))
    assert calls == [Pair("Ann", "Ann")]


def test_a_card_of_a_miss_may_go_down_unseen_and_up_again():
    story = Story()
    story.tell(up(A1="7D", B1="9C"), up(A1="7D", C1="7H"))
    assert (story.rulings, story.fouls) == ([("Ann", False), ("Ben", True)], [])


def test_a_keeper_can_tap_a_whole_game():
    story = Story(places=grid(2, 2))
    story.tell(Tapped(False), Tapped(True), Tapped(True))
    assert story.game.outcome == Outcome(Ending.ALL_MATCHED, ("Ben",))


def test_a_camera_that_arrives_late_sees_only_the_cards_that_are_left():
    story = Story()
    story.tell(Tapped(True), Dealt(("A1", "B1")), up(A1="7D", B1="7H"))
    assert (story.game.scores["Ann"], story.game.outcome.ending) == (2, Ending.ALL_MATCHED)


def test_a_turn_can_be_handed_to_anyone_and_the_order_goes_on_from_there():
    story = Story(["Ann", "Ben", "Cy"])
    assert story.tell(Seated("Cy"), miss(A1="7D", B1="9C")) == [Miss("Cy", Mismatch.RANK, "Ann")]


def test_a_player_who_leaves_is_skipped_and_cannot_win():
    story = Story(["Ann", "Ben", "Cy"])
    story.tell(Tapped(True), Tapped(True), Left("Ann"), Tapped(True), Tapped(False), Tapped(False))
    assert story.game.to_play == "Ben"
    assert story.tell(Stopped()) == [Outcome(Ending.STOPPED, ("Ben",))]
