"""A camera game and a tournament in German and in Polish, and what the referee says in them."""

import pytest
from playwright.sync_api import expect

from i18n.languages import LANGUAGES
from tests.companion.afternoon import Cup
from tests.referee.stories import down, pair, take, up
from tests.web.browser.test_playing_by_ear import Listener
from tests.web.browser.test_sound import OWN_VOICE, PLAIN_VOICE, device_with
from tests.web.browser.visits import PHONE, follow, sheet, tap

VOICES = [
    OWN_VOICE,
    {"name": "online", "lang": "de-DE", "localService": False},
    {"name": "de", "lang": "de-DE", "localService": True},
    {"name": "pl", "lang": "pl-PL", "localService": True},
]
NAMING_THE_CARDS = "localStorage.setItem('names-cards', 'true');"

CALLS = {
    "de": [
        ["Ann beginnt."],
        ["Karo Sieben."],
        ["Pik Dame.", "Kein Paar. Ben ist dran."],
        ["Herz Sieben."],
        ["Karo Sieben.", "Paar. Ben darf noch mal."],
    ],
    "pl": [
        ["Zaczyna Ann."],
        ["Siódemka karo."],
        ["Dama pik.", "Nie para. Teraz Ben."],
        ["Siódemka kier."],
        ["Siódemka karo.", "Para. Ben gra jeszcze raz."],
    ],
}
WINS = {
    "de": {1: "gewinnt mit 1 Paar.", 2: "mit 2 Paaren.", 5: "mit 5 Paaren.", 22: "mit 22 Paaren."},
    "pl": {1: "Ma 1 parę.", 2: "Ma 2 pary.", 5: "Ma 5 par.", 22: "Ma 22 pary."},
}


def listening_in(locale, browser, url, *, choices=""):
    page = browser.visit(url, size=PHONE, locale=locale, script=device_with(*VOICES) + PLAIN_VOICE + choices)
    with page.expect_response("**/speaker"):
        page.locator("#sound").click()
    return page


@pytest.mark.parametrize(("locale", "code"), [("de-AT", "de"), ("pl-PL", "pl")])
def test_a_camera_game_is_refereed_aloud_with_the_cards_own_names(browser, url, family, locale, code):
    page = listening_in(locale, browser, url, choices=NAMING_THE_CARDS)
    expect(page.locator("html")).to_have_attribute("lang", code)
    ear, (opening, *calls) = Listener(page), CALLS[code]
    family.deal()
    ear.hears(*opening)
    for move, said in zip([up(A1="7D"), up(B1="QS"), down("A1", "B1") + up(C1="7H"), up(A1="7D")], calls, strict=True):
        family.show(move)
        ear.hears(*said)
    family.show(take("C1", "A1"), pair(B1="QS", D1="QH"), pair(A2="2S", B2="2H"), pair(C2="3S", D2="3H"))
    expect(page.locator("#result")).to_contain_text(
        {"de": "Ben gewinnt mit 4 Paaren.", "pl": "Wygrywa Ben! Ma 4 pary."}[code]
    )
    assert {voice for voice, _ in page.evaluate("spoken")} == {code}
    page.goto(f"{url}/#/games/{family.game['id']}")
    expect(page.get_by_role("img", name={"de": "Pik Dame", "pl": "dama pik"}[code]).first).to_contain_text("D")


@pytest.mark.parametrize("code", WINS)
def test_a_tournaments_wins_are_spoken_and_shown_with_true_plurals(browser, url, family, code):
    word = LANGUAGES[code].gettext
    page = listening_in(code, browser, url)
    cup = Cup(family, "round-robin", ["Ann", "Ben", "Cy", "Di"], rules={"cards": 44})
    for pairs, spoken in WINS[code].items():
        cup.act("play", table="1", by_taps=True)
        family.tap(*[True] * pairs)
        if not family.game["result"]:
            family.act("end")
        expect(page.locator("#result")).to_contain_text(spoken)
        page.wait_for_function("(words) => (finish(), spoken.some(([, text]) => text.includes(words)))", arg=spoken)
    follow(page.locator("#result"), word("Standings"))
    for _ in range(2):
        tap(page.locator("#next-up li").first, word("Type the result"))
        sheet(page).get_by_role("spinbutton").first.fill("12")
        sheet(page).get_by_role("spinbutton").last.fill("10")
        tap(sheet(page), word("Save the result"))
        expect(sheet(page)).to_be_hidden()
    tap(page, word("Use the tie-break"))
    tap(sheet(page), word("Yes, go ahead"))
    expect(page.locator(".champion")).to_contain_text({"de": "Der Sieg geht an", "pl": "Wygrywa"}[code])


def test_a_script_counts_as_the_server_does(browser, url):
    page = browser.visit(url, locale="pl")
    counts = [0, 1, 2, 5, 12, 22, 101, 112, 122, 1022]
    in_a_script = """async (counts) => {
        const { trn } = await import("/static/js/i18n.js");
        return counts.map((count) => trn("{count} pair", "{count} pairs", count).split(" ")[1]);
    }"""
    assert " ".join(page.evaluate(in_a_script, counts)) == "par para pary par par pary par par pary pary"


def test_the_menu_changes_the_language_of_one_device_and_no_other(browser, url, page):
    other = browser.visit(url)
    page.get_by_label("Language").select_option("fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    other.reload()
    expect(other.locator("html")).to_have_attribute("lang", "en")
    page.locator("#language").select_option("")
    expect(page.get_by_role("heading", name="Who is playing?")).to_be_visible()
