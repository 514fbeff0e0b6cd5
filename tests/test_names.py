"""One meaning to a name."""

import ast
import re
import tomllib
from collections import Counter
from pathlib import Path

from referee.registry import KINDS

ROOT = Path(__file__).parents[1]


def test_no_two_classes_have_one_name():
    packages = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["root_packages"]
    modules = (ast.parse(file.read_bytes()) for package in packages for file in (ROOT / package).rglob("*.py"))
    names = Counter(node.name for module in modules for node in module.body if isinstance(node, ast.ClassDef))
    assert names
    assert [name for name, count in names.items() if count > 1] == []


def test_the_application_never_asks_for_a_game_by_its_name():
    """In Python or in SQL, it asks for a capability. Migrations are of their time, and may name one."""
    comparison = re.compile(rf"""(?:kind|game)\W* (?:[!=]?=|in|IN) \(?["'](?:{"|".join(KINDS)})["']""")
    assert comparison.search("json_extract(setup, '$.kind') = 'memory'")
    assert comparison.search('seat["kind"] != "well"')
    files = [file for package in ("companion", "tournaments", "web") for file in (ROOT / package).rglob("*.py")]
    assert not {file.name: found for file in files if (found := comparison.findall(file.read_text("utf-8")))}
