"""What earlier releases stored is still there, whole. Each test works on a copy."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import fields
from pathlib import Path

import pytest

from companion.decks import Decks
from companion.household import Household
from companion.journal.journal import Journal
from companion.journal.report import unpack_report
from companion.record import game_record
from companion.storage.backup import restore
from companion.storage.database import FILE_NAME
from companion.storage.migrations import VERSION
from referee.errors import Missing
from referee.events import Storable
from referee.registry import KINDS as GAME_KINDS
from tests.companion.script import Family
from tests.referee.stories import pair, take
from tests.stored import put_right
from tests.stored.contents import contents_of, log_in
from tests.stored.make import make
from tournaments import Format
from vision.watcher import Regained
from web.network.pairing import Pairing

HERE = Path(__file__).parent
FOLDERS = sorted(HERE.glob("[0-9]*"))


@pytest.fixture(params=FOLDERS, ids=lambda folder: f"version {folder.name}")
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


@pytest.fixture
def first_family(tmp_path):
    family = Family(shutil.copytree(HERE / "1", tmp_path / "stored"))
    yield family
    family.home.close()


def read_json(file):
    return json.loads(file.read_text(encoding="utf-8"))


def as_far_as(expected, found):
    """What was found, less any fields that later releases have added."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: as_far_as(expected[key], found[key]) for key in expected if key in found}
    if isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        return list(map(as_far_as, expected, found))
    return found


def rulings_in(record):
    turns = [[turn[part] for part in ("player", "faces", "places", "flips", "match")] for turn in record["turns"]]
    return turns, [record[part] for part in ("scores", "winners", "ending", "fouls", "grid", "played_s")]


def column(folder, query):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        return {value for [value] in database.execute(query)}


def check_contents(folder, stored):
    expected = read_json(stored / "expected.json")
    if put_right.LEAGUE in expected["tournaments"]:
        put_right.version_1(expected)
    with Household(folder) as home:
        for part, found in contents_of(home).items():
            expected.setdefault(part, {})  # A release that had no such thing has stored none.
            assert found.keys() == expected[part].keys()
            assert as_far_as(expected[part], found) == expected[part]


def test_each_version_of_the_schema_has_its_folder():
    assert {folder.name for folder in FOLDERS} == {str(version) for version in range(1, VERSION + 1)}


def test_the_database_holds_all_that_it_did(stored):
    check_contents(stored, stored)


def test_the_backup_restores_all_that_it_held(stored, tmp_path):
    restore(stored / "backup.zip", tmp_path / "restored")
    check_contents(tmp_path / "restored", stored)


def test_once_opened_the_database_has_the_schema_of_a_new_one(stored, tmp_path):
    """It would not, if the scripts of a released version were edited."""
    schema = """
        SELECT json_array(tables.name, columns.name, columns.type, "notnull", dflt_value, pk)
        FROM sqlite_master AS tables LEFT JOIN pragma_table_info(tables.name) AS columns
    """
    for folder in stored, tmp_path / "new":
        Household(folder).close()
    assert column(stored, schema) == column(tmp_path / "new", schema)


def test_every_log_still_comes_to_the_rulings_that_were_made(stored):
    records = {
        game: record for game, record in read_json(stored / "expected.json")["records"].items() if record["turns"]
    }
    with closing(Journal(stored)) as journal:
        sessions = {game: journal.load(game) for game in records}
    assert [game for game, session in sessions.items() if session.is_by_earlier_rules] == []
    for session in sessions.values():
        session.record = None
    again = {game: rulings_in(json.loads(json.dumps(game_record(session)))) for game, session in sessions.items()}
    assert again == {game: rulings_in(record) for game, record in records.items()}


def test_the_report_of_each_finished_game_has_its_record_as_it_was_stored(stored):
    records = read_json(stored / "expected.json")["records"]
    for record in records.values():
        record |= record.pop("as_called", {})
    with Household(stored) as home:
        assert {game: log_in(home.games.report(game))["record"] for game in records} == records


def test_the_places_of_each_filmed_game_are_still_known(stored):
    plans = column(stored, "SELECT json_array(id, json(plan)) FROM games WHERE plan IS NOT NULL AND record IS NOT NULL")
    plans = dict(map(json.loads, plans))
    with Household(stored) as home:
        again = {game: log_in(home.games.report(game))["plan"] for game in plans}
    assert plans
    assert as_far_as(plans, again) == plans


