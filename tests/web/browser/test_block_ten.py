"""Block Ten with real cards. Simple Pairs, whose page it shares, is in test_other_tables.py."""

from playwright.sync_api import expect

from referee.moves import PutDown
from tests.companion.script import layout_of
from tests.referee.stories import take, up
from tests.web.browser.visits import add_players, expect_scores, expect_turn, follow, tap
from vision.watcher import Laid


def test_block_ten_checks_the_sums_keeps_the_tens_and_calls_the_dead_end(page, family):
    family.script.layout = layout_of(3, 3)
    follow(page, "More games")
    page.get_by_role("link", name="It checks your sums").click()
    add_players(page, "Ann")
    family.show()
    tap(page, "Start the game")
    expect_turn(page, "Ann")
    family.show(Laid(family.script.layout))
    family.show(up(A1="7D", B1="3S", C1="TH", A2="TS", B2="2H", C2="2C", A3="4H", B3="KD", C3="9H"))

    family.show(take("C1", "A2"))
    expect(page.locator("#notice .is-foul")).to_contain_text("tens never leave")
    family.show(PutDown("C1", "TH"), PutDown("A2", "TS"))
    family.show(take("A1", "B1"))
    expect_scores(page, 1)
    expect(page.locator("#waiting")).to_have_text("Fill the 2 gaps from the stock.")
    family.show(PutDown("A1", "QD"), PutDown("B1", "4C"))
    expect(page.locator("#result")).to_contain_text("game ends after 1 pair")
