from contextlib import closing

import pytest

from companion.journal.rulebook import Rulebook
from companion.printing.rules import rules_pdf
from companion.printing.sheet import Paper
from companion.storage.database import Database
from tests.companion.printing.scissors import text_of


@pytest.mark.parametrize(("name", "is_spelt"), [("Sonntag", True), ("日曜日", False)])
def test_the_rules_sheet_gives_its_name_or_says_why_not(name, is_spelt):
    with closing(Database(None)) as database:
        rulebook = Rulebook(database)
        rulebook.save(name, {"jokers": True})
        [page] = text_of(rules_pdf(rulebook, name, Paper.A4))
    assert (f"Our house rules: {name}" in page, "the font cannot spell it" in page) == (is_spelt, not is_spelt)


def test_a_name_that_the_pdf_library_has_a_use_for_is_printed_as_it_is():
    with closing(Database(None)) as database:
        rulebook = Rulebook(database)
        rulebook.save("{nb}", {})
        [page] = text_of(rules_pdf(rulebook, "{nb}", Paper.A4))
    assert "Our house rules: {nb}" in page
