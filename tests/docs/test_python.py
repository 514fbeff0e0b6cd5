"""The Python examples run, and docs/python.md lists all that is public and nothing that is not there."""

import inspect
import re
from dataclasses import fields

import pytest

import referee
import vision
from tests.docs.pages import ROOT, blocks, page
from tests.referee.stories import Story, down, unsure, up

PAGE = page("docs/python.md")
EXAMPLES = blocks(PAGE, "python")
PUBLIC = {name: getattr(package, name) for package in (referee, vision) for name in package.__all__}

FIRST_COLUMNS = "".join(re.findall(r"^\| (`.*?) \|", PAGE, re.MULTILINE))
LISTED = re.findall(r"`(?:(\w+)\.)?(\w+)(?:\((.*?)\))?`", FIRST_COLUMNS)
"""The owner, the name and the arguments of everything that the tables describe."""


def check_arguments(function, listed):
    """Every positional argument must be listed. Those after a star must be given by name."""
    by_position, _, by_name = (re.findall(r"\w+", part) for part in listed.partition("*"))
    parameters = inspect.signature(function).parameters
    keyword_only = {name for name, each in parameters.items() if each.kind is each.KEYWORD_ONLY}
    assert by_position == [name for name in parameters if name not in keyword_only]
    assert set(by_name) <= keyword_only


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_example_runs_and_uses_only_what_is_public(example, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert example.splitlines()[-1].startswith("assert ")
    assert set(re.findall(r"^from (\S+)", example, re.MULTILINE)) <= {"referee", "vision"}
    exec(example, {})


def test_the_readmes_example_prints_what_it_says(monkeypatch, capsys):
    (example,) = blocks(page("README.md"), "python")
    monkeypatch.chdir(ROOT)
    exec(example, {})
    assert f"# {capsys.readouterr().out}" == example.splitlines(keepends=True)[-1]


def test_the_page_lists_every_exported_name_and_no_other():
    assert sorted(name for owner, name, _ in LISTED if not owner) == sorted(PUBLIC)


@pytest.mark.parametrize(("name", "listed"), [(name, listed) for owner, name, listed in LISTED if listed and not owner])
def test_the_arguments_are_as_listed(name, listed):
    check_arguments(PUBLIC[name], listed)


def test_the_attributes_and_members_are_as_listed():
    story = Story()
    story.tell(up(A1="9D"), down("A1"), unsure("B1", ("6H", 0.6), ("9H", 0.4)))
    game = story.game
    owners = {"log": story.log, "game": game, "match": game.rules.match, "turn": game.turns[0], "flip": game.flip(1)}
    owners |= {"foul": game.fouls[0], "question": game.questions[0]}
    for owner, name, listed in LISTED:
        if owner == "card":
            assert name in [field.name for field in fields(vision.Card)]
        elif owner:
            attribute = getattr(owners[owner], name)
            if listed:
                check_arguments(attribute, listed)
    for enumeration, member in re.findall(r"`([A-Z]\w+)\.([A-Z_]+)`", PAGE):
        assert PUBLIC[enumeration][member] == member.lower().replace("_", "-")
