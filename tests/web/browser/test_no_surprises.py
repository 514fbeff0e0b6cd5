"""Every change shows what it will do, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.companion.afternoon import Cup
from tests.web.browser.test_tournament import go_ahead, standings, type_pairs
from tests.web.browser.visits import sheet, tap

FOUR = ["Ann", "Ben", "Cy", "Di"]


@pytest.fixture
def visit(browser, url):
    return lambda page="": browser.visit(f"{url}/#{page}", size={"width": 390, "height": 844})


@pytest.mark.parametrize("choice", ["Play on for fun", "Stop the game"])
def test_a_correction_in_the_history_warns_of_a_table_which_is_told_and_chooses(family, visit, choice):
    cup = Cup(family, "knockout", FOUR)
    cup.type_in(Ann=3, Di=1)
    cup.type_in(Ben=3, Cy=1)
    cup.act("play", table="1", by_taps=True)
    table, phone = visit(), visit(f"/games/{cup.between('Ann', 'Di')['games'][0]['id']}")
    tap(phone, "Correct the result")
    type_pairs(phone, Ann=1, Di=3)
    expect(sheet(phone)).to_contain_text("Ann v Ben, at table 1, will no longer count.")
    expect(table.locator("#set-aside")).to_be_hidden()
    go_ahead(phone)
    expect(table.locator("#set-aside")).to_contain_text("This game no longer counts for the tournament.")
    tap(table, choice)
    expect(table.locator("#set-aside")).to_be_hidden()
    assert family.view["phase"] == ("setup" if choice == "Stop the game" else "playing")
    assert cup.between("Di", "Ben")["playable"]


def test_an_entrant_is_renamed_and_a_leaver_s_walkovers_are_shown(family, visit):
    cup = Cup(family, "round-robin", ["Ann", "Ben", "Cy", "Dj"])
    Cup(family, "season", name="Year", first_day="2020-01-01", last_day="2999-12-31")
    cup.type_in(Ann=3, Ben=1)
    phone = visit(f"/tournaments/{cup.id}")
    tap(phone, "Change a name")
    expect(sheet(phone).locator(".options button")).to_have_text(["Cy", "Dj"])
    tap(sheet(phone), "Dj")
    sheet(phone).get_by_label("New name").fill("Di")
    tap(sheet(phone), "Next")
    expect(sheet(phone)).to_contain_text("Dj becomes Di.")
    go_ahead(phone)
    expect(standings(phone)).to_contain_text(["Di"])
    tap(phone, "Somebody is leaving")
    tap(sheet(phone), "Ann")
    expect(sheet(phone)).to_contain_text("Won without playing: Ann v Di (given up by Ann)")


def test_two_spellings_in_one_tournament_are_merged(family, visit):
    cup = Cup(family, "round-robin", [*FOUR, "Annie"])
    cup.type_in(Ann=3, Ben=1)
    phone = visit("/players")
    phone.get_by_text("Names with no finished game").click()
    tap(phone, "Who is Annie really?")
    tap(sheet(phone), "Ann")
    expect(sheet(phone)).to_contain_text("No longer entered: Annie.")
    tap(sheet(phone), "Merge")
    expect(sheet(phone)).to_be_hidden()
    assert sorted(cup.points) == FOUR


def test_a_new_date_and_a_deletion_show_what_they_do_and_show_it_again_if_that_changes(family, visit):
    cup = Cup(family, "round-robin", FOUR)
    Cup(family, "season", name="Year", first_day="2022-01-01", last_day="2999-12-31")
    cup.type_in(Ann=3, Ben=1)
    phone = visit(f"/games/{cup.between('Ann', 'Ben')['games'][0]['id']}")
    tap(phone, "Change the date")
    sheet(phone).get_by_label("Played on").fill("2021-02-01")
    tap(sheet(phone), "Save the date")
    expect(sheet(phone).locator("section", has_text="Year")).to_contain_text("Taken out of the results: Ann v Ben")
    go_ahead(phone)

    tap(phone, "Delete the game")
    expect(sheet(phone)).to_contain_text("Ann from 1 to 0")
    cup.type_in(Ann=3, Cy=1)
    tap(sheet(phone), "Delete")
    expect(sheet(phone)).to_contain_text("Ann from 2 to 1")
    assert cup.points["Ann"] == 2
    tap(sheet(phone), "Delete")
    expect(sheet(phone)).to_be_hidden()
    assert cup.points["Ann"] == 1


def test_a_correction_at_the_table_shows_what_it_does_to_the_tournament(family, visit):
    Cup(family, "knockout", ["Ann", "Ben"]).act("play", table="1", by_taps=True)
    family.tap(True, True, True, False, True)
    phone = visit()
    tap(phone, "Correct a turn")
    sheet(phone).get_by_role("button", name="1 Ann").click()
    tap(sheet(phone), "Ben")
    expect(sheet(phone).locator("section", has_text="Cup")).to_contain_text("No longer champion: Ann.")


def test_a_name_in_arabic_does_not_turn_the_score_beside_it_round(family, visit):
    cup = Cup(family, "knockout", ["Ann", "عبد الله"])
    cup.type_in(**{"Ann": 3, "عبد الله": 1})
    phone = visit(f"/games/{family.home.games.latest()['games'][0]['id']}")
    tap(phone, "Delete the game")
    expect(sheet(phone).locator(".consequences li", has_text="(3–1)").locator("bdi")).to_have_text(["عبد الله"])
