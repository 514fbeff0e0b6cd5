"""A family's afternoon, through the scorebook's pages."""

import json
from contextlib import suppress
from datetime import date
from itertools import combinations, islice
from zipfile import ZipFile

import pytest
from playwright.sync_api import Error, expect

from companion.household import Household
from tests.companion.afternoon import FILMED_GAME, Cup, film_a_game
from tests.companion.printing.scissors import text_of
from tests.web.browser.visits import (
    PHONE,
    SMALL_FRAMES,
    TELEVISION,
    choose_from_menu,
    expect_no_scrolling,
    expect_scores,
    follow,
    sheet,
    tap,
)
from tests.web.client import TABLE, eventually
from vision.samples import SAMPLE_GAME
from vision.sources import Video
from web.dashboard import Dashboard

NONE_OVERLAPS = "(cards) => cards.every((card) => card.offsetHeight <= card.parentElement.offsetHeight)"


def fixture_of(page, first, second):
    return page.locator("#rounds .fixture").filter(has_text=first).filter(has_text=second)


def type_pairs(page, **pairs):
    for side, found in pairs.items():
        sheet(page).get_by_label(side).fill(str(found))
    page.keyboard.press("Enter")


def go_ahead(page):
    tap(sheet(page), "Yes, go ahead")
    expect(sheet(page)).to_be_hidden()


def standings(page):
    return page.locator(".standings tbody bdi")


def test_five_play_a_round_robin_with_one_game_on_camera_and_one_result_corrected(browser, tmp_path):
    truth = json.loads(SAMPLE_GAME.with_suffix(".json").read_text())
    assert list(truth["scores"].values()) == [4, 2]
    # The real watcher is given its frames on the film's own clock, so a busy machine cannot make it miss one.
    with Household(tmp_path, clock=lambda: 0.0) as home, Dashboard(home, tmp_path, port=0) as dashboard:
        page = browser.visit(dashboard.url)
        follow(page, "Scorebook")
        follow(page, "New tournament")
        page.get_by_label("Who is playing?").fill("1. Ann\n2. Ben, Cy; Di\n- Zoë\nann")
        expect(page.locator("#list-trouble")).to_contain_text("Listed twice, and entered once: ann")
        expect(page.get_by_label("Tables of three or four")).to_be_checked()
        page.get_by_label("Round robin").check()
        page.locator("#new-tournament").get_by_label("How many cards").select_option("12")
        tap(page, "Begin")

        tap(page, "Play next")
        expect(page.locator("#scores bdi")).to_have_text(["Ben", "Zoë"])
        for frame in islice(Video(SAMPLE_GAME), 0, None, 2):
            home.table.feed.see(frame, "film")
        expect_scores(page, 4, 2)
        follow(page.locator("#result"), "Standings")
        expect(fixture_of(page, "Ben", "Zoë").locator(".figures")).to_have_text(["4", "2"])

        order = ["Ben", "Ann", "Cy", "Di", "Zoë"]
        for better, worse in combinations(order, 2):
            if (better, worse) != ("Ben", "Zoë"):
                tap(fixture_of(page, better, worse), "Type the result")
                type_pairs(page, **{better: 4, worse: 2})
                expect(fixture_of(page, better, worse)).to_contain_text("Correct")
        expect(page.locator(".champion")).to_contain_text("The winner is Ben.")

        # Now three have beaten one another in a ring, and only the pairs found can part them.
        tap(fixture_of(page, "Ben", "Cy"), "Correct")
        type_pairs(page, Ben=1, Cy=5)
        expect(sheet(page)).to_contain_text("The winner is Cy.")
        expect(standings(page)).to_have_text(order)
        go_ahead(page)
        expect(standings(page)).to_have_text(["Cy", "Ann", "Ben", "Di", "Zoë"])
        tap(page, "Use the tie-break")
        go_ahead(page)
        expect(page.locator(".standings .is-winner")).to_contain_text("tie-break: pairs found")
        with page.expect_popup() as printable:
            follow(page, "Certificate")
        expect(printable.value.get_by_role("heading", level=1)).to_have_text("Cy")
        [printed] = text_of(printable.value.pdf(format="Letter"))
        assert "Family cup" in printed
        assert "Print" not in printed
        with printable.value.expect_event("close"), suppress(Error):  # The tab may close before the click returns.
            follow(printable.value, "Back")


