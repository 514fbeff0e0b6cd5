"""The five games of round cards, played to the end round one screen, and on two phones."""

import pytest
from playwright.sync_api import expect

from tests.companion.games.race.racers import faces_on, hand, shared
from tests.web.browser.visits import TELEVISION, add_scoreboard, expect_no_scrolling, follow, tap

PHONE = {"width": 390, "height": 844}
NAMES = ["Ann", "Ben", "Cy", "Di"]

MISPLACED_CARDS = """() => {
    const cards = [...document.querySelectorAll(".round-card")].map((card) => card.getBoundingClientRect());
    const apart = (a, b) => Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2);
    const overlaps = (a) => cards.some((b) => a !== b && apart(a, b) < (a.width + b.width) / 2);
    return cards.filter((card) => overlaps(card) || card.width < 120).length;
}"""


def start(page, title, players, *ticks):
    page.get_by_role("radio", name=title).check()
    for number, name in enumerate(players, 1):
        page.get_by_label(f"Player {number}").fill(name)
    for label in "4 to a card", "Short", *ticks:
        page.get_by_label(label).check()
    tap(page, "Start the race")


def expect_card(place, faces):
    expect(place.locator(", ".join(f"[data-face='{face}']" for face in faces))).to_have_count(len(faces))


def find_a_symbol(family, page, player, seat):
    """The player taps their own card, once the screen has caught up. Then any rest passes."""
    game = family.game
    expect(page.locator(".is-shared")).to_have_count(0)
    expect(page.locator("#cards .symbol")).to_have_count(4 * cards_on(page, game, player))
    expect_card(seat, faces_on(game, hand(game, player)["taps"]))
    symbol = seat.locator(f"[data-face='{min(shared(game, player).values())}']")
    with page.expect_response("**/actions") as answer:  # A click would wait out the guard against double taps.
        symbol.dispatch_event("pointerdown", {"button": 0})
    assert answer.value.status == 204
    if family.game["won"]:
        expect(page.locator(".is-shared")).not_to_have_count(0)
    family.wait(2, filming=False)


def cards_on(page, game, player):
    hands = game["hands"] if page.locator(".seat").count() > 1 else [hand(game, player)]
    seats = [each["taps"] for each in hands]
    between = {name for each in hands for name in each["compares"]} - set(seats)
    return sum(bool(faces_on(game, name)) for name in (*seats, *between))


@pytest.mark.parametrize(
    ("title", "players", "size"),
    [
        (title, players, size)
        for title, on_a_phone, on_a_television in [
            ("Symbol race", 3, 4),
            ("The well", 4, 2),
            ("The gift", 4, 3),
            ("Hot potato", 2, 3),
            ("Catch them all", 3, 4),
        ]
        for players, size in [(on_a_phone, PHONE), (on_a_television, TELEVISION)]
    ],
    ids=lambda value: value["width"] if isinstance(value, dict) else value,
)
def test_the_quickest_player_wins_round_one_screen(browser, url, family, title, players, size):
    page = browser.visit(f"{url}/dobble/race", size=size)
    start(page, title, NAMES[:players])
    expect(page.locator(".seat")).to_have_count(players)
    expect_no_scrolling(page)
    assert page.evaluate(MISPLACED_CARDS) == 0
    family.wait(3, filming=False)
    while not family.game["result"]:
        seat = next(seat for seat, name in enumerate(NAMES) if shared(family.game, name))
        find_a_symbol(family, page, NAMES[seat], page.locator(".seat").nth(seat))
    assert "Ann" in family.game["result"]["winners"]
    expect(page.locator("#verdict")).to_contain_text(family.game["result"]["text"])
    expect(page.locator("#tally li").first).to_contain_text("Ann")


def test_two_play_the_gift_each_on_their_own_phone(browser, page, family):
    phones = [add_scoreboard(browser, page, size=PHONE) for _ in range(2)]
    tap(page, "Screens")
    for role in page.locator("#devices select").all():
        role.select_option("Remote control")
    page.keyboard.press("Escape")
    follow(page, "More games")
    follow(page, "The gift")
    expect(page.get_by_role("radio", name="The gift")).to_be_checked()
    start(page, "The gift", NAMES[:2], "Each on their own phone")
    expect(page.locator("#paused")).to_be_visible()

    ann, ben = phones
    for phone, name in zip(phones, NAMES, strict=False):
        follow(phone, "Go to that game")
        tap(phone, name)
    tap(ben, "Play on")
    expect(ann.locator(".seat")).to_be_visible()
    family.wait(3, filming=False)
    assert ann.evaluate(MISPLACED_CARDS) == 0
    assert ann.locator(".seat .round-card").bounding_box()["width"] > 260
    expect(ann.get_by_role("group", name="Ann’s card")).to_have_count(0)

    face = shared(family.game, "Ben")["hand-1"]
    ben.get_by_role("group", name="Ann’s card").locator(f"[data-face='{face}']").click()
    expect(ann.locator("#standing .points")).to_have_text(["1", "0"])
    family.wait(2, filming=False)
    while not family.game["result"]:
        find_a_symbol(family, ann, "Ann", ann.locator(".seat"))
    for screen in page, ann, ben:
        expect(screen.locator("#verdict")).to_contain_text("Ann wins with the fewest cards.")
