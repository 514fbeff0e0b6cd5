"""Real Chromium, at real dashboards."""

import os
import socket

import pytest
from flask import Flask
from playwright.sync_api import expect, sync_playwright

from tests.companion.script import Family
from tests.web.browser.devices import DevicePool
from tests.web.browser.visits import Browser, find_chromium
from tests.web.client import PATIENCE_S
from web.dashboard import LOOPBACK, Dashboard

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
TEST_PATTERN_CAMERAS = ["--use-fake-device-for-media-stream=device-count=2,fps=5", "--use-fake-ui-for-media-stream"]


@pytest.fixture(scope="session")
def chromium():
    program = find_chromium()
    if program is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("The browser tests need chromium on the PATH.")
    expect.set_options(timeout=PATIENCE_S * 1000)
    flags = ["--disable-gpu", "--process-per-site", *OFFLINE, *TEST_PATTERN_CAMERAS]
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=flags) as running:
        yield running


@pytest.fixture(scope="session")
def port():
    """A cache is of use only at the same address. A socket that never listens keeps the port between two dashboards."""
    with socket.socket() as reservation:
        reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reservation.bind(("", 0))
        yield reservation.getsockname()[1]


@pytest.fixture(scope="session")
def device_pool(chromium, port):
    return DevicePool(chromium, f"http://{LOOPBACK}:{port}")


@pytest.fixture
def browser(chromium, device_pool):
    with Browser(chromium, device_pool) as watched:
        yield watched


@pytest.fixture
def family():
    """A household whose watcher reports what the test tells it to."""
    family = Family()
    with family.home:
        yield family


@pytest.fixture
def url(family, tmp_path, port, monkeypatch):
    """Where the family's dashboard is. Unlike the `dashboard` fixture's, it lets a device keep the static files."""
    monkeypatch.setattr(Flask, "default_config", {**Flask.default_config, "SEND_FILE_MAX_AGE_DEFAULT": 3600})
    with Dashboard(family.home, tmp_path, port=port, list_addresses=lambda: [LOOPBACK]) as dashboard:
        yield dashboard.url


@pytest.fixture
def page(url, browser):
    return browser.visit(url)