def test_the_report_gives_the_game_record_and_its_pictures(stored):
    session, record = unpack_report(stored / "report.zip"), read_json(stored / "record.json")
    again = json.loads(json.dumps(game_record(session)))
    assert rulings_in(again) == rulings_in(record)
    assert again.keys() >= record.keys()
    assert again["turns"][0].keys() >= record["turns"][0].keys()
    assert all(session.evidence[flip].startswith(b"\xff\xd8") for flip in record["turns"][0]["flips"])


def test_devices_are_still_paired(stored):
    pairing, expected = Pairing(stored / "devices.json"), read_json(stored / "expected.json")["devices"]
    devices = {token: pairing.device_with_token(token) for token in expected}
    assert {token: [device.name, device.role] for token, device in devices.items()} == expected
    assert (pairing.trouble, pairing.whereabouts.port) == (None, 5253)


def test_the_first_release_left_these_players_and_winners(first_family):
    home = first_family.home
    games = {player["name"]: player["games"] for player in home.players.every()}
    assert games == {"Zoë": 10, "Ben": 9, "李娜": 7, "Бабушка": 6, "عمر": 6, "Ann": 1}
    assert {each["name"]: (each["format"], each["winners"]) for each in home.tournaments.store.headlines()} == {
        "Ligue d’été": ("round-robin", ["李娜"]),
        "Schweizer": ("swiss", []),
        "テーブル": ("tables", ["Ben & Omar"]),
        "Always": ("season", []),
        "Кубок": ("knockout", []),
    }


def test_examples_from_photos_are_still_told_from_those_learnt_in_play(first_family):
    decks = Decks(first_family.home.database)
    assert decks.cover("oma").startswith(b"\xff\xd8")
    assert decks.faces("play")
    with pytest.raises(Missing):
        decks.cover("play")


def test_what_was_learnt_in_play_is_used_only_when_it_is_chosen(first_family):
    decks = Decks(first_family.home.database)
    assert (set(decks.examples("play")), decks.examples(None)) == (decks.faces("play"), {})


def test_the_game_that_was_left_before_a_camera_is_played_to_its_end(first_family):
    family = first_family
    family.show(Regained({}))
    assert family.script.made == [["A1", "C1"]]
    family.answer("9♣")
    family.show(take("D1", "B1"), pair(A2="3S", B2="3C"), pair(C2="2D", D2="2H"))
    family.reopen()
    assert (family.game["result"]["winners"], family.scores) == (["عمر"], [0, 4])
    assert family.home.players.one("عمر")["games"] == 7


def test_the_final_that_was_paused_is_played_on_and_its_tournament_finished(first_family):
    family, organiser = first_family, first_family.home.tournaments
    family.table, cup = family.home.table_at("2"), organiser.store.id_of("Кубок")
    family.act("resume")
    family.tap(True, True, True)
    organiser.act(cup, {"action": "play", "request_id": "for third place", "table": "2", "by_taps": True})
    third = family.game["to_play"]
    family.tap(True, True, True, True)
    assert [row["name"] for row in organiser.view(cup)["standings"]["rows"]][:3] == ["Zoë", "Ben", third]
    assert organiser.view(cup)["winners"] == ["Zoë"]


def test_a_tournament_that_had_ended_level_is_not_asked_about_a_final(tmp_path):
    folder = shutil.copytree(HERE / "2", tmp_path / "stored")
    without_its_final = "json_set(json_remove(state, '$.fixtures[1]'), '$.winners', json('[\"Zoë\", \"Ben\"]'))"
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute(f"UPDATE tournaments SET state = {without_its_final} WHERE id = '3d695f350097'")
    with Household(folder) as home:
        view = home.tournaments.view("3d695f350097")
    assert (view["winners"], view["finalists"], view["final_offered"]) == (["Zoë", "Ben"], ["Zoë", "Ben"], False)


def test_every_field_of_a_stored_entry_still_has_its_name(stored):
    """One that was renamed would quietly get its default."""
    named = column(stored, "SELECT kind || '.' || key FROM entries, json_each(details)")
    known = {f"{kind}.{field.name}" for kind, entry in Storable.CLASSES.items() for field in fields(entry)}
    assert named
    assert named <= known


def test_the_next_folder_would_leave_nothing_out(tmp_path):
    folder = tmp_path / "next"
    make(folder, tmp_path / "home")
    tables = column(folder, "SELECT name FROM sqlite_master WHERE type = 'table'")
    assert [table for table in tables if not column(folder, f"SELECT 1 FROM {table}")] == []
    assert column(folder, "SELECT kind FROM entries") == Storable.CLASSES.keys()
    assert column(folder, "SELECT json_extract(setup, '$.kind') FROM games") == GAME_KINDS.keys()
    assert column(folder, "SELECT json_extract(state, '$.format') FROM tournaments") == set(Format)
