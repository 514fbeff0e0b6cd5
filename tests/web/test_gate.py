"""Another web site, open in the same browser, can neither read the table nor drive it."""

import re
from pathlib import Path

import psutil
import pytest

import web
from tests.web.client import TABLE

EVERY_KIND_OF_PATH = ["/", "/static/js/main.js", TABLE, f"{TABLE}/events", f"{TABLE}/picture", "/api/network"]


def listening():
    sockets = psutil.Process().net_connections()
    return {f"http://{each.laddr.ip}:{each.laddr.port}" for each in sockets if each.status == psutil.CONN_LISTEN}


def test_only_loopback_is_listened_on_until_the_network_is_opened(serve):
    of_other_tests = listening()
    with serve() as dashboard:
        assert listening() - of_other_tests == {dashboard.url}
    assert dashboard.url.startswith("http://127.0.0.1:")


@pytest.mark.parametrize("name", ["rebound.example", "127.0.0.1.example:80", "localhost.example", ""])
def test_a_request_for_another_host_is_refused(host, name):
    assert {host.get(path, {"Host": name}).status for path in EVERY_KIND_OF_PATH} == {421}


def test_localhost_is_answered_at_any_forwarded_port(host):
    assert host.get(TABLE, {"Host": "LocalHost:8080", "Origin": "http://LocalHost:8080"}).status == 200


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null"])
def test_another_origin_can_neither_read_nor_act(host, origin):
    assert {host.get(path, {"Origin": origin}).status for path in EVERY_KIND_OF_PATH} == {403}
    start = {"action": "start", "request_id": "1", "players": [{"name": "Mallory"}]}
    assert host.post(f"{TABLE}/actions", start, {"Origin": origin}).status == 403
    assert host.view()["phase"] == "setup"


def test_another_site_may_link_to_the_page_but_not_embed_the_picture(host):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert host.get("/", link).status == 200
    assert host.get(TABLE, link).status == 403
    assert host.get(f"{TABLE}/picture", link | {"Sec-Fetch-Dest": "image"}).status == 403


def test_a_plain_form_cannot_pass_for_an_action(host):
    disguised = '{"action": "start", "request_id": "1", "players": [{"name": "Mallory"}]}'
    assert host.post(f"{TABLE}/actions", disguised, {"Content-Type": "text/plain"}).status == 415


@pytest.mark.parametrize("path", [*EVERY_KIND_OF_PATH, "/nowhere"])
def test_every_answer_carries_a_strict_content_policy(host, path):
    with host.open("GET", path) as response:
        policy = dict(rule.strip().split(" ", 1) for rule in response.headers["Content-Security-Policy"].split(";"))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == "'self'"
    assert response.headers["Cross-Origin-Resource-Policy"] == "same-origin"
    assert "Access-Control-Allow-Origin" not in response.headers


def test_no_page_script_or_style_names_an_outside_address():
    folder = Path(web.__file__).parent
    files = [file for part in ("static", "templates") for file in (folder / part).rglob("*.*")]
    addresses = {found for file in files for found in re.findall(r"https?://\w[\w./]*", file.read_text("utf-8"))}
    assert addresses == {"http://www.w3.org/2000/svg"}  # A namespace's name, which is never fetched.
