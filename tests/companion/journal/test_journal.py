import json
import random
import sqlite3
from contextlib import closing, suppress

import pytest

from companion.household import Household
from companion.storage.database import FILE_NAME
from referee.errors import JournalError, Missing
from tests.companion.afternoon import Cup, tap_a_game
from tests.companion.journal.endless import PROCESSES, tap_for_ever
from tests.companion.script import ANN_AND_BEN, Family
from tests.referee.stories import miss, pair, up


def query(folder, sql):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        return connection.execute(sql).fetchall()


def test_a_game_goes_on_after_a_restart_with_its_map_and_its_evidence(family_on_disk):
    family = family_on_disk
    family.deal()
    family.show(miss(A1="7D", B1="9S"), pair(A1="7D", C1="7H"))
    before = family.game
    family.reopen()
    assert [family.game[part] for part in ("turns", "map", "moment")] == [
        before[part] for part in ("turns", "map", "moment")
    ]
    assert family.table.evidence(before["turns"][1]["cards"][0]["flip"])
    family.show()
    assert family.script.made == [["A1", "C1"]]


def test_a_call_is_committed_before_it_is_announced(family_on_disk):
    family, stored = family_on_disk, []
    family.deal()
    family.table.subscribe(lambda: stored.append(query(family.folder, "SELECT announced FROM entries")[-1][0]))
    family.show(up(A1="7D", B1="7H"))
    assert stored == [family.said]


def test_a_tap_that_is_sent_again_after_a_restart_counts_once(family_on_disk):
    family = family_on_disk
    family.act("start", players=ANN_AND_BEN)
    request = family.request("tap", pair=True)
    family.table.act(request)
    family.reopen()
    family.table.act(request)
    assert family.scores == [1, 0]


def test_no_announced_call_is_lost_when_the_process_is_killed_at_twenty_moments(tmp_path):
    chance = random.Random(20)
    for _ in range(20):
        listening, telling = PROCESSES.Pipe(duplex=False)
        process = PROCESSES.Process(target=tap_for_ever, args=(tmp_path, telling), daemon=True)
        with telling:
            process.start()
        with listening, suppress(EOFError):
            announced = [listening.recv() for _ in range(chance.randint(1, 6))][-1]
            sum(range(chance.randrange(300_000)))  # To land anywhere in the next write.
            process.kill()
            while True:
                announced = listening.recv()
        process.join()
        with Household(tmp_path) as home:
            game = home.table.view()["game"]
        assert len(game["turns"]) in (announced, announced + 1)
    assert [turn["number"] for turn in game["turns"] if turn["pair"]] == [4, 31]
    assert query(tmp_path, "PRAGMA integrity_check") == [("ok",)]


def test_an_unwritable_folder_is_said_plainly_and_the_game_is_saved_once_it_is_mended(tmp_path):
    (tmp_path / "data").write_text("a file in the folder's way")
    family = Family(tmp_path / "data")
    family.act("start", players=ANN_AND_BEN)
    family.tap(True)
    assert "Nothing can be written in" in family.view["saving"]
    (tmp_path / "data").unlink()
    family.wait(3, filming=False)
    assert family.view["saving"] is None
    family.reopen()
    assert family.scores == [1, 0]
    family.home.close()


