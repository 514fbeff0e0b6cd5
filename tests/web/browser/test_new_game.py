"""A game that was added as docs/architecture.md says, with no script or template of its own."""

from playwright.sync_api import expect

from referee.registry import KINDS
from tests.docs.pages import toy_game
from tests.web.browser.visits import add_players, follow, place, tap


def test_the_toy_game_is_set_up_and_played_to_its_end(browser, url, family, monkeypatch):
    monkeypatch.setitem(KINDS, "ace", toy_game())
    page = browser.visit(url)
    follow(page, "More games")
    follow(page, "Find the ace")
    add_players(page, "Ann, Ben")
    expect(page.locator("#rules")).to_be_hidden()
    tap(page, "Start the game")
    expect(page.locator("#rule")).to_have_text("Whoever turns the ace wins.")
    while not family.game["result"]:
        card = place(page, next(each["name"] for each in family.game["map"]["places"] if each["state"] == "down"))
        card.click()
        expect(card).to_have_attribute("data-state", "up")
    expect(page.locator("#result")).to_contain_text(family.game["result"]["text"])
