"""`export`, `backup` and `restore`."""

import csv
import io
import json
import sqlite3
from contextlib import closing
from datetime import datetime

import openpyxl
import pytest

from companion.storage.database import FILE_NAME
from pairwatch.cli import run
from tests.companion.afternoon import Cup, film_a_game, tap_a_game
from tests.companion.script import Family


@pytest.fixture
def folder(tmp_path):
    family = Family(tmp_path / "our games é")
    with family.home:
        film_a_game(family, "Zoë", "=1+1")
        Cup(family, "knockout", ["Zoë", "Ben"], name="Winter cup").type_in(Zoë=1, Ben=3)
        family.deal()
    return family.folder


@pytest.fixture
def export(capsysbinary):
    def exported(folder, *words):
        capsysbinary.readouterr()
        assert run(["export", *words, "--data-dir", str(folder)]) == 0
        return capsysbinary.readouterr().out

    return exported


def rows_of(data, *columns):
    return [[row[column] for column in columns] for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))]


def test_games_are_csv_that_a_spreadsheet_reads_as_text(folder, export):
    data = export(folder, "games")
    assert data.startswith(b"\xef\xbb\xbfgame,")
    assert rows_of(data, "tournament", "player", "score", "won") == [
        ["", "Zoë", "4", "1"],
        ["", "'=1+1", "0", "0"],
        ["Winter cup", "Zoë", "1", "0"],
        ["Winter cup", "Ben", "3", "1"],
    ]


def test_a_workbook_has_the_rows_of_the_csv_with_real_dates_and_the_names_as_they_are(folder, export, tmp_path):
    export(folder, "games", "-o", str(tmp_path / "games.XLSX"))
    with (tmp_path / "games.XLSX").open("rb") as file:
        columns, *rows = openpyxl.load_workbook(file, data_only=True)["games"].values
    seats = [dict(zip(columns, row, strict=True)) for row in rows]
    assert [(seat["player"], seat["score"]) for seat in seats] == [("Zoë", 4), ("=1+1", 0), ("Zoë", 1), ("Ben", 3)]
    played = [datetime.fromisoformat(text) for [text] in rows_of(export(folder, "games"), "played")]
    assert [seat["played"] for seat in seats] == played


def test_no_part_of_a_name_is_a_formula_where_the_separator_is_a_semicolon(export, tmp_path):
    family = Family(tmp_path)
    with family.home:
        tap_a_game(family, **{"a;=1+1": 2})
    lines = export(tmp_path, "games").decode("utf-8-sig").splitlines()
    [_headings, [_, after_the_semicolon]] = csv.reader(lines, delimiter=";")
    assert after_the_semicolon.startswith("'=1+1")


def test_json_has_the_names_as_they_are_and_every_turn(folder, export):
    filmed, _typed = json.loads(export(folder, "games", "--json"))
    assert (filmed["record"]["players"], len(filmed["record"]["turns"])) == (["Zoë", "=1+1"], 6)


def test_standings_are_of_all_time_or_of_one_tournament(folder, export):
    assert rows_of(export(folder, "standings"), "name", "points_per_game") == [
        ["Ben", "1"],
        ["Zoë", "0.5"],
        ["'=1+1", "0"],
    ]
    assert rows_of(export(folder, "standings", "--tournament", "winter CUP"), "name") == [["Ben"], ["Zoë"]]


def test_a_file_has_the_format_of_its_name_and_is_written_over_only_when_asked(folder, export, tmp_path):
    file = tmp_path / "games.json"
    file.write_bytes(b"mine")
    assert (run(["export", "games", "-o", str(file), "--data-dir", str(folder)]), file.read_bytes()) == (1, b"mine")
    export(folder, "games", "-o", str(file), "--replace")
    assert file.read_bytes() == export(folder, "games", "--json")


def test_a_backup_brings_everything_back(folder, export, tmp_path):
    assert run(["backup", str(tmp_path / "saved"), "--data-dir", str(folder)]) == 0
    assert run(["restore", str(tmp_path / "saved"), "--data-dir", str(tmp_path / "new")]) == 0
    with (
        closing(sqlite3.connect(folder / FILE_NAME)) as old,
        closing(sqlite3.connect(tmp_path / "new" / FILE_NAME)) as new,
    ):
        assert list(new.iterdump()) == list(old.iterdump())


def test_saved_rules_alone_are_worth_asking_about(folder, tmp_path):
    other = Family(tmp_path / "other")
    with other.home:
        other.home.rulebook.save("Ours", {"jokers": True})
    run(["backup", str(tmp_path / "saved"), "--data-dir", str(folder)])
    assert run(["restore", str(tmp_path / "saved"), "--data-dir", str(other.folder)]) == 1


def test_a_history_is_replaced_only_when_asked_and_is_then_kept(folder, export, tmp_path):
    other = Family(tmp_path / "other")
    restore = ["restore", str(tmp_path / "saved"), "--data-dir", str(other.folder)]
    run(["backup", str(tmp_path / "saved"), "--data-dir", str(folder)])
    with other.home:
        tap_a_game(other, Di=2)
        assert run([*restore, "--replace"]) == 1
    before = (other.folder / FILE_NAME).read_bytes()
    assert (run(restore), (other.folder / FILE_NAME).read_bytes()) == (1, before)
    assert run([*restore, "--replace"]) == 0
    assert export(other.folder, "games") == export(folder, "games")
    assert [file.read_bytes() for file in other.folder.glob("replaced-*")] == [before]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["export", "standings", "--tournament", "Summer"], "There are: Winter cup"),
        (["export", "games", "--output", "nowhere/games.csv"], "cannot be written"),
        (["export", "pictures"], "standings"),
        (["backup", "notes.txt"], "not an earlier backup"),
        (["backup", f"our games é/{FILE_NAME}"], "not an earlier backup"),
        (["restore", "missing", "--replace"], "no file called"),
        (["restore", "notes.txt", "--replace"], "not a pairwatch backup"),
        (["restore", "cut", "--replace"], "damaged"),
        (["restore", "newer", "--replace"], "newer pairwatch"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_line_and_no_file_changes(folder, tmp_path, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(tmp_path)
    whole = (folder / FILE_NAME).read_bytes()
    for name, data in {
        "notes.txt": b"milk, eggs",
        "cut": whole[:20_000],
        "newer": whole[:63] + b"\x09" + whole[64:],
    }.items():
        (tmp_path / name).write_bytes(data)
    assert run([*words, "--data-dir", str(folder)]) != 0
    [complaint] = capsys.readouterr().err.splitlines()
    assert cause in complaint
    assert (tmp_path / "notes.txt").read_bytes() == b"milk, eggs"
    assert (folder / FILE_NAME).read_bytes() == whole


def test_a_spreadsheet_is_previewed_and_imported_once_its_question_is_answered(export, tmp_path, capsysbinary):
    (tmp_path / "scores.csv").write_text("Date,Ann,Ben\n03/04/2021,5,3\n")
    command = ["import", str(tmp_path / "scores.csv"), "--data-dir", str(tmp_path / "data")]
    assert run(command) == 1
    assert b"Answer with --dates day-first or --dates month-first." in capsysbinary.readouterr().err
    assert run([*command, "--dates", "month-first", "--preview"]) == 0
    assert b"Games to add: 1." in capsysbinary.readouterr().out
    assert run([*command, "--dates", "day-first"]) == 0
    assert rows_of(export(tmp_path / "data", "games"), "played", "player") == [
        ["2021-04-03 00:00:00", "Ann"],
        ["2021-04-03 00:00:00", "Ben"],
    ]
