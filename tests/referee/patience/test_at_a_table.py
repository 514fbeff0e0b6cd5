"""Simple Pairs and Block Ten, with real hands."""

from contextlib import suppress
from random import Random

import pytest

from referee import (
    Ending,
    FoulKind,
    ImpossibleCorrectionError,
    Log,
    Misread,
    Outcome,
    Pair,
    Penalty,
    PutDown,
    Rules,
    Struck,
    Taken,
    Tapped,
    TurnedUp,
    grid,
)
from referee.cards import FACES
from referee.corrections import Doubt, Revised
from referee.moves import Dealt, Doubted, Reread
from referee.patience.rules import Patience
from referee.patience.state import Hint, Hinted
from referee.patience.variants import PATIENCES
from tests.referee.stories import Story, down, take, unsure, up
from tests.referee.test_random_games import anything

PLACES = grid(3, 3)
TWO_PAIRS = "7D 7S 9C 9H KS 2D 3D 4D 5D"
ONE_PAIR = "7D 7S 9C QH KS 2D 3D 4D 5D"
LOST = Outcome(Ending.NO_PAIR_LEFT, ())


class Table(Story):
    def __init__(self, faces=TWO_PAIRS, players=("Ann",), name="simple-pairs", tapped=0, **rules):
        self.log = Log(Patience.of(PATIENCES[name], players, Rules(**rules)))
        self.tell([Tapped(True)] * tapped, Dealt(PLACES), map(TurnedUp, PLACES, faces.split()))

    @property
    def doubts(self):
        return [question.doubt for question in self.game.questions]

    def look(self, **changes):
        showing = {place: flip.face for place, flip in self.game.up.items()}
        return self.tell(self.game.catch_up(dict.fromkeys(PLACES, "bare") | showing | changes))


def lay(**faces):
    return [PutDown(place, face) for place, face in faces.items()]


def test_a_pair_is_called_when_its_second_card_leaves_and_the_stock_is_counted():
    table = Table()
    assert (table.tell(take("A1")), table.tell(take("B1"))) == ([], [Pair("Ann", "Ann")])
    assert (table.game.gaps, table.game.stock) == (("A1", "B1"), 43)
    table.tell(lay(A1="JD"), PutDown("B1"))
    assert (table.game.gaps, table.game.stock, table.game.cards_left) == ((), 41, 50)


def test_seats_take_a_pair_each():
    table = Table(players=("Ann", "Ben"))
    table.tell(take("A1", "B1"), lay(A1="JD", B1="JS"), take("C1", "A2"))
    assert table.rulings == [("Ann", True), ("Ben", True)]


@pytest.mark.parametrize(
    "moves",
    [
        [Taken("A1"), *lay(A1="JD"), Taken("B1"), *lay(B1="QD")],
        [*take("A1", "B1"), *lay(B1="7D"), Taken("B1"), *lay(A1="JD", B1="QD")],
        [Taken("B2"), *lay(B2="KS"), *take("A1", "B1"), *lay(A1="JD", B1="QD")],
        [*down("A1", "B1"), *take("A1", "B1"), PutDown("A1"), Taken("A1"), *lay(A1="JD"), PutDown("B1"), *up(B1="QD")],
        [*take("A1", "B1"), *lay(A1="7D", B1="7S"), *take("A1", "B1"), *lay(A1="JD", B1="QD")],
        [*take("A1", "B1"), *lay(A1="KS"), Taken("B2"), *lay(B1="QD", B2="JD")],
        [*take("A1", "B1"), Taken("B2"), *lay(A1="KS", B1="QD", B2="JD")],
    ],
    ids=["one by one", "stacked", "straightened", "face down", "put back", "slid", "carried"],
)
def test_untidy_hands_take_one_pair_and_two_cards_of_the_stock(moves):
    table = Table()
    table.tell(moves, take("C1", "A2"))
    assert (table.rulings, table.fouls, table.doubts) == ([("Ann", True)] * 2, [], [])
    assert (table.game.stock, sorted(flip.face for flip in table.game.up.values())[-3:]) == (41, ["JD", "KS", "QD"])


def test_a_wrong_pair_is_objected_to_and_may_be_put_back_either_way_round():
    table = Table()
    foul, miss = table.tell(take("A1", "B2"))
    assert (foul.kind, miss.reason, table.game.to_put_back, table.game.gaps) == ("false-pair", "rank", ("A1", "B2"), ())
    assert table.tell(lay(A1="KS", B2="7D")) == []
    assert (table.tell(take("B1", "B2")), table.game.stock) == ([Pair("Ann", "Ann")], 43)


def test_one_card_of_a_wrong_pair_may_stay_in_the_hand_for_its_true_partner():
    table = Table()
    table.tell(take("A1", "B2"), lay(B2="KS"), take("B1"))
    assert (table.rulings, table.fouls, table.doubts) == ([("Ann", False), ("Ann", True)], ["false-pair"], [])