def test_a_television_follows_the_standings_and_the_result_screen_calls_the_next_game(family, browser, url):
    cup = Cup(family, "round-robin", ["Ann", "Ben", "Cy"])
    television, phone = browser.visit(f"{url}/#/tournaments/{cup.id}/tv"), browser.visit(url, size=PHONE)
    expect(standings(television)).to_have_text(["Ann", "Ben", "Cy"])
    cup.act("play", table="1", by_taps=True)
    family.tap(False, True, True, True, True)
    expect(standings(television)).to_have_text(["Cy", "Ben", "Ann"])
    tap(phone, "Play next")
    expect(phone.locator("#scores bdi")).to_have_text(["Ann", "Ben"])
    expect(television.locator(".is-playing")).to_contain_text("At table 1")


def test_a_drawn_final_is_played_off_and_the_last_result_names_the_champion(family, page):
    cup = Cup(family, "knockout", ["Ann", "Ben"])
    cup.act("play", table="1", by_taps=True)
    family.tap(True, True, False, True, True)
    tap(page, "Play next")
    expect_scores(page, 0, 0)
    family.tap(True, True, True, False, True)
    [winner] = cup.view["winners"]
    expect(page.locator("#champion")).to_have_text(f"“Cup” is over. The winner is {winner}.")
    expect(page.get_by_role("button", name="Play next")).to_be_hidden()
    expect(page.get_by_text("deal again")).to_be_hidden()
    follow(page, "Final standings")
    expect(page.get_by_role("link", name="Certificate")).to_be_visible()


def test_a_large_knockout_is_on_the_television_from_its_first_round(family, browser, url):
    cup = Cup(family, "knockout", [f"Player {number}" for number in range(1, 18)], seeded=True)
    television = browser.visit(f"{url}/#/tournaments/{cup.id}/tv", size=TELEVISION)
    expect(television.locator(".early-round bdi")).to_have_text(["Player 16", "Player 17"])
    cup.type_in(**{"Player 16": 1, "Player 17": 3})
    expect(television.locator(".bracket bdi")).to_have_count(16)
    expect_no_scrolling(television)
    assert television.locator(".tie > .fixture").evaluate_all(NONE_OVERLAPS)


@pytest.mark.parametrize(
    ("form", "entrants"), [("round-robin", 7), ("swiss", 16), ("tables", 33), ("knockout", 32), ("knockout", 64)]
)
def test_a_large_field_fits_the_television(family, browser, url, form, entrants):
    cup = Cup(family, form, [f"Player {number}" for number in range(entrants)])
    television = browser.visit(f"{url}/#/tournaments/{cup.id}/tv", size=TELEVISION)
    expect(television.locator("#next-up")).to_be_visible()
    expect(television.locator(".television .columns > :first-child bdi")).to_have_count(entrants)
    expect_no_scrolling(television)


def test_a_result_from_another_table_leaves_the_reader_where_they_were(family, browser, url):
    cup = Cup(family, "round-robin", ["Ann", "Ben", "Cy"])
    page = browser.visit(f"{url}/#/tournaments/{cup.id}")
    rules = page.locator("#scorebook summary")
    rules.press("Enter")
    cup.type_in(Cy=3, Ann=1)
    expect(standings(page).first).to_have_text("Cy")
    expect(rules).to_be_focused()
    expect(page.locator("#scorebook details li").first).to_be_visible()


