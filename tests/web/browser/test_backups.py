"""Each job of the page of backups, on a narrow screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.companion.afternoon import tap_a_game
from tests.companion.backups.keeping import STORED, keep_a_copy, names_in
from tests.companion.script import Family
from tests.web.browser.files import choose_files
from tests.web.browser.test_accessibility import faults_of
from tests.web.browser.visits import follow, sheet, tap

NARROW = {"width": 390, "height": 844}


@pytest.fixture
def family(tmp_path):
    family = Family(tmp_path)
    with family.home:
        tap_a_game(family, **{"<b>Di": 2, "Ed": 1})
        family.act("new-game")
        yield family


def expect_row(page, label, *figures):
    expect(sheet(page).locator("tr", has=page.get_by_text(label, exact=True)).locator("td")).to_have_text(list(figures))


def agree(page):
    tap(sheet(page), "Yes, restore it")
    expect(sheet(page)).to_be_hidden()


def test_a_parent_saves_restores_undoes_and_deletes(browser, url, family):
    family.home.rulebook.save("Sunday", {"jokers": True})
    page = browser.visit(f"{url}/#/games", size=NARROW)
    follow(page, "Backups")
    with page.expect_download() as saving:
        follow(page, "Save a backup")
    backup = saving.value.path().read_bytes()
    family.home.rulebook.delete("Sunday")
    tap_a_game(family, Flo=2)
    family.act("new-game")
    keep_a_copy(family.home)
    setting_up = browser.visit(url)
    expect(setting_up.locator("#setup").get_by_text("Flo").first).to_be_visible()

    choose_files(page, "Restore from a file", {"ours.zip": backup[:-100]})
    expect(sheet(page)).to_contain_text("ours.zip is cut short or damaged")
    tap(sheet(page), "Close")
    choose_files(page, "Restore from a file", {"ours.zip": backup})
    expect_row(page, "Games", "1", "2")
    expect(sheet(page)).to_contain_text("Players in the backup: <b>Di, Ed.")
    expect(sheet(page)).to_contain_text("1 game that is here now is not in the backup.")
    assert not list(faults_of(page))
    page.set_viewport_size(NARROW)
    agree(page)
    assert names_in(family.home) == ["<b>Di", "Ed"]
    expect(setting_up.locator("#setup")).to_contain_text("Sunday")
    expect(setting_up.locator("#setup")).not_to_contain_text("Flo")

    kept = page.locator(".kept-backups li")
    tap(kept.filter(has_text="Before a restore"), "Restore")
    expect_row(page, "Games", "2", "1")
    agree(page)
    assert names_in(family.home) == ["<b>Di", "Ed", "Flo"]
    tap(kept.filter(has_text="Automatic"), "Delete")
    tap(sheet(page), "Delete")
    expect(kept).to_have_text([re.compile("Before a restore")] * 2)
    assert not list(faults_of(page))

    page.set_viewport_size(NARROW)
    choose_files(page, "Restore from a file", {"of 0.1.0.zip": (STORED / "1" / "backup.zip").read_bytes()})
    agree(page)
    follow(page, "Players")
    expect(page.locator("#scorebook tbody")).to_contain_text("Ann")
