"""Dates, friendly games and spreadsheets, on a phone."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.companion.afternoon import Cup
from tests.web.browser.files import choose_files
from tests.web.browser.visits import follow, sheet, tap


@pytest.fixture
def phone(browser, url):
    return browser.visit(f"{url}/#/games", size={"width": 390, "height": 844})


def type_in(page, day=None, **pairs):
    for side, found in pairs.items():
        sheet(page).get_by_label(side, exact=True).fill(str(found))
    if day:
        sheet(page).get_by_label("Played on").fill(day)
    page.keyboard.press("Enter")


def results(family):
    return [(game["played_on"], [seat["score"] for seat in game["players"]]) for game in family.home.games.every()]


def test_a_friendly_game_is_typed_in_and_later_gets_another_date(phone, family):
    tap(phone, "Type a result")
    sheet(phone).get_by_label("Anyone else").fill("Ann, Ben, ann")
    tap(sheet(phone), "Next")
    expect(sheet(phone).get_by_label("Played on")).to_have_value(str(date.today()))
    sheet(phone).get_by_text("Somebody had a head start").click()
    sheet(phone).get_by_label("Head start for Ben").fill("1")
    type_in(phone, "2021-03-14", Ann=4, Ben=2)
    expect(sheet(phone)).to_contain_text("That makes 6 pairs in all. Did you play with 12 cards?")
    tap(sheet(phone), "Yes, that is right")
    expect(phone.locator("#scorebook")).to_contain_text("14 Mar 2021")

    tap(phone, "Change the date")
    type_in(phone, "2021-02-01")
    expect(phone.locator("#scorebook")).to_contain_text("1 Feb 2021")
    assert results(family) == [("2021-02-01", [4, 3])]


def test_a_game_in_teams_is_typed_in(phone, family):
    tap(phone, "Type a result")
    tap(sheet(phone), "In teams")
    sheet(phone).get_by_role("textbox").fill("Owls: Ann, Ben\nCy")
    tap(sheet(phone), "Next")
    type_in(phone, Owls=5, Cy=3)
    expect(phone.locator("#scorebook")).to_contain_text("Owls")
    [game] = family.home.games.every()
    assert {seat["name"]: seat["won"] for seat in game["players"]} == {"Ann": True, "Ben": True, "Cy": False}


@pytest.mark.parametrize("is_friendly", [True, False])
def test_a_game_that_changes_the_champion_of_an_ended_season_is_previewed(phone, family, url, is_friendly):
    spring = Cup(family, "season", name="Spring", first_day="2021-03-01", last_day="2021-03-31")
    spring.act("result", pairs={"Ann": 3, "Ben": 1}, played_on="2021-03-02")
    if is_friendly:
        tap(phone, "Type a result")
        sheet(phone).get_by_label("Anyone else").fill("Ann, Ben")
        tap(sheet(phone), "Next")
    else:
        phone.goto(f"{url}/#/tournaments/{Cup(family, 'knockout', ['Ann', 'Ben']).id}")
        tap(phone.locator("#next-up"), "Type the result")
    type_in(phone, "2021-03-14", Ann=0, Ben=4)
    expect(sheet(phone)).to_contain_text("No longer champion: Ann.")
    assert spring.view["winners"] == ["Ann"]
    tap(sheet(phone), "Yes, go ahead")
    expect(sheet(phone)).to_be_hidden()
    assert spring.view["winners"] == ["Ben"]


def test_a_tournaments_score_that_does_not_add_up_is_asked_about(phone, family, url):
    cup = Cup(family, "knockout", ["Ann", "Ben"])
    phone.goto(f"{url}/#/tournaments/{cup.id}")
    tap(phone.locator("#next-up"), "Type the result")
    type_in(phone, "2021-03-14", Ann=2, Ben=1)
    expect(sheet(phone)).to_contain_text("That makes 3 pairs in all. The game has 4 pairs.")
    assert results(family) == []
    type_in(phone, Ann=3)
    expect(phone.locator(".champion")).to_contain_text("The winner is Ann.")
    assert results(family) == [("2021-03-14", [3, 1])]


def test_a_spreadsheet_is_mended_asked_about_previewed_and_brought_in_once(phone, family):
    scores = b"Date;Ann;Ben\n03/04/2021;5;3\n03/04/2021;5;3\n"
    tap(phone, "Import a spreadsheet")
    choose_files(phone, "Choose a file", {"scores.csv": b"Date;Ann;Ben\n2021-04-03;5;3\n2021-04-03;five;3"})
    expect(sheet(phone)).to_contain_text("Row 3: Ann cannot have found “five” pairs.")
    choose_files(phone, "Choose a file again", {"scores.csv": scores})
    sheet(phone).get_by_role("button", name="The day comes first").click()
    expect(sheet(phone)).to_contain_text("Add 2 games?")
    expect(sheet(phone)).to_contain_text("New players: Ann and Ben.")
    assert results(family) == []
    tap(sheet(phone), "Yes, go ahead")
    expect(phone.locator(".entry")).to_have_count(2)
    assert results(family) == [("2021-04-03", [5, 3])] * 2

    with phone.expect_download() as saving:
        follow(phone, "Games for Excel")
    tap(phone, "Import a spreadsheet")
    choose_files(phone, "Choose a file", {"games.xlsx": saving.value.path().read_bytes()})
    expect(sheet(phone)).to_contain_text("2 games are in the scorebook already")
