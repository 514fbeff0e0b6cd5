"""Restoring while the tables are open."""

import io
import sqlite3
from contextlib import closing
from datetime import date
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from companion.backups import service
from companion.household import Household
from companion.storage.database import FILE_NAME
from referee.errors import Refused, Stale
from tests.companion.afternoon import Cup, tap_a_game
from tests.companion.backups.keeping import STORED, names_in, restore, restore_kept, rows_in, saved_by
from tests.companion.circumstances import full_disk
from tests.companion.script import ANN_AND_BEN, Family
from tests.stored.contents import contents_of


@pytest.fixture
def backup(family_on_disk):
    """Ann and Ben are in it. Cy has played since."""
    tap_a_game(family_on_disk, Ann=2, Ben=1)
    saved = saved_by(family_on_disk.home)
    tap_a_game(family_on_disk, Cy=2)
    return saved


def test_a_backup_is_set_beside_what_is_here_and_nothing_changes(family_on_disk, backup):
    home = family_on_disk.home
    Cup(family_on_disk, "knockout", ["Ann", "Ben"])
    found = home.backups.compare(io.BytesIO(backup), "ours.zip")
    assert (len(found.backup.games), found.backup.players, found.backup.tournaments) == (1, ["Ann", "Ben"], 0)
    assert (len(found.now.games), found.now.tournaments, found.games_lost) == (2, 1, 1)
    assert (found.backup.last_day, names_in(home), home.backups.kept()) == (date.today(), ["Ann", "Ben", "Cy"], [])


def test_the_table_follows_a_restore_plays_on_and_the_restore_can_be_undone(family_on_disk, backup):
    family, home = family_on_disk, family_on_disk.home
    restore(home, backup)
    assert (names_in(home), family.scores) == (["Ann", "Ben"], [2, 1])
    assert [seat["name"] for seat in family.view["roster"]] == ["Ann", "Ben"]
    tap_a_game(family, Di=2)
    assert names_in(home) == ["Ann", "Ben", "Di"]
    restore_kept(home, home.backups.kept()[0])
    assert (names_in(home), len(home.backups.kept())) == (["Ann", "Ben", "Cy"], 2)


@pytest.mark.parametrize("version", sorted(folder.name for folder in STORED.glob("[0-9]*")))
def test_a_releases_backup_gives_just_what_a_start_with_its_database_does(family_on_disk, backup, tmp_path, version):
    restore(family_on_disk.home, (STORED / version / "backup.zip").read_bytes())
    with ZipFile(STORED / version / "backup.zip") as archive:
        archive.extractall(tmp_path / "started")
    with Household(tmp_path / "started") as started:
        restored, expected = contents_of(family_on_disk.home), contents_of(started)
    for table in *restored["tables"].values(), *expected["tables"].values():
        (table["game"] or {}).pop("clock", None)  # It has run since the game was taken up.
    assert restored == expected


def test_an_open_table_stays_open_and_a_game_in_the_backup_is_played_on(family_on_disk, tmp_path):
    other = Family(tmp_path / "other")
    with other.home:
        other.act("start", players=ANN_AND_BEN, cards=4, by_taps=True)
        other.tap(True)
        half_played = saved_by(other.home)
    family_on_disk.home.open_table()
    restore(family_on_disk.home, half_played)
    family_on_disk.tap(True)
    family_on_disk.reopen()
    assert (family_on_disk.scores, list(family_on_disk.home.tables)) == ([2, 0], ["1", "2"])


def test_nothing_is_restored_under_a_game_or_another_pairwatch(family_on_disk, backup):
    home = family_on_disk.home
    with Household(family_on_disk.folder), pytest.raises(Stale, match="Another pairwatch"):
        restore(home, backup)
    family_on_disk.act("start", players=ANN_AND_BEN, by_taps=True)
    with pytest.raises(Stale, match="being played at table 1"):
        restore(home, backup)
    assert (names_in(home), home.backups.kept()) == (["Ann", "Ben", "Cy"], [])


def test_a_full_disk_is_not_blamed_on_the_backup(family_on_disk, backup):
    with full_disk(), pytest.raises(Refused, match="cannot be written"):
        restore(family_on_disk.home, backup)
    assert names_in(family_on_disk.home) == ["Ann", "Ben", "Cy"]


def test_a_history_that_has_lost_a_table_is_replaced(family_on_disk, backup):
    with closing(sqlite3.connect(family_on_disk.folder / FILE_NAME)) as database:
        database.execute("DROP TABLE results")
    assert family_on_disk.home.backups.compare(io.BytesIO(backup), "ours.zip").now is None
    restore(family_on_disk.home, backup)
    assert (names_in(family_on_disk.home), family_on_disk.view["saving"]) == (["Ann", "Ben"], None)


def zipped(files, method=ZIP_DEFLATED):
    file = io.BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def unzipped(backup):
    return ZipFile(io.BytesIO(backup)).read(FILE_NAME)


def after(statement, database):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(database)
        connection.execute(statement)
        return connection.serialize()


def test_a_backup_that_was_unzipped_or_zipped_again_is_as_good(family_on_disk, backup):
    bare = unzipped(backup)
    by_a_mac = zipped({f"ours/{FILE_NAME}": bare, f"__MACOSX/ours/._{FILE_NAME}": b"\0\5", "ours/.DS_Store": b""})
    for each in bare, by_a_mac, zipped({f"ours\\{FILE_NAME}": bare}):
        assert family_on_disk.home.backups.compare(io.BytesIO(each), "ours").backup.players == ["Ann", "Ben"]


def test_a_file_that_will_not_do_is_refused_with_the_cause_and_nothing_changes(family_on_disk, backup, monkeypatch):
    monkeypatch.setattr(service, "LARGEST_BACKUP_BYTES", 2_000_000)
    folder, bare = family_on_disk.folder, unzipped(backup)
    causes = {
        "cut short": [b"", backup[:-1], backup[:500], bare[:-1], bare[:20_000], after("DROP TABLE house_rules", bare)],
        "not a pairwatch backup": [b"milk", zipped({"game.json": "{}"}), after("PRAGMA application_id = 1", bare)],
        "newer pairwatch": [zipped({FILE_NAME: after("PRAGMA user_version = 99", bare)})],
        "too large": [zipped({FILE_NAME: bare + bytes(2_000_000)}), bare + bytes(2_000_000)],
        "more than one": [zipped({FILE_NAME: bare, f"old/{FILE_NAME}": bare})],
        "unusual way": [zipped({FILE_NAME: bare}, ZIP_BZIP2)],
    }
    before = rows_in(folder / FILE_NAME), set(folder.iterdir())
    for cause, files in causes.items():
        for file in files:
            with pytest.raises(Refused, match=rf"^ours\.zip .*{cause}"):
                restore(family_on_disk.home, file)
    assert (rows_in(folder / FILE_NAME), set(folder.iterdir())) == before
