"""Every message of the source has a sound translation in every language. `python -m i18n.update` lists new ones."""

import re
from collections import Counter

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from i18n.languages import CATALOGUES, NAMES, forms_of
from tests.i18n.made_up import source

GAP_OR_TAG = re.compile(r"\{\w*\}|</?\w+>|[{}]")


def faults_of(catalogue, wanted):
    for message in filter(lambda message: message.id, catalogue):
        if wanted.get(message.id, message.context) is None:
            yield f"stale: {message.id}"
    for english in filter(lambda message: message.id, wanted):
        message = catalogue.get(english.id, english.context)
        forms = forms_of(message) if message is not None and not message.fuzzy else [""]
        if not all(forms) or len(forms) != (catalogue.num_plurals if english.pluralizable else 1):
            yield f"missing: {english.id}"
        elif message.id != english.id or scripts_of(message) != scripts_of(english):
            yield f"stale: {english.id}"
        elif not all(has_the_same_gaps(form, english) for form in forms):
            yield f"other gaps: {english.id}"


def scripts_of(message):
    """A page is sent only the messages that a catalogue says are in scripts."""
    return any(file.endswith(".js") for file, _ in message.locations)


def has_the_same_gaps(form, english):
    """Those of either English form will do, since one may spell out its number."""
    originals = english.id if english.pluralizable else [english.id]
    return any(set(GAP_OR_TAG.findall(form)) == set(GAP_OR_TAG.findall(original)) for original in originals)


@pytest.mark.parametrize("code", NAMES)
def test_no_translation_is_missing_or_stale_or_has_other_gaps(code):
    with (CATALOGUES / f"{code}.po").open(encoding="utf-8-sig") as file:
        faults = list(faults_of(read_po(file, abort_invalid=True), source()))
    assert not faults, "\n".join(faults)


def test_every_catalogue_is_offered():
    assert {path.stem for path in CATALOGUES.iterdir()} == set(NAMES)


def test_the_check_sees_each_kind_of_fault():
    wanted, polish = Catalog(), Catalog("pl")
    for english in "New", "Unsure", "{player} starts.", "Tap <b>Join</b>", ("{count} pair", "{count} pairs"), "Sound":
        wanted.add(english)
    polish.add("Unsure", "Niepewne", flags=["fuzzy"])
    polish.add("{player} starts.", "Zaczyna {gracz}.")
    polish.add("Tap <b>Join</b>", "Dotknij <b>Dołącz")
    polish.add(("{count} pair", "{count} pairs"), ("{count} para", "{count} pary"))
    polish.add("Gone", "Nie ma")
    polish.add("Sound", "Dźwięk")
    kinds = Counter(fault.partition(":")[0] for fault in faults_of(polish, wanted))
    assert kinds == {"missing": 3, "other gaps": 2, "stale": 1}
