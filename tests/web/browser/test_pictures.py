"""A result as a picture to share or save, on a phone."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.companion.afternoon import Cup, film_a_game, tap_a_game
from tests.web.browser.visits import sheet, tap

SHARING = """
    navigator.canShare = ({ files }) => files.every((file) => file instanceof File);
    navigator.share = async ({ files }) => {
        window.shared = [files[0].name, files[0].type, navigator.userActivation.isActive];
    };
"""
"""A headless browser has no menu to share by."""

LINES_WRITTEN = """async ([text, box]) => {
    const { write } = await import("/static/js/picture/lettering.js");
    const pen = document.createElement("canvas").getContext("2d");
    const lines = [];
    pen.fillText = (line) => lines.push([line, pen.measureText(line).width]);
    write(pen, text, box);
    return lines;
}"""


@pytest.fixture
def phone_at(browser, url):
    return lambda path, **device: browser.visit(f"{url}/{path}", size={"width": 390, "height": 844}, **device)


def saved_picture(page):
    with page.expect_download() as saving:
        sheet(page).get_by_role("link", name="Save the picture").click()
    return saving.value.suggested_filename, Image.open(io.BytesIO(saving.value.path().read_bytes()))


def test_a_game_that_has_just_ended_is_shared_from_the_table(family, phone_at):
    game = tap_a_game(family, Ann=1, Ben=3)
    page = phone_at("", script=SHARING)
    tap(page, "Share a picture")
    tap(sheet(page), "Share")
    assert page.evaluate("shared") == [f"Memory-{family.home.games.one(game)['played_on']}.png", "image/png", True]


def test_a_filmed_game_is_saved_from_the_history_with_no_picture_drawn_into_it(family, phone_at):
    game = film_a_game(family, "Ann", "Ben")
    page = phone_at(f"#/games/{game}", script="delete CanvasRenderingContext2D.prototype.drawImage")
    tap(page, "Share a picture")
    expect(sheet(page).get_by_role("img")).to_have_accessible_name("Memory. The winner is \u2068Ann\u2069.")
    assert saved_picture(page)[1].width == 1080


def test_a_podium_is_saved_where_the_browser_cannot_share(family, phone_at):
    cup = Cup(family, "round-robin", ["Ann", "Ben"], name="Gran’s cup: 1/2")
    cup.act("result", fixture=1, pairs={"Ann": 3, "Ben": 1}, played_on="2020-03-05")
    page = phone_at(f"#/tournaments/{cup.id}", script="navigator.canShare = undefined")
    tap(page, "Share a picture")
    name, picture = saved_picture(page)
    assert (name, picture.format) == ("Gran-s-cup-1-2-2020-03-05.png", "PNG")
    expect(sheet(page).get_by_role("button", name="Share", exact=True)).to_have_count(0)


def test_no_name_is_cut_off_or_runs_out_of_its_box(page):
    box = {"x": 0, "y": 0, "width": 180, "height": 130, "size": 52}
    for name in "W" * 40, "Anne-Marie de la Tour d’Auvergne", "王" * 40, "عبد الرحمن بن محمد", "👨‍👩‍👧" * 8:
        lines = page.evaluate(LINES_WRITTEN, [name, box])
        assert "".join(line for line, _ in lines).replace(" ", "") == name.replace(" ", "")
        assert max(width for _, width in lines) <= box["width"]
