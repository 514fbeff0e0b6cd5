"""`pairwatch` and `pairwatch demo`, run as a user runs them."""

import contextlib
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys

import pytest

from companion.household import Household
from tests.web.client import PATIENCE_S, TABLE, Client, eventually
from vision.samples import SAMPLE_GAME
from web import dashboard

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and scripts")


@pytest.fixture
def pairwatch(tmp_path):
    """Starts the program in a home folder of its own, and sees that it has ended after the test."""
    started = []

    def start(*arguments, **environment):
        home = {"HOME": str(tmp_path / "home"), "XDG_DATA_HOME": str(tmp_path / "home" / "data")}
        process = subprocess.Popen(
            [sys.executable, "-m", "pairwatch", *map(str, arguments)],
            env=os.environ | home | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            # Tests that run in the background inherit a Ctrl-C that is ignored.
            preexec_fn=(lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) if os.name == "posix" else None,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def quietly(tmp_path):
    return "--no-browser", "--port", 0, "--data-dir", tmp_path / "games"


def visit(process):
    address = re.search(r"http://\S+", process.stdout.readline())
    assert address, process.stderr.read()
    return Client(address[0])


def complaint(process):
    _, errors = process.communicate(timeout=PATIENCE_S)
    assert process.returncode == 1
    [line] = errors.splitlines()
    return line


@posix_only
def test_plain_pairwatch_opens_the_browser_at_the_dashboard(pairwatch, tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    host = visit(pairwatch(BROWSER=str(browser)))
    assert eventually(lambda: opened.exists() and opened.read_text().strip()) == host.url
    assert b"Play with real cards" in host.get("/").body


@posix_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_ends_it_quietly_with_streams_open(pairwatch, quietly, stop):
    process = pairwatch(*quietly)
    host = visit(process)
    with host.stream("laptop") as one, host.stream("television") as another:
        one.first()
        another.first()
        process.send_signal(stop)
        assert process.communicate(timeout=PATIENCE_S) == ("pairwatch has stopped.\n", "")
    assert process.returncode == 0


def test_a_killed_server_goes_on_from_the_last_call_that_a_screen_heard(pairwatch, quietly):
    process = pairwatch(*quietly)
    host = visit(process)
    host.start_by_taps("Ann", "Ben")
    with host.stream() as stream:
        host.tap(pair=True)
        heard = stream.first(lambda news: news["table"]["game"]["turns"])["table"]["game"]
        process.kill()
        process.wait()
    resumed = visit(pairwatch(*quietly)).view()["game"]
    assert (resumed["id"], resumed["turns"]) == (heard["id"], heard["turns"])


@contextlib.contextmanager
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as occupant:
        yield occupant.getsockname()[1]


def test_a_busy_default_port_gives_way_to_another(tmp_path, monkeypatch):
    with busy_port() as port:
        monkeypatch.setattr(dashboard, "DEFAULT_PORT", port)
        with Household(None) as home, dashboard.Dashboard(home, tmp_path) as running:
            assert not running.url.endswith(f":{port}")
            assert Client(running.url).get("/").status == 200


def test_a_busy_port_that_was_asked_for_is_an_error(pairwatch, quietly):
    with busy_port() as port:
        assert f"port {port} is in use" in complaint(pairwatch(*quietly, "--port", port))


def test_a_missing_camera_is_an_error(pairwatch, quietly, tmp_path):
    assert "nowhere.mp4 does not exist" in complaint(pairwatch(*quietly, "--camera", tmp_path / "nowhere.mp4"))


def test_a_newer_database_is_an_error(pairwatch, quietly, tmp_path):
    with Household(tmp_path / "games") as home:
        home.rulebook.save("Ours", {})
    with contextlib.closing(sqlite3.connect(tmp_path / "games" / "pairwatch.sqlite3")) as database:
        database.execute("PRAGMA user_version = 9999")
    assert "newer pairwatch" in complaint(pairwatch(*quietly))


def test_a_film_can_be_the_camera(pairwatch, quietly):
    host = visit(pairwatch(*quietly, "--camera", SAMPLE_GAME))
    eventually(lambda: host.view()["camera"]["state"] == "live")
    assert host.get(f"{TABLE}/picture").status == 200


def test_the_demo_waits_for_a_screen_then_plays_and_leaves_no_history(pairwatch, tmp_path):
    host = visit(pairwatch("demo", "--no-browser", "--port", 0))
    assert host.view()["phase"] == "setup"
    with host.stream() as stream:
        game = stream.first(lambda news: (news["table"]["game"] or {}).get("turns"))["table"]["game"]
    assert [player["name"] for player in game["players"]] == ["Ann", "Ben"]
    assert not list((tmp_path / "home").rglob("pairwatch*"))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit that can be set on another process")
def test_ctrl_c_with_turns_that_cannot_be_saved_says_so_and_fails(pairwatch, quietly):
    import resource

    process = pairwatch(*quietly)
    host = visit(process)
    host.start_by_taps("Ann", "Ben")
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))
    host.tap(pair=True)
    process.send_signal(signal.SIGINT)
    assert "the latest turns are not saved" in complaint(process)
