"""The set-up page follows what the camera notices, until somebody chooses."""

from playwright.sync_api import expect

from vision.tiles import Tiles


def notice(family, card_set):
    family.script.noticed = card_set
    family.show()


def looks_for_tiles(response):
    return all(word in (response.request.post_data or "") for word in ('"look-for"', '"tiles"'))


def test_the_kind_of_cards_follows_the_deal_until_it_is_overruled(family, url, browser):
    page = browser.visit(url)
    playing, tiles = (page.locator(f'#setup input[name="card_set"][value="{name}"]') for name in ("playing", "tiles"))
    remark = page.locator("#setup .noticed")

    with page.expect_response(looks_for_tiles):
        notice(family, "tiles")
    expect(tiles).to_be_checked()
    family.show()
    expect(remark).to_have_text("I see picture tiles.")
    notice(family, "playing")
    assert isinstance(family.script.cards, Tiles)
    expect(playing).to_be_checked()

    with page.expect_response(looks_for_tiles):
        tiles.check()
    family.show()
    expect(remark).to_have_text("These look like playing cards, but I will treat them as tiles.")
    page.reload()
    family.show()
    expect(remark).to_have_text("These look like playing cards, but I will treat them as tiles.")
    expect(tiles).to_be_checked()
