from collections import Counter
from itertools import permutations

import pytest

from referee import RANK, RANK_AND_COLOUR, Tapped, grid
from referee.memory.recall import Insight, Knack, deal_as_met, insights, longest_run, perfect_turns
from tests.referee.stories import Story, miss, pair


def told(*parts):
    story = Story(places=grid(4, 2))
    story.tell(*parts)
    return story.game, list(insights(story.game.turns, RANK_AND_COLOUR, cleared=story.game.cards_left == 0))


def test_a_pair_is_remembered_if_its_second_card_had_been_seen_and_the_last_is_neither():
    game, found = told(
        miss(A1="7D", B1="9S"),
        pair(C1="7H", A1="7D"),
        pair(B1="9S", D1="9C"),
        pair(A2="2S", B2="2C"),
        pair(C2="3S", D2="3C"),
    )
    assert [insight.knack for insight in found] == [None, Knack.REMEMBERED, Knack.LUCKY, Knack.LUCKY, None]
    assert (longest_run(game.turns, "Ann"), longest_run(game.turns, "Ben")) == (0, 4)
    assert deal_as_met(game.turns) == ["7D", "9S", "7H", "9C", "2S", "2C", "3S", "3C"]


def test_a_chance_missed_says_where_the_cards_had_been_seen():
    _, found = told(miss(A1="7H", B1="9S"), miss(C1="7D", D1="2S"), miss(A2="3S", B2="3H"))
    assert found[1:] == [Insight(Knack.MISSED, (("7H", "A1"),)), Insight(Knack.MISSED, (("7H", "A1"), ("7D", "C1")))]


def test_nobody_is_blamed_for_a_card_that_a_tapped_pair_may_have_taken():
    game, found = told(miss(A1="7H", B1="9S"), Tapped(True), miss(C1="7D", D1="2S"))
    assert (found, deal_as_met(game.turns)) == ([Insight()] * 3, None)


@pytest.mark.parametrize(("pairs", "deals"), [(3, {3: 1, 4: 8, 5: 6}), (4, {4: 1, 5: 20, 6: 70, 7: 14})])
def test_perfect_memory_takes_the_known_numbers_of_turns(pairs, deals):
    ranks = "abcd"[:pairs]
    different = {deal for deal in permutations(ranks * 2) if "".join(dict.fromkeys(deal)) == ranks}
    assert Counter(perfect_turns(deal, RANK) for deal in different) == deals