def test_a_wrong_pair_that_is_kept_is_asked_about_and_the_answer_counts_it():
    table = Table()
    *_, question = table.tell(take("B2", "C2"), lay(B2="JD", C2="QD"))
    assert (question.doubt, table.game.stock) == (Doubt.NEVER_RETURNED, 41)
    table.tell(question.answers[0])
    assert (table.game.scores, table.fouls, table.doubts, table.game.stock) == ({"Ann": 1}, [], [], 41)


def test_halves_of_two_pairs_are_a_wrong_pair_only_once_the_player_deals_on():
    swept, wrong = Table(), Table()
    swept.tell(take("A1", "C1", "B1", "A2"))
    assert (swept.game.scores, swept.fouls) == ({"Ann": 2}, ["unfilled-gap"])
    wrong.tell(take("A1", "C1"), lay(A1="JD"))
    assert wrong.fouls == ["false-pair"]


def test_once_the_stock_is_empty_a_card_that_arrives_has_only_been_slid():
    table = Table("7D 7S 9C 9H", tapped=24)
    table.tell(take("A1", "C1"), lay(C1="7S"), take("B1", "A2", "C1"))
    assert ([turn.faces for turn in table.game.turns[24:]], table.fouls) == ([("9C", "9H"), ("7D", "7S")], [])
    assert table.game.outcome.ending is Ending.ALL_MATCHED


def test_a_gap_is_a_fault_only_when_the_next_pair_is_taken():
    table = Table(players=("Ann", "Ben"), penalties={FoulKind.UNFILLED_GAP: Penalty.LOSE_TURN})
    assert table.tell(take("A1", "B1"), lay(A1="JD"), take("C1")) == [Pair("Ann", "Ben")]
    foul, _ = table.tell(take("A2"))
    assert (foul.kind, foul.by, foul.places, foul.costs_turn) == ("unfilled-gap", "Ben", ("B1",), True)


def test_a_card_that_leaves_with_one_straight_from_the_stock_is_counted_and_asked_about():
    table = Table()
    table.tell(take("A1", "B1"), lay(A1="JD"), take("B2"), lay(B1="QD", B2="AD"))
    assert (table.game.scores, table.game.stock, table.fouls, table.doubts) == ({"Ann": 2}, 39, [], [Doubt.SNATCHED])
    table.tell(table.game.questions[0].answers[0])
    assert (table.game.scores, table.doubts) == ({"Ann": 2}, [])


def test_unsure_cards_that_are_taken_together_were_a_pair():
    table = Table(ONE_PAIR)
    table.tell(take("A1", "B1"), unsure("A1", ("6H", 0.7), ("9H", 0.3)), lay(B1="KD"), take("A1", "C1"))
    assert (table.game.turns[-1].faces, table.fouls, table.doubts) == (("9H", "9C"), [], [])


def test_a_misread_card_is_put_right_and_the_next_card_at_its_place_is_believed():
    table = Table()
    table.tell(take("B2", "C2"), Misread(6, "2S"), lay(B2="KS"))
    assert (table.rulings, table.fouls, table.game.up["B2"].face) == ([("Ann", True)], [], "KS")


def test_a_pair_that_the_watcher_doubts_is_asked_about_until_two_more_are_taken():
    table = Table()
    table.tell(take("A1", "B1"), Doubted("A1"), lay(A1="JD", B1="JS"))
    assert table.doubts == [Doubt.PAIR_OR_MISS]
    table.tell(take("A1", "B1"), lay(A1="QD", B1="AD"), take("C1", "A2"))
    assert (table.game.scores, table.doubts) == ({"Ann": 3}, [])


def test_a_wrong_pair_that_the_watcher_revises_is_amended_and_was_no_foul():
    table = Table()
    table.tell(take("A1", "B2"))
    withdrawn, amended = table.tell(Revised(2, tuple(take("A1", "B1"))))
    assert (withdrawn.what.kind, amended.now.faces, table.game.scores) == ("false-pair", ("7D", "7S"), {"Ann": 1})
    assert (table.game.up["B2"].face, table.game.gaps) == ("KS", ("A1", "B1"))


def test_a_pair_that_never_happened_can_be_struck():
    table = Table()
    table.tell(take("A1", "B1"))
    table.tell(Struck(table.game.events_behind(table.game.turns[0])))
    assert (table.rulings, len(table.game.up)) == ([], 9)


def test_a_hint_shows_a_pair_until_it_is_taken():
    table = Table(ONE_PAIR)
    assert (table.tell(Hinted()), table.game.hint) == ([Hint(("A1", "B1"))], ("A1", "B1"))
    table.tell(take("A1", "B1"))
    assert (table.game.hint, table.tell(Hinted()), table.game.hints) == ((), [Hint(())], 2)


