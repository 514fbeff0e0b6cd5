"""The warm voice, the awards, and a little one's page."""

from playwright.sync_api import expect

from tests.referee.stories import miss, pair
from tests.web.browser.test_sound import OWN_VOICE, device_with, spoken
from tests.web.browser.visits import PHONE, TELEVISION, expect_no_scrolling, expect_turn, follow, tap

LEO_AND_MUM = [{"name": "Leo", "little_one": True}, {"name": "Mum"}]


def test_the_voice_is_warm_until_it_is_switched_to_plain(browser, url, family):
    family.deal(LEO_AND_MUM)
    family.show(miss(A1="7D", B1="9S"))
    page = browser.visit(url, script=device_with(OWN_VOICE))
    page.locator("#sound").click()
    expect(page.locator("#sound")).to_have_text("Sound")
    family.show(pair(C1="7H", A1="7D"))
    [(_, heard)] = spoken(page, count=1)
    assert family.game["praise"] in heard
    expect(page.locator("#last-call .praise")).to_have_text(family.game["praise"])

    tap(page, "Sound")
    page.get_by_label("Plain voice").check()
    expect(page.locator("#last-call .praise")).to_have_count(0)
    family.show(pair(D1="9C", B1="9S"))
    assert spoken(page, count=2)[1] == ("own", "Pair. Mum goes again.")
    page.reload()
    expect_turn(page, "Mum")
    expect(page.locator("#last-call .praise")).to_have_count(0)


def test_a_child_who_found_nothing_gets_a_sticker_and_finds_it_on_their_page(browser, url, family):
    family.deal(LEO_AND_MUM)
    page = browser.visit(url, size=PHONE, script=device_with(OWN_VOICE))
    page.locator("#sound").click()
    expect(page.locator("#sound")).to_have_text("Sound")
    family.show(miss(A1="7D", B1="9S"), pair(C1="7H", A1="7D"), pair(D1="9C", B1="9S"))
    family.show(pair(A2="2D", B2="2H"), pair(C2="5D", D2="5H"))
    leos, mums = family.game["awards"]
    assert leos["text"] in ("Leo showed the way to 2 pairs.", "Leo discovered 2 new cards.")
    page.wait_for_function("(words) => spoken.at(-1)?.[1].endsWith(words)", arg=f"{leos['text']} {mums['text']}")
    expect(page.locator("#awards li")).to_contain_text([leos["title"], mums["title"]])
    page.wait_for_function("() => [...document.querySelectorAll('#awards .sticker')].every((img) => img.naturalWidth)")

    page.goto(f"{url}/#/players")
    expect(page.locator(".little-ones")).to_contain_text("1 sticker")
    expect(page.locator("#scorebook tbody th")).to_have_text(["Mum"])
    follow(page, "Leo")
    expect(page.locator(".album li:not(.to-collect)")).to_have_text([leos["title"]])
    expect(page.get_by_text("Wins", exact=True)).to_be_hidden()
    expect(page.get_by_text("Rating", exact=True)).to_be_hidden()
    page.get_by_text("More figures, for grown-ups").click()
    expect(page.get_by_text("Rating", exact=True)).to_be_visible()


def test_the_stickers_of_twelve_fit_on_a_television(browser, url, family):
    players = [{"name": f"Resident {number}"} for number in range(12)]
    family.act("start", players=players, together=True, by_taps=True, cards=24)
    family.tap(*[False, True, True] * 6)
    page = browser.visit(url, size=TELEVISION)
    expect(page.locator("#awards li")).to_have_count(12)
    expect_no_scrolling(page)


def test_a_shared_win_at_a_real_table_fits_on_a_television(browser, url, family):
    family.deal([{"name": "Leo", "hints": "place", "third_flip": True}, {"name": "Mum"}], one_flip=True)
    family.show(pair(A1="7D", B1="7H"), pair(C1="9S", D1="9C"), pair(A2="2D", B2="2H"), pair(C2="5D", D2="5H"))
    page = browser.visit(url, size=TELEVISION)
    expect(page.locator("#verdict")).to_contain_text("share the win")
    expect_no_scrolling(page)
