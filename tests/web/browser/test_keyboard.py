"""An evening with no mouse. The table moves on by itself, and the focus must never be dropped."""

from playwright.sync_api import expect

from tests.referee.stories import down, unsure, up
from tests.web.browser.visits import expect_scores, expect_turn, sheet


def button(where, label):
    return where.get_by_role("button", name=label, exact=True)


def test_a_game_is_set_up_paused_and_ended(page, family):
    expect(page.get_by_role("textbox", name="Name")).to_be_focused()
    page.keyboard.type("Ann, Ben, Cy\n")
    button(page, "Take Cy out").press("Enter")
    expect(page.get_by_role("heading", name="Who is playing?")).to_be_focused()
    page.get_by_label("How many cards").select_option("4")
    button(page, "Play without a camera").press("Enter")
    expect(page.get_by_role("heading", name="Ann’s turn")).to_be_focused()

    button(page, "Pause").press("Enter")
    expect(button(page, "Play on")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Pause")).to_be_focused()

    button(page, "Pair").focus()
    family.tap(True, True)
    expect(page.get_by_role("heading", name="Ann wins")).to_be_focused()
    page.keyboard.press("Tab")
    expect(button(page, "Rematch")).to_be_focused()


def test_a_question_is_answered_and_a_card_corrected(page, family):
    family.deal()
    family.show(up(A1="9S"), unsure("B1", ("6H", 0.55), ("9H", 0.45)))
    button(page.locator("#question"), "6 of hearts").press("Enter")
    expect(page.locator("#question")).to_be_hidden()
    expect(page.locator("#turn")).to_be_focused()

    button(page, "Correct this card: 6 of hearts").press("Enter")
    button(sheet(page), "This card was never turned").press("Tab")
    expect(button(sheet(page), "♠ ♥ ♣ ♦")).to_be_focused()
    button(sheet(page), "Numbers").press("Tab")
    expect(button(sheet(page), "ace of spades")).to_be_focused()
    for key in ["ArrowDown", *["ArrowRight"] * 8, "Enter"]:
        page.keyboard.press(key)
    button(page, "Yes, correct it").press("Enter")
    expect_scores(page, 1, 0)
    expect(button(page, "Correct this card: 9 of hearts")).to_be_focused()


def test_a_dialog_gives_the_focus_back_though_play_has_gone_on_behind_it(page, family):
    family.deal()
    family.show(up(A1="9S", B1="6H"))
    button(page, "Wrong?").press("Enter")
    family.show(down("A1", "B1"), up(C1="2C", D1="3C"))
    expect(page.locator("#last-call")).to_contain_text("2♣")
    page.keyboard.press("Escape")
    expect(button(page, "Wrong?")).to_be_focused()
    expect_turn(page, "Ann")


def test_a_tournament_is_made_and_each_page_gives_the_focus_to_its_start(page):
    page.get_by_role("link", name="Scorebook").press("Enter")
    expect(page.get_by_role("heading", name="Tournaments")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Who is playing?")).to_be_focused()
    page.keyboard.type("Ann, Ben")
    button(page, "Begin").press("Enter")
    expect(page.get_by_role("heading", name="Family cup")).to_be_focused()