def test_the_dead_end_waits_for_every_gap_to_be_filled_and_turned():
    table = Table(ONE_PAIR)
    assert table.tell(take("A1", "B1"), lay(A1="JD"), PutDown("B1")) == [Pair("Ann", "Ann")]
    assert table.tell(up(B1="AD")) == [LOST]
    assert table.tell(take("C1", "A2")) == []


def test_a_deal_with_no_pair_is_lost_at_once_unless_a_better_look_finds_one():
    table = Table("7D 8S 9C QH KS 2D 3D 4D 5D")
    assert table.game.outcome == LOST
    table.tell(Reread("B1", "7S"))
    assert table.game.outcome is None


@pytest.mark.parametrize(("answer", "outcome"), [("6H", LOST), ("9H", None)])
@pytest.mark.parametrize("faces", [("6H", "9H"), ("9H", "6H")], ids=["seems lost", "seems alive"])
def test_an_unsure_card_that_decides_whether_the_game_is_lost_is_asked_about(faces, answer, outcome):
    table = Table(ONE_PAIR)
    *_, question = table.tell(take("A1", "B1"), lay(A1="JD"), unsure("B1", (faces[0], 0.7), (faces[1], 0.3)))
    assert (question.doubt, question.turn.places, table.game.outcome) == (Doubt.WHICH_CARD, ("B1",), None)
    table.tell(question.answers[faces.index(answer)])
    assert (table.game.outcome, table.doubts) == (outcome, [])


def test_a_doubt_that_could_not_save_the_game_does_not_delay_its_end():
    table = Table(ONE_PAIR)
    assert (
        table.tell(take("A1", "B1"), lay(A1="JD"), PutDown("B1", "6H", False, (("6H", 0.7), ("6D", 0.3))))[-1] == LOST
    )


def test_after_a_break_the_pairs_that_have_gone_are_counted():
    table = Table()
    assert table.look() == []
    table.look(A1="JD", B1="JS", C1="QD", A2="bare", B2="covered")
    assert (table.game.scores, table.fouls, table.game.gaps, table.game.stock) == ({"Ann": 2}, [], ("A2",), 40)
    table.look(A2="8D", B2="6D")
    assert (table.game.scores, table.doubts, table.game.stock) == ({"Ann": 3}, [Doubt.SNATCHED], 37)


def test_pairs_that_were_tapped_meanwhile_are_not_counted_twice():
    table = Table()
    table.tell(Tapped(True))
    table.look(A1="JD", B1="QD")
    assert (table.game.scores, table.game.stock, table.game.pairs) == ({"Ann": 1}, 41, [("C1", "A2")])


@pytest.mark.parametrize("name", ["simple-pairs", "block-ten"])
@pytest.mark.parametrize("seed", range(15))
def test_a_whole_game_is_refereed_as_it_was_played(name, seed):
    chance, match = Random(seed), PATIENCES[name].match
    stock = chance.sample(FACES, len(FACES))
    if seed % 3 == 0:  # Few deals come out, so stack some.
        stock.sort(key=lambda face: "A928374655JQKT".index(face[0]) // 2, reverse=True)
    cards = {place: stock.pop() for place in PLACES}
    table, taken = Table(" ".join(cards.values()), name=name), 0
    while pairs := [(a, b) for a in cards for b in cards if a != b and match.pairs(cards[a], cards[b])]:
        assert (table.game.outcome, table.game.stock) == (None, len(stock))
        places, taken, hands = chance.choice(pairs), taken + 1, []
        for place in places:
            del cards[place]
            hands.append([Taken(place)])
            if stock:
                cards[place] = face = stock.pop()
                hands[-1] += chance.choice([[PutDown(place, face)], [PutDown(place), TurnedUp(place, face)]])
        while any(hands):
            table.tell(chance.choice([hand for hand in hands if hand]).pop(0))
    won = all(face[0] == "T" and name == "block-ten" for face in cards.values())
    assert (table.rulings, table.fouls, table.doubts) == ([("Ann", True)] * taken, [], [])
    assert table.game.outcome == (Outcome(Ending.ALL_MATCHED, ("Ann",)) if won else LOST)
    assert won or seed % 3


@pytest.mark.parametrize("seed", range(20))
def test_no_sequence_of_events_wins_a_card_twice_and_the_log_replays_to_the_same_game(seed):
    chance, table = Random(seed), Table(players=("Ann", "Ben"))
    for _ in range(80):
        with suppress(ImpossibleCorrectionError):
            table.tell(anything(chance, table.game))
        game = table.game
        cards = [*(flip for turn in game.turns if turn.matched for flip in turn.flips), *game.up.values()]
        ids = [flip.id for flip in cards if flip.seen]
        assert len(set(ids)) == len(ids)
        assert len({turn.id for turn in game.turns}) == len(game.turns)
    again = Table(players=("Ann", "Ben"))
    again.tell(table.log.entries[1 + len(PLACES) :])
    assert again.game == table.game
