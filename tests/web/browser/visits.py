"""Devices at a dashboard, and the things that people do on them."""

import re
import shutil
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.web.browser.devices import new_device, outside_world

LAPTOP = {"width": 1280, "height": 720}
PHONE = {"width": 360, "height": 740}
TELEVISION = {"width": 1920, "height": 1080}

SMALL_FRAMES = """
    const openCamera = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = ({ video }) => openCamera({ video: { ...video, width: 320, height: 180 } });
"""
"""For a test that is not about the size of the frames. Ten a second in 1080p cost more than all the rest of it."""

PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
"""The first has no window to build, and opens a page for less than half the work."""


def find_chromium():
    return next(filter(None, map(shutil.which, PROGRAMS)), None)


class Browser:
    """Fails a test in which any page threw an error, broke its content policy, or asked for anything elsewhere."""

    def __init__(self, chromium, pool=None):
        self._chromium = chromium
        self._pool = pool
        self._returns = ExitStack()
        self._mishaps = []

    def visit(self, url, *, size=LAPTOP, script=None, **options):
        """Open `url` on a device of its own. `script` runs first. `options`, such as a `locale`, need a new device."""
        if self._pool and not options and f"{url}/".startswith(f"{self._pool.url}/"):
            device = self._pool.lend()
            self._returns.callback(self._pool.take_back, device)
        else:
            device = self._returns.enter_context(new_device(self._chromium, viewport=size, **options))
        page = device.new_page()
        page.set_viewport_size(size)
        if script:
            page.add_init_script(script)
        page.on("pageerror", lambda error: self._mishaps.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and self._mishaps.append(line.text))
        page.goto(url)
        return page

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self._returns.close()
        mishaps = self._mishaps + outside_world().take_requests()
        assert not mishaps, "\n".join(mishaps)


def tap(where, label):
    where.get_by_role("button", name=label, exact=True).click()


def follow(where, label):
    """Case counts, or "Games" would find "More games" on a page that is just being left."""
    where.get_by_role("link", name=re.compile(re.escape(label))).first.click()


def place(page, name):
    return page.locator(f"[data-place={name}]")


def sheet(page):
    return page.locator("#sheet")


def choose_from_menu(page, *labels):
    tap(page, "More")
    for label in labels:
        tap(sheet(page), label)


def add_players(page, typed):
    page.get_by_role("textbox", name="Name").fill(typed)
    page.keyboard.press("Enter")


def confirm_correction(page):
    tap(page, "Yes, correct it")
    expect(sheet(page)).to_be_hidden()


def expect_scores(page, *scores):
    expect(page.locator("#scores .points")).to_have_text([str(score) for score in scores])


def expect_turn(page, name):
    expect(page.locator("#turn bdi")).to_have_text(name)


def expect_no_scrolling(page):
    page.wait_for_function(
        """() => {
            const { scrollWidth, scrollHeight } = document.documentElement;
            return scrollWidth === innerWidth && scrollHeight === innerHeight;
        }"""
    )


def invitation_on(page):
    """The address and the code, as the pairing dialog shows them."""
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    return page.inner_text("#pairing-url"), page.inner_text("#pairing-code")


def add_scoreboard(browser, laptop, *, lands_on="/", **device):
    """Pair a new device as a television's owner would, by typing the code."""
    tap(laptop, "Screens")
    tap(laptop, "Add a screen")
    address, code = invitation_on(laptop)
    screen = browser.visit(address, **device)
    screen.get_by_role("textbox").fill(code)
    tap(screen, "Join")
    screen.wait_for_url(address + lands_on)
    expect(laptop.locator("#devices li")).not_to_have_count(0)
    laptop.keyboard.press("Escape")
    return screen
