"""A second tap never lands on whatever has just appeared under it."""

import pytest
from playwright.sync_api import expect

from tests.companion.script import ANN_AND_BEN
from tests.vision.strange_decks import short_deck
from tests.web.browser.files import choose_files
from tests.web.browser.visits import PHONE, expect_turn, sheet, tap
from vision.pictures import encode_jpeg

NOTE_POSTS = """
    const realFetch = fetch;
    window.posted = [];
    window.fetch = (url, options) => {
        if (options?.method === "POST" && url.endsWith("/actions")) posted.push(JSON.parse(options.body).action);
        return realFetch(url, options);
    };
"""

SLOW_TIMERS = """() => {
    const realTimeout = setTimeout;
    window.setTimeout = (work, ms) => realTimeout(work, ms * 1000);
}"""
"""However busy the machine, the next tap then comes at once, as the page tells the time."""


def centre_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def first_tap(page, control):
    """Returns where the finger was."""
    control.hover()
    page.evaluate(SLOW_TIMERS)
    page.mouse.click(*(finger := centre_of(control)))
    return finger


@pytest.mark.parametrize("appearing", ["#rematch", "#new-game"])
def test_a_double_tap_on_the_last_pair_leaves_the_result_on_the_screen(browser, url, family, appearing):
    family.act("start", players=ANN_AND_BEN, cards=4, by_taps=True)
    family.tap(True)
    page = browser.visit(url, size=PHONE, script=NOTE_POSTS)
    x, y = finger = first_tap(page, page.locator("#tap-pair"))
    expect(page.locator("#result")).to_contain_text("Ann wins")
    # Which button comes to lie under the finger depends on the size of the screen.
    place = "(button, [x, y]) => Object.assign(button.style, { position: 'fixed', left: `${x}px`, top: `${y}px` })"
    page.locator(appearing).evaluate(place, [x - 20, y - 20])
    page.mouse.click(*finger)
    assert (page.evaluate("posted"), family.view["phase"]) == (["tap"], "finished")


def test_a_second_tap_at_the_other_end_of_a_large_button_is_none(browser, url, family):
    family.act("start", players=ANN_AND_BEN, by_taps=True)
    page = browser.visit(url, script=NOTE_POSTS)
    x, y = first_tap(page, page.locator("#tap-miss"))
    expect_turn(page, "Ben")
    page.mouse.click(x + 45, y)
    assert page.evaluate("posted") == ["tap"]


def test_a_double_tap_in_the_check_of_a_deck_names_one_card(browser, url):
    page = browser.visit(f"{url}/decks", size=PHONE, script=NOTE_POSTS)
    tap(page, "Teach playing cards")
    choose_files(page, "Choose photos", {"deck.jpg": encode_jpeg(short_deck("novelty", suits="S"), 2000)})
    page.get_by_role("button", name="Check").click()
    asked_about = sheet(page).locator(".asked-about img")
    first = asked_about.get_attribute("src")
    finger = first_tap(page, sheet(page).get_by_role("button", name="2 of hearts"))
    expect(asked_about).not_to_have_attribute("src", first)
    page.mouse.click(*finger)
    assert page.evaluate("posted") == ["name"]
    expect(sheet(page)).to_be_visible()


def test_a_double_tap_that_opens_a_dialog_does_not_close_it_again(page, family):
    family.act("start", players=ANN_AND_BEN, by_taps=True)
    finger = first_tap(page, page.locator("#open-menu"))
    expect(sheet(page)).to_be_visible()
    page.mouse.click(*finger)
    expect(sheet(page).get_by_role("button", name="How to play")).to_be_visible()
