"""Hints and a third flip, as the referee rules on them."""

import pytest

from referee import Amended, Left, Misread, Miss, Pair, Played, PutDown, Ruled, Struck, Tapped, TimedOut
from referee.corrections import Revised
from referee.memory.hints import PartnerHint
from referee.memory.recall import Knack, insights
from referee.memory.third_flip import ThirdFlipDeclined
from referee.moves import Reread
from referee.rules import HintStrength
from tests.referee.stories import Story, down, miss, pair, take, unsure, up

AT_A1 = PartnerHint("Ben", HintStrength.PLACE, "C1", "A1")


@pytest.fixture
def hinted():
    """Ben is little, so that no foul of his is ever called."""
    return Story(hints={"Ben": HintStrength.PLACE}, little_ones={"Ben"})


@pytest.fixture
def third():
    story = Story(third_flips={"Ann"})
    assert story.tell(up(A1="7D", B1="KS"))[0].next_player == "Ann"
    return story


def knacks(game):
    return [insight.knack for insight in insights(game.turns, game.rules.match, cleared=False)]


def test_a_hint_follows_a_first_card_whose_partner_has_been_seen_and_the_pair_is_not_remembered(hinted):
    hinted.tell(miss(A1="7D", B1="KS"))
    assert hinted.tell(up(C1="7H")) == [AT_A1]
    assert hinted.tell(Reread("C1", "7H")) == []
    hinted.tell(up(A1="7D"))
    assert (hinted.game.hint, knacks(hinted.game)) == (None, [None, Knack.HELPED])


def test_there_is_silence_with_nothing_to_tell_and_for_other_players(hinted):
    hinted.tell(miss(A1="7D", B1="KS"))
    assert hinted.tell(up(C1="7S")) == []
    hinted.tell(up(D1="2C"), down("C1", "D1"))
    assert hinted.tell(up(A2="7H")) == []


def test_a_hint_waits_until_the_first_card_is_read_for_sure(hinted):
    hinted.tell(miss(A1="7D", B1="KS"))
    assert hinted.tell(unsure("C1", ("7H", 0.9))) == []
    assert hinted.tell(Reread("C1", "7H")) == [AT_A1]


def test_a_revised_first_card_gets_its_hint(hinted):
    hinted.tell(miss(A1="7D", B1="KS"), up(D1="2C"))
    assert hinted.tell(Revised(1, tuple(up(C1="7H")))) == [AT_A1]


DOUBTS = {
    "read unsurely": [unsure("A1", ("7D", 0.9)), *up(B1="KS"), *down("A1", "B1")],
    "taken away with another": [*up(A1="7D", B1="KS"), *take("A1", "B1"), PutDown("A1"), PutDown("B1")],
    "in a hand": [*miss(A1="7D", B1="KS"), *take("A1")],
    "cards have moved": [*miss(A1="7D", B1="KS"), *miss(B1="2C", D1="3C"), *miss(A2="4C", B2="5C")],
    "perhaps won by a tap": [Tapped(True), *miss(A1="7D", B1="KS")],
    "won": [*pair(A1="7D", B1="7H"), *miss(A2="4C", B2="5C")],
    "overruled": [*up(A1="7D", B1="7H"), Ruled(1, False), *down("A1", "B1")],
}


@pytest.mark.parametrize("doubt", DOUBTS)
def test_there_is_no_hint_of_a_card_that_is_in_doubt(hinted, doubt):
    hinted.tell(DOUBTS[doubt], up(C1="7H"))
    assert (hinted.game.to_play, hinted.game.hint) == ("Ben", None)


@pytest.mark.parametrize(("face", "won", "spare"), [("7H", "A1", "B1"), ("KC", "B1", "A1")])
def test_a_third_flip_pairs_with_either_card_and_is_no_foul(third, face, won, spare):
    assert third.tell(up(C1=face)) == [Pair("Ann", "Ann")]
    third.tell(take(won, "C1"), down(spare))
    assert (third.rulings, third.fouls, set(third.game.won)) == ([("Ann", True)], [], {won, "C1"})
    assert knacks(third.game) == [Knack.HELPED]


