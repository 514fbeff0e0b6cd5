"""First place is level on points, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.companion.afternoon import Cup
from tests.web.browser.test_tournament import go_ahead, type_pairs
from tests.web.browser.visits import follow, sheet, tap


@pytest.fixture
def phone_at(browser, url):
    return lambda path: browser.visit(f"{url}/{path}", size={"width": 390, "height": 844})


def test_a_final_is_offered_before_anyone_is_crowned_and_is_played_off_by_those_who_share_it(family, phone_at):
    cup = Cup(family, "round-robin", ["Ann", "Ben", "Cy"])
    for winner, loser in ("Ann", "Ben"), ("Ben", "Cy"), ("Cy", "Ann"):
        cup.type_in(**{winner: 3, loser: 1})
    page = phone_at(f"#/tournaments/{cup.id}")
    expect(page.locator(".champion")).to_contain_text("Ann, Ben and Cy are level on points.")
    expect(page.locator(".standings .is-winner")).to_have_count(0)
    tap(page, "Play a final")
    go_ahead(page)
    tap(page.locator("#next-up"), "Type the result")
    type_pairs(page, Ann=2, Ben=2, Cy=0)
    expect(page.locator("#next-up")).to_contain_text("Play-off")
    tap(page.locator("#next-up"), "Type the result")
    type_pairs(page, Ann=1, Ben=3)
    expect(page.locator(".champion")).to_contain_text("The winner is Ben.")
    expect(page.locator(".standings .is-winner")).to_contain_text("decided by the final")


def test_the_table_tells_of_the_tie_and_the_final_is_declined(family, phone_at):
    cup = Cup(family, "round-robin", ["Ann", "Ben"])
    cup.act("play", table="1", by_taps=True)
    family.tap(True, True, False, True, True)
    page = phone_at("")
    expect(page.locator("#champion")).to_contain_text("Ann and Ben are level on points.")
    follow(page, "Final standings")
    tap(page, "Use the tie-break")
    go_ahead(page)
    expect(page.locator(".champion")).to_contain_text("Ann and Ben share the win.")


def test_a_seasons_final_is_typed_in_afterwards_and_its_certificate_bears_that_day(family, phone_at):
    season = Cup(family, "season", first_day="2020-03-01", last_day="2020-05-31")
    season.act("result", pairs={"Ann": 2, "Ben": 2}, played_on="2020-03-05")
    page = phone_at(f"#/tournaments/{season.id}")
    tap(page, "Play a final")
    go_ahead(page)
    tap(page.locator("#next-up"), "Type the result")
    sheet(page).get_by_label("Played on").fill("2020-06-02")
    type_pairs(page, Ann=1, Ben=3)
    with page.expect_popup() as opening:
        follow(page, "Certificate")
    expect(opening.value.locator(".certificate h1")).to_have_text("Ben")
    expect(opening.value.locator(".signatures")).to_contain_text("2 Jun 2020")
