"""What the family deletes is erased from every copy that pairwatch keeps, and the rest of each copy stays."""

import shutil

import pytest

from companion.decks import decks_in
from companion.storage.erasure import erasing
from referee.errors import JournalError, Missing, Stale
from tests.companion.afternoon import Cup, tap_a_game
from tests.companion.backups.keeping import STORED, files_with, keep_a_copy, names_in, restore, restore_kept, saved_by
from tests.companion.circumstances import full_disk
from tests.companion.script import Family


def test_a_player_goes_from_games_that_are_only_in_a_copy_and_under_an_earlier_name(family_on_disk):
    family, home = family_on_disk, family_on_disk.home
    tap_a_game(family, Wilhelmina=2, Ben=1)
    early = saved_by(home)
    tap_a_game(family, Wilhelmina=1, Cy=2)
    Cup(family, "knockout", ["Wilhelmina", "Cy"])
    keep_a_copy(home)
    restore(home, early)
    home.editor.rename_player("Wilhelmina", "Philomena")
    keep_a_copy(home)
    kept = home.backups.kept()
    assert len(files_with("Wilhelmina", family.folder)) == 2
    home.editor.delete_player("philomena")
    assert files_with("Wilhelmina", family.folder) == files_with("Philomena", family.folder) == []
    assert [(copy.id, copy.made) for copy in home.backups.kept()] == [(copy.id, copy.made) for copy in kept]
    restore_kept(home, kept[-1])
    assert (names_in(home), len(home.games.latest()["games"])) == (["Ben", "Cy"], 2)


def test_a_game_that_was_in_play_in_a_copy_is_due_again_there(family_on_disk):
    family, home = family_on_disk, family_on_disk.home
    cup = Cup(family, "knockout", ["Ann", "Ben"], rules={"cards": 4})
    cup.act("play", table="1", by_taps=True)
    family.act("pause")
    game, copy = family.game["id"], keep_a_copy(home)
    with pytest.raises(Stale):
        home.editor.delete_game(game)
    assert copy.file.name in files_with(game, family.folder)
    family.act("resume")
    family.tap(True, True)
    home.editor.delete_game(game)
    assert files_with(game, family.folder) == []
    restore_kept(home, copy)
    cup.act("play", table="1", by_taps=True)
    assert family.view["phase"] == "playing"


def test_a_table_that_nothing_here_knows_of_is_erased_from_too(family_on_disk):
    database = family_on_disk.home.database
    pets = [
        ("CREATE TABLE pets (name TEXT, photo TEXT)", ()),
        ("INSERT INTO pets VALUES ('Biscuit', ''), ('Rex', 'whiskers')", ()),
    ]
    database.write_now(pets)
    copy = keep_a_copy(family_on_disk.home)
    with erasing(database):
        database.write_now([("DELETE FROM pets WHERE name = ?", ("Biscuit",)), ("UPDATE pets SET photo = NULL", ())])
    database.write_now([("DELETE FROM pets", ())])  # Not the family's doing.
    assert [files_with(each, copy.file.parent) for each in ("Biscuit", "whiskers", "Rex")] == [[], [], [copy.file.name]]


def test_the_copy_from_before_an_upgrade_is_changed_only_if_it_holds_the_thing(tmp_path):
    family = Family(shutil.copytree(STORED / "1", tmp_path / "data", ignore=shutil.ignore_patterns("*.zip", "*.json")))
    with family.home as home:
        [copy] = home.backups.kept()
        as_it_was = copy.file.read_bytes()
        family.act("new-game")
        home.editor.delete_game(tap_a_game(family, Di=2))
        assert copy.file.read_bytes() == as_it_was
        game = home.games.latest()["games"][-1]["id"]
        home.editor.delete_game(game)
    with decks_in(family.folder) as decks:  # As the command does it.
        deck = decks.all()[0]
        [[picture]] = decks._database.select("SELECT jpeg FROM deck_examples WHERE deck = ? LIMIT 1", deck.id)
        assert copy.file.name in files_with(picture[-200:], family.folder)
        decks.delete(deck.id)
    assert files_with(game, family.folder) == files_with(picture[-200:], family.folder) == []
    assert copy.file.exists()


def test_a_deletion_that_cannot_reach_a_copy_is_refused_and_a_damaged_copy_goes(family_on_disk):
    family, home = family_on_disk, family_on_disk.home
    tap_a_game(family, Wilhelmina=2)
    copy = keep_a_copy(home)
    with full_disk(), pytest.raises(JournalError, match="cannot be erased from the backup"):
        home.editor.delete_player("Wilhelmina")
    assert (names_in(home), len(home.backups.kept())) == (["Wilhelmina"], 1)
    copy.file.write_bytes(b"spoilt" + copy.file.read_bytes())
    shutil.copy(copy.file, family.folder / "copy-left-by-a-crash.part")
    home.editor.delete_player("Wilhelmina")
    assert files_with("Wilhelmina", family.folder) == []


def test_a_recording_stays_for_as_long_as_a_copy_has_its_game(family_on_disk):
    family, home = family_on_disk, family_on_disk.home
    empty = saved_by(home)
    recording = family.folder / "recordings" / f"game-{tap_a_game(family, Ann=2)}"
    recording.mkdir(parents=True, exist_ok=True)
    keep_a_copy(home)
    restore(home, empty)
    with pytest.raises(Missing):
        home.editor.delete_player("Ann")
    for copy in home.backups.kept():
        assert recording.exists()
        home.backups.delete(copy.id)
    assert not recording.exists()