def test_a_third_flip_that_misses_ends_the_turn(third):
    [call] = third.tell(up(C1="2C"))
    assert (type(call), call.next_player, third.fouls) == (Miss, "Ben", [])
    third.tell(down("A1", "B1"), up(D1="2S"))
    assert (third.rulings, third.fouls, third.game.first.place) == ([("Ann", False)], [], "D1")


def test_if_a_fourth_card_goes_up_the_third_and_fourth_are_the_next_turn(third):
    third.tell(up(C1="2C"))
    assert third.tell(up(D1="2S")) == [Pair("Ben", "Ben")]
    assert ([turn.places for turn in third.game.turns], third.fouls) == ([("A1", "B1"), ("C1", "D1")], [])
    third.tell(Misread(2, "KC"))
    assert third.rulings == [("Ann", False), ("Ben", True)]


def test_the_next_players_arm_begins_their_own_turn_and_is_no_foul(third):
    assert third.tell(Played("Ben"), up(C1="7H")) == [ThirdFlipDeclined("Ann")]
    third.tell(down("A1", "B1"), up(A1="7D"))
    assert (third.rulings, third.fouls) == ([("Ann", False), ("Ben", True)], [])
    assert third.game.last_turn.instead_of is None


def test_a_pair_that_proves_to_have_been_no_third_flip_is_corrected(third):
    third.tell(up(C1="7H"))
    assert Amended in map(type, third.tell(Revised(1, (Played("Ben"), *up(C1="7H")))))


def test_a_third_flip_that_runs_out_of_time_adds_no_turn(third):
    assert third.tell(TimedOut()) == [ThirdFlipDeclined("Ann")]
    assert (third.rulings, third.game.to_play) == ([("Ann", False)], "Ben")


def test_a_third_flip_makes_no_pair_of_two_cards_that_were_said_to_be_none():
    story = Story(third_flips={"Ann"})
    story.tell(up(A1="7D", B1="7H"), Ruled(1, False), up(C1="2C"))
    assert story.rulings == [("Ann", False)]


def test_the_miss_may_be_turned_back_instead(third):
    assert third.tell(down("A1")) == [ThirdFlipDeclined("Ann")]
    third.tell(up(C1="KC"), down("B1"), up(B1="KS"))
    assert (third.rulings, third.fouls) == ([("Ann", False), ("Ben", True)], [])


def test_a_player_who_leaves_has_no_third_flip(third):
    third.tell(Left("Ann"), up(C1="7H"))
    assert (third.game.to_play, third.game.pairs_won) == ("Ben", 0)


def test_a_better_look_at_any_of_the_three_cards_finds_the_pair(third):
    third.tell(unsure("C1", ("2C", 0.6)), Reread("C1", "7H"))
    assert set(third.game.won) == {"A1", "C1"}


@pytest.mark.parametrize(
    ("correction", "won"), [(Misread(1, "2S"), {"A1", "C1"}), (Ruled(1, True), {"B1", "C1"}), (Struck((3,)), set())]
)
def test_a_turn_of_three_cards_can_be_corrected(third, correction, won):
    third.tell(up(C1="2C"), correction)
    assert (set(third.game.won), len(third.game.turns), third.game.first) == (won, 1, None)


def test_the_cards_that_are_taken_show_which_two_of_three_were_said_to_be_a_pair(third):
    third.tell(up(C1="2C"), take("A1", "C1"), down("B1"), Ruled(1, True))
    assert (set(third.game.won), third.fouls) == ({"A1", "C1"}, [])


def test_a_word_about_the_miss_does_not_bind_the_third_flip(third):
    third.tell(Ruled(1, False), up(C1="7H"))
    assert third.rulings == [("Ann", True)]
