import pytest

from calibration.advice import Advice
from companion.record import game_record
from companion.replay import referee_film
from companion.session import GameSession
from referee import Acted, PutDown
from referee.errors import Refused
from referee.moves import Reread
from referee.registry import setup_from
from tests.companion.script import ANN_AND_BEN, IMAGE, Script, layout_of
from tests.referee.stories import down, pair, take, unsure, up
from vision.sources import Frame
from vision.watcher import Laid

TWO_BY_TWO = layout_of(2, 2)


def replay(*seconds, layout=TWO_BY_TWO, advice=(), **choices):
    """The record of a film with one frame a second, each with what the watcher reports in it."""
    script, session = Script(), GameSession(setup_from({"players": ANN_AND_BEN, **choices}))
    script.layout, script.advice = layout, advice

    def frames():
        for time_s, reports in enumerate(seconds):
            script.reports = reports if time_s else [*([Laid(layout)] if reports else []), *reports]
            yield Frame(IMAGE, time_s)

    list(referee_film(frames(), session, script.watchers))
    return game_record(session)


def test_an_amended_call_has_the_time_of_its_amendment_and_its_question_is_listed():
    record = replay([unsure("A1", ("6H", 0.6), ("9H", 0.4))], up(B1="9S"), take("A1"), [Acted("B1", True)])
    assert [(turn["faces"], turn["match"], turn["time"]) for turn in record["turns"]] == [(["9H", "9S"], True, 3)]
    assert [(question["time"], question["settled"]) for question in record["questions"]] == [(1, True)]
    assert (record["finished"], record["winners"], record["scores"]) == (False, [], {"Ann": 1, "Ben": 0})


def test_a_foul_has_the_time_at_which_it_was_called():
    assert replay(up(A1="7D"), [], down("A1"))["fouls"] == [
        {"kind": "peek", "player": "Ann", "places": ["A1"], "time": 2}
    ]


@pytest.mark.parametrize(("pause", "ending"), [(1, "all-matched"), (5, "no-pair-left")])
def test_the_last_cards_get_a_few_seconds_for_a_better_look(pause, ending):
    record = replay(pair(A1="7D", B1="7H"), up(A2="6H", B2="9S"), *[[]] * pause, [Reread("A2", "9H")])
    assert (record["finished"], record["ending"]) == (True, ending)


def test_simple_pairs_has_a_turn_for_each_pair_and_is_finished_when_it_is_lost():
    nine = up(A1="7D", B1="7S", C1="2H", A2="3C", B2="4H", C2="5S", A3="9D", B3="JC", C3="KH")
    seconds = [nine, take("A1"), take("B1"), [PutDown("A1", "AD")], [PutDown("B1", "6D")]]
    record = replay(*seconds, layout=layout_of(3, 3), kind="simple-pairs", players=[{"name": "Ann"}])
    assert [(turn["faces"], turn["match"], turn["time"]) for turn in record["turns"]] == [(["7D", "7S"], True, 2)]
    assert [record[part] for part in ("game", "finished", "outcome", "scores")] == [
        "simple-pairs",
        True,
        "lost",
        {"Ann": 1},
    ]


def test_a_doubt_that_holds_up_a_dead_end_is_listed_and_left_to_the_best_guess_when_the_film_ends():
    eight = up(A1="7D", C1="2H", A2="3C", B2="4H", C2="5S", A3="9D", B3="JC", C3="KH")
    doubt = unsure("B1", ("6S", 0.6), ("9S", 0.4))
    record = replay([*eight, doubt], [], layout=layout_of(3, 3), kind="simple-pairs")
    assert (record["outcome"], [question["kind"] for question in record["questions"]]) == ("lost", ["which-card"])


def test_a_film_with_a_grid_and_no_flip_is_an_unfinished_game_but_one_with_no_grid_is_refused():
    assert replay([], [])["turns"] == []
    with pytest.raises(Refused, match="No grid"):
        replay([], [], layout=None)


def test_a_deal_of_too_many_cards_is_refused_for_that_reason():
    with pytest.raises(Refused, match="Deal fewer"):
        replay([], layout=None, advice=(Advice.TOO_MANY,))
