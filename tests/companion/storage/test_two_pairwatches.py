"""Two servers on one data folder."""

import multiprocessing
from contextlib import suppress

import pytest

from companion.household import Household
from companion.storage.database import FILE_NAME
from referee.errors import Stale
from tests.companion.afternoon import Cup, tap_a_game
from tests.companion.circumstances import full_disk
from tests.companion.script import Family

RESULTS_EACH = 25


@pytest.fixture
def other(family_on_disk):
    family = Family(family_on_disk.folder)
    yield family
    family.home.close()


def type_results(folder, cup, fixtures, both_ready):
    with Household(folder) as home:
        both_ready.wait()
        for fixture in fixtures:
            request = {"action": "result", "request_id": str(fixture["id"]), "fixture": fixture["id"]}
            request["pairs"] = dict(zip(fixture["sides"], (3, 1), strict=True))
            while True:
                with suppress(Stale):
                    home.tournaments.act(cup, request | {"edition": home.tournaments.store.get(cup).edition})
                    break


def test_every_result_that_either_acknowledges_is_kept(family_on_disk):
    cup = Cup(family_on_disk, "round-robin", list("ABCDEFGHIJK"))
    fixtures = [fixture for each in cup.view["rounds"] for fixture in each["fixtures"]][: 2 * RESULTS_EACH]
    spawning = multiprocessing.get_context("spawn")
    both_ready = spawning.Barrier(2)
    processes = [
        spawning.Process(target=type_results, args=(family_on_disk.folder, cup.id, fixtures[half::2], both_ready))
        for half in range(2)
    ]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0, 0]
    assert sum(cup.points.values()) == len(list(family_on_disk.home.games.every())) == 2 * RESULTS_EACH


def test_a_result_that_had_to_wait_for_the_disk_overwrites_nothing(family_on_disk, other):
    family = family_on_disk
    cup = Cup(family, "round-robin", ["Ann", "Ben", "Cy", "Di"], rules={"cards": 4})
    cup.act("play", table="1", by_taps=True)
    with family.table.changing():  # So that it does not try again just yet.
        with full_disk():
            family.tap(True, True)
        request = {"action": "result", "request_id": "a", "fixture": 2, "pairs": {"Ben": 2, "Cy": 0}}
        other.home.tournaments.act(cup.id, request | {"edition": other.home.tournaments.view(cup.id)["edition"]})
    family.reopen()
    assert cup.points == {"Ann": 1, "Ben": 1, "Cy": 0, "Di": 0}


@pytest.mark.parametrize("action", ["new-game", "rematch"])
def test_a_player_who_is_deleted_on_one_does_not_come_back_from_the_other(family_on_disk, other, action):
    tap_a_game(other, Quentin=2, Ben=1)
    late_tap = other.request(action)
    family_on_disk.home.editor.delete_player("Quentin")
    with pytest.raises(Stale):
        other.table.act(late_tap)
    assert ([seat["name"] for seat in other.view["roster"]], other.game) == (["Ben"], None)
    other.reopen()
    assert b"quentin" not in (other.folder / FILE_NAME).read_bytes().lower()


def test_each_hears_of_what_the_other_has_changed(family_on_disk, other):
    before = other.home.changes.count
    tap_a_game(family_on_disk, Ann=2, Ben=1)
    other.wait(1, filming=False)
    assert [seat["name"] for seat in other.view["roster"]] == ["Ann", "Ben"]
    assert other.home.changes.count > before


def test_a_result_that_is_corrected_on_one_is_corrected_at_the_table_of_the_other(family_on_disk, other):
    game_id = tap_a_game(other, Ann=2, Ben=1)
    for pairs in {"Ann": 0, "Ben": 3}, {"Ann": 1, "Ben": 2}:
        family_on_disk.home.editor.correct_game(game_id, {"request_id": str(pairs), "pairs": pairs})
        other.wait(1, filming=False)
        assert other.scores == list(pairs.values())
