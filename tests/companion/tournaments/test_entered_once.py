"""Whatever is acknowledged is kept, once, and is the same wherever it is shown."""

import json
from uuid import uuid4

import pytest

from companion.history.export import FileType, Subject
from referee.errors import Refused, Stale
from referee.forms import Request
from tests.companion.afternoon import FILMED_GAME, Cup, tap_a_game
from tests.companion.journal.test_journal import query
from tests.companion.script import ANN_AND_BEN
from vision.watcher import Laid

SIX = ["Ann", "Ben", "Cy", "Dan", "Eve", "Flo"]


def exported_games(family):
    return json.loads(family.home.exporter.export(Subject.GAMES, FileType.JSON))


def correct(family, game_id, **pairs):
    family.home.editor.correct_game(game_id, {"request_id": uuid4().hex, "pairs": pairs})


def test_games_that_were_announced_can_be_entered_after_dan_has_left_at_the_table_and_kit_has_come(family_on_disk):
    family = family_on_disk
    cup = Cup(family, "swiss", SIX)
    announced = cup.view["rounds"][0]["fixtures"]
    cup.act("play", table="1", fixture=cup.between("Ann", "Dan")["id"], by_taps=True)
    cup.act("withdraw", side="Dan")
    assert cup.preview("arrive", entrant={"name": "Kit"}) == ["Joining: Kit.", "Kit will play from the next round."]
    cup.act("arrive", entrant={"name": "Kit"})
    family.tap(True, True, True, True)
    family.reopen()
    for fixture in announced[1:]:
        cup.act("result", fixture=fixture["id"], pairs=dict(zip(fixture["sides"], (3, 1), strict=True)))
    first, second = cup.view["rounds"]
    assert [(each["sides"], len(each["games"])) for each in first["fixtures"]] == [(e["sides"], 1) for e in announced]
    assert second["resting"] == []


def test_a_tables_game_that_is_corrected_in_the_scorebook_has_one_result_everywhere(family_on_disk):
    family = family_on_disk
    cup = Cup(family, "round-robin", ["Ann", "Ben"])
    cup.act("play", table="1")
    family.show(Laid(family.script.layout), *FILMED_GAME)
    at_the_table = family.request("correct", correction={"kind": "player", "turn": 2, "player": "Ben"})
    stored = query(family.folder, "SELECT record FROM games")
    cup.act("result", **cup.correction(Ann=1, Ben=3))
    for _ in range(2):
        assert (family.scores, family.said) == ([1, 3], "The result has been corrected. Ben wins with 3 pairs.")
        with pytest.raises(Stale, match="corrected in the scorebook"):
            family.table.act(at_the_table)
        family.reopen()
    assert family.game["result"]["winners"] == family.table.record()["winners"] == ["Ben"]
    family.act("new-game")
    [game] = exported_games(family)
    record = game["record"]
    assert [seat["name"] for seat in game["players"] if seat["won"]] == record["winners"] == cup.view["winners"]
    assert (record["scores"], record["as_called"]["winners"]) == ({"Ann": 1, "Ben": 3}, ["Ann"])
    assert query(family.folder, "SELECT record FROM games") == stored


def test_a_correction_goes_by_the_stored_result_and_needs_no_log(family_on_disk):
    family = family_on_disk
    cup = Cup(family, "knockout", ["Ann", "Ben"], rules={"cards": 4})
    cup.act("play", table="1", by_taps=True)
    family.tap(True, True)
    query(family.folder, "UPDATE entries SET details = '{'")
    cup.act("result", **cup.correction(Ann=0, Ben=2))
    assert cup.view["winners"] == ["Ben"]


def test_any_finished_game_of_memory_can_be_corrected_from_the_history(family):
    family.act("start", players=[{"name": "Ann"}, {"name": "Ben", "head_start": 1}], cards=8, by_taps=True)
    family.tap(True, True, True, True)
    game_id = family.game["id"]
    correct(family, game_id, ann=1, Ben=3)
    assert [seat["score"] for seat in family.home.games.one(game_id)["players"]] == [1, 4]
    assert [(each["name"], each["wins"], round(each["rating"], 1)) for each in family.home.players.every()] == [
        ("Ben", 1, 27.6),
        ("Ann", 0, 22.4),
    ]


