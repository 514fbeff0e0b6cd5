"""Reading the manual, so that its own examples and tables can be the tests."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def page(path):
    return (ROOT / path).read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def sections(path):
    """The text under each heading, of any level."""
    return dict(re.findall(r"^##+ ([^\n]*)\n(.*?)(?=^##+ |\Z)", page(path), re.DOTALL | re.MULTILINE))


def toy_game():
    """The kind of game that the architecture page adds."""
    [source] = blocks(sections("docs/architecture.md")["How to add a game"], "python")
    exec(source, folder := {"__name__": __name__})
    [kind] = folder["KINDS"]
    return kind


def rows(text, title):
    """The first cell and the rest of each row, in the tables whose first column's title fits this pattern."""
    tables = re.findall(rf"^\| (?:{title}) \|.*\n\| ---.*\n((?:\|.*\n)+)", text, re.MULTILINE | re.IGNORECASE)
    return re.findall(r"^\| (.*?) \|(.*)", "".join(tables), re.MULTILINE)


def names_in(text):
    """The fields and choices that it shows as code: `made_at`, `set-aside`, `{"role"}`, or `?screen=S` in a route.

    A name that follows "such as" is only an example, and one that follows "the view's" belongs to another table.
    """
    text = re.sub(r"```.*?```|\]\(.*?\)|\[", "", text, flags=re.DOTALL)
    spans = re.findall(r"`([^`\n]+)`", re.sub(r"[Ss]uch as [^.;|]*|view's `.*?`", "", text))
    found = re.findall(r'^([a-z][a-z_-]+)$|[?&]([a-z_]+)=|(?:\{|, )"([a-z_]+)"', "\n".join(spans), re.MULTILINE)
    return {"".join(groups) for groups in found} - {"true", "false", "null"}


def fields_in(text):
    """Its names, less the choices: those that have a dash, or are listed with an "or"."""
    choice = r"`[^`]+`(?: \([^)]*\))?"
    names = names_in(re.sub(rf"(?:{choice}, )*{choice},? or (?:{choice})?", "", text))
    return {name for name in names if "-" not in name}
