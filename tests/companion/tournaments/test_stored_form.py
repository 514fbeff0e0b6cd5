"""The stored form of a tournament comes from the fields of its classes, so a change to one of them shows here."""

import json

import pytest

from referee.errors import JournalError
from tests.companion.afternoon import Cup


@pytest.fixture
def cup(family):
    cup = Cup(family, "round-robin", ["Ann", "Ben"])
    cup.type_in(Ann=3, Ben=1)
    return cup


def test_a_fixture_is_stored_under_the_names_that_are_in_peoples_data(family, cup):
    [[state]] = family.home.database.select("SELECT state FROM tournaments")
    [fixture] = json.loads(state)["fixtures"]
    [game] = fixture["games"]
    assert " ".join(sorted(fixture)) == (
        "absent awaited best_of breaks_tie cut_short forfeited games id needs_winner round set_aside sides slot spare "
        "table"
    )
    assert sorted(game) == ["began", "id", "scores"]
    assert {"side": "Ann", "pairs": 3, "head_start": 0, "gave_up": False} in game["scores"]


def test_results_under_a_damaged_name_are_not_taken_for_no_results(family, cup):
    family.home.database.write_now([("""UPDATE tournaments SET state = replace(state, '"games"', '"gamfs"')""", ())])
    with pytest.raises(JournalError, match="damaged"):
        family.home.tournaments.view(cup.id)
