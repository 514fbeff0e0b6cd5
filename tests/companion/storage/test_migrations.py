"""The way to a later schema, tried with one that is made up here."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from companion.household import Household
from companion.storage import migrations
from companion.storage.backup import back_up, restore
from companion.storage.database import FILE_NAME
from referee.errors import JournalError
from tests.companion.afternoon import tap_a_game
from tests.companion.script import Family

NOW, NEXT = migrations.VERSION, migrations.VERSION + 1
ADDS_A_NOTE = """
    -- A comment; with a semicolon.
    ALTER TABLE games ADD COLUMN note TEXT DEFAULT '';
    UPDATE games SET note = note || 'once;'
"""


@pytest.fixture
def folder(tmp_path):
    family = Family(tmp_path / "data")
    tap_a_game(family, Ann=2, Ben=1)
    family.home.close()
    return family.folder


@pytest.fixture
def release(tmp_path, monkeypatch):
    def with_script(script):
        schema = shutil.copytree(migrations.SCHEMA, tmp_path / "schema")
        (schema / str(NEXT)).mkdir()
        (schema / str(NEXT) / "change.sql").write_text(script, encoding="utf-8")
        monkeypatch.setattr(migrations, "SCHEMA", schema)
        monkeypatch.setattr(migrations, "VERSION", NEXT)

    return with_script


def version_and(column, file):
    with closing(sqlite3.connect(file)) as database:
        return migrations.version_of(database), *database.execute(f"SELECT {column} FROM games").fetchone()


def test_each_version_has_its_scripts():
    assert {folder.name for folder in migrations.SCHEMA.iterdir()} == {str(number) for number in range(1, NEXT)}


def test_an_old_database_is_upgraded_once_and_a_copy_is_kept(folder, release):
    release(ADDS_A_NOTE)
    for _ in range(2):
        with Household(folder) as home:
            assert [player["name"] for player in home.players.every()] == ["Ann", "Ben"]
    assert version_and("note", folder / FILE_NAME) == (NEXT, "once;")
    assert version_and("count(*)", folder / f"before-version-{NEXT}.sqlite3") == (NOW, 1)


def test_an_old_backup_is_upgraded_once_it_is_restored(folder, release, tmp_path):
    back_up(folder, tmp_path / "backup.zip")
    release(ADDS_A_NOTE)
    restore(tmp_path / "backup.zip", tmp_path / "elsewhere")
    Household(tmp_path / "elsewhere").close()
    assert version_and("note", tmp_path / "elsewhere" / FILE_NAME) == (NEXT, "once;")


@pytest.mark.parametrize("slip", ["UPDATE nowhere SET note = 1", "DELETE FROM games"], ids=["fails", "leaves orphans"])
def test_an_upgrade_that_goes_wrong_half_way_changes_nothing(folder, release, slip):
    before = (folder / FILE_NAME).read_bytes()
    release(f"{ADDS_A_NOTE};\n{slip};")
    with pytest.raises(JournalError, match="could not be brought up to date"):
        Household(folder)
    assert (folder / FILE_NAME).read_bytes() == before
