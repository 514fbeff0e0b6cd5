"""Real tables at which more is going on: tiles, a timer, the computer, and the face-up games."""

from itertools import takewhile
from random import Random

from playwright.sync_api import expect

from companion.household import Household
from referee import PutDown
from tests.companion.script import layout_of
from tests.referee.stories import take, unsure, up
from tests.vision.table import ABOVE
from tests.web.browser.visits import (
    PHONE,
    add_players,
    confirm_correction,
    expect_scores,
    expect_turn,
    follow,
    place,
    sheet,
    tap,
)
from training.film import Film
from vision.watcher import Laid
from web.dashboard import Dashboard


def test_tiles_are_shown_as_the_camera_saw_them_and_a_doubt_is_put_side_by_side(page, family):
    add_players(page, "Ann, Ben")
    page.get_by_label("Picture tiles").check()
    family.show()
    tap(page, "Start the game")
    expect_turn(page, "Ann")
    family.show(Laid(family.script.layout))
    family.show(up(A1="tile-1"), unsure("B1", ("tile-2", 0.6), ("tile-1", 0.4)))

    question = page.locator("#question")
    expect(question).to_contain_text("Are these the same?")
    expect(question.locator(".side-by-side img")).to_have_count(2)
    expect(place(page, "A1").locator("img")).to_have_js_property("naturalWidth", 160)
    question.get_by_role("button").first.click()
    expect_scores(page, 1, 0)
    expect(page.locator("#scores .pairs img")).to_have_count(2)
    expect(page.locator("#last-call img:not(.avatar img)")).to_have_count(2)

    tap(page, "Wrong?")
    expect(sheet(page).locator("img:not(.avatar img)")).to_have_count(2)
    tap(sheet(page), "It was no pair")
    confirm_correction(page)
    expect_scores(page, 0, 0)
    expect(page.locator("svg.face:visible")).to_have_count(0)


def test_the_turn_timer_warns_and_then_passes_the_turn(page, family):
    family.deal(turn_seconds=5)
    family.show(up(A1="7D"))
    expect(page.locator("#timer.is-low")).to_be_visible()
    family.wait(4)
    expect(page.locator("#notice")).to_contain_text("seconds left, Ann")
    family.wait(1)
    expect_turn(page, "Ben")


def test_simple_pairs_counts_the_stock_objects_to_a_wrong_pair_and_gives_a_hint(browser, url, family):
    phone = browser.visit(f"{url}/#real-simple-pairs", size=PHONE)
    family.script.layout = layout_of(3, 3)
    add_players(phone, "Ann")
    family.show()
    tap(phone, "Start the game")
    expect_turn(phone, "Ann")
    family.show(Laid(family.script.layout))
    family.show(up(A1="7D", B1="7S", C1="2H", A2="3H", B2="4H", C2="5H", A3="6H", B3="8H", C3="9H"))
    expect(phone.locator("#stock")).to_have_text("43 in the stock")

    tap(phone, "Hint")
    expect(phone.locator("#map .pointed-at")).to_have_count(2)
    family.show(take("A1", "C1"))
    expect(phone.locator("#notice .is-foul")).to_contain_text("7♦")
    family.show(PutDown("A1", "7D"), PutDown("C1", "2H"))
    family.show(take("A1", "B1"))
    expect_scores(phone, 1)
    family.show(PutDown("A1", "KD"), PutDown("B1", "QD"))
    expect(phone.locator("#result")).to_contain_text(family.game["result"]["text"])
    follow(phone, "Scorebook")
    follow(phone, "Games")
    follow(phone, "Simple Pairs, lost")
    expect(phone.locator("#scorebook")).to_contain_text("two cards that are no pair were taken by Ann")


def test_a_filmed_game_is_played_with_the_computer_whose_cards_are_lit_on_the_map(browser, tmp_path):
    """Ann misses, and from then on a hand turns whatever the phone shows that the computer wants."""

    def show(frame):
        home.table.feed.see(frame, "film")
        home.table.tick()

    film = Film(("7D KS AH", "AS 7S KD"), ABOVE, show, fps=8)
    home = Household(tmp_path, clock=lambda: film.time_s, chance=Random(0))
    with home, Dashboard(home, tmp_path, port=0) as dashboard:
        phone = browser.visit(dashboard.url, size=PHONE)
        add_players(phone, "Ann")
        tap(phone, "Add the computer")
        phone.get_by_label("How well Computer plays").select_option("Hard")
        film.play(film.wait(1))
        tap(phone, "Start the game")
        expect_turn(phone, "Ann")
        film.play(film.wait(1), film.turn(0, "A1", "B1", keep=False), film.wait(0.5))
        expect_turn(phone, "Computer")

        def turn_what_is_asked():
            film.play(takewhile(lambda _: not home.table.view()["game"]["waiting"]["asked"], film.wait(15)))
            name = phone.locator("#map .is-asked-for[data-state=down]").get_attribute("data-place")
            expect(phone.locator("#waiting")).to_contain_text(name)
            film.play(film.flip(1, name), film.withdraw(1), film.wait(0.5))
            expect(place(phone, name)).not_to_have_attribute("data-state", "down")
            return name

        twins = {"A1": "B2", "B1": "C2", "C1": "A2"}
        while twins:
            if home.table.view()["game"]["to_play"] == "Ann":
                film.play(film.turn(0, *twins.popitem(), keep=True))
                continue
            first, second = sorted([turn_what_is_asked(), turn_what_is_asked()], key=lambda name: name[1])
            if twins.get(first) == second:
                film.play(film.take(1, first, twins.pop(first)))
            else:
                film.play(film.flip(1, first), film.flip(1, second), film.withdraw(1), film.wait(0.5))

        game = home.table.view()["game"]
        expect(phone.locator("#result")).to_contain_text(game["result"]["text"])
        assert sum(player["score"] for player in game["players"]) == 3
        assert [turn["player"] for turn in game["turns"][:2]] == ["Ann", "Computer"]
        assert game["fouls"] == []
