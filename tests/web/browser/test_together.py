"""A large party: a leader taps on a phone, and the room watches a television."""

from playwright.sync_api import expect

from tests.companion.afternoon import Club
from tests.companion.games.memory.test_on_screen import pairs_of
from tests.web.browser.visits import TELEVISION, add_players, expect_no_scrolling, expect_turn, place, tap
from tests.web.client import eventually

PHONE = {"width": 390, "height": 844}
PARTY = ["Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Margarethe"]


def test_twelve_play_together_to_the_end(browser, url, family):
    phone = browser.visit(f"{url}/#memory", size=PHONE)
    add_players(phone, ", ".join(PARTY))
    expect(phone.locator("#crowd-advice")).to_contain_text("may be over before everyone has had a turn")
    tap(phone, "Play together")
    expect(phone.locator(".too-few")).to_be_hidden()
    tap(phone, "Number the cards, to call them out")
    tap(phone, "Start the game")
    expect(place(phone, "A1").locator(".tag")).to_have_text("1")
    television = browser.visit(url, size=TELEVISION)
    for screen in phone, television:
        expect(screen.locator("#scores .score")).to_have_count(12)
        expect_no_scrolling(screen)

    pairs = pairs_of(family)
    family.pick(pairs[0][0])
    family.pick(pairs[1][0])
    family.wait(3, filming=False)
    for turns, (player, cards) in enumerate(zip([*PARTY[1:], PARTY[0]], pairs, strict=True), 2):
        expect_turn(phone, player)
        for card in cards:
            place(phone, card).click()
        eventually(lambda turns=turns: len(family.game["turns"]) == turns)

    for screen in phone, television:
        expect(screen.locator("#verdict h1")).to_have_text("You did it together, in 13 turns!")
        expect(screen.locator("#together-result")).to_contain_text("perfect memory")
    expect_no_scrolling(television)
    television.goto(f"{url}/plain")
    expect(television.locator("#together")).to_contain_text("12 pairs · 13 turns")
    expect(television.locator("#awards bdi")).to_have_text(PARTY)


def test_a_group_plays_together_and_its_best_outlasts_a_change_of_who_is_here(page, family):
    Club(family, "Ann Ben Cy")
    page.reload()
    tap(page, "Club")
    for label in "Everyone", "Start a game":
        page.get_by_role("button", name=label, exact=True).press("Enter")
    expect(page.locator("#seats li")).to_have_count(3)
    page.get_by_label("All of us together").press("Space")
    page.get_by_role("button", name="Play without a camera").press("Enter")
    expect_turn(page, "Ann")
    family.tap(False, *[True] * 8)
    expect(page.locator("#together-result")).to_contain_text("Your best yet, together!")
    family.act("start", players=[{"name": "Ben"}, {"name": "Cy"}], together=True, by_taps=True)
    expect(page.locator("#scores")).to_contain_text("Our best: 9 turns")


def test_set_up_offers_enough_cards_for_everyone_to_have_a_turn(page, family):
    add_players(page, ", ".join(PARTY[:5]))
    expect(page.locator("#seats li")).to_have_count(5)
    expect(page.locator(".too-few")).to_be_hidden()
    add_players(page, ", ".join(PARTY[5:]))
    tap(page, "Deal 40 cards")
    expect(page.locator(".too-few")).to_be_hidden()
    tap(page, "Play without a camera")
    expect_turn(page, "Ann")
    assert (family.game["setup"]["cards"], family.game["together"]) == (40, None)