def test_a_full_disk_is_said_plainly_and_play_goes_on(tmp_path, monkeypatch):
    connect, full = sqlite3.connect, True
    Household(tmp_path).close()

    def connect_with_no_room(*arguments, **options):
        connection = connect(*arguments, **options)
        if full:
            connection.execute("PRAGMA max_page_count = 1")  # SQLite raises this to the size that the file has.
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_with_no_room)
    family = Family(tmp_path)
    family.act("start", players=ANN_AND_BEN)
    family.tap(*[False] * 60, True)
    assert (family.view["saving"].split(".")[0], family.scores) == ("The disk is full", [1, 0])
    full = False
    family.wait(3, filming=False)
    family.reopen()
    assert (family.view["saving"], len(family.game["turns"])) == (None, 61)
    family.home.close()


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda folder: (Household(folder).close(), query(folder, "PRAGMA user_version = 99")), "newer pairwatch"),
        (lambda folder: query(folder, "CREATE TABLE recipes (name)"), "not a pairwatch database"),
        (lambda folder: query(folder, "PRAGMA user_version = 1"), "not a pairwatch database"),
        (lambda folder: (folder / FILE_NAME).write_bytes(b"holiday plans " * 99), "not a pairwatch database"),
    ],
    ids=["newer", "somebody else's", "somebody else's version 1", "garbage"],
)
def test_a_database_that_is_not_ours_to_write_is_refused_untouched(tmp_path, spoil, complaint):
    spoil(tmp_path)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(JournalError, match=complaint):
        Household(tmp_path)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_finished_game_is_never_ruled_on_again(family_on_disk):
    family = family_on_disk
    family.act("start", players=ANN_AND_BEN, cards=4)
    family.tap(True, True)
    query(family.folder, """UPDATE entries SET details = '{"matched": false}' WHERE id = 1""")
    family.reopen()
    [(record,)] = query(family.folder, "SELECT record FROM games")
    assert (family.game["result"]["winners"], family.scores, json.loads(record)["winners"]) == (
        ["Ann"],
        [2, 0],
        ["Ann"],
    )


def test_a_game_whose_log_is_damaged_is_set_aside_and_does_not_stop_the_next(family_on_disk):
    family = family_on_disk
    family.act("start", players=ANN_AND_BEN)
    family.tap(True)
    query(family.folder, "UPDATE entries SET details = '{'")
    family.reopen()
    family.act("start", players=ANN_AND_BEN)
    assert query(family.folder, "SELECT count(*) FROM games") == [(2,)]


def test_damaged_players_rules_and_tournaments_stop_neither_the_start_nor_the_play(family_on_disk):
    family = family_on_disk
    game_id = tap_a_game(family, Ann=2, Ben=1)
    family.home.rulebook.save("Ours", {"cards": 8})
    cup = Cup(family, "knockout", ["Ann", "Ben"], rules={"cards": 4})
    cup.act("play", table="1", by_taps=True)
    query(family.folder, "UPDATE players SET seat = '[]' WHERE key = 'ann'")
    query(family.folder, "UPDATE games SET setup = '{}' WHERE tournament IS NULL")
    query(family.folder, "UPDATE house_rules SET rules = '{'")
    query(family.folder, "UPDATE tournaments SET state = 'null'")
    family.reopen()
    family.tap(True, True)
    assert (family.view["phase"], [seat["name"] for seat in family.view["roster"]]) == ("finished", ["Ben"])
    assert family.home.rulebook.every() == {}
    for look in (lambda: cup.view, lambda: family.home.games.one(game_id), lambda: family.home.rulebook.named("Ours")):
        with pytest.raises(JournalError, match="damaged"):
            look()
    family.home.editor.delete_tournament(cup.id)
    assert family.home.tournaments.store.headlines() == []


def test_a_time_that_is_no_date_is_called_damage(family_on_disk):
    family = family_on_disk
    tap_a_game(family, Ann=2, Ben=1)
    query(family.folder, "UPDATE games SET started_at = 1e300")
    query(family.folder, "UPDATE results SET played_at = 1e300")
    for look in family.home.games.latest, family.home.players.every:
        with pytest.raises(JournalError, match="damaged"):
            look()


def test_the_ids_of_only_the_latest_requests_are_kept(family_on_disk, monkeypatch):
    monkeypatch.setattr("companion.storage.request_log.REQUESTS_STORED", 3)
    tap_a_game(family_on_disk, Ann=2, Ben=1)
    assert query(family_on_disk.folder, "SELECT count(*) FROM requests") == [(3,)]


def test_what_sqlite_cannot_hold_is_simply_not_found(family):
    game_id = tap_a_game(family, Ann=2, Ben=1)
    with pytest.raises(Missing):
        family.home.games.evidence(game_id, 2**70)
    with pytest.raises(Missing):
        family.home.rulebook.named("R\udce8gles")  # As a terminal in another encoding passes it on.


def test_a_second_pairwatch_on_the_same_folder_has_a_table_of_its_own(family_on_disk):
    family_on_disk.act("start", players=ANN_AND_BEN)
    with Household(family_on_disk.folder) as other:
        assert (other.table.id, other.table.view()["phase"]) == ("2", "setup")
