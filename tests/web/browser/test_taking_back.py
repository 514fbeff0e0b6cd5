"""Slips, lost replies and reloads lose nothing, and double nothing."""

import pytest
from playwright.sync_api import expect

from tests.companion.afternoon import Cup, tap_a_game
from tests.companion.script import ANN_AND_BEN
from tests.web.browser.test_tournament import fixture_of, go_ahead, standings, type_pairs
from tests.web.browser.visits import PHONE, add_players, choose_from_menu, expect_scores, expect_turn, sheet, tap
from tests.web.client import eventually

PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""


@pytest.fixture
def page_of(browser, url):
    return lambda cup: browser.visit(f"{url}/#/tournaments/{cup.id}", size=PHONE)


def games_of(cup, *sides):
    return [game["pairs"] for game in cup.between(*sides)["games"]]


def test_two_screens_that_type_the_first_game_of_a_series_enter_it_once(family, page_of):
    cup = Cup(family, "round-robin", ["Ann", "Ben"], best_of=3)
    screens = page_of(cup), page_of(cup)
    for screen in screens:
        tap(fixture_of(screen, "Ann", "Ben"), "Type the result")
    for screen in screens:
        type_pairs(screen, Ann=3, Ben=1)
        expect(sheet(screen)).to_be_hidden()
        expect(fixture_of(screens[1], "Ann", "Ben").locator(".figures").first).to_contain_text("3")
    assert games_of(cup, "Ann", "Ben") == [{"Ann": 3, "Ben": 1}]


def test_a_result_from_another_game_does_not_stop_a_form_from_being_saved(family, page_of):
    cup = Cup(family, "round-robin", ["Ann", "Ben", "Cy", "Di"])
    page = page_of(cup)
    tap(fixture_of(page, "Ann", "Di"), "Type the result")
    cup.type_in(Cy=3, Ben=1)
    expect(standings(page).first).to_have_text("Cy")
    type_pairs(page, Ann=3, Di=1)
    expect(sheet(page)).to_be_hidden()
    assert games_of(cup, "Ann", "Di") == [{"Ann": 3, "Di": 1}]


def test_a_form_that_is_saved_again_with_other_numbers_after_a_lost_reply_offers_the_correction(family, page_of):
    cup = Cup(family, "round-robin", ["Ann", "Ben"], best_of=3)
    page = page_of(cup)
    page.route("**/actions", lambda route: route.fetch() and route.abort())
    tap(fixture_of(page, "Ann", "Ben"), "Type the result")
    type_pairs(page, Ann=3, Ben=1)
    expect(page.locator("#toast")).to_be_visible()
    page.unroute("**/actions")
    type_pairs(page, Ann=1, Ben=3)
    expect(sheet(page)).to_contain_text("That game is already entered, as Ann 3, Ben 1")
    go_ahead(page)
    assert games_of(cup, "Ann", "Ben") == [{"Ann": 1, "Ben": 3}]


def test_a_withdrawal_that_ends_a_tournament_is_taken_back(family, page_of):
    cup = Cup(family, "knockout", ["Ann", "Ben", "Cy"])
    cup.type_in(Ben=3, Cy=1)
    cup.act("withdraw", side="Ann")
    page = page_of(cup)
    tap(page, "Ann is back")
    expect(sheet(page)).to_contain_text("The tournament goes on")
    go_ahead(page)
    expect(page.locator("#next-up bdi")).to_have_count(2)


def test_a_walkover_and_a_redrawn_pairing_that_were_played_after_all_are_entered(family, page_of):
    cup = Cup(family, "swiss", ["Ann", "Ben", "Cy", "Di"])
    cup.act("arrive", entrant={"name": "Kit"})
    page, played = page_of(cup), cup.view["redrawn"][0]["sides"]
    page.get_by_text("Games that were taken off the schedule").click()
    tap(page, " v ".join(played))
    type_pairs(page, **dict(zip(played, (3, 1), strict=True)))
    go_ahead(page)
    assert cup.points[played[0]] == 1

    [other] = [each["sides"] for each in cup.view["rounds"][0]["fixtures"] if each["state"] == "due"]
    cup.act("withdraw", side=other[0])
    tap(fixture_of(page, *other).filter(has_text="has left"), "Correct")
    tap(sheet(page), "It was played: type the result")
    type_pairs(page, **dict(zip(other, (3, 1), strict=True)))
    go_ahead(page)
    assert cup.points[other[0]] == 1


