"""Games with no cards and no camera, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from companion.sets import Sets
from tests.companion.script import ANN_AND_BEN
from tests.companion.sets.snapshots import saved, scene
from tests.web.browser.visits import (
    PHONE,
    add_players,
    expect_no_scrolling,
    expect_scores,
    expect_turn,
    follow,
    place,
    tap,
)
from tests.web.client import eventually

ANN = [{"name": "Ann"}]


@pytest.fixture
def phone(browser, url):
    return browser.visit(url, size=PHONE)


def choose(phone, title, names):
    follow(phone, "More games")
    follow(phone, title)
    add_players(phone, names)


def start(phone):
    tap(phone, "Start the game")
    expect(phone.locator("#map")).to_be_visible()


def places(family):
    return {each["name"]: each for each in family.game["map"]["places"]}


def turn_up(phone, family, name):
    place(phone, name).click()
    return eventually(lambda: places(family)[name]["face"])


def tap_at_once(phone, names):
    """With no wait for the page to catch up."""
    phone.evaluate("(names) => names.forEach((name) => document.querySelector(`[data-place=${name}]`).click())", names)


def play_memory(phone, family):
    """Play for every person at the table, forgetting nothing. Time passes only when a miss or the computer needs it."""
    seen = {}

    def partner(name):
        return next((other for other in seen if other != name and seen[other] == seen.get(name)), None)

    while not family.game["result"]:
        now = places(family)
        down = [name for name in now if now[name]["state"] == "down"]
        seen = {name: face for name, face in seen.items() if name in down}
        if family.game["to_play"] == "Computer" or any(each["state"] == "up" for each in now.values()):
            family.wait(1, filming=False)
            continue
        first = next(filter(partner, seen), None) or next(name for name in down if name not in seen)
        seen[first] = turn_up(phone, family, first)
        second = partner(first) or next(name for name in down if name not in seen)
        seen[second] = turn_up(phone, family, second)
        while any(each["state"] == "up" for each in places(family).values()):
            family.wait(1, filming=False)


def test_memory_is_played_against_the_computer_and_kept_in_the_scorebook(phone, family):
    choose(phone, "Memory", "Ann")
    tap(phone, "Add the computer")
    phone.get_by_label("How well Computer plays").select_option("Easy")
    phone.get_by_label("Shapes").check()
    phone.get_by_label("How many cards").select_option("8")
    start(phone)
    expect(phone.locator("#map .face")).to_have_count(0)
    play_memory(phone, family)

    expect(phone.locator("#result")).to_contain_text("win")
    expect(phone.locator("#map .place[data-state=won] .front img")).to_have_count(8)
    avatars = {player["name"]: player["avatar"]["url"] for player in family.game["players"]}
    for name, each in places(family).items():
        expect(place(phone, name).locator(".owner img")).to_have_attribute("src", avatars[each["owner"]])

    follow(phone, "Scorebook")
    follow(phone, "Games")
    follow(phone, "Memory on the screen")
    expect(phone.get_by_text("The computer, on Easy")).to_be_visible()
    expect(phone.locator(".turns .cards img")).to_have_count(2 * len(family.game["turns"]))


def test_memory_is_played_with_the_familys_photos(phone, family):
    sets = Sets(family.home.database)
    ours = sets.create("Our holiday", "new-set")
    for seed, name in enumerate(["Gran", "Rex"]):
        sets.add_photo(ours.id, saved(scene(seed)), f"{name}.jpg", name)
    choose(phone, "Memory", "Ann")
    phone.get_by_label("Our holiday").check()
    expect(phone.locator("#setup .deal")).to_contain_text("This set has 2 pictures")
    phone.get_by_label("How many cards").select_option("4")
    start(phone)
    play_memory(phone, family)

    expect(phone.locator("#result")).to_contain_text("All done")
    for name in "Gran", "Rex":
        photos = phone.locator(f"#map img[alt={name}]")
        expect(photos).to_have_count(2)
        expect(photos.first).not_to_have_js_property("naturalWidth", 0)


def test_the_ladder_adds_a_pair_for_each_level_cleared_and_ends_when_time_runs_out(phone, family):
    choose(phone, "The ladder", "Ann")
    start(phone)
    expect(phone.locator("#timer")).to_contain_text("Level 1 of 18")
    play_memory(phone, family)
    tap(phone, "Next level")
    expect(phone.locator("#map [data-state=down]")).to_have_count(6)
    turn_up(phone, family, "A1")
    family.wait(family.game["ladder"]["seconds"] + 1, filming=False)
    tap(phone, "Try again")
    expect(phone.locator("#timer")).to_contain_text("Level 2 of 18")


@pytest.mark.parametrize("title", ["Simple Pairs", "Block Ten", "Patient Pairs", "Nestor", "Connect"])
def test_a_face_up_game_is_played_to_its_end_by_its_hints(phone, family, title):
    choose(phone, title, "Ann")
    if title == "Connect":
        phone.get_by_label("How many cards").select_option("12")
    start(phone)
    expect_no_scrolling(phone)
    tap(phone, "Hint")
    expect(phone.locator("#map .pointed-at")).to_have_count(2)

    for name in family.game["hint"]:
        place(phone, name).click()
    expect_scores(phone, 1)
    if title == "Connect":
        expect(phone.locator("#path polyline")).to_have_js_property("points.length", len(family.game["path"]))

    while not family.game["result"]:
        family.act("hint")
        pairs = family.scores[0]
        tap_at_once(phone, family.game["hint"])
        eventually(lambda pairs=pairs: family.scores[0] > pairs)
    expect(phone.locator("#result")).to_contain_text(family.game["result"]["text"])
    assert (family.game["pairs_left"] == 0) == bool(family.game["result"]["winners"])


def test_a_forbidden_move_is_refused_with_its_reason_and_changes_nothing(phone, family):
    family.act("start", kind="nestor", on_screen=True, players=ANN)
    before = places(family)
    place(phone, "A1").click(position={"x": 10, "y": 10})
    expect(phone.locator("#refusal")).to_contain_text("covered")

    other = next(name for name, each in before.items() if each["free"] and each["face"][0] != before["A6"]["face"][0])
    place(phone, "A6").click()
    expect(place(phone, "A6")).to_have_attribute("aria-pressed", "true")
    where = place(phone, other).bounding_box()
    place(phone, other).click()
    expect(phone.locator("#refusal")).to_contain_text("rank")
    expect(phone.locator("#announcer")).to_contain_text("rank")
    assert places(family) == before
    assert place(phone, other).bounding_box() == where


def test_taps_that_outrun_the_network_are_all_played_in_order_and_a_double_tap_is_one(phone, family):
    family.act("start", on_screen=True, players=ANN, card_set="animals", cards=30)
    expect(phone.locator("#map .place")).to_have_count(30)
    six = list(places(family))[:6]
    tap_at_once(phone, [*six[:2], *six[1:]])  # The second is tapped twice.
    expect(phone.locator(".tally")).to_contain_text("3 turns")
    assert [card["place"] for turn in family.game["turns"] for card in turn["cards"]] == six


def test_numbered_cards_are_played_by_keyboard_and_named_to_a_screen_reader(phone, family):
    family.act("start", on_screen=True, players=ANN_AND_BEN, card_set="animals", cards=104, numbered=True, columns=8)
    expect(place(phone, "B2")).to_have_accessible_name("Card 10, row 2, column 2: card, face down")
    expect_no_scrolling(phone)
    phone.get_by_role("button", name="More").focus()
    for key in "Tab", "ArrowRight", "ArrowDown", "Enter":
        phone.keyboard.press(key)
    animal = eventually(lambda: places(family)["B2"]["label"])
    expect(phone.locator("#card-shown")).to_have_text(animal)
    expect(phone.locator("#map [tabindex='0']")).to_have_accessible_name(re.compile(f"{animal}, face up"))
    expect_turn(phone, "Ann")


def test_a_symbol_race_is_left_to_its_own_page_and_kept_in_the_scorebook(phone, family):
    family.act("start", kind="dobble", players=ANN_AND_BEN, cards=1)
    expect(phone.get_by_role("link", name="Go to that game")).to_be_visible()
    family.wait(4, filming=False)
    middle, hand = (
        {each["face"] for each in card} for card in (family.game["middle"], family.game["hands"][0]["card"])
    )
    family.act("pick", player="Ann", picks=list(middle & hand))
    tap(phone, "Set up another game")
    for label in "Scorebook", "Games", "Symbol race":
        follow(phone, label)
    expect(phone.locator(".turns li")).to_contain_text("Spotted it")
