"""Questions and corrections."""

import pytest
from playwright.sync_api import expect

from tests.referee.stories import miss, pair, unsure, up
from tests.web.browser.visits import choose_from_menu, confirm_correction, expect_scores, expect_turn, sheet, tap
from vision.watcher import Lost, Regained


@pytest.fixture(autouse=True)
def dealt(family):
    family.deal()


def test_a_question_shows_the_card_and_is_answered_with_one_tap(page, family):
    family.show(up(A1="9S"), unsure("B1", ("6H", 0.55), ("9H", 0.45)))
    question = page.locator("#question")
    expect(question.locator(".evidence")).to_have_js_property("naturalWidth", 160)
    tap(question, "9 of hearts")
    expect_scores(page, 1, 0)
    expect(question).to_be_hidden()


def test_a_card_of_another_deck_is_drawn_and_can_be_named(page, family):
    family.show(up(A1="Q-cups", B1="K-coins"))
    tap(page, "Correct this card: king of coins")
    expect(sheet(page).get_by_role("button", name="Spanish or Italian")).to_have_attribute("aria-pressed", "true")
    tap(sheet(page), "German")
    tap(sheet(page), "Ober of bells")
    confirm_correction(page)
    expect_scores(page, 1, 0)
    expect(page.locator("#last-call")).to_contain_text("knight of cups and Ober of bells: same rank")


def test_a_card_with_no_name_is_shown_as_it_was_seen_and_asked_about(page, family):
    family.show(up(A1="7-blue", B1="card-1"))
    expect(page.locator("#last-call")).to_contain_text("Pair or no pair?")
    expect(page.locator("#last-call img.face")).to_have_js_property("naturalWidth", 160)
    tap(page.locator("#question"), "Yes, a pair")
    expect_scores(page, 1, 0)


def test_pairs_that_went_while_the_table_was_out_of_sight_are_asked_about(page, family):
    family.show(Lost())
    backs = {spot.name: "back" for spot in family.script.layout.spots}
    family.show(Regained(backs | {"A1": "bare", "B1": "bare"}))
    expect(page.locator("#question")).to_contain_text("A pair has gone")
    tap(page.locator("#question"), "Ben")
    expect_scores(page, 0, 1)


def test_tapping_a_card_and_then_the_right_one_shows_the_new_score_before_it_counts(page, family):
    family.show(up(A1="9S", B1="6H"))
    tap(page, "Correct this card: 6 of hearts")
    tap(sheet(page), "9 of hearts")
    expect(sheet(page).locator(".new-scores b")).to_have_text(["1", "0"])
    assert family.scores == [0, 0]
    confirm_correction(page)
    expect_scores(page, 1, 0)
    expect_turn(page, "Ann")


def test_cards_that_are_face_down_again_are_shown_only_after_a_look_back(page, family):
    family.show(miss(A1="9S", B1="6H"))
    tap(page, "Wrong?")
    expect(sheet(page).get_by_role("button", name="Look back")).to_be_visible()
    expect(sheet(page).locator(".face, .evidence")).to_have_count(0)
    tap(page, "Look back")
    expect(sheet(page).locator(".evidence")).to_have_count(2)
    expect(page.locator("#notice")).to_contain_text("looking back")
    page.keyboard.press("Escape")
    expect(page.locator("#game .face")).to_have_count(0)


def test_a_flip_that_did_not_happen_is_taken_back_from_the_map(page, family):
    family.show(up(A1="9S"))
    expect(page.locator("#waiting")).to_contain_text("a second card")
    page.locator("[data-place=A1]").click()
    tap(page, "This card was never turned")
    confirm_correction(page)
    expect(page.locator("#waiting")).to_contain_text("turn over a card")


@pytest.mark.parametrize(
    ("choice", "scores", "to_play"),
    [("Ben", (0, 1), "Ben"), ("It was no pair", (0, 0), "Ben"), ("This turn never happened", (0, 0), "Ann")],
)
def test_a_call_can_be_given_to_another_player_ruled_again_or_struck_out(page, family, choice, scores, to_play):
    family.act("use-taps")
    family.tap(True)
    tap(page, "Wrong?")
    tap(sheet(page), choice)
    confirm_correction(page)
    expect_scores(page, *scores)
    expect_turn(page, to_play)


def test_a_turn_that_was_missed_is_added(page, family):
    family.show(miss(A1="9S", B1="6H"))
    choose_from_menu(page, "Correct a turn", "A turn was not seen just now")
    tap(sheet(page).get_by_role("listitem", name="Ben"), "Pair")
    confirm_correction(page)
    expect_scores(page, 0, 1)


def test_a_foul_is_waived(page, family):
    family.show(miss(A1="9S"))
    expect(page.locator("#notice")).to_contain_text("Leave your first card face up")
    tap(page, "Forgive it")
    confirm_correction(page)
    assert family.game["fouls"] == []


def test_a_correction_that_another_phone_has_overtaken_is_refused_with_the_reason(page, family):
    family.show(pair(A1="7D", B1="7H"))
    tap(page, "Wrong?")
    tap(sheet(page), "Ben")
    expect(sheet(page).locator(".new-scores b")).to_have_text(["0", "1"])
    family.act("correct", correction={"kind": "missed-turn", "player": "Ann", "pair": True})
    expect(sheet(page)).to_contain_text("another correction")
    assert family.scores == [2, 0]