def test_a_correction_from_the_history_reaches_the_games_tournament(family):
    cup = Cup(family, "knockout", ["Ann", "Ben"])
    cup.type_in(Ann=3, Ben=1)
    correct(family, cup.between("Ann", "Ben")["games"][0]["id"], Ann=1, Ben=3)
    assert cup.view["winners"] == ["Ben"]


@pytest.mark.parametrize(
    ("played", "pairs", "cause"),
    [
        ({"Ann": 2, "Ben": 1}, {"Ann": 2, "Ben": 2}, "can be at most 3"),
        ({"Ann": 2, "Ben": 1}, {"Ann": 2, "Cy": 1}, "each of Ann, Ben"),
        ({"Ann": 2}, {"Ann": 1}, "two or more sides"),
    ],
)
def test_a_correction_that_cannot_be_is_refused_and_changes_nothing(family, played, pairs, cause):
    game_id = tap_a_game(family, **played)
    before = family.view, exported_games(family)
    with pytest.raises(Refused, match=cause):
        correct(family, game_id, **pairs)
    assert (family.view, exported_games(family)) == before


def test_two_screens_cannot_both_enter_the_first_game_of_a_series(family):
    cup = Cup(family, "knockout", ["Ann", "Ben"], best_of=3)
    cup.act("result", fixture=1, number=1, pairs={"Ann": 3, "Ben": 1})
    with pytest.raises(Stale, match="Game 1 has been entered"):
        cup.act("result", fixture=1, number=1, pairs={"Ann": 3, "Ben": 1})
    assert (len(exported_games(family)), cup.view["over"]) == (1, False)


def test_a_request_that_is_sent_again_with_other_numbers_does_not_pass_as_saved(family_on_disk):
    family = family_on_disk
    cup = Cup(family, "knockout", ["Ann", "Ben"], best_of=3)
    request = cup.request("result", fixture=1, pairs={"Ann": 3, "Ben": 1})
    family.home.tournaments.act(cup.id, request)
    family.reopen()
    family.home.tournaments.act(cup.id, request | {"edition": cup.view["edition"]})
    with pytest.raises(Stale, match="saved already"):
        family.home.tournaments.act(cup.id, request | {"pairs": {"Ann": 1, "Ben": 3}})
    assert [game["pairs"] for game in cup.between("Ann", "Ben")["games"]] == [request["pairs"]]


def test_a_tournament_that_is_made_again_with_other_names_does_not_pass_as_made_nor_come_back_once_deleted(family):
    organiser, form = family.home.tournaments, {"request_id": "a", "name": "Cup", "format": "knockout"}
    made = organiser.create(form | {"entrants": ANN_AND_BEN})
    with pytest.raises(Stale, match="saved already"):
        organiser.create(form | {"entrants": [*ANN_AND_BEN, {"name": "Cy"}]})
    family.home.editor.delete_tournament(made)
    organiser.create(form | {"entrants": ANN_AND_BEN})
    assert organiser.store.headlines() == []


def test_a_start_that_is_sent_again_after_a_new_game_and_a_restart_begins_nothing(family_on_disk):
    family = family_on_disk
    cup = Cup(family, "round-robin", SIX)
    start, play = family.request("start", players=ANN_AND_BEN, cards=4), cup.request("play", table="1")
    for begin in lambda: family.table.act(start), lambda: family.home.tournaments.act(cup.id, play):
        begin()
        family.tap(True, True)
        family.act("new-game")
        family.reopen()
        begin()
        assert family.view["phase"] == "setup"


def test_a_table_that_is_asked_for_again_after_a_restart_is_the_same_one(family_on_disk):
    family, request = family_on_disk, Request(request_id="a")
    family.home.open_table(request)
    family.reopen()
    assert (family.home.open_table(request).id, list(family.home.tables)) == ("2", ["1", "2"])


def test_a_game_that_is_reopened_while_the_next_of_its_series_is_played_still_counts(family):
    cup = Cup(family, "knockout", ["Ann", "Ben"], rules={"cards": 8})
    first, second = family.table, family.home.open_table()
    cup.act("play", table="1", by_taps=True)
    family.tap(True, True, False, True, True)
    cup.act("play", table="2", by_taps=True)
    family.act("correct", correction={"kind": "no-turn", "turn": 5})
    family.table = second
    family.tap(True, True, True, True)
    assert cup.between("Ann", "Ben")["table"] == "1"
    family.table = first
    family.tap(False, True)
    games = cup.between("Ann", "Ben")["games"]
    assert (cup.view["winners"], [game["counts"] for game in games]) == (["Ann"], [True, False])
