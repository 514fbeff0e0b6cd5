"""Games whose logs the rules no longer read as release 0.1.0 did: it counted two cards that left unseen as a pair."""

import json

import pytest

from companion.journal.report import unpack_report
from companion.record import game_record
from referee import Snatched
from referee.errors import Refused
from tests.companion.journal.test_journal import query
from tests.companion.script import ANN_AND_BEN, layout_of
from tests.referee.stories import miss, pair, take, up
from tests.stored.contents import log_in
from vision.watcher import Regained


def snatch_a_pair(family):
    family.script.layout = layout_of(3, 2)
    family.deal()
    family.show(miss(C1="2D", A2="9S"), Snatched(("A1", "B1")), take("A1", "B1"))
    family.answer("Yes, a pair")


def upgrade(family):
    """That release had no entry for it."""
    as_it_was = """kind = 'taken', details = '{"place": "A1"}'"""
    query(family.folder, f"UPDATE entries SET {as_it_was} WHERE kind = 'snatched'")
    family.reopen()


@pytest.fixture
def finished(family_on_disk):
    family = family_on_disk
    snatch_a_pair(family)
    family.show(pair(B2="2H", C1="2D"), pair(C2="9C", A2="9S"))
    family.stored = query(family.folder, "SELECT record FROM games")
    upgrade(family)
    return family


def test_a_finished_game_is_on_its_table_as_recorded_and_cannot_be_ruled_on_again(finished):
    family = finished
    assert (family.scores, family.game["result"]["text"]) == ([0, 3], "Ben wins with 3 pairs.")
    assert [turn["pair"] for turn in family.game["turns"]] == [False, True, True, True]
    with pytest.raises(Refused, match="earlier pairwatch"):
        family.act("correct", correction={"kind": "no-turn", "turn": family.game["turns"][0]["id"]})
    game = family.game["id"]
    family.act("rematch")
    assert query(family.folder, f"SELECT record FROM games WHERE id = '{game}'") == family.stored


def test_its_report_has_the_record_and_the_words_as_they_were_stored(finished, tmp_path):
    family, [[record]] = finished, finished.stored
    for report in family.table.report(), family.home.games.report(family.game["id"]):
        (tmp_path / "report.zip").write_bytes(report)
        session = unpack_report(tmp_path / "report.zip")
        assert log_in(report)["record"] == game_record(session) == json.loads(record)
        assert session.game.scores == {"Ann": 0, "Ben": 3}
        assert "Two cards went before I saw them both." in log_in(report)["entries"][5]["announced"]


def test_an_unfinished_game_opens_with_a_warning_and_is_played_to_its_end(family_on_disk):
    family = family_on_disk
    snatch_a_pair(family)
    upgrade(family)
    assert (family.view["phase"], "Please check the scores." in family.said) == ("playing", True)
    family.show(Regained(dict.fromkeys(["C1", "A2", "B2", "C2"], "back") | {"A1": "bare", "B1": "bare"}))
    family.answer("Ben")
    family.show(pair(B2="2H", C1="2D"), pair(C2="9C", A2="9S"))
    assert (family.scores, family.game["result"]["winners"]) == ([0, 3], ["Ben"])


@pytest.mark.parametrize("leaving", ["new-game", "restart"])
def test_a_game_that_is_put_away_gets_a_record_and_no_result(family_on_disk, leaving):
    family = family_on_disk
    snatch_a_pair(family)
    game = family.game["id"]
    family.act(leaving)
    upgrade(family)
    story = family.home.games.one(game)
    assert ([turn["pair"] for turn in story["turns"]], story["finished"]) == ([False, True], False)
    assert (list(family.home.games.every()), family.home.players.every()) == ([], [])


def test_a_finished_game_that_the_rules_still_agree_with_can_be_corrected_after_a_restart(family_on_disk):
    family = family_on_disk
    family.script.layout = layout_of(2, 2)
    family.deal(ANN_AND_BEN)
    family.show(pair(A1="7D", B1="7H"), up(A2="2D", B2="2H"))
    family.reopen()
    family.act("correct", correction={"kind": "player", "turn": family.game["turns"][1]["id"], "player": "Ben"})
    [game] = family.home.games.every()
    assert game["record"]["scores"] == {"Ann": 1, "Ben": 1}
