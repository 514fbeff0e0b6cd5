"""A phone as the scoreboard, and a television whose browser is too old for the dashboard."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.companion.afternoon import Cup, tap_a_game
from tests.referee.stories import miss, pair
from tests.web.browser.visits import (
    TELEVISION,
    add_scoreboard,
    expect_no_scrolling,
    expect_scores,
    expect_turn,
    follow,
    tap,
)

THREE = [{"name": name} for name in ("Ann", "Grandma Josephine", "<b>Cy</b>")]
PHONE_EITHER_WAY_UP = [{"width": 360, "height": 560}, {"width": 592, "height": 280}]
"""What is left of 360 × 640 by the browser's own bars."""

CHROMIUM_63 = "delete Array.prototype.at; delete Object.hasOwn; delete Crypto.prototype.randomUUID; delete window.fetch"
CHROMIUM_94 = "CSS.supports = () => false"


def expect_at_one_glance(phone, *selectors):
    for size in PHONE_EITHER_WAY_UP:
        phone.set_viewport_size(size)
        for selector in selectors:
            expect(phone.locator(selector)).to_be_in_viewport(ratio=0.99)


def test_a_phone_shows_the_turn_the_scores_and_the_rule_of_a_whole_deck_at_one_glance(page, browser, family):
    phone = add_scoreboard(browser, page)
    family.act("start", players=THREE, cards=52, by_taps=True, match="rank-colour")
    family.tap(True, False)
    expect_scores(phone, 1, 0, 0)
    expect_at_one_glance(phone, "#scores", "#turn", "#rule")
    expect(phone.locator("#rule")).to_have_text("Pairs have the same rank and colour.")
    expect(phone.get_by_text("Tap Pair or No pair")).to_be_hidden()
    expect(page.get_by_text("Tap Pair or No pair")).to_be_visible()
    expect_at_one_glance(page, "#scores", "#turn", "#rule", "#keeper")

    family.act("end")
    family.deal(THREE)
    family.show(pair(A1="7D", B1="7H"), miss(C1="9S"))
    expect(phone.locator("#notice")).to_contain_text("Leave your first card face up")
    expect_at_one_glance(phone, "#scores", "#turn", "#rule")


def test_a_phone_shows_the_best_to_beat(page, family):
    tap_a_game(family, Ann=2)
    family.act("rematch")
    expect_at_one_glance(page, ".tally .soft")
    family.act("end")
    family.act("start", players=[{"name": "Ann"}], on_screen=True, cards=4)
    for places in combinations([place["name"] for place in family.game["map"]["places"]], 2):
        if all(place["state"] == "down" for place in family.game["map"]["places"] if place["name"] in places):
            family.pick(places[0])
            family.pick(places[1])
            family.wait(10, filming=False)
    family.act("rematch")
    expect_at_one_glance(page, ".tally .soft")


def test_an_old_television_is_paired_and_follows_the_game_until_it_is_forgotten(page, browser, family):
    television = add_scoreboard(browser, page, size=TELEVISION, script=CHROMIUM_63, lands_on="/plain")
    expect(television.get_by_role("heading")).to_have_text("No game yet")
    family.act("record", on=True)
    family.deal(THREE)
    family.show(pair(A1="7D", B1="7H"), miss(C1="9S", D1="2S"))
    expect_turn(television, "Grandma Josephine")
    expect_scores(television, 1, 0, 0)
    expect(television.locator("#scores bdi")).to_have_text([player["name"] for player in THREE])
    expect(television.get_by_text("Pairs have the same rank.")).to_be_visible()
    expect(television.get_by_text("This game is being recorded")).to_be_visible()
    assert "9♠" not in television.content()
    expect_no_scrolling(television)

    television.context.set_offline(True)
    expect(television.get_by_text("No connection")).to_be_visible()
    television.context.set_offline(False)
    tap(page, "Screens")
    page.locator("#devices").get_by_role("button", name="Forget").click()
    expect(television.get_by_role("heading", name="Join the table")).to_be_visible()


def test_an_old_television_shows_a_whole_tournament_and_offers_the_rest_when_it_is_deleted(url, browser, family):
    cup = Cup(family, "swiss", [f"Player {number}" for number in range(1, 33)])
    television = browser.visit(f"{url}/#/tournaments/{cup.id}/tv", size=TELEVISION, script=CHROMIUM_63)
    expect(television.locator(".standings tbody tr")).to_have_count(32)
    expect_no_scrolling(television)
    Cup(family, "knockout", ["Ann", "Ben"], name="Winter cup")
    family.home.editor.delete_tournament(cup.id)
    follow(television, "Winter cup")
    expect(television.locator(".bracket bdi")).to_have_text(["Ann", "Ben"])


def test_a_browser_that_lacks_only_the_layout_keeps_the_dashboard_unless_it_just_watches(url, browser):
    laptop = browser.visit(url, script=CHROMIUM_94)
    television = add_scoreboard(browser, laptop, script=CHROMIUM_94, lands_on="/plain")
    expect(television.get_by_role("link", name="Show something else")).to_be_visible()


@pytest.mark.parametrize("kind", ["memory", "simple-pairs", "block-ten", "nestor", "connect", "dobble"])
def test_the_plain_page_draws_every_kind_of_game(dashboard, host, kind):
    host.act("start", kind=kind, players=THREE[:2], on_screen=True)
    assert b"Grandma Josephine" in host.get("/plain").body
    host.act("end", game=host.view()["game"]["id"])
    assert host.view()["game"]["result"]["text"] in host.get("/plain").body.decode()
