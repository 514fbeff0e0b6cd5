import pytest
from playwright.sync_api import expect

from companion.decks import Decks
from tests.web.browser.visits import add_players, expect_scores, expect_turn, sheet, tap
from tests.web.client import grey_jpeg


def seats(page):
    return page.locator("#seats bdi")


def test_the_choices_made_become_the_game_and_are_offered_again(page, family):
    add_players(page, "Ann, Ben")
    ben = page.get_by_role("listitem", name="Ben")
    tap(ben, "Starts")
    tap(ben, "Little one")
    ben.get_by_label("Head start").select_option("1 pair head start")
    tap(ben, "Change picture and colour for Ben")
    tap(page, "green")
    page.get_by_label("Rank and colour").check()
    page.get_by_label("One Flip").check()
    page.get_by_label("How many cards").select_option("12")
    expect(page.locator("#setup .deal .face")).to_have_count(12)
    tap(page, "Play without a camera")

    expect_turn(page, "Ben")
    expect_scores(page, 0, 1)
    game = family.game
    assert (game["match"], game["one_flip"], game["pairs_left"]) == ("rank-colour", True, 6)
    assert (game["players"][1]["colour"], game["players"][1]["little_one"]) == ("green", True)

    family.act("new-game")
    page.reload()
    expect(seats(page)).to_have_text(["Ann", "Ben"])
    expect(page.get_by_label("One Flip")).to_be_checked()
    tap(page, "Take Ben out")
    tap(page, "Add Ben")
    expect(ben.get_by_role("button", name="Little one")).to_have_attribute("aria-pressed", "true")


def test_names_are_taken_however_a_list_of_them_is_typed_or_pasted(page):
    add_players(page, "  Mary   Ann ,Ben;; 小明\N{FULLWIDTH COMMA}ليلى,")
    page.get_by_role("textbox", name="Name").evaluate(
        """(field, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        "\ufeff1. Zoë\r\n\r\n2) O’Neil\r\n- R2-D2\r\n",
    )
    page.keyboard.press("Enter")
    expect(seats(page)).to_have_text(["Mary Ann", "Ben", "小明", "ليلى", "Zoë", "O’Neil", "R2-D2"])


def test_a_name_that_is_taken_is_pointed_out_and_left_to_be_changed(page):
    add_players(page, "Ann, ann, Ben")
    expect(page.locator("#name-trouble")).to_contain_text("ann is playing already")
    expect(seats(page)).to_have_text(["Ann", "Ben"])
    expect(page.get_by_role("textbox", name="Name")).to_have_value("ann")


def test_starting_needs_a_player_and_counts_a_name_that_is_only_typed(page):
    tap(page, "Play without a camera")
    expect(page.locator("#name-trouble")).to_contain_text("Type a name")
    page.keyboard.type("Ann")
    tap(page, "Play without a camera")
    expect_turn(page, "Ann")


def test_names_that_look_like_html_stay_text(page):
    names = ["<img src=x onerror=alert(1)>", '"><b>{player}</b>']
    add_players(page, ", ".join(names))
    tap(page, "Play without a camera")
    tap(page, "Pair")
    expect(page.locator("#scores bdi")).to_have_text(names)
    expect(page.locator("#announcer")).to_contain_text(names[0])
    expect(page.locator("img[src=x], #game b:text('player')")).to_have_count(0)


def test_the_picture_shows_the_places_and_the_advice_and_takes_a_tap(page, family):
    family.script.advice = ("too-dark", "glare")
    family.show()
    expect(page.locator("#outlines polygon")).to_have_count(8)
    expect(page.locator("#viewfinder")).to_contain_text("too dark")
    expect(page.locator("#viewfinder")).to_contain_text("reflect too much")

    box = page.locator("#outlines").bounding_box()
    with page.expect_response("**/actions"):
        page.locator("#outlines").click(position={"x": box["width"] / 4, "y": box["height"] / 2})
    family.script.advice = ()
    family.show()
    assert family.script.taps == [pytest.approx((40, 60), abs=1)]
    expect(page.get_by_text("4 × 2, 8 cards, ready")).to_be_visible()
    expect(page.get_by_label("How many cards")).to_have_value("8")


def test_the_deck_check_says_what_it_sees(page, family):
    family.show()
    page.get_by_text("Check it first").click()
    tap(page, "Check the deck")
    expect(page.locator("#deck-verdict")).to_contain_text("see any cards")


def test_house_rules_are_saved_under_a_name_and_brought_back_with_one_tap(page, family):
    page.get_by_text("House rules").click()
    page.get_by_label("Turn timer").select_option("30 seconds")
    page.get_by_label("Peeking at a card").select_option("Costs the turn")
    page.get_by_label("Moving a card").select_option("Is allowed")
    page.get_by_label("Jokers").check()
    page.get_by_label("Two decks").check()
    page.get_by_label("Exactly the same card").check()
    for rank in "A23":
        page.get_by_role("checkbox", name=rank, exact=True).uncheck()
    expect(page.locator("#setup .deal [aria-label=joker]")).to_have_count(2)
    tap(page, "Save these rules")
    sheet(page).get_by_role("textbox").fill("Gran’s <b>rules</b> & more")
    tap(sheet(page), "Save")
    tap(page, "The usual rules")
    expect(page.get_by_label("Same rank")).to_be_checked()

    page.reload()
    tap(page, "Gran’s <b>rules</b> & more")
    add_players(page, "Ann, Ben")
    tap(page, "Play without a camera")
    expect_turn(page, "Ann")
    chosen = {
        "turn_seconds": 30,
        "fouls": {"peek": "lose-turn", "moved-card": "off"},
        "jokers": True,
        "two_decks": True,
        "match": "picture",
        "ranks": "456789TJQK",
    }
    assert {name: family.game["setup"][name] for name in chosen} == chosen


def test_the_computer_takes_any_seat_and_may_be_in_a_team(page, family):
    add_players(page, "Ann, Ben")
    tap(page, "Add the computer")
    tap(page, "Move Computer up a seat")
    page.get_by_label("In teams").check()
    page.get_by_label("Team for Computer").select_option("Foxes")
    family.show()
    tap(page, "Start the game")
    expect(page.locator("#name-trouble")).to_contain_text("Everyone is in one team")
    page.get_by_label("Team for Ben").select_option("Owls")
    tap(page, "Start the game")
    expect(page.locator("#scores bdi")).to_have_text(["Ann", "Computer", "Ben"])
    expect(page.locator("#scores small")).to_have_text(["Foxes: 0", "Medium · Foxes: 0", "Owls: 0"])


def test_a_taught_deck_is_offered_with_its_own_kind_of_cards(browser, url, family):
    Decks(family.home.database).create("farm", "On the farm", "tiles", [("pair-1", grey_jpeg())])
    page = browser.visit(url)
    add_players(page, "Ann")
    page.get_by_label("Picture tiles").check()
    page.get_by_label("Which deck?").select_option("On the farm")
    tap(page, "Play without a camera")
    expect_turn(page, "Ann")
    assert family.game["setup"]["deck"] == "farm"

    family.act("new-game")
    expect(page.get_by_label("Which deck?")).to_have_value("farm")
    page.get_by_label("Playing cards").check()
    expect(page.get_by_label("Which deck?")).to_be_hidden()
