"""The product, end to end: a browser's camera, the real models, the referee, and a second screen."""

from playwright.sync_api import expect

from tests.vision.table import ABOVE
from tests.web.browser.lens import Lens
from tests.web.browser.visits import (
    PHONE,
    add_players,
    add_scoreboard,
    choose_from_menu,
    confirm_correction,
    expect_scores,
    expect_turn,
    sheet,
    tap,
)
from tests.web.client import TABLE
from training.film import Film


def test_a_whole_game_is_refereed_corrected_and_followed_on_a_paired_screen(browser, dashboard, host):
    laptop = browser.visit(dashboard.url)
    film = Film(("7D KS AH", "AS 7S KD"), ABOVE, Lens(laptop).play, fps=8)
    film.play(film.wait(0.1))
    scoreboard = add_scoreboard(browser, laptop, size=PHONE)
    add_players(laptop, "Ann, Ben")
    tap(laptop, "Use this camera")
    expect(laptop.get_by_text("3 × 2, 6 cards, ready")).to_be_visible()
    tap(laptop, "Start the game")
    expect_turn(scoreboard, "Ann")

    film.play(film.wait(1), film.turn(0, "A1", "B1", keep=False), film.turn(1, "B2", "A1", keep=True))
    film.play(film.turn(1, "C2", "B1", keep=True))
    expect_scores(scoreboard, 0, 2)
    choose_from_menu(laptop, "Correct a turn")
    sheet(laptop).get_by_role("button", name="2 Ben").click()
    expect(sheet(laptop).locator(".evidence")).to_have_count(2)
    tap(sheet(laptop), "Ann")
    confirm_correction(laptop)

    film.play(film.turn(1, "C1", "A2", keep=True))
    for screen in laptop, scoreboard:
        expect(screen.locator("#result")).to_contain_text("Ben wins with 2 pairs")
        expect_scores(screen, 1, 2)

    stranger = browser.visit(scoreboard.url)
    expect(stranger.get_by_role("heading")).to_have_text("Join the table")
    assert stranger.evaluate("async (url) => (await fetch(url)).status", TABLE) == 401

    record = host.get(f"{TABLE}/record").json
    assert [turn["match"] for turn in record["turns"]] == [False, True, True, True]
