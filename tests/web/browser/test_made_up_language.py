"""In a made-up language that is 40% longer, no page shows English, clips its text or breaks a word on a small phone."""

import re
from functools import partialmethod

import pytest
from playwright.sync_api import Locator, Page

import web.gate
from i18n.languages import NAMES
from tests.i18n.made_up import LETTERS, in_either_language, made_up_language
from tests.web.browser.tours import TOURS, TYPED
from tests.web.browser.visits import PHONE

NEVER_TRANSLATED = {"pairwatch", "English", *NAMES.values()}

WORDS = """() => {
    const said = [document.title];
    for (const element of document.body.querySelectorAll("*:not(script, style, noscript, code, code *)")) {
        said.push(...[...element.childNodes].filter((node) => node instanceof Text).map((text) => text.data));
        said.push(...["alt", "aria-label", "placeholder", "title"].map((name) => element.getAttribute(name) ?? ""));
    }
    return said;
}"""

CLIPPED = """(letters) => {
    const SLACK_PX = 2, faults = [], range = new Range(), root = document.documentElement;
    const isMadeUp = (text) => [...text].some((sign) => letters.includes(sign));
    const boxesRound = (element) => (element === document.body ? [] : [element, ...boxesRound(element.parentElement)]);
    const isForScreenReaders = (box) => getComputedStyle(box).clipPath !== "none" && box.clientWidth <= 1;

    const spills = (text) => {
        range.selectNode(text);
        const { left, right, top, bottom, width } = range.getBoundingClientRect();
        const boxes = boxesRound(text.parentElement);
        if (!width || !boxes[0].checkVisibility({ visibilityProperty: true }) || boxes.some(isForScreenReaders)) return;
        for (const box of boxes) {
            const style = getComputedStyle(box), edge = box.getBoundingClientRect();
            if (/auto|scroll/.test(style.overflowX) && !box.matches("dialog")) return;
            if (style.display === "contents") continue;
            const clips = /hidden|clip/.test(style.overflow), isPainted = style.backgroundColor !== "rgba(0, 0, 0, 0)";
            if ((clips || isPainted) && (left < edge.left - SLACK_PX || right > edge.right + SLACK_PX)) return true;
            const lineSlack = parseFloat(style.fontSize) / 3;
            if (clips && (top < edge.top - lineSlack || bottom > edge.bottom + lineSlack)) return true;
            if (style.position === "fixed" || (style.position === "absolute" && !clips)) break;
        }
        return left < -SLACK_PX || right > innerWidth + SLACK_PX;
    };
    const LONGEST_WHOLE_WORD = 14;
    const breaksAWord = (text) =>
        [...text.data.matchAll(new RegExp(`[${letters}]+`, "g"))].some(({ 0: word, index }) => {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
            return word.length <= LONGEST_WHOLE_WORD && lines.size > 1;
        });
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (isMadeUp(text.data) && (spills(text) || breaksAWord(text))) faults.push(text.data.trim());
    }

    const ruler = new OffscreenCanvas(1, 1).getContext("2d");
    for (const field of document.querySelectorAll("select:not(#language), input[placeholder]")) {
        const text = field.placeholder ?? field.selectedOptions[0]?.text ?? "", style = getComputedStyle(field);
        const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
        ruler.font = style.font;
        if (field.clientWidth && isMadeUp(text) && ruler.measureText(text).width > room + SLACK_PX) faults.push(text);
    }
    const isTooWide = (element) => element.scrollWidth > element.clientWidth;
    return [root, ...document.querySelectorAll("dialog[open]")].some(isTooWide) ? [...faults, "the page"] : faults;
}"""


@pytest.fixture(scope="module")
def language(tmp_path_factory):
    return made_up_language(tmp_path_factory.mktemp("catalogue"))


@pytest.fixture(autouse=True)
def _everybody_reads_it(language, monkeypatch):
    """The tours ask for buttons in English, so what they ask for is made to find the made-up words too."""
    monkeypatch.setattr(web.gate, "language_of", lambda _request: language)

    def by_role(where, find, role, *, name=None, exact=False, **options):
        return find(where, role, name=name and in_either_language(name, exact=exact), **options)

    def by_words(where, find, words, *, exact=False):
        return find(where, in_either_language(words, exact=exact))

    for kind in Page, Locator:
        monkeypatch.setattr(kind, "get_by_role", partialmethod(by_role, kind.get_by_role))
        for way in "get_by_text", "get_by_label":
            monkeypatch.setattr(kind, way, partialmethod(by_words, getattr(kind, way)))


def faults_of(page):
    size = page.viewport_size
    page.set_viewport_size(PHONE)
    page.evaluate("() => new Promise(requestAnimationFrame)")
    for text in dict.fromkeys(page.evaluate(WORDS)):
        if set(re.findall(r"\b[A-Za-z]{3,}\b", re.sub(r"https://\S+", "", text))) - NEVER_TRANSLATED - TYPED:
            yield f"English: {text.strip()}"
    for text in dict.fromkeys(page.evaluate(CLIPPED, "".join(LETTERS.values()))):
        yield f"clipped: {text}"
    page.set_viewport_size(size)


@pytest.mark.parametrize("tour", TOURS)
def test_no_state_shows_english_or_clips_its_text(tour, browser, url, family):
    faults = [f"{state}, {fault}" for state, page in tour(browser, url, family) for fault in faults_of(page)]
    assert not faults, "\n".join(faults)


def test_the_check_sees_english_and_a_button_that_is_too_narrow(browser, url):
    page = browser.visit(f"{url}/decks")
    page.locator("h1").evaluate("(title) => title.append(' and more')")
    button = page.get_by_role("button", name="Teach playing cards")
    button.evaluate("(button) => Object.assign(button.style, { width: '4rem', whiteSpace: 'nowrap' })")
    assert [fault.split(":")[0] for fault in faults_of(page)] == ["English", "clipped"]
    button.evaluate("(button) => Object.assign(button.style, { whiteSpace: 'normal', overflowWrap: 'anywhere' })")
    assert [fault.split(":")[0] for fault in faults_of(page)] == ["English", "clipped"]
