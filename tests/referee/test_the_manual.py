"""Each example on the rules page runs, and ends by asserting what the page says of it."""

import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^## ([^\n]+)\n(.*?)(?=^## |\Z)", PAGE, re.DOTALL | re.MULTILINE))


@pytest.mark.parametrize("section", ["From Python", "Adding a house rule", "Adding a game"])
def test_the_example_runs(section):
    [example] = re.findall(r"```python\n(.*?)```", SECTIONS[section], re.DOTALL)
    assert example.splitlines()[-1].startswith("assert ")
    exec(example, {})
