"""With no room, a game plays on and says so. Anything else is refused, and never acknowledged and then lost."""

import shutil

import pytest

from companion.storage import backup
from referee.errors import JournalError, Refused
from tests.companion.afternoon import Cup, tap_a_game
from tests.companion.circumstances import full_disk
from tests.companion.script import ANN_AND_BEN


def test_a_tournament_and_a_typed_result_are_refused_with_the_cause(family_on_disk):
    family = family_on_disk
    cup = Cup(family, "knockout", ["Ann", "Ben"])
    before = cup.view
    with full_disk():
        for change in lambda: Cup(family, "swiss", ["Cy", "Di"]), lambda: cup.type_in(Ann=3, Ben=1):
            with pytest.raises(JournalError, match="Nothing has been changed"):
                change()
    family.reopen()
    assert (cup.view, len(family.home.tournaments.store.headlines())) == (before, 1)


def test_a_tournaments_games_go_on_at_the_table_and_are_saved_once_there_is_room(family_on_disk):
    family = family_on_disk
    cup = Cup(family, "knockout", ["Ann", "Ben", "Cy"], rules={"cards": 4})
    with full_disk():
        for _ in range(2):
            cup.act("play", table="1", by_taps=True)
            family.tap(True, True)
        [winner] = cup.view["winners"]
        assert "Play on" in family.view["saving"]
    family.reopen()
    assert cup.view["winners"] == [winner] == ["Ann"]


def test_a_backup_says_when_it_lacks_turns_that_could_not_be_saved(family_on_disk, tmp_path):
    family = family_on_disk
    family.act("start", players=ANN_AND_BEN, by_taps=True)
    with family.table.changing():  # So that it does not try again just yet.
        with full_disk():
            family.tap(True)
        with pytest.raises(Refused, match="lacks the latest turns"):
            backup.back_up(family.folder, tmp_path / "saved.zip")
    family.wait(3, filming=False)
    backup.back_up(family.folder, tmp_path / "saved.zip")


def test_a_good_backup_is_not_called_damaged_for_want_of_room(family_on_disk, tmp_path):
    tap_a_game(family_on_disk, Ann=2, Ben=1)
    backup.back_up(family_on_disk.folder, tmp_path / "saved.zip")
    bare = shutil.copy(family_on_disk.folder / backup.FILE_NAME, tmp_path / "bare")
    for file in tmp_path / "saved.zip", bare:
        with full_disk(), pytest.raises(Refused, match="cannot be written"):
            backup.restore(file, tmp_path / "new")
