"""Damage to a backup, and to the files in the data folder."""

import json
import sqlite3
from contextlib import closing, suppress
from zipfile import ZipFile

import pytest

from companion.storage.backup import back_up, restore
from companion.storage.database import FILE_NAME, Database
from referee.errors import JournalError, Refused
from tests.fuzz.home import look_round, served
from tests.fuzz.spoiling import rounds, scaled, spoilt_bytes, spoilt_json
from tests.web.client import pair_with


def rows_in(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        return list(database.iterdump())


def test_a_damaged_backup_changes_nothing_or_restores_every_row(original, tmp_path, chance):
    file, folder = tmp_path / "backup.zip", tmp_path / "data"
    back_up(original, file)
    restore(file, folder)
    backup, rows, refusals = file.read_bytes(), rows_in(original), 0
    for _ in range(scaled(100)):
        file.write_bytes(spoilt_bytes(backup, chance))
        try:
            restore(file, folder, replace=True).unlink()
        except Refused:
            refusals += 1
        assert [each.name for each in folder.iterdir()] == [FILE_NAME]
        assert rows_in(folder) == rows
    assert refusals > scaled(50)


def test_a_backup_with_one_letter_of_a_name_changed_is_refused(original, tmp_path):
    """SQLite's own check finds nothing wrong with that."""
    with ZipFile(tmp_path / "backup.zip", "w") as archive:
        archive.write(original / FILE_NAME, FILE_NAME)
    restore(tmp_path / "backup.zip", tmp_path / "sound")
    (tmp_path / "backup.zip").write_bytes((tmp_path / "backup.zip").read_bytes().replace(b"Sunday", b"Sundae"))
    with pytest.raises(Refused, match="damaged"):
        restore(tmp_path / "backup.zip", tmp_path / "changed")


def test_a_backup_can_be_restored_over_a_database_that_has_lost_a_table(original, folder, tmp_path):
    back_up(original, tmp_path / "backup.zip")
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.execute("DROP TABLE games")
    assert restore(tmp_path / "backup.zip", folder, replace=True).is_file()
    assert rows_in(folder) == rows_in(original)


def spoil_a_cell(folder, chance):
    """As a failing disk might, or somebody with an SQLite editor."""
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as database:
        columns = "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'"
        cells = [
            (table, column, values)
            for table, column in database.execute(columns).fetchall()
            if (values := database.execute(f'SELECT "{column}" FROM {table} WHERE "{column}" NOT NULL').fetchall())
        ]
        holding_json = [cell for cell in cells if str(cell[2][0][0]).startswith("{")]
        table, column, values = chance.choice(chance.choice([cells, holding_json]))
        [old] = chance.choice(values)
        if isinstance(old, str) and old.startswith("{") and chance.random() < 0.5:
            new = json.dumps(spoilt_json(json.loads(old), chance))
        elif isinstance(old, str):
            new = spoilt_bytes(old.encode(), chance).decode(errors="replace")
        else:
            new = spoilt_bytes(old, chance) if isinstance(old, bytes) else chance.choice([-1, 0, 2**62, 1e300])
        database.execute(f'UPDATE OR IGNORE {table} SET "{column}" = ? WHERE "{column}" = ?', (new, old))
        print(f"{table}.{column} = {new!r:.2000}")


def spoil_the_file(folder, chance):
    (folder / FILE_NAME).write_bytes(spoilt_bytes((folder / FILE_NAME).read_bytes(), chance))


@rounds(4)
@pytest.mark.parametrize("spoil", [spoil_a_cell, spoil_the_file])
def test_a_damaged_database_is_refused_or_every_page_gives_an_answer(spoil, chance, folder):
    spoil(folder, chance)
    with suppress(JournalError), served(folder) as (_, host):
        assert [path for path, status in look_round(host).items() if status == 500] == []


DAMAGE = {
    "a seat lost": "DELETE FROM results WHERE seat = (SELECT max(seat) FROM results)",
    "winners that are no list": "UPDATE tournaments SET headline = json_set(headline, '$.winners', -1)",
    "an empty record": "UPDATE games SET record = '{}'",
    "half a letter": r"UPDATE games SET record = replace(record, 'same rank', '\udcff')",
}


@pytest.mark.parametrize("statement", DAMAGE.values(), ids=DAMAGE)
def test_every_page_answers_despite(statement, folder):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as database:
        assert database.execute(statement).rowcount
    with served(folder) as (_, host):
        assert [path for path, status in look_round(host).items() if status == 500] == []


def test_a_schema_that_is_no_longer_text_is_damage(folder):
    file = folder / FILE_NAME
    file.write_bytes(file.read_bytes().replace(b"CREATE TABLE sets", b"CREATE \xc7ABLE sets"))
    with pytest.raises(JournalError, match="damaged"):
        Database(folder)


def test_an_export_tells_of_a_game_that_the_index_has_lost(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        [[page]] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'sqlite_autoindex_games_1'")
        [[size]] = database.execute("PRAGMA page_size")
        game, *_ = (game.encode() for [game] in database.execute("SELECT id FROM games WHERE record NOT NULL"))
    data, index = bytearray((folder / FILE_NAME).read_bytes()), slice((page - 1) * size, page * size)
    data[index] = data[index].replace(game, game[:-1] + b"?")
    (folder / FILE_NAME).write_bytes(data)
    with served(folder) as (_, host):
        assert "damaged" in host.get("/api/export/games.json").json["error"]


@rounds(2)
def test_a_phone_can_be_paired_again_whatever_has_befallen_the_pairings_or_the_certificate(chance, tmp_path):
    devices, certificate = tmp_path / "devices.json", tmp_path / "certificate.pem"
    for _ in range(4):
        with served(tmp_path) as (_, host):
            assert pair_with(host, "camera", certificate).get("/").status == 200
        devices.write_text(json.dumps(spoilt_json(json.loads(devices.read_bytes()), chance)))
        file = chance.choice([devices, certificate, certificate, tmp_path / "table-1.lock"])
        file.write_bytes(spoilt_bytes(file.read_bytes(), chance))
