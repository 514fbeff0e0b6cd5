"""Is it a pair? With the real networks, and Chromium's own fake camera."""

import cv2
import pytest
from playwright.sync_api import expect

from tests.vision.shown_cards import held_up, laid_out
from tests.web.browser.conftest import OFFLINE
from tests.web.browser.files import choose_files
from tests.web.browser.lens import Lens
from tests.web.browser.visits import PHONE, Browser, find_chromium, follow, sheet, tap
from vision.pictures import encode_jpeg

FPS = 5

RECORD = """
    window.record = { frames: 0, announced: [], framesAtVerdict: null };
    const send = fetch;
    window.fetch = (url, ...rest) => {
        record.frames += url.includes("/cards?");
        return send(url, ...rest);
    };
    addEventListener("DOMContentLoaded", () => {
        const watch = (id, note) => {
            const element = document.getElementById(id);
            if (element) new MutationObserver(() => note(element)).observe(element, { childList: true });
        };
        watch("announcer", (announcer) => record.announced.push(announcer.textContent));
        watch("verdicts", (verdicts) => verdicts.firstChild && (record.framesAtVerdict ??= record.frames));
    });
"""
"""Counts the frames that the page takes, and notes all that it says."""


@pytest.fixture
def holding_up_two_sevens(chromium, tmp_path):
    """A browser whose camera shows one second of film, over and over."""
    film = tmp_path / "sevens.y4m"
    frames = (b"FRAME\n" + cv2.cvtColor(frame, cv2.COLOR_BGR2YUV_I420).tobytes() for frame in held_up("7D", "7S", FPS))
    film.write_bytes(f"YUV4MPEG2 W640 H480 F{FPS}:1 Ip A1:1 C420jpeg\n".encode() + b"".join(frames))
    camera = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    flags = ["--disable-gpu", *OFFLINE, *camera, f"--use-file-for-fake-video-capture={film}"]
    with chromium.browser_type.launch(executable_path=find_chromium(), args=flags) as running, Browser(running) as each:
        yield each


def expect_verdicts(page, *headlines):
    expect(page.locator("#verdicts b")).to_have_text(list(headlines))


def choose_photo(page, image_bgr):
    choose_files(page, "Choose a photo", {"cards.jpg": encode_jpeg(image_bgr, 2000)})


def test_two_sevens_that_are_held_up_get_both_verdicts_within_a_second_of_film(holding_up_two_sevens, url, family):
    before = family.table.view()
    page = holding_up_two_sevens.visit(url, script=RECORD)
    follow(page, "Is it a pair?")
    tap(page, "Use this camera")
    expect_verdicts(page, "A pair", "No pair")
    expect(page.locator("#verdicts p")).to_have_text(["Same rank.", "Same rank, different colour."])
    assert page.evaluate("record.framesAtVerdict") <= FPS

    page.wait_for_function(f"() => record.frames > {2 * FPS}")
    assert page.evaluate("record.announced") == [
        "I see seven of diamonds and seven of spades. By rank, they are a pair: same rank. "
        "By rank and colour, they are no pair: same rank, different colour."
    ]
    assert family.table.view() == before


def test_a_verdict_outlasts_the_lowering_of_its_cards_and_gives_way_to_the_next(browser, url):
    page = browser.visit(f"{url}/is-it-a-pair", size=PHONE)
    lens = Lens(page)
    lens.show(laid_out("KH KD"))
    tap(page, "Use this camera")
    expect_verdicts(page, "A pair", "A pair")
    lens.show(laid_out("KH KD") * 0 + 150)
    expect(page.locator("#finding")).to_contain_text("I can’t see any cards")
    expect_verdicts(page, "A pair", "A pair")
    lens.show(laid_out("KH 4C"))
    expect_verdicts(page, "No pair", "No pair")


def test_one_odd_frame_changes_nothing_and_one_frame_alone_gives_no_verdict(browser, url):
    page = browser.visit(f"{url}/is-it-a-pair")
    frames = ["7D 7S", "7D 7S", "7D", "7D 7S?", "7D 8S", "7D 7S 2C?", "7D 7S", "7D 9S", "7D 9S"]
    shown = page.evaluate(
        """async (frames) => {
            const { SteadyScene } = await import("/static/js/pair-check/steady.js");
            const steady = new SteadyScene();
            const card = (name) => ({ face: name.slice(0, 2), sure: !name.endsWith("?"), corners: [] });
            return frames.map((names, index) => {
                const scene = steady.after({ cards: names.split(" ").map(card), face_down: 0 }, 200 * index);
                return scene?.cards.map(({ face, sure }) => (sure ? face : "?")).join(" ");
            });
        }""",
        frames,
    )
    assert shown == [None, *["7D 7S"] * 7, "7D 9S"]


def test_an_unsure_card_gets_no_verdict_until_it_is_named(browser, url):
    def doubt_the_second(route):
        scene = route.fetch().json()
        scene["cards"][1]["sure"] = False
        route.fulfill(json=scene)

    page = browser.visit(f"{url}/is-it-a-pair", size=PHONE)
    page.route("**/cards?*", doubt_the_second)
    choose_photo(page, laid_out("7D 7S"))
    expect(page.locator("#unsure")).to_contain_text("I’m not sure of one card")
    expect_verdicts(page)
    ring = page.locator("#marks [data-look=unsure]").bounding_box()
    page.mouse.click(ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
    tap(sheet(page), "7 of hearts")
    expect_verdicts(page, "A pair", "A pair")


def test_every_pair_is_ringed_under_either_rule_and_a_bad_file_is_named(browser, url):
    page = browser.visit(f"{url}/is-it-a-pair")
    choose_photo(page, laid_out("7D 7S KH", "KD 2C"))
    expect(page.locator("#marks text")).to_have_text(["1", "1", "2", "2", "×"])
    tap(page, "Mark pairs by rank and colour")
    expect(page.locator("#marks text")).to_have_text(["×", "×", "1", "1", "×"])
    expect(page.locator("#verdicts p")).to_have_text(["Without a partner: 2♣.", "Without a partner: 7♦, 7♠ and 2♣."])

    choose_files(page, "Choose a photo", {"<b>notes.txt": b"milk, eggs"})
    expect(page.locator("#trouble")).to_contain_text("<b>notes.txt is not a picture")
    expect_verdicts(page)
