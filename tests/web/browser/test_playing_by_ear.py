"""Cards named aloud, and hold-ups spoken. The stand-in voice is as slow as can be: a line lasts until `finish()`."""

import pytest
from playwright.sync_api import expect

from referee import Snatched
from referee.screen import deal_in
from tests.companion.script import ANN_AND_BEN
from tests.referee.stories import down, miss, take, unsure, up
from tests.web.browser.test_sound import OWN_VOICE, PLAIN_VOICE, device_with
from tests.web.browser.visits import expect_scores, expect_turn, tap


class Listener:
    """Somebody at a page that has the voice."""

    def __init__(self, page):
        self.page, self.count = page, 0

    def hears(self, *lines, to_the_end=True):
        for line in lines:
            self.page.wait_for_function("(count) => spoken.length > count", arg=self.count)
            assert self.page.evaluate("spoken")[self.count][1] == line
            self.count += 1
            if to_the_end:
                self.page.evaluate("finish()")

    def hears_nothing_for(self, seconds):
        self.page.clock.run_for(1000 * seconds)
        assert self.page.evaluate("spoken")[self.count :] == []


@pytest.fixture
def listen(browser, url):
    """`listen(*choices)` ticks those in the sound sheet."""

    def visit(*choices, voices=(OWN_VOICE,), has_clock=False):
        page = browser.visit(url, script=device_with(*voices) + PLAIN_VOICE)
        if has_clock:
            page.clock.install()
        page.locator("#sound").click()
        expect(page.locator("#sound")).to_have_text("Sound")
        if choices:
            page.locator("#sound").click()
            for choice in choices:
                page.get_by_label(choice).check()
            page.keyboard.press("Escape")
        return Listener(page)

    return visit


NAMES, RESULTS_ONLY = "Name the cards aloud", "Results and questions only"


def test_both_cards_are_named_before_the_ruling_and_quick_hands_cut_only_the_names(listen, family):
    family.deal(match="rank-colour")
    family.show(miss(C2="2C", D2="3C"))
    ear = listen(NAMES)
    family.show(up(A1="7D"))
    ear.hears("Seven of diamonds.", to_the_end=False)
    family.show(up(B1="7S"))
    expect_turn(ear.page, "Ann")
    assert ear.page.evaluate("cancelled") == 0
    ear.page.evaluate("finish()")
    ear.hears("Seven of spades.", "No pair. Ann’s turn.")

    family.show(down("A1", "B1"), up(C1="QH"))
    ear.hears("Queen of hearts.", to_the_end=False)
    family.show(up(D1="4S"))
    expect_turn(ear.page, "Ben")
    family.show(down("C1", "D1"), up(A2="KC"))
    ear.hears("No pair. Ben’s turn.", "King of clubs.")
    assert ear.page.evaluate("cancelled") == 1


def test_an_unsure_card_is_passed_over_and_a_misread_one_is_put_right(listen, family):
    family.deal()
    family.show(miss(C2="2C", D2="3C"))
    ear = listen(NAMES)
    family.show(unsure("A1", ("6H", 0.6), ("8H", 0.4)), up(B1="KS"))
    ear.hears("King of spades.", "No pair. Ann’s turn.")
    flip = family.game["turns"][-1]["cards"][1]["flip"]
    family.act("correct", correction={"kind": "card", "flip": flip, "face": "QS"})
    ear.hears("Correction: queen of spades, not king of spades.")


def test_a_hint_follows_the_name(listen, family):
    family.deal([{"name": "Ann"}, {"name": "Leo", "hints": "nudge"}])
    family.show(miss(A1="7D", B1="9S"))
    ear = listen(NAMES)
    family.show(up(C1="7H"))
    ear.hears("Seven of hearts.", "You have seen that one before, Leo.")


