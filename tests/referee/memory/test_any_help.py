"""What holds of help in any game."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from referee import RANK, Memory, PutDown, Rules, Taken, TurnedDown, TurnedUp, grid
from referee.memory.handicap import STEPS, steps_of
from referee.memory.recall import Knack, insights
from referee.moves import Reread
from referee.rules import HintStrength
from tests.referee.forgetful import moments, series, share_won

DEAL = dict(zip(grid(4, 2), ["7D", "KS", "2C", "9H", "7H", "KC", "2D", "9S"], strict=True))


def untidy_moves(chance):
    """Mostly whole turns, with doubtful readings, misreadings and cards that are picked up in between."""
    for _ in range(15):
        places = chance.sample([*DEAL], chance.choice([2, 2, 3]))
        for place in places:
            yield TurnedUp(place, DEAL[place], sure=chance.random() < 0.8)
            if chance.random() < 0.2:
                other, face = chance.choice([*DEAL]), chance.choice([*DEAL.values()])
                yield chance.choice([Taken(other), PutDown(other), Reread(place, face), TurnedUp(other, face)])
        yield from map(TurnedDown, places)


@settings(max_examples=50)
@given(st.integers(0, 99_999))
def test_whatever_hands_do_a_hint_tells_only_of_a_card_that_was_turned_up_and_read_for_sure(seed):
    rules = Rules(hints=dict.fromkeys("AB", HintStrength.PLACE), third_flips={"A"})
    game, read = Memory(["A", "B"], [*DEAL], rules), set()
    for move in untidy_moves(Random(seed)):
        game, _ = game.after(move)
        if isinstance(move, TurnedUp | Reread) and move.sure:
            read.add((move.place, move.face))
        if hint := game.hint:
            assert any(place == hint.partner and RANK.pairs(face, game.first.face) for place, face in read)
            assert (hint.first, game.first.face) in read
            assert hint.partner not in {hint.first, *game.won, *game.bare}


@settings(max_examples=25)
@given(st.sampled_from(STEPS[1:]), st.integers(0, 9999))
def test_a_hint_comes_just_when_the_partner_has_been_seen_and_its_pair_is_not_remembered(step, seed):
    turned = set()
    for game, deal in moments({"Gran": 0.1, "Leo": 0.6}, {"Gran": STEPS[0], "Leo": step}, (4, 3), "Leo", Random(seed)):
        turned |= game.up.keys()
        first = game.first if game.to_play == "Leo" and game.cards_left > 2 else None
        partners = [place for place in turned if first and place != first.place and deal[place] == first.face]
        assert partners == ([game.hint.partner] if game.hint else [])
    knacks = zip(game.turns, insights(game.turns, game.rules.match, cleared=True), strict=True)
    assert Knack.REMEMBERED not in {insight.knack for turn, insight in knacks if turn.player == "Leo"}


def test_each_step_of_help_counts_as_its_place_in_the_list():
    assert [steps_of(step) for step in STEPS] == list(range(len(STEPS)))


def test_the_suggested_help_gives_a_forgetful_child_a_fair_share_of_the_wins():
    assert 0.35 <= share_won(series(0.02, [0.6] * 50, (4, 3), seed=1)[5:]) <= 0.65