def test_people_come_go_and_forfeit_and_then_a_season_is_typed_into(family, browser, url):
    cup = Cup(family, "round-robin", ["Ann", "Ben", "Cy"])
    page = browser.visit(f"{url}/#/tournaments/{cup.id}", size=PHONE)
    tap(page, "Somebody has come")
    sheet(page).get_by_role("textbox").fill("Di")
    tap(sheet(page), "Next")
    go_ahead(page)
    tap(fixture_of(page, "Ann", "Di"), "Type the result")
    tap(sheet(page), "Ann forfeits")
    go_ahead(page)
    expect(fixture_of(page, "Ann", "Di")).to_contain_text("forfeit")
    tap(page, "Somebody is leaving")
    tap(sheet(page), "Cy")
    expect(sheet(page)).to_contain_text("Won without playing")
    go_ahead(page)
    expect(page.locator(".standings")).to_contain_text("has left")
    cup.type_in(Di=3, Ben=1)
    expect(fixture_of(page, "Ben", "Di")).to_contain_text("Correct")
    tap(page, "Finish now")
    go_ahead(page)
    expect(page.locator(".champion")).to_contain_text("The winner is Di.")

    season = Cup(family, "season", ["Ann"], first_day=date(2000, 1, 1), last_day=date(2999, 1, 1))
    page.goto(f"{url}/#/tournaments/{season.id}")
    tap(page, "Type a result")
    sheet(page).get_by_label("Ann").check()
    sheet(page).get_by_label("Anyone else").fill("Gran")
    tap(sheet(page), "Next")
    type_pairs(page, Ann=1, Gran=3)
    expect(standings(page)).to_have_text(["Gran", "Ann"])
    tap(page.locator(".entry-row").first, "Correct")
    expect(sheet(page).get_by_label("Gran")).to_have_value("3")
    type_pairs(page, Ann=4, Gran=0)
    go_ahead(page)
    expect(standings(page)).to_have_text(["Ann", "Gran"])


def test_a_tournament_is_played_on_the_screen_by_house_rules_with_the_computer_in_it(family, browser, url):
    film_a_game(family, "Ann", "Ben")
    phone = browser.visit(f"{url}/#/tournaments/new", size=PHONE)
    form = phone.locator("#new-tournament")
    tap(form, "Ann")
    tap(form, "Add the computer")
    form.get_by_label("How well Computer plays").select_option("Hard")
    form.get_by_label("Play on the screen").check()
    form.get_by_label("Numbers").check()
    form.get_by_text("House rules").click()
    form.get_by_label("Turn timer").select_option("20 seconds")
    tap(form, "Begin")
    expect(phone.locator("#scorebook details.paper")).to_contain_text("20 seconds")
    tap(phone, "Play next")
    expect(phone.locator("#map .place")).to_have_count(16)
    assert (family.game["setup"]["card_set"], family.game["timer"]["seconds"]) == ("numbers", 20)
    assert {player["name"]: player["computer"] for player in family.game["players"]} == {
        "Ann": None,
        "Computer": "hard",
    }


def test_reading_the_scorebook_does_not_stop_the_camera(family, browser, url):
    page = browser.visit(url, script=SMALL_FRAMES)
    tap(page, "Use this camera")
    eventually(lambda: family.view["camera"]["state"] == "live")
    follow(page, "Scorebook")
    expect(page.get_by_role("heading", name="Tournaments")).to_be_visible()
    for _ in range(3):
        page.wait_for_event("request", lambda request: f"{TABLE}/frames" in request.url)
    assert family.view["camera"]["state"] == "live"


def test_a_player_is_renamed_and_a_game_is_read_and_deleted(family, page):
    film_a_game(family, "Ann", "Ben")
    for label in "Scorebook", "Players", "Ann":
        follow(page, label)
    tap(page, "Rename")
    sheet(page).get_by_label("New name").fill("Anne/Marie #1")
    tap(sheet(page), "Rename")
    expect(page.get_by_role("heading", level=1)).to_have_text("Anne/Marie #1")
    follow(page, "Their games")
    page.locator(".entry").click()
    expect(page.locator(".turns li").nth(1)).to_contain_text("7♦ had been seen at A1")
    expect(page.locator(".turns .evidence")).to_have_count(12)
    tap(page, "Delete the game")
    tap(sheet(page), "Delete")
    expect(page.get_by_text("Every game that you play is kept here")).to_be_visible()


def test_a_problem_is_reported_in_mid_game_once_the_table_has_been_told(family, page):
    family.deal()
    family.show(FILMED_GAME[0])
    choose_from_menu(page, "Report a problem", "Look back")
    with page.expect_download() as saving:
        follow(sheet(page), "Save the report")
    assert family.said == "Somebody is looking back at the cards."
    files = ["game.json", "evidence/2.jpg", "evidence/3.jpg", "trace.jsonl", "cues.jsonl"]
    assert ZipFile(saving.value.path()).namelist() == files
