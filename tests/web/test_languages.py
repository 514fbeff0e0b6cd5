"""Each request is answered in its reader's language."""

import json
import re

import pypdfium2
import pytest

from i18n.languages import LANGUAGES, NAMES
from tests.web.client import TABLE

AWKWARD = "<b>%s {player} {0"
WORDS = {"text", "speech", "warm_speech", "praise", "title", "rule", "label", "reason"}


def reading(language):
    return {"Accept-Language": language}


def language_of_page(device, headers=None, path="/"):
    return re.search(r'<html lang="(\w+)"', device.get(path, headers).body.decode())[1]


@pytest.mark.parametrize(
    ("asked_for", "given"),
    [
        ("de-AT", "de"),
        ("de-AT,en;q=0.5", "de"),
        ("PT-br", "pt"),
        ("sv,pl;q=0.8,en;q=0.5", "pl"),
        ("fr;q=0.2,nl;q=0.9", "nl"),
        ("de;q=0", "en"),
        ("sv", "en"),
        ("*", "en"),
        (";;q=,../de", "en"),
    ],
)
def test_the_browser_chooses(host, asked_for, given):
    assert {language_of_page(host, reading(asked_for), path) for path in ("/", "/plain", "/pair")} == {given}


def test_the_menu_overrules_the_browser_until_it_is_told_not_to(host):
    assert language_of_page(host) == "en"
    host.request("PUT", "/language", {"language": "it"})
    assert language_of_page(host, reading("de")) == "it"
    assert host.request("PUT", "/language", {"language": "sv"}).status == 400
    assert language_of_page(host, reading("de")) == "it"
    host.request("PUT", "/language", {"language": None})
    assert language_of_page(host, reading("de")) == "de"


def test_a_refusal_is_translated_by_the_gate_and_by_a_route(host, stranger):
    for device, path in (stranger, TABLE), (host, "/api/games/gone"), (host, "/api/tables/9/events"):
        assert len({device.get(path, reading(code)).json["error"] for code in LANGUAGES}) == len(LANGUAGES)


def differences(english, other, key=None):
    """The keys of the values that differ."""
    if isinstance(english, dict):
        assert english.keys() == other.keys()
        return {found for key in english for found in differences(english[key], other[key], key)}
    if isinstance(english, list):
        return {found for pair in zip(english, other, strict=True) for found in differences(*pair, key)}
    return set() if english == other else {key}


@pytest.mark.parametrize("code", NAMES)
def test_only_words_change_and_a_name_stays_text(host, code):
    host.start_by_taps(AWKWARD, "Ben")
    for pair in True, False, True, True, True:
        host.tap(pair=pair)
        view = host.get(TABLE, reading(code)).json
        assert differences(host.view(), view) <= WORDS
    assert "Ben" in view["game"]["result"]["text"] != host.view()["game"]["result"]["text"]
    host.act("new-game")
    host.start_by_taps(AWKWARD, "Ben")
    assert AWKWARD in host.get(TABLE, reading(code)).json["announcement"]["speech"]
    page = host.get("/plain", reading(code)).body.decode()
    assert "&lt;b&gt;%s {player} {0" in page
    assert AWKWARD not in page


def test_two_screens_at_one_table_hear_their_own_languages(host):
    host.start_by_taps("Ann", "Ben")
    with (
        host.open("GET", f"{TABLE}/events", headers=reading("de")) as german,
        host.open("GET", f"{TABLE}/events") as english,
    ):
        said = [json.loads(each.readline()[5:])["table"]["announcement"]["speech"] for each in (german, english)]
    assert said == ["Ann beginnt.", "Ann starts."]


def test_what_a_german_screen_does_is_stored_in_english(host):
    host.start_by_taps("Ann", "Ben", cards=4)
    for number in range(2):
        action = {"action": "tap", "request_id": f"tap-{number}", "pair": True, **host.this_turn()}
        assert host.post(f"{TABLE}/actions", action, reading("de")).status == 204
    assert "wins" in host.view()["game"]["result"]["text"]
    assert host.get("/api/export/games.json", reading("de")).body == host.get("/api/export/games.json").body


def test_the_printed_rules_are_in_the_readers_language_and_fit_one_page(host):
    texts = set()
    for code in LANGUAGES:
        [page] = pypdfium2.PdfDocument(host.get("/api/print/rules.pdf", reading(code)).body)
        texts.add(text := page.get_textpage().get_text_bounded())
        assert LANGUAGES[code].gettext("Choose who starts. Turns go round the table.")[:30] in text
    assert len(texts) == len(LANGUAGES)