def test_a_finished_game_is_corrected_from_the_history_and_its_table_follows(family, browser, url):
    game_id = tap_a_game(family, Ann=2, Ben=1)
    table, page = browser.visit(url), browser.visit(f"{url}/#/games/{game_id}", size=PHONE)
    tap(page, "Correct the result")
    type_pairs(page, Ann=1, Ben=2)
    expect(page.locator("#scorebook .figures")).to_have_text(["1", "2"])
    expect(table.locator("#verdict")).to_contain_text("Ben wins")
    expect_scores(table, 1, 2)


def test_a_tournaments_game_is_corrected_from_the_history_with_a_preview(family, browser, url):
    cup = Cup(family, "knockout", ["Ann", "Ben"])
    cup.type_in(Ann=3, Ben=1)
    page = browser.visit(f"{url}/#/games/{cup.between('Ann', 'Ben')['games'][0]['id']}")
    tap(page, "Correct the result")
    type_pairs(page, Ann=1, Ben=3)
    expect(sheet(page)).to_contain_text("The winner is Ben.")
    go_ahead(page)
    assert cup.view["winners"] == ["Ben"]


def test_a_game_by_taps_goes_on_with_more_cards_and_a_player_who_is_back(family, page):
    family.act("start", players=ANN_AND_BEN, cards=4, by_taps=True)
    family.act("remove-player", player="Ben")
    family.tap(True, True)
    tap(page, "There are still cards")
    sheet(page).get_by_label("How many cards are still to be won?").fill("6")
    tap(sheet(page), "Play on")
    expect(page.locator("#pairs-left")).to_contain_text("3 pairs")
    choose_from_menu(page, "Ben is back")
    eventually(lambda: not family.game["players"][1]["left"])
    tap(page, "No pair")
    expect_turn(page, "Ben")


def test_a_reload_in_setting_up_keeps_the_names_and_the_rule(family, page):
    tap_a_game(family, Gran=2, Kit=1)
    family.act("new-game")
    expect(page.locator("#seats > li > bdi")).to_have_text(["Gran", "Kit"])
    add_players(page, "Ann, Ben")
    page.locator("#rules [name=match][value=rank-colour]").check()
    page.get_by_role("textbox", name="Name").fill("Cy")
    page.reload()
    tap(page, "Play without a camera")
    expect(page.locator("#scores bdi")).to_have_text(["Gran", "Kit", "Ann", "Ben", "Cy"])
    assert family.game["match"] == "rank-colour"


def test_a_reload_keeps_a_tournament_that_is_half_filled_in(family, browser, url):
    page = browser.visit(f"{url}/#/tournaments/new")
    form = page.locator("#new-tournament")
    page.get_by_label("Who is playing?").fill("Ann, Ben, Cy")
    form.get_by_label("Knockout").check()
    form.locator("[name=match][value=rank-colour]").check()
    page.reload()
    expect(form.locator("#entered")).to_have_text("3 players")
    tap(form, "Begin")
    expect(page.locator("#scorebook .page-head p")).to_contain_text("Knockout · 16 cards, rank and colour")
    page.goto(f"{url}/#/tournaments/new")
    expect(page.get_by_label("Who is playing?")).to_have_value("")


def test_a_head_start_from_memory_is_not_taken_into_a_race_nor_forgotten(family, browser, url):
    family.act("start", players=[{"name": "Ann"}, {"name": "Ben", "head_start": 2}], by_taps=True)
    family.act("new-game")
    page = browser.visit(f"{url}/dobble/race")
    expect(page.locator("#race-form [name=player]").nth(1)).to_have_value("Ben")
    page.locator("#race-form [name=player]").first.press("Enter")
    eventually(lambda: family.game)
    assert (family.scores, [seat["head_start"] for seat in family.view["roster"]]) == ([0, 0], [0, 2])


def test_a_list_that_cannot_be_read_says_why_and_one_with_ages_gives_the_names(browser, url):
    page = browser.visit(f"{url}/#/tournaments/new")
    page.get_by_label("Who is playing?").fill("Kind;Ort\nLena;Ulm\nMax;Kiel")
    expect(page.locator("#list-trouble")).to_contain_text("no column is headed “Name”")
    page.goto(f"{url}/#")
    page.get_by_role("textbox", name="Name").evaluate(PASTE, 'Lena (6)\n"Koch, Max" (9)')
    expect(page.locator("#seats > li > bdi")).to_have_text(["Lena", "Koch, Max"])
