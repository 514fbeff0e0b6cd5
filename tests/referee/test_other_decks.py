"""Cards that are not French: what the rule says of them, and what happens where it cannot say."""

from itertools import combinations
from random import Random

import pytest

from referee import RANK, RANK_AND_COLOUR, Doubt, Ending, Mismatch, Miss, Pair, PutDown, Question, Ruled, card, grid
from referee.cards import FACES, JOKER, MATCHES, colour_of, label, rank_of, suit_of
from referee.memory.computer import choose
from referee.memory.recall import Knack, insights
from referee.patience.variants import PATIENCES
from referee.rules import Level
from referee.suits import LATIN_SUITS, OTHER_FACES
from tests.referee.stories import Story, down, miss, pair, take, unsure, up


def answer(story, matched):
    [question] = story.game.questions
    return story.tell(Ruled(question.turn.id, matched))


def test_every_face_can_be_read_back_from_its_name_and_from_its_label():
    assert [card(face.upper()) for face in OTHER_FACES] == [*OTHER_FACES]
    suited = [face for face in OTHER_FACES if suit_of(face) != "other"]
    assert [card(label(face)) for face in suited] == suited
    assert [*map(label, ("Q-cups", "J-bells", "A-red", "T-other"))] == [
        "knight of cups",
        "Unter of bells",
        "red 1",
        "10",
    ]
    assert [*map(card, ("1 of coins", "10-leaves", "12 blue"))] == ["A-coins", "T-leaves", "Q-blue"]


@pytest.mark.parametrize("name", ["coins", "0-coins", "K-blue", "7 of coins cups", "card-1"])
def test_a_name_that_is_in_no_deck_is_refused(name):
    with pytest.raises(ValueError, match="is not a card"):
        card(name)


@pytest.mark.parametrize(
    ("match", "a", "b", "says"),
    [
        (RANK, "7-coins", "7S", True),
        (RANK, "7-other", "7-blue", True),
        (RANK, "0-blue", "A-blue", False),
        (RANK, "card-1", "card-1", True),
        (RANK, "card-1", "card-2", None),
        (RANK, "card-1", JOKER, None),
        (RANK, "cat", "dog", False),
        (RANK_AND_COLOUR, "7-blue", "7-blue", True),
        (RANK_AND_COLOUR, "7-blue", "7-green", False),
        (RANK_AND_COLOUR, "7-coins", "7-coins", True),
        (RANK_AND_COLOUR, "7-coins", "6-cups", False),
        (RANK_AND_COLOUR, "7-coins", "7-cups", None),
        (RANK_AND_COLOUR, "7H", "7-bells", None),
        (RANK_AND_COLOUR, "7-other", "7-other", None),
    ],
)
def test_what_the_rule_says_and_where_it_cannot(match, a, b, says):
    assert (match.pairs(a, b) if match.can_say(a, b) else None) is says


@pytest.mark.parametrize("match", MATCHES.values(), ids=MATCHES)
def test_the_order_of_two_faces_never_matters_and_french_cards_are_never_in_doubt(match):
    for a, b in combinations((*FACES, JOKER, *OTHER_FACES, "card-1", "card-2"), 2):
        assert (match.mismatch(a, b), match.can_say(a, b)) == (match.mismatch(b, a), match.can_say(b, a))
        assert match.can_say(a, b) or not (colour_of(a) and colour_of(b))


def test_block_ten_adds_up_the_ranks_of_any_deck():
    tens = PATIENCES["block-ten"].match
    assert (tens.mismatch("3-cups", "7-coins"), tens.mismatch("3-cups", "6-coins")) == (None, Mismatch.SUM)


def test_a_guess_is_asked_about_and_not_called_until_it_is_settled():
    story = Story()
    [question] = story.tell(up(A1="7-coins", B1="7-swords"))
    assert question.doubt is Doubt.PAIR_OR_MISS
    assert answer(story, True) == [Pair("Ann", "Ann")]


@pytest.mark.parametrize("faces", [("7-coins", "7-cups"), ("7-coins", "7-swords"), ("card-1", "7-cups")], ids=str)
@pytest.mark.parametrize(("hands", "call"), [(take, Pair), (down, Miss)])
def test_cards_that_are_taken_were_a_pair_and_cards_that_are_turned_back_a_miss(faces, hands, call):
    story = Story()
    story.tell(up(A1=faces[0], B1=faces[1]))
    assert [*map(type, story.tell(hands("A1", "B1")))] == [call]
    assert (story.game.questions, story.fouls) == ((), [])


def test_two_cards_that_were_only_lifted_to_be_turned_back_were_a_miss():
    story = Story()
    story.tell(pair(A1="7-coins", B1="7-cups"), PutDown("A1"), PutDown("B1"))
    assert story.rulings == [("Ann", False)]


def test_an_answer_about_two_suits_holds_for_every_rank_and_for_what_follows_from_it():
    story = Story()
    story.tell(up(A1="7-coins", B1="7-swords"))
    answer(story, True)
    story.tell(take("A1", "B1"), up(C1="3-swords", D1="3-cups"))
    answer(story, False)
    story.tell(down("C1", "D1"))
    assert story.tell(miss(A2="K-cups", B2="K-coins")) == [Miss("Ben", Mismatch.COLOUR, "Ann")]
    assert story.tell(up(B2="K-coins", C2="K-swords")) == [Pair("Ann", "Ann")]


