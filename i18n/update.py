"""`python -m i18n.update` brings every catalogue up to date with the source, and starts one for a new language."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from i18n.languages import CATALOGUES, NAMES

ROOT = Path(__file__).parents[1]
PACKAGES = ("i18n", "referee", "tournaments", "calibration", "vision", "companion", "web")
METHODS = [("**.py", "python"), ("templates/**.html", "jinja2"), ("static/js/**.js", "javascript")]
OPTIONS = {"templates/**.html": {"silent": "false"}}
KEYWORDS = {"tr": None, "trn": (1, 2), "trc": ((1, "c"), 2)}


def messages_in_the_source() -> Catalog:
    """Each has the files that use it and no line numbers, so that a catalogue changes only when the words do."""
    found = Catalog()
    for package in PACKAGES:
        extracted = extract_from_dir(
            ROOT / package, METHODS, OPTIONS, KEYWORDS, ["Translators:"], strip_comment_tags=True
        )
        for file, _line, message, comments, context in extracted:
            found.add(message, locations=[(f"{package}/{file}", None)], auto_comments=comments, context=context)  # type: ignore[list-item]
    return found


def updated(code: str, source: Catalog) -> Catalog:
    """New messages have no translation yet, and those that have left the source are dropped."""
    path = CATALOGUES / f"{code}.po"
    if path.exists():
        with path.open(encoding="utf-8-sig") as file:
            catalogue = read_po(file, abort_invalid=True)
    else:
        catalogue = Catalog(code, project="pairwatch", header_comment=f"# pairwatch: {NAMES[code]}.", fuzzy=False)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def save(code: str, catalogue: Catalog) -> None:
    with (CATALOGUES / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    in_the_source = messages_in_the_source()
    for language in NAMES:
        save(language, updated(language, in_the_source))
