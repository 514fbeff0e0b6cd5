"""What becomes of the things that release 0.1.0 got wrong."""

from pathlib import Path

import pytest

from companion.storage.backup import restore
from tests.companion.afternoon import Cup
from tests.companion.script import Family


@pytest.fixture
def family(tmp_path):
    restore(Path(__file__).with_name("mistakes-of-0.1.0.zip"), tmp_path)
    family = Family(tmp_path)
    yield family
    family.home.close()


def test_a_finished_tournament_keeps_its_winner_until_it_is_changed(family):
    """Ann won twice and went home, and was crowned by points per game."""
    family.act("new-game")
    family.home.editor.rename_player("Ann", "Anne")
    cup = Cup.called("Finished", family)
    assert (cup.view["winners"], next(iter(cup.points)), cup.view["by_earlier_rules"]) == (["Anne"], "Anne", True)
    cup.act("result", **cup.correction(Ben=3, Eve=1))
    assert (cup.view["winners"], cup.view["by_earlier_rules"]) == (["Ben"], False)


def test_in_a_round_robin_under_way_the_games_that_were_dropped_are_walkovers(family):
    assert Cup.called("Running", family).points == {"Ben": 1, "Cy": 1, "Ann": 0}


def test_a_withdrawal_that_ended_a_knockout_can_be_taken_back(family):
    cup = Cup.called("Walkover", family)
    assert cup.view["winners"] == ["Ben"]
    cup.act("arrive", entrant={"name": "Ann"})
    assert cup.between("Ann", "Ben")["playable"]


def test_a_season_keeps_the_games_among_its_members_and_any_that_were_typed_into_it(family):
    assert Cup.called("Members", family).points == {"Gran": 1, "Guest": 1, "Kit": 0}


def test_the_runs_of_a_race_are_counted_again(family):
    [race] = [game for game in family.home.games.every() if game["kind"] == "dobble"]
    assert [seat["longest_run"] for seat in race["players"]] == [1, 2]


def test_a_request_from_before_the_upgrade_is_still_not_carried_out_twice(family):
    family.act("new-game")
    family.act("start", request_id="last start", players=[{"name": "Ann"}])
    assert family.view["phase"] == "setup"
