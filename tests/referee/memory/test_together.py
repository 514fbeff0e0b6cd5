"""Memory with everyone on one side."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.events import Left, Stopped, Tapped, TimedOut
from referee.memory.perfect import on_a_usual_deal
from referee.memory.together import against_perfect, how_it_went
from tests.referee.stories import Story, miss, pair

PARTY = [f"Player {seat}" for seat in range(1, 13)]
TURNS = st.lists(st.sampled_from([Tapped(True), Tapped(False), TimedOut()]), max_size=30)


def test_the_turn_moves_on_after_a_pair_as_after_a_miss():
    story = Story(("Ann", "Ben", "Cy"), together=True)
    story.tell(pair(A1="7D", B1="7H"), miss(C1="2S", D1="3S"), pair(A2="9D", B2="9H"))
    assert story.rulings == [("Ann", True), ("Ben", False), ("Cy", True)]
    assert (story.game.to_play, story.game.shared_score("Ben")) == ("Ann", 2)


@given(st.integers(2, len(PARTY)), TURNS)
def test_turns_go_round_and_nobody_loses_whatever_is_found(count, turns):
    story = Story(PARTY[:count], together=True)
    story.tell(turns, Stopped())
    game = story.game
    assert [turn.player for turn in game.turns] == [PARTY[number % count] for number in range(len(game.turns))]
    assert game.outcome.winners == tuple(PARTY[:count])


def test_somebody_who_leaves_is_passed_over_and_their_pairs_stay_the_sides():
    story = Story(("Ann", "Ben", "Cy"), together=True)
    story.tell(Tapped(True), Left("Ann"), Tapped(False), Tapped(False), Stopped())
    assert how_it_went(story.game) == "The game ends here. Together you found 1 pair."
    assert (story.game.to_play, against_perfect(story.game)) == ("Ben", None)


def test_the_score_stands_beside_a_perfect_memory_on_the_same_deal():
    story = Story(places=["A1", "B1", "C1", "D1"], together=True)
    story.tell(miss(A1="7D", B1="2S"), miss(C1="7H", B1="2S"), pair(A1="7D", C1="7H"), pair(D1="2C", B1="2S"))
    assert how_it_went(story.game) == "You did it together, in 4 turns!"
    assert against_perfect(story.game)["turns"] == 3


@pytest.mark.parametrize(("pairs", "exact_mean"), [(2, 8 / 3), (3, 13 / 3), (6, 9.162), (15, 23.692)])
def test_unseen_cards_are_judged_by_the_known_mean(pairs, exact_mean):
    assert on_a_usual_deal(pairs)["turns"] == round(exact_mean)
