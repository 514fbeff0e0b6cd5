"""The page on which sets are printed."""

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.companion.printing.scissors import text_of
from tests.companion.sets.snapshots import saved, scene
from tests.web.browser.files import choose_files
from tests.web.browser.visits import PHONE, sheet, tap


def saved_pdf(page):
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save the PDF").click()
    return text_of(saving.value.path().read_bytes())


def test_a_family_adds_its_photos_and_prints_them(browser, url):
    too_large_to_send = Image.fromarray(np.random.default_rng(0).integers(0, 255, (1500, 1800, 3), np.uint8))
    files = {
        "Gran.jpg": saved(scene(1)),
        "copy.jpg": saved(scene(1)),
        "IMG_0001.bmp": saved(too_large_to_send, "BMP"),
        "Rex.png": saved(scene(2), "PNG"),
    }
    page = browser.visit(f"{url}/sets#photos", size=PHONE)
    choose_files(page, "Add photos", files)
    expect(page.get_by_role("listitem")).to_have_text(["Gran", "photo 2", "Rex"])
    tap(page, "Rename")
    sheet(page).get_by_role("textbox").fill("<b>Ours")
    tap(sheet(page), "Rename")
    ours = page.get_by_role("region", name="<b>Ours")
    expect(ours).to_contain_text("copy.jpg is the same picture as Gran")

    tap(ours, "photo 2")
    tap(sheet(page), "Remove this photo")
    expect(ours.get_by_role("listitem")).to_have_text(["Gran", "Rex"])
    tap(page, "Another set")
    sheet(page).get_by_role("textbox").fill("Holiday")
    tap(page, "Make it")
    expect(page.get_by_role("region", name="Holiday")).to_contain_text("0 photos")
    tap(ours, "Print")
    assert saved_pdf(page) == ["<b>Ours · sheet 1 of 1 · print at actual size, on both sides", ""]


def test_a_deck_is_made_and_another_checked(browser, url):
    page = browser.visit(f"{url}/sets#round-cards")
    page.get_by_role("combobox", name="Pictures").select_option("Shapes")
    expect(page.get_by_role("status")).to_have_text("That needs 57 pictures, and Shapes has 15.")
    page.get_by_role("combobox", name="Symbols on each card").select_option("2")
    assert saved_pdf(page)[0].startswith("Shapes, 7 cards · sheet 1 of 2")

    page.get_by_role("textbox").fill("a b c\na d e\na f g\nb d f\nb e g\nc d g")
    tap(page, "Check")
    expect(page.locator("#findings")).to_contain_text("1 card is missing:c, e, f")
    expect(page.locator("#findings img")).not_to_have_js_property("naturalWidth", 0)
