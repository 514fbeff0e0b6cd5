"""What must hold of every script and template, and how a template's message is filled."""

import re
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_file
from markupsafe import Markup

import web
from i18n.update import KEYWORDS
from referee.registry import KINDS
from web.filters import tr, trn

WEB = Path(web.__file__).parent
SOURCES = [*WEB.glob("static/js/**/*.js"), *WEB.glob("templates/**/*.html")]
GAME_NAME = rf"""["'](?:{"|".join(KINDS)})["']"""
KIND_TEST = re.compile(
    rf"\bkind\b\W*(?:[!=]==?|in |not in )[^\n]*?{GAME_NAME}|{GAME_NAME}.*(?:[!=]==?|includes\() ?[\w.?]*\bkind\b"
    rf"|\bcase {GAME_NAME}"
)


@pytest.mark.parametrize(
    "line",
    ['game?.kind !== "memory"', '"nestor" == game.kind', '["connect"].includes(kind)', "game.kind in ['dobble']"],
)
def test_a_comparison_of_kinds_is_recognised(line):
    assert KIND_TEST.search(line)


def test_no_script_or_template_asks_which_game_it_is():
    """It asks for a capability, so that a new game needs no change to it."""
    assert not {path.name: found for path in SOURCES if (found := KIND_TEST.findall(path.read_text("utf-8")))}


def test_no_style_sheet_asks_which_game_it_is():
    sheets = {path.name: path.read_text("utf-8") for path in WEB.glob("static/css/*.css")}
    assert sheets
    assert [name for name, sheet in sheets.items() if re.search(rf"={GAME_NAME}\]", sheet)] == []


def test_babel_finds_every_message():
    """It passes over one that is no literal, or that stands within another or within a script's `template`."""
    for path in SOURCES:
        found = extract_from_file("javascript" if path.suffix == ".js" else "jinja2", path, KEYWORDS)
        calls = re.findall(r"(?<!function )(?<!`)\btr[nc]?\(", path.read_text("utf-8"))
        assert len(found) == len(calls), path


def test_a_name_in_a_gap_stays_text_and_markup_stays_markup():
    filled = tr("<b>{player}</b> & <i> {link}", player="<b>{link}%s", link=Markup("<a>"))
    assert filled == "<b>&lt;b&gt;{link}%s</b> &amp; &lt;i&gt; <a>"
    assert [trn("{count} pair", "{count} pairs", count) for count in (0, 1, 2)] == ["0 pairs", "1 pair", "2 pairs"]
