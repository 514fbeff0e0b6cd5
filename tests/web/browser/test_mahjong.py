"""Mahjong solitaire, on a phone and on a television."""

import itertools

import pytest
from playwright.sync_api import expect

from referee.mahjong import dealer
from tests.web.browser.visits import TELEVISION, add_players, expect_no_scrolling, expect_scores, follow, place, tap

PHONE_390 = {"width": 390, "height": 844}
ANN = [{"name": "Ann"}]

UNREACHABLE = """() => [...document.querySelectorAll("#map .is-free")].filter((tile) => {
    const { x, y, width, height } = tile.getBoundingClientRect();
    return !tile.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).length"""
ALL_ARE_DRAWN = "() => [...document.querySelectorAll('#map img')].every((face) => face.naturalWidth > 0)"


def a_free_pair(family):
    free = sorted((tile["face"], tile["name"]) for tile in family.game["map"]["places"] if tile["free"])
    return next((a, b) for (face, a), (other, b) in itertools.pairwise(free) if face == other)


@pytest.mark.parametrize("size", [PHONE_390, TELEVISION], ids=["phone", "television"])
def test_the_little_hill_is_chosen_and_cleared(browser, url, family, size):
    page = browser.visit(url, size=size)
    follow(page, "More games")
    follow(page, "Mahjong solitaire")
    add_players(page, "Ann")
    expect(page.get_by_role("radio", name="Turtle")).to_be_checked()
    page.get_by_role("radio", name="Little hill").check()
    tap(page, "Start the game")
    expect(page.locator("#map button")).to_have_count(24)
    expect_no_scrolling(page)
    tap(page, "Hint")
    expect(page.locator("#map .is-hinted")).to_have_count(2)

    for pairs in range(1, 13):
        for name in a_free_pair(family):
            place(page, name).click()
        expect_scores(page, pairs)
    expect(page.locator("#result")).to_contain_text("The table is clear!")
    expect(page.locator("#new-best")).to_be_visible()
    tap(page, "Play again")
    expect(page.locator(".tally")).to_contain_text("Best: 0:10")
    expect(page.locator("#map [data-state=away]")).to_have_count(0)


def test_every_free_tile_of_the_turtle_can_be_seen_and_tapped_on_a_phone(browser, url, family):
    family.act("start", kind="mahjong", players=ANN)
    page = browser.visit(url, size=PHONE_390)
    expect(page.locator("#map .is-free")).to_have_count(35)
    page.wait_for_function(ALL_ARE_DRAWN)
    expect_no_scrolling(page)
    assert page.evaluate(UNREACHABLE) == 0
    tile = place(page, "C1-1").bounding_box()
    assert tile["width"] > tile["height"] > 32
    place(page, "C1-1").click()
    expect(page.locator("#refusal")).to_contain_text("One of its long sides must be open.")

    page.set_viewport_size({"width": 844, "height": 390})
    expect(page.locator("#map")).not_to_have_class("is-turned")
    page.wait_for_function(f"() => ({UNREACHABLE})() === 0")

    family.act("end")
    family.act("start", kind="simple-pairs", players=ANN, on_screen=True)
    expect(page.locator("#map > *")).to_have_count(9)


def test_a_tile_says_its_name_and_why_it_is_held_and_keys_take_a_pair(page, family, monkeypatch):
    row = {"A2-1": "east", "B2-1": "west", "C2-1": "east", "B4-1": "north", "B4-2": "west", "D4-1": "north"}
    monkeypatch.setattr(dealer, "deal", lambda layout, chance: row)
    family.act("start", kind="mahjong", players=ANN, layout="hill")
    tap(page, "west wind, not free. Row 2, column 2, layer 1")
    expect(page.locator("#refusal")).to_contain_text("Its left or its right side must be open.")
    expect(page.locator("#map").get_by_role("button")).to_have_count(5)

    for key in "ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect_scores(page, 1)
    expect(place(page, "B2-1")).to_have_accessible_name("west wind, free. Row 2, column 2, layer 1")
