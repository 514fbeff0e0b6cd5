"""Choosing an animal or a photo, and seeing it in the game."""

import re

from playwright.sync_api import expect

from tests.companion.afternoon import Cup
from tests.companion.games.memory.test_on_screen import clear_the_board
from tests.companion.sets.snapshots import saved, scene
from tests.web.browser.visits import TELEVISION, add_players, sheet, tap

PHONE = {"width": 390, "height": 844}
A_PHOTO = re.compile("/api/avatars/photos/")


def use_photo(page, name, data):
    with page.expect_file_chooser() as asking:
        tap(page, "Use a photo")
    asking.value.set_files({"name": name, "mimeType": "image/jpeg", "buffer": data})


def test_a_child_finds_their_own_picture_from_the_set_up_to_the_scorebook(browser, url, family):
    phone = browser.visit(f"{url}/#memory", size=PHONE)
    add_players(phone, "Ann, Ben")
    family.home.avatars.choose_animal("Ann", "cat")
    expect(phone.locator("#seats img").first).to_have_attribute("src", re.compile("cat"))
    tap(phone, "Change picture and colour for Ben")
    expect(sheet(phone).get_by_role("button", name="cat")).to_be_disabled()
    tap(phone, "frog")
    expect(phone.locator("#seats img").last).to_have_attribute("src", re.compile("frog"))
    tap(phone, "Change picture and colour for Ann")
    use_photo(phone, "letter.jpg", b"Dear Gran")
    expect(phone.locator("#toast")).to_contain_text("letter.jpg")
    use_photo(phone, "ann.jpg", saved(scene(1)))
    expect(phone.locator("#seats img").first).to_have_attribute("src", A_PHOTO)
    tap(phone, "Start the game")

    television = browser.visit(url, size=TELEVISION)
    expect(television.locator("#turn img")).to_have_js_property("naturalWidth", 240)
    expect(television.locator("#scores .score")).to_have_text(["Ann0", "Ben0"])
    clear_the_board(family)
    for part in ".winners", ".owner":
        expect(television.locator(f"{part} img").first).to_have_attribute("src", A_PHOTO)

    phone.goto(f"{url}/#/player?name=Ann")
    expect(phone.locator("#scorebook h1 img")).to_have_attribute("src", A_PHOTO)
    printed = phone.request.get(f"{url}/print/{Cup(family, 'round-robin', ['Ann', 'Ben']).id}/sheet").text()
    assert "/cat" in printed
    assert not A_PHOTO.search(printed)
    tap(phone, "Change the picture")
    tap(phone, "Remove this photo")
    expect(television.locator(".winners img")).to_have_attribute("src", re.compile("cat"))
