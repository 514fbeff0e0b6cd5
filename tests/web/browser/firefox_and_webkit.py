"""Set-up, a game by camera, a correction and a tournament, in real Firefox and WebKit.

The suite does not collect this file, since it needs more programs. docs/architecture.md has the command.
"""

import base64
import shutil

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from tests.vision.table import ABOVE
from tests.web.browser.lens import CANVAS_AS_CAMERA, Lens
from tests.web.client import PATIENCE_S, TABLE, eventually
from training.film import Film
from vision.pictures import encode_jpeg

NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    addEventListener("securitypolicyviolation", ({ violatedDirective }) => errors.push(violatedDirective));
"""

NOT_YET = (ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException)


def program(name):
    """By its path, so that Selenium never goes looking for a download."""
    return shutil.which(name) or pytest.fail(f"{name} is not on the PATH.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.set_preference("media.navigator.streams.fake", True)
    options.set_preference("media.navigator.permission.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.add_argument("--enable-mock-capture-devices=true")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Page:
    """What people do on a page. Each step waits until it can be done."""

    def __init__(self, driver):
        self.driver = driver
        self._until = WebDriverWait(driver, PATIENCE_S, poll_frequency=0.2, ignored_exceptions=NOT_YET).until

    def find(self, selector):
        return self._until(lambda _: next(iter(self._visible(By.CSS_SELECTOR, selector)), None), selector)

    def tap(self, label, within=""):
        """`within` is an XPath."""
        path = f'{within}//*[self::button or self::a or self::label][contains(normalize-space(), "{label}")]'

        def tapped(driver):
            controls = self._visible(By.XPATH, path)
            if controls and not driver.find_elements(By.CLASS_NAME, "tap-shield"):
                controls[0].click()
                return True
            return False

        self._until(tapped, label)

    def expect(self, selector, *texts):
        """So many things are to be seen, and each contains its text."""

        def is_so(_driver):
            shown = [each.get_property("innerText") for each in self._visible(By.CSS_SELECTOR, selector)]
            return len(shown) == len(texts) and all(map(str.__contains__, shown, texts))

        self._until(is_so, f"{selector}: {texts}")

    def _visible(self, by, where):
        return [each for each in self.driver.find_elements(by, where) if each.is_displayed()]


class SeleniumLens(Lens):
    def __init__(self, driver):
        self._driver, self._lag_s = driver, -float("inf")
        # WebKit films a canvas only at a stated rate, and forgets what is put on `mediaDevices` unless that is held.
        camera = CANVAS_AS_CAMERA.replace("captureStream()", "captureStream(12)")
        driver.execute_script(f"window.devices = navigator.mediaDevices; window.paint = ({camera})()")

    def show(self, image_bgr):
        jpeg = encode_jpeg(image_bgr, longest_px=max(image_bgr.shape))
        self._driver.execute_script("return paint(arguments[0])", base64.b64encode(jpeg).decode())


@pytest.fixture(params=[firefox, webkit], ids=lambda browser: browser.__name__)
def page(request, dashboard, tmp_path):
    with request.param() as driver:
        driver.set_window_size(1280, 900)
        driver.get(dashboard.url)
        driver.execute_script(NOTE_ERRORS)
        yield Page(driver)
        driver.save_screenshot(tmp_path / "at-the-end.png")
        assert driver.execute_script("return errors") == []


SHEET = '//*[@id="sheet"]'


def test_the_browsers_own_camera_sends_pictures(page, host):
    page.tap("Use this camera")
    eventually(lambda: host.view()["camera"]["size"])
    assert host.get(f"{TABLE}/picture").body.startswith(b"\xff\xd8")


def test_a_game_is_set_up_refereed_by_camera_and_corrected(page):
    film = Film(("7D KS AH", "AS 7S KD"), ABOVE, SeleniumLens(page.driver).play, fps=8)
    film.play(film.wait(0.1))
    page.find("#setup input[type=text]").send_keys("Ann, Ben", Keys.ENTER)
    page.tap("Use this camera")
    page.expect(".camera-status", "3 × 2, 6 cards, ready")
    page.tap("Start the game")
    page.expect("#turn", "Ann")

    film.play(film.wait(1), film.turn(0, "A1", "B1", keep=False), film.turn(1, "B2", "A1", keep=True))
    film.play(film.turn(1, "C2", "B1", keep=True))
    page.expect("#scores .points", "0", "2")
    page.tap("Wrong?")
    page.expect("#sheet .evidence", "", "")
    page.tap("Ann", SHEET)
    page.tap("Yes, correct it")
    page.expect("#scores .points", "1", "1")

    film.play(film.turn(1, "C1", "A2", keep=True))
    page.expect("#verdict", "wins with 2 pairs")


def test_a_tournament_is_drawn_played_and_won(page):
    page.tap("Scorebook")
    page.tap("New tournament")
    page.find("#new-tournament textarea").send_keys("Ann, Ben, ليلى")
    page.find("#new-tournament .estimate")
    page.tap("Round robin")
    Select(page.find("#new-tournament select[name=cards]")).select_by_value("8")
    page.tap("Begin")

    page.tap("Play next")
    page.tap("Keep score by hand")
    for left in "4 pairs", "3 pairs", "2 pairs", "1 pair":
        page.expect("#pairs-left", left)
        page.tap("Pair", '//*[@id="keeper"]')
    page.tap("Standings")
    for pair in ("Ann", "Ben"), ("Ann", "ليلى"):
        page.tap("Type the result", '//li[contains(., "{}") and contains(., "{}")]'.format(*pair))
        for side, found in zip(pair, "31", strict=True):
            field = page.driver.find_element(By.XPATH, f'{SHEET}//label[contains(., "{side}")]//input')
            field.clear()
            field.send_keys(found)
        field.send_keys(Keys.ENTER)
        page.expect("#sheet")
    page.expect(".champion", "The winner is Ann.")
    page.tap("For the TV")
    page.expect(".television .is-winner", "Ann")
