"""Help at a table and on the screen, what the history makes of it, and what it then suggests."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.history.suggested_help import help_suggestions
from referee.errors import Refused
from tests.companion.afternoon import Cup
from tests.companion.games.memory.test_on_screen import clear_the_board, pairs_of, play_a_miss, showing
from tests.companion.script import Family
from tests.referee.stories import down, miss, up

GRAN, LEO = {"name": "Gran"}, {"name": "Leo"}
ON_SCREEN = {"on_screen": True, "card_set": "animals", "cards": 12}
ANY_HELP = st.sampled_from([{"hints": "nudge"}, {"hints": "direction"}, {"hints": "place"}, {"third_flip": True}])


def win_every_pair(family, winner, players):
    family.act("start", players=players, starter=winner, **ON_SCREEN)
    clear_the_board(family)


def suggested(family, *players):
    return help_suggestions(family.home.database, {"players": players, "cards": 12})


@pytest.mark.parametrize(
    ("hints", "words", "ringed"),
    [
        ("nudge", "You have seen that one before, Leo.", []),
        ("direction", "Look in row 2, Leo.", ["A2", "B2", "C2", "D2"]),
        ("place", "Try B2, Leo.", ["B2"]),
    ],
)
def test_each_strength_tells_so_much_and_no_more(family, hints, words, ringed):
    family.deal([GRAN, LEO | {"hints": hints}])
    assert family.said == "There is help for Leo. Gran starts."
    family.show(miss(A1="KS", B2="7D"))
    family.show(up(C1="7H"))
    assert (family.view["announcement"]["speech"], family.view["announcement"]["essential"]) == (words, True)
    assert (family.game["help"], family.game["waiting"]["places"], showing(family)) == (hints, ringed, {"C1"})


def test_at_a_table_the_third_flip_is_offered_and_may_be_declined(family):
    family.deal([LEO | {"third_flip": True}, GRAN])
    family.show(up(A1="KS", B2="7D"))
    assert family.view["announcement"]["speech"].endswith("Turn one more card, Leo.")
    family.show(down("A1", "B2"))
    assert (family.said, family.game["help"]) == ("Gran’s turn.", None)


def test_on_the_screen_a_miss_waits_for_the_third_flip_and_the_spare_card_goes_back(family):
    family.act("start", players=[LEO | {"third_flip": True}, GRAN], **ON_SCREEN)
    first, second = play_a_miss(family)
    family.wait(10, filming=False)
    assert (showing(family), family.game["help"]) == ({first, second}, "third-flip")
    family.pick(partner := pairs_of(family)[0][1])
    assert family.view["announcement"]["kind"] == "pair"
    family.wait(3, filming=False)
    assert (showing(family), family.scores, family.game["to_play"]) == ({first, partner}, [1, 0], "Leo")
    family.act("end")
    [turn] = family.home.games.one(family.game["id"])["turns"]
    assert ([card["place"] for card in turn["cards"]], turn["knack"]) == ([first, second, partner], "helped")


@pytest.mark.parametrize("given", [{"hints": "nudge"}, {"third_flip": True}])
def test_help_for_the_computer_is_refused(family, given):
    robot = {"name": "Robot", "computer": "easy"} | given
    with pytest.raises(Refused, match="are for people"):
        family.act("start", players=[LEO, robot], **ON_SCREEN)
    with pytest.raises(Refused, match="are for people"):
        Cup(family, "round-robin", [LEO, robot])


@settings(max_examples=8)
@given(ANY_HELP, st.integers(0, 999), st.booleans())
def test_a_helped_game_sets_no_personal_best(given, seed, is_alone):
    family = Family(seed=seed)
    with family.home:
        win_every_pair(family, "Leo", [LEO | given] if is_alone else [LEO | given, GRAN])
        leo = family.home.players.one("Leo")
        assert (leo["games"], leo["bests_alone"], leo["longest_run"], leo["most_pairs"]) == (1, [], None, None)
        assert not (is_alone and family.game["alone"]["new_best"])


def test_a_helped_game_is_a_win_but_is_not_rated_even_once_its_result_is_corrected(family):
    family.deal([GRAN, LEO | {"hints": "place"}])
    family.show(miss(A1="KS", B2="7D"), up(C1="7H", B2="7D"))
    family.act("end")
    family.home.editor.correct_game(family.game["id"], {"request_id": "typed", "pairs": {"Leo": 3, "Gran": 1}})
    leo, gran = map(family.home.players.one, ["Leo", "Gran"])
    assert (leo["wins"], leo["rating"], gran["rating"], leo["remembered"], leo["recall"]) == (1, None, None, 0, None)


def test_help_is_remembered_through_a_game_that_has_no_use_for_it(family):
    win_every_pair(family, "Leo", [LEO | {"hints": "place"}])
    family.act("start", kind="simple-pairs", players=family.view["roster"], on_screen=True)
    assert (family.game["players"][0]["hints"], family.view["roster"][0]["hints"]) == (None, "place")


def test_a_tournament_gives_its_entrants_their_help(family):
    Cup(family, "round-robin", [GRAN, LEO | {"hints": "nudge"}]).act("play", table="1")
    assert {player["name"]: player["hints"] for player in family.game["players"]} == {"Gran": None, "Leo": "nudge"}


def test_help_is_suggested_after_three_defeats_and_taken_away_after_wins(family):
    for _ in range(3):
        assert suggested(family, GRAN, LEO) == {}
        win_every_pair(family, "Gran", [GRAN, LEO])
    offered = suggested(family, GRAN, {"name": "LEO"})
    assert offered == {"LEO": {"hints": "place", "third_flip": False, "head_start": 0}}
    helped = LEO | offered["LEO"]
    assert suggested(family, GRAN, helped) == suggested(family, LEO, {"name": "Stranger"}) == {}
    for _ in range(2):
        win_every_pair(family, "Leo", [GRAN, helped])
    assert suggested(family, GRAN, helped)["Leo"]["hints"] == "direction"


def test_games_that_were_cut_short_suggest_nothing(family):
    for _ in range(3):
        family.act("start", players=[GRAN, LEO], by_taps=True)
        family.tap(True)
        family.act("end")
    assert suggested(family, GRAN, LEO) == {}


def test_a_rematch_keeps_the_help_unless_it_is_given_other(family):
    win_every_pair(family, "Gran", [GRAN, LEO | {"hints": "nudge"}])
    family.act("rematch")
    assert family.game["players"][1]["hints"] == "nudge"
    clear_the_board(family)
    with pytest.raises(Refused, match="Nobody called Cy"):
        family.act("rematch", help={"Cy": {}})
    family.act("rematch", help={"Leo": {"third_flip": True, "head_start": 1}})
    assert (family.game["players"][1]["hints"], family.game["players"][1]["third_flip"]) == (None, True)
    assert family.scores == [0, 1]
