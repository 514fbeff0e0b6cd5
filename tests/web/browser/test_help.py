"""A child is offered help, takes it, and wins by following the rings."""

import pytest
from playwright.sync_api import expect

from tests.companion.games.memory.test_help import GRAN, LEO, win_every_pair
from tests.companion.games.memory.test_on_screen import pairs_of
from tests.web.browser.visits import (
    TELEVISION,
    add_players,
    expect_no_scrolling,
    expect_scores,
    expect_turn,
    place,
    tap,
)

SMALL_PHONE = {"width": 390, "height": 844}


def turn_up(page, *names):
    for name in names:
        place(page, name).click()
        expect(place(page, name)).not_to_have_attribute("data-state", "down")


@pytest.mark.parametrize("size", [SMALL_PHONE, TELEVISION], ids=["phone", "television"])
def test_a_helped_game_is_played_to_its_end(browser, url, family, size):
    for _ in range(3):
        win_every_pair(family, "Gran", [GRAN, LEO])
    family.act("new-game")
    page = browser.visit(f"{url}/#memory", size=size)
    expect(page.locator("#setup-help small")).to_have_text("LeoHints: the card")
    page.get_by_role("button", name="Make it an even game").click()
    expect(page.locator("#setup-help")).to_be_hidden()
    page.get_by_label("Third flip").check()
    tap(page, "Start the game")
    expect(page.locator("#scores li", has_text="Leo").locator(".help-mark")).to_be_visible()

    (cat, other_cat), (dog, _), (owl, other_owl), (hen, _), *rest = pairs = pairs_of(family)
    turn_up(page, cat, dog)
    family.wait(3, filming=False)
    expect_turn(page, "Leo")
    turn_up(page, other_cat)
    expect(page.locator("#waiting")).to_have_text(f"Try {cat}, Leo.")
    expect(page.locator("#announcer")).to_have_text(f"Try {cat}, Leo.")
    expect(page.locator(".pointed-at .tag")).to_have_text(cat)
    expect_no_scrolling(page)
    page.locator(".place.pointed-at").click()
    expect_scores(page, 0, 1)

    turn_up(page, owl, hen)
    expect(page.locator("#waiting")).to_have_text("Turn one more card, Leo.")
    turn_up(page, other_owl)
    expect_scores(page, 0, 2)
    family.wait(3, filming=False)
    expect(place(page, hen)).to_have_attribute("data-state", "down")
    for pair in (*rest, pairs[1], pairs[3]):
        turn_up(page, *pair)

    expect(page.locator("#verdict")).to_contain_text("Leo")
    expect(page.locator("#rematch-help small")).to_have_text("LeoHints: the row · Third flip")
    page.get_by_role("button", name="Play an even rematch").click()
    expect(page.locator("#scores .help-mark")).to_contain_text("Hints: the row")
    page.goto(f"{url}/#/games")
    expect(page.get_by_role("img", name="with help")).to_have_count(1)


def test_set_up_says_that_hints_need_a_camera(page):
    add_players(page, "Gran, Leo")
    note = page.get_by_text("Without a camera there are no hints")
    expect(note).to_be_hidden()
    tap(page, "Help for Leo")
    expect(note).to_be_visible()
