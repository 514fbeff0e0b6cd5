"""Every field and choice that the manual shows to scripts is really given, or really taken."""

import re
from collections import defaultdict
from enum import StrEnum
from typing import get_args

import pytest

from referee.forms import Form
from tests.docs.pages import ROOT, blocks, fields_in, names_in, rows, sections
from tests.docs.replies import TOURS
from tests.fuzz.home import served

SECTIONS = sections("docs/api.md") | {
    heading: sections(f"docs/{name}.md")[heading]
    for name, heading in {
        "commands": "read",
        "dobble": "JSON",
        "record": "The game record",
        "tournaments": "Taking it out",
    }.items()
}
TABLE_OF_FIELDS = r"[^|]*field[^|]*|Workbook or CSV"


@pytest.fixture(scope="module")
def replies(tmp_path_factory):
    by_heading = defaultdict(list)
    with served(tmp_path_factory.mktemp("home")) as (family, host):
        for tour in TOURS:
            for heading, reply in tour(family, host):
                by_heading[heading].append(reply)
    assert by_heading.keys() <= SECTIONS.keys()
    return by_heading


def subclasses(base):
    return [each for child in base.__subclasses__() for each in (child, *subclasses(child))]


def items_in(json):
    """The name and the value of every field, at any depth."""
    if isinstance(json, dict):
        return [*json.items(), *items_in([*json.values()])]
    return [item for part in json for item in items_in(part)] if isinstance(json, list) else []


def keys_in(json):
    return {name for name, _ in items_in(json)}


def test_each_table_of_fields_is_true_of_a_real_reply(replies):
    """What a row says that an object holds is looked for in that object, or at the top of the reply."""
    missing = []
    for heading, given in replies.items():
        at_the_top = {name for reply in given for name in reply}
        actions = {name for first, _ in rows(SECTIONS[heading], "action") for name in names_in(first)}
        for first, rest in rows(SECTIONS[heading], TABLE_OF_FIELDS):
            fields = names_in(first)
            inside = keys_in([value for name, value in items_in(given) if name in fields])
            known = fields | at_the_top | actions | (inside or keys_in(given))
            missing += [(heading, first, name) for name in (fields - keys_in(given)) | (fields_in(rest) - known)]
    assert not missing


def test_every_other_name_is_given_or_taken_or_a_choice(replies):
    """No one afternoon shows every choice, such as a camera that is `searching`, so those are sought in the source."""
    files = (file for package in ROOT.glob("*/__init__.py") for file in package.parent.rglob("*.py"))
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    keys, values = ({*re.findall(rf'"([a-z-]+)"{after}', source)} for after in ("(?=: )", "(?!: )"))
    values |= {member.value for enumeration in subclasses(StrEnum) for member in enumeration}
    taken = {name for form in subclasses(Form) for name in form.model_fields}
    unknown = []
    for heading, text in SECTIONS.items():
        given, choices = keys_in(replies.get(heading) or [*replies.values()]), names_in(text) - fields_in(text)
        unknown += [(heading, name) for name in names_in(text) - given - taken - values - (choices & keys)]
    assert not unknown


@pytest.mark.parametrize(("title", "tag"), [("action", "action"), ("a correction's `kind`", "kind")])
def test_each_action_and_correction_takes_the_fields_that_its_row_gives(title, tag):
    taken = defaultdict(list)
    for form in subclasses(Form):
        for name in get_args(form.model_fields[tag].annotation) if tag in form.model_fields else ():
            taken[name].append(form.model_fields.keys())
    table = [row for text in SECTIONS.values() for row in rows(text, title)]
    assert table
    for first, rest in table:
        fields = names_in(rest.partition("|")[0])
        for name in names_in(first):
            assert any(fields <= form for form in taken[name]), f"{name} does not take {fields}"


def test_the_example_of_a_record_has_the_fields_of_a_real_one(replies):
    (example,) = blocks(SECTIONS["The game record"], "json")
    assert set(re.findall(r'"([a-z_]+)":', example)) <= keys_in(replies["The game record"])
