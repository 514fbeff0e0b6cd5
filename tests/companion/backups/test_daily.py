"""The backups that pairwatch makes by itself."""

import os
from datetime import date, datetime, timedelta

from companion.backups import service
from companion.storage.database import FILE_NAME
from tests.companion.afternoon import tap_a_game
from tests.companion.backups.keeping import keep_a_copy
from tests.companion.script import ANN_AND_BEN
from tests.web.client import eventually

TODAY, TOMORROW = date.today(), date.today() + timedelta(1)


def test_there_is_one_a_day_and_none_while_nothing_changes(family_on_disk):
    def count_on(day):
        family_on_disk.home.backups.make_if_due(day)
        return len(family_on_disk.home.backups.kept())

    assert count_on(TODAY) == 0
    tap_a_game(family_on_disk, Ann=2)
    assert count_on(TODAY) == 1
    family_on_disk.reopen()
    assert count_on(TOMORROW) == 1
    tap_a_game(family_on_disk, Ben=2)
    assert (count_on(TODAY), count_on(TOMORROW)) == (1, 2)


def test_a_game_is_not_held_up_unless_it_has_been_left(family_on_disk):
    backups = family_on_disk.home.backups
    family_on_disk.act("start", players=ANN_AND_BEN, by_taps=True)
    backups.make_if_due(TODAY)
    assert not backups.kept()
    os.utime(family_on_disk.folder / FILE_NAME, (0, 0))
    backups.make_if_due(TODAY)
    assert backups.kept()


def test_the_last_days_and_the_first_of_the_last_months_are_kept(family_on_disk):
    home = family_on_disk.home
    tap_a_game(family_on_disk, Ann=2)
    (family_on_disk.folder / "replaced-2020-01-01-1.sqlite3").touch()
    for day in (datetime(2020, 1, 1, 12) + timedelta(8 * number) for number in range(12)):
        home.backups.make_if_due(day.date())
        os.utime(family_on_disk.folder / f"automatic-{day.date()}.sqlite3", (day.timestamp(),) * 2)
    days = ["03-29", "03-21", "03-13", "03-05"]
    assert [copy.id for copy in home.backups.kept()] == [
        "replaced-2020-01-01-1",
        *(f"automatic-2020-{day}" for day in days),
        "automatic-2020-02-02",
    ]


def test_a_damaged_history_never_takes_the_place_of_a_good_backup(family_on_disk):
    tap_a_game(family_on_disk, Ann=2)
    good = keep_a_copy(family_on_disk.home)
    with (family_on_disk.folder / FILE_NAME).open("r+b") as file:
        file.seek(8192)
        file.write(b"\xff" * 8192)
    os.utime(file.name, (good.made_at + 1,) * 2)
    family_on_disk.home.backups.make_if_due(TOMORROW)
    assert family_on_disk.home.backups.kept() == [good]


def test_they_are_made_with_nobody_asking(family_on_disk, monkeypatch):
    monkeypatch.setattr(service, "FIRST_LOOK_S", 0)
    tap_a_game(family_on_disk, Ann=2)
    with family_on_disk.home.backups.made_daily():
        assert [copy.id for copy in eventually(family_on_disk.home.backups.kept)] == [f"automatic-{TODAY}"]
