import pytest
from playwright.sync_api import expect

from tests.companion.script import ANN_AND_BEN
from tests.referee.stories import down, miss, pair, up
from tests.web.browser.visits import (
    LAPTOP,
    PHONE,
    TELEVISION,
    choose_from_menu,
    expect_no_scrolling,
    expect_scores,
    expect_turn,
    place,
    tap,
)
from tests.web.client import TABLE, Client

SMALL_TELEVISION = {"width": 960, "height": 540}


def test_a_keeper_taps_a_game_to_its_result_and_the_rematch_moves_the_start_on(page, family):
    family.act("start", players=ANN_AND_BEN, cards=4, by_taps=True)
    tap(page, "No pair")
    expect_turn(page, "Ben")
    tap(page, "Pair")
    expect_scores(page, 0, 1)
    expect(page.get_by_role("heading", name="Ben goes again")).to_be_visible()
    tap(page, "Pair")
    expect(page.locator("#result")).to_contain_text("Ben wins with 2 pairs")
    tap(page, "Rematch")
    expect_scores(page, 0, 0)
    expect_turn(page, "Ben")


def test_a_double_tap_is_one_tap(page, family):
    family.act("start", players=ANN_AND_BEN, by_taps=True)
    expect_turn(page, "Ann")
    fetched = page.get_by_role("button", name="No pair").evaluate(
        """(button) => {
            const [realFetch, urls] = [fetch, []];
            window.fetch = (url, options) => urls.push(url) && realFetch(url, options);
            button.click();
            button.click();
            return urls;
        }"""
    )
    assert fetched.count(f"{TABLE}/actions") == 1
    expect_turn(page, "Ben")


def test_the_map_points_at_a_miss_and_forgets_its_faces_when_they_go_down(page, family):
    family.deal()
    family.show(up(A1="7D", B2="9S"))
    expect(page.locator("#last-call")).to_contain_text("7♦ and 9♠: different ranks")
    expect(page.locator("#map .pointed-at .face")).to_have_count(2)
    expect(place(page, "A1")).to_have_accessible_name("Row 1, column 1: 7 of diamonds, face up")

    family.show(down("A1", "B2"))
    expect(page.locator("#game .face")).to_have_count(0)
    expect(page.locator("#map .pointed-at")).to_have_count(0)
    assert not any(secret in page.content() for secret in ["9♠", "9 of spades"])


def test_the_map_shows_the_deal_before_the_first_flip_and_makes_way_for_a_pause(page, family):
    family.act("start", players=ANN_AND_BEN)
    family.show()
    expect(page.locator("#map [data-state=down]")).to_have_count(8)
    tap(page, "Pause")
    expect(page.locator("#map")).to_be_hidden()


def test_a_hidden_tab_gives_up_its_stream_and_catches_up_when_it_returns(browser, url, family):
    family.deal()
    note_streams = "window.EventSource = class extends EventSource { constructor(url) { window.stream = super(url); } }"
    page = browser.visit(url, script=note_streams)
    expect_scores(page, 0, 0)
    set_hidden = """(value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        return stream.readyState === stream.CLOSED;
    }"""
    assert page.evaluate(set_hidden, True)
    family.show(pair(A1="7D", B1="7H"))
    page.evaluate(set_hidden, False)
    expect_scores(page, 1, 0)


def test_the_map_turns_to_face_the_players_and_stays_turned(page, family):
    family.deal()
    for area in "1 / 2", "2 / 4", "4 / 1":
        tap(page, "Turn the map")
        expect(place(page, "A1")).to_have_css("grid-area", area)
    page.reload()
    expect(place(page, "A1")).to_have_css("grid-area", "4 / 1")


def test_the_menu_changes_whose_turn_it_is_and_who_plays(page, family):
    family.act("start", players=[*ANN_AND_BEN, {"name": "Cy"}], by_taps=True)
    family.tap(False)
    choose_from_menu(page, "Give Ann another turn")
    expect_turn(page, "Ann")
    choose_from_menu(page, "Skip Ann")
    expect_turn(page, "Ben")
    choose_from_menu(page, "Remove a player", "Ben", "Remove")
    expect_turn(page, "Cy")
    expect(page.locator("#scores")).to_contain_text("has left")


def test_a_game_can_be_paused_restarted_ended_and_left(page, family):
    family.act("start", players=ANN_AND_BEN, by_taps=True)
    family.tap(True)
    tap(page, "Pause")
    expect(page.locator("#keeper")).to_be_hidden()
    tap(page, "Play on")
    expect(page.locator("#keeper")).to_be_visible()

    choose_from_menu(page, "Restart", "Cancel")
    assert family.scores == [1, 0]
    choose_from_menu(page, "Restart", "Restart")
    expect_scores(page, 0, 0)
    family.tap(False, True)
    choose_from_menu(page, "End now", "End now")
    expect(page.locator("#result")).to_contain_text("Ben wins")
    tap(page, "New game")
    expect(page.get_by_role("heading", name="Play with real cards")).to_be_visible()


def test_alone_the_turns_and_the_time_count_towards_a_personal_best(page, family):
    family.act("start", players=[{"name": "Ann"}], cards=4, by_taps=True)
    family.now_s += 65
    family.tap(False, True, True)
    expect(page.locator(".tally")).to_have_text("3 turns1:05")
    family.act("rematch")
    expect(page.locator(".tally")).to_contain_text("Best: 3 turns in 1:05")
    family.tap(True, True)
    expect(page.locator("#result")).to_contain_text("A new personal best")


def test_a_game_whose_camera_is_lost_goes_on_by_taps(page, family):
    family.deal()
    family.show(pair(A1="7D", B1="7H"))
    family.wait(5, filming=False)
    tap(page, "Keep score by hand")
    tap(page, "Pair")
    expect_scores(page, 2, 0)


def test_a_folder_that_cannot_be_written_is_said_plainly_and_play_goes_on(browser, serve, tmp_path):
    (tmp_path / "a-file").touch()
    with serve(folder=tmp_path / "a-file" / "games") as dashboard:
        Client(dashboard.url).start_by_taps("Ann", "Ben")
        page = browser.visit(dashboard.url)
        expect(page.locator("#saving")).to_contain_text("Nothing can be written")
        tap(page, "Pair")
        expect_scores(page, 1, 0)


@pytest.mark.parametrize("players", [4, 12])
def test_a_busy_table_fits_every_screen(page, family, players):
    family.deal([{"name": name} for name in ["Wolfeschlegelsteinhausen-Bergerdorff", *"BCDEFGHIJKL"][:players]])
    for moves in pair(A1="7D", B1="7H"), miss(C1="9S", D1="KH"), miss(A2="2C"):
        family.show(moves)
    expect(page.locator("#notice")).to_contain_text("first card")
    for size in TELEVISION, SMALL_TELEVISION, LAPTOP:
        page.set_viewport_size(size)
        expect_no_scrolling(page)
    page.set_viewport_size(PHONE)
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")  # That sizes the map.
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_keepers_buttons_stay_put_as_the_pairs_go(browser, url, family):
    family.act("start", players=ANN_AND_BEN, cards=10, by_taps=True)
    phone = browser.visit(url, size=PHONE)
    expect_turn(phone, "Ann")
    where = phone.locator("#tap-pair").bounding_box()
    family.tap(True, True)
    expect(phone.locator("#pairs-left")).to_contain_text("3 pairs to find")
    assert phone.locator("#tap-pair").bounding_box() == where