def test_numbered_cards_can_be_played_by_ear(listen, family):
    ear = listen(NAMES)
    family.deal(numbered=True)
    ear.hears("Ann starts.", "There are 8 cards, numbered from 1 to 8.")
    family.show(up(A2="7D"))
    ear.hears("5: seven of diamonds.")
    expect(ear.page.locator("#announcer")).to_have_text("5: seven of diamonds.")
    family.show(up(B1="7H"), take("A2", "B1"))
    score = "Ann: 1 pair. Ben: 0 pairs. 3 pairs are left."
    ear.hears("2: seven of hearts.", "Pair. Ann goes again.", score)
    tap(ear.page, "Sound")
    tap(ear.page, "Say the score")
    ear.hears(f"{score} These numbers are taken: 2 and 5.")


def test_on_the_screen_a_number_that_is_taken_is_refused_aloud(listen, family):
    family.act("start", players=ANN_AND_BEN, on_screen=True, numbered=True, card_set="animals", cards=4)
    with family.table.changing() as state:
        deal = deal_in(state.session.log)
    for place, face in zip(deal.places, deal.faces, strict=True):
        if face == deal.faces[0]:
            family.pick(place)
    ear = listen(NAMES, RESULTS_ONLY)
    ear.page.locator(f"#map [data-place={deal.places[0]}]").click()
    ear.hears("That pair has been won. Choose another card.")


def test_the_computers_card_on_the_screen_is_named_with_its_place(listen, family):
    ear = listen(NAMES)
    family.act(
        "start",
        players=[{"name": "Robo", "computer": "easy"}, {"name": "Ann"}],
        on_screen=True,
        card_set="animals",
        cards=12,
    )
    ear.hears("Robo starts.", "There are 12 cards.")
    family.wait(2, filming=False)
    [card] = [place for place in family.game["map"]["places"] if place["state"] == "up"]
    ear.hears(f"Row {card['row'] + 1}, column {card['column'] + 1}: {card['label']}.")


def test_whatever_stops_the_game_is_said_once_even_to_those_who_want_only_results(listen, family):
    family.deal()
    ear = listen(RESULTS_ONLY, has_clock=True)
    family.show(up(A1="7D", B1="9S"))
    expect_turn(ear.page, "Ben")
    ear.page.clock.run_for(6000)
    ear.hears("Please turn the cards back over.")
    ear.hears_nothing_for(7)

    family.show(down("A1", "B1"), Snatched(("C1", "D1")), take("C1", "D1"))
    ear.page.wait_for_function("() => spoken.length === 2")
    ear.hears(family.view["announcement"]["speech"])
    ear.hears("Tap one of these answers: Yes, a pair; No, not a pair; Neither: it was not a turn.")
    family.answer("Yes, a pair")
    expect_scores(ear.page, 0, 1)

    family.wait(4, filming=False)
    ear.hears("I’ve lost the camera. Please wait a moment.")
    ear.hears_nothing_for(7)
    family.act("pause")
    ear.hears("Paused.")


def test_a_lost_connection_is_said_once_and_so_is_its_return(listen, family):
    family.act("start", players=ANN_AND_BEN, by_taps=True)
    ear = listen(RESULTS_ONLY, has_clock=True)
    ear.page.route("**/events?*", lambda route: route.abort())
    ear.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ear.page.locator("#out-of-touch")).to_be_visible()
    ear.page.clock.run_for(3000)
    ear.hears("I’ve lost the connection to the computer. Please wait a moment.")
    ear.hears_nothing_for(20)
    ear.page.unroute("**/events?*")
    ear.hears("I’m connected to the computer again.")


def test_a_device_with_no_voice_says_so_once_unless_a_voice_is_listed_late(listen, family):
    family.act("start", players=ANN_AND_BEN, by_taps=True)
    page = listen(voices=(), has_clock=True).page
    note = page.locator("#why-chimes")

    def chime(score):
        family.tap(True)
        expect_scores(page, score, 0)
        page.clock.run_for(3000)

    chime(1)
    expect(note).to_contain_text("no voice of its own for this language")
    page.evaluate(
        "(voice) => (speechSynthesis.getVoices = () => [voice], speechSynthesis.onvoiceschanged())", OWN_VOICE
    )
    assert note.count() == 0
    page.reload()
    page.locator("#sound").click()
    chime(2)
    assert (note.count(), page.evaluate("notes > 0")) == (0, True)
