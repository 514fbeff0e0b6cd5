"""What the other browser tests rely on: a lent device is as good as new, and no request leaves it unnoticed."""

import pytest
from playwright.sync_api import Error

from tests.web.browser.visits import LAPTOP, PHONE, Browser

LEAVE_TRACES = "localStorage.left = sessionStorage.left = 'behind'; document.cookie = 'left=behind'"
TRACES = "[localStorage.left, sessionStorage.left, document.cookie, window.scripted, innerWidth]"
BYTES_FETCHED = "(url) => performance.getEntriesByName(url)[0].transferSize"


def test_a_lent_device_keeps_the_static_files_and_nothing_else(chromium, device_pool, url):
    with Browser(chromium, device_pool) as earlier:
        page = earlier.visit(url, size=PHONE, script="window.scripted = true")
        page.evaluate(LEAVE_TRACES)
        device = page.context
        device.route("**/main.js", lambda route: route.abort())
        device.set_offline(True)
    with Browser(chromium, device_pool) as later:
        page = later.visit(url)
        assert page.context is device
        assert page.evaluate(TRACES) == [None, None, "", None, LAPTOP["width"]]
        assert page.evaluate(BYTES_FETCHED, f"{url}/static/js/main.js") == 0
        page.locator("#setup").wait_for()


def test_a_device_with_a_fake_clock_is_not_lent_again(chromium, device_pool, url):
    with Browser(chromium, device_pool) as earlier:
        earlier.visit(f"{url}/plain").clock.install(time=0)
    with Browser(chromium, device_pool) as later:
        assert later.visit(f"{url}/plain").evaluate("new Date().getFullYear()") > 2000


def test_a_request_for_another_address_is_stopped_and_fails_the_test(chromium, device_pool, url):
    elsewhere = url.replace("127.0.0.1", "localhost")
    with (
        pytest.raises(AssertionError, match=elsewhere),
        Browser(chromium, device_pool) as watched,
        pytest.raises(Error),
    ):
        watched.visit(f"{url}/plain").goto(elsewhere)
