"""Marking a deal, giving a turn back, recording, and frames that the Wi-Fi holds up."""

from itertools import pairwise
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from referee import Played
from tests.referee.stories import pair, up
from tests.web.browser.visits import (
    PHONE,
    SMALL_FRAMES,
    add_players,
    add_scoreboard,
    choose_from_menu,
    expect_scores,
    sheet,
    tap,
)
from tests.web.client import eventually


def open_the_marking(page):
    tap(page, "Cards not found? Mark them")
    expect(page.locator(".corner-picker img")).to_have_js_property("naturalWidth", 160)
    expect(page.locator(".tap-shield")).to_have_count(0)


def marks_made(page, family):
    tap(page, "These are the cards")
    expect(sheet(page)).to_be_hidden()
    family.show()
    [(corners, *size)] = family.script.marks
    return [along for corner in corners for along in corner], size


def test_a_grid_is_marked_by_its_corners_and_its_size_on_a_phone(url, browser, family):
    family.script.layout = None
    family.show()
    page = browser.visit(url, size=PHONE)
    open_the_marking(page)
    for x, y in (140, 100), (20, 10), (20, 100), (100, 30), (140, 10):
        page.locator(".corner-picker").click(position={"x": x, "y": y})
    page.get_by_label("Down").select_option("3")
    assert marks_made(page, family) == (pytest.approx([20, 10, 140, 10, 140, 100, 20, 100], abs=1.5), [4, 3])


def test_one_card_is_marked_by_the_keyboard_after_the_game_has_started(page, family):
    family.act("start", players=[{"name": "Ann"}])
    family.script.layout = None
    family.show()
    open_the_marking(page)
    page.get_by_label("One card").check()
    expect(page.get_by_role("button", name="These are the cards")).to_be_disabled()
    for _ in range(4):
        page.keyboard.press("Tab")
        page.keyboard.press("Shift+ArrowRight")
    assert marks_made(page, family) == (pytest.approx([48, 30, 128, 30, 128, 90, 48, 90]), [1, 1])


def test_a_turn_that_was_played_out_of_order_is_given_back_with_one_tap(page, family):
    family.deal()
    family.show(pair(A1="7D", B1="7H"), up(C1="KS"), Played("Ben"), up(D1="KD"))
    expect(page.locator("#last-call")).to_contain_text("Ann could have gone again, but Ben played.")
    expect_scores(page, 1, 1)
    tap(page, "Give it back to Ann")
    expect_scores(page, 2, 0)
    expect(sheet(page)).to_be_hidden()


def test_strict_order_and_recording_are_chosen_at_the_computer_and_every_screen_shows_the_sign(page, browser, family):
    family.show()
    television = add_scoreboard(browser, page)
    expect(television.locator("#recording")).to_be_hidden()
    add_players(page, "Ann, Ben")
    page.get_by_text("House rules").first.click()
    page.get_by_label("Strict order").check()
    page.get_by_label("Record this game").check()
    expect(television.locator("#recording")).to_contain_text("will be recorded")
    tap(page, "Start the game")
    for screen in page, television:
        expect(screen.locator("#recording")).to_contain_text("This game is being recorded")
    assert family.game["setup"]["strict_order"]
    choose_from_menu(page, "Stop recording")
    expect(television.locator("#recording")).to_be_hidden()


def test_frames_that_are_held_up_all_arrive_with_the_times_at_which_they_were_taken(url, browser):
    page, held, taken = browser.visit(url, script=SMALL_FRAMES), [], []
    page.evaluate("""async () => {
        const { Outbox } = await import("/static/js/camera/outbox.js");
        const { post } = Outbox.prototype;
        window.posted = 0;
        Outbox.prototype.post = function (frame) { window.posted++; post.call(this, frame); };
    }""")

    def hold_the_first(route):
        taken.append(float(parse_qs(urlsplit(route.request.url).query)["taken"][0]))
        held.append(route) if len(taken) == 1 else route.continue_()

    page.route("**/frames?*", hold_the_first)
    tap(page, "Use this camera")
    page.wait_for_function("() => window.posted >= 4")
    released_s = page.evaluate("performance.now()") / 1000
    held[0].continue_()
    eventually(lambda: page.evaluate("1") and len(taken) >= 4)
    assert all(earlier < later < released_s for earlier, later in pairwise(taken[:4]))