def test_a_picture_that_paired_with_a_seven_is_known_to_miss_an_eight():
    story = Story(match=RANK)
    story.tell(pair(A1="card-1", B1="7-cups"))
    assert story.tell(miss(C1="card-1", D1="8-cups")) == [Miss("Ann", Mismatch.RANK, "Ben")]
    assert story.tell(up(C1="card-1", A2="7-coins")) == [Pair("Ben", "Ben")]


def test_an_answer_about_unknown_suits_holds_for_those_two_cards_alone():
    story = Story()
    story.tell(miss(A1="7-other", B1="7-other"))
    assert [*map(type, story.tell(miss(B1="7-other", A1="7-other")))] == [Miss]
    assert [*map(type, story.tell(up(A1="7-other", C1="7-other")))] == [Question]


def test_nothing_is_learnt_from_cards_that_were_poorly_read():
    story = Story()
    story.tell(unsure("A1", ("7-coins", 0.5), ("7-batons", 0.5)), up(B1="7-cups"), take("A1", "B1"))
    assert [*map(type, story.tell(up(C1="3-coins", D1="3-cups")))] == [Question]


def test_taking_a_miss_is_a_foul_only_after_somebody_has_said_that_it_is_one():
    turned_back, told = Story(), Story()
    turned_back.tell(miss(A1="7-coins", B1="7-swords"), pair(C1="3-coins", D1="3-swords"))
    assert (turned_back.rulings[-1], turned_back.fouls) == (("Ben", True), [])
    told.tell(up(A1="7-coins", B1="7-swords"))
    answer(told, False)
    told.tell(down("A1", "B1"), pair(C1="3-coins", D1="3-swords"))
    assert (told.rulings[-1], told.fouls) == (("Ben", False), ["false-pair"])


def test_a_third_card_beside_a_guess_is_no_foul_and_one_answer_settles_both_turns():
    story = Story()
    story.tell(up(A1="7-coins", B1="7-swords", C1="3-swords", D1="3-coins"))
    answer(story, True)
    assert ([matched for _, matched in story.rulings], story.fouls, story.game.questions) == ([True, True], [], ())


@pytest.mark.parametrize(
    ("before", "after", "fouls"),
    [
        ("7-other", "7-cups", []),
        ("7-coins", "7-swords", []),
        ("card-1", "card-2", []),
        ("Q-cups", "card-2", []),
        ("7-other", "6-cups", ["moved-card"]),
    ],
)
def test_a_card_has_moved_only_if_its_two_names_cannot_be_of_one_card(before, after, fouls):
    story = Story()
    story.tell(miss(A1=before, B1="2-cups"), up(A1=after))
    assert story.fouls == fouls


def test_cards_that_may_yet_pair_end_the_game_only_on_somebodys_word():
    story = Story(places=grid(2, 2), match=RANK)
    story.tell(miss(A1="card-1", B1="card-2"), miss(A2="card-3", B2="card-4"), pair(A1="card-1", A2="card-3"))
    assert story.game.outcome is None
    story.tell(up(B1="card-2", B2="card-4"))
    assert story.game.outcome.ending is Ending.ALL_MATCHED
    story.tell(Ruled(story.game.turns[-1].id, False))
    assert story.game.outcome.ending is Ending.NO_PAIR_LEFT


def test_the_computer_does_not_try_two_suits_again_that_were_a_miss():
    story = Story(computers={"Ben": Level.HARD}, one_flip=True)
    story.tell(miss(A1="7-coins", B1="7-cups"))
    assert choose(story.game, seed=1).place not in ("A1", "B1")


def test_nobody_is_said_to_have_missed_a_pair_that_the_rule_leaves_open():
    story = Story()
    story.tell(miss(A1="7-coins", B1="3-cups"), miss(C1="7-cups", D1="5-cups"))
    assert Knack.MISSED not in [each.knack for each in insights(story.game.turns, RANK_AND_COLOUR, cleared=False)]


@pytest.mark.parametrize("match", [RANK, RANK_AND_COLOUR], ids=["rank", "rank-colour"])
@pytest.mark.parametrize("seed", range(25))
def test_honest_players_get_their_score_with_no_foul_and_are_never_asked_the_same_twice(match, seed):
    chance, places = Random(seed), grid(4, 3)
    red = chance.sample(LATIN_SUITS, 2)
    cards = chance.sample([f"{rank}-{suit}" for rank in "37K" for suit in LATIN_SUITS], len(places))
    deal = dict(zip(places, cards, strict=True))
    names = {
        place: chance.choice([face, face, f"{rank_of(face)}-other", f"card-{number}"])
        for number, (place, face) in enumerate(deal.items())
    }

    def kind(place):
        return rank_of(deal[place]), match is RANK_AND_COLOUR and suit_of(deal[place]) in red

    story, left, asked, played = Story(match=match), [*places], [], []
    while left:
        assert story.game.outcome is None
        a, b = chance.sample(left, 2)
        played.append(kind(a) == kind(b))
        story.tell(up(**{a: names[a], b: names[b]}))
        if story.game.questions:
            is_about_suits = all(names[place] == deal[place] for place in (a, b))
            asked.append(frozenset(suit_of(deal[place]) if is_about_suits else place for place in (a, b)))
            if chance.random() < 0.5:
                answer(story, played[-1])
        story.tell(take(a, b) if played[-1] else down(a, b))
        left = [place for place in left if not played[-1] or place not in (a, b)]
        assert (story.game.questions, story.fouls) == ((), [])
    assert [matched for _, matched in story.rulings] == played
    assert (story.game.outcome.ending, len(set(asked))) == (Ending.ALL_MATCHED, len(asked))
