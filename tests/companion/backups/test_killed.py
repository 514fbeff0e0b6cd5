"""A kill at any moment of a restore leaves the old history or the new, whole."""

import shutil
from itertools import count
from random import Random

import pytest

from companion.household import Household
from companion.storage.database import FILE_NAME
from tests.companion.afternoon import tap_a_game
from tests.companion.backups.keeping import rows_in, saved_by
from tests.companion.journal.endless import PROCESSES
from tests.companion.script import Family

pytest.importorskip("resource")
from tests.companion.backups.killing import restore_until_killed


@pytest.fixture(scope="module")
def histories(tmp_path_factory):
    """The new one is the larger, so that the file has to grow while it is being overwritten."""
    root = tmp_path_factory.mktemp("histories")
    for name, player, picture_bytes in ("old", "Ann", 0), ("new", "Ben", 300_000):
        family = Family(root / name)
        with family.home as home:
            game = tap_a_game(family, **{player: 2})
            home.database.write_now(
                [("INSERT INTO evidence VALUES (?, 1, ?)", (game, Random(0).randbytes(picture_bytes)))]
            )
            (root / f"{name}.zip").write_bytes(saved_by(home))
    return root, {name: rows_in(root / name / FILE_NAME) for name in ("old", "new")}


def what_is_left(histories, folder, how, **moment):
    """Whether the restore was killed, whether SQLite was in mid-write, and which history the next start finds."""
    root, rows = histories
    shutil.copytree(root / "old", folder)
    process = PROCESSES.Process(target=restore_until_killed, args=(how, root / "new.zip", folder), kwargs=moment)
    process.start()
    process.join()
    assert process.exitcode <= 0
    was_writing = (folder / f"{FILE_NAME}-journal").exists()
    with Household(folder) as home:
        found = rows_in(folder / FILE_NAME)
        [which] = [name for name in rows if rows[name] == found]
        kept = [rows_in(copy.file) for copy in home.backups.kept()]
        assert kept == [rows["old"]] or (which == "old" and not kept)
        saved_by(home)
    assert not list(folder.glob("*.part*"))
    return process.exitcode < 0, was_writing, which


@pytest.mark.parametrize("how", ["page", "command"])
def test_killed_after_each_step_in_turn(histories, tmp_path, how):
    left = []
    for call in count(1):
        was_killed, _, which = what_is_left(histories, tmp_path / str(call), how, at_call=call)
        if not was_killed:
            break
        left.append(which)
    assert (left[0], left[-1], left) == ("old", "new", sorted(left, reverse=True))


def test_killed_while_the_database_is_being_overwritten(histories, tmp_path):
    size = (histories[0] / "new" / FILE_NAME).stat().st_size
    for at_byte in range(2000, size, size // 8):
        assert what_is_left(histories, tmp_path / str(at_byte), "page", at_byte=at_byte) == (True, True, "old")
