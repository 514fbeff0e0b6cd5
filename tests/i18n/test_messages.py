"""A message is English until it is asked for in another language."""

import pickle
from datetime import date

from i18n import capitalised, dates, decimal, joined, listed, tr, trn
from i18n.languages import LANGUAGES, Translation
from referee.cards import label, spoken
from referee.errors import Refused

GERMAN, FRENCH, POLISH = LANGUAGES["de"], LANGUAGES["fr"], LANGUAGES["pl"]


def test_a_message_in_a_gap_is_translated_and_a_name_is_not():
    words = joined([capitalised(spoken("JD")), tr("{player} starts.", player="No pair.")], ". ")
    assert (words, words.translated(GERMAN)) == ("Jack of diamonds. No pair. starts.", "Karo Bube. No pair. beginnt.")


def test_cards_have_their_local_letters():
    assert [label(face).translated(FRENCH) for face in ("JC", "QH", "KS", "TD")] == ["V♣", "D♥", "R♠", "10♦"]


def test_dates_numbers_and_lists_are_local():
    told = dates.day(date(2026, 3, 4)), dates.month(date(2026, 3, 4)), decimal(2.5), listed(["Ann", "Ben", "Cy"])
    assert told == ("4 Mar 2026", "March 2026", "2.5", "Ann, Ben and Cy")
    assert [each.translated(POLISH) for each in told] == ["4 mar 2026", "marzec 2026", "2,5", "Ann, Ben i Cy"]


def test_a_message_with_no_translation_or_an_unsure_one_is_in_english(tmp_path):
    (tmp_path / "sv.po").write_text('#, fuzzy\nmsgid "Pair."\nmsgstr "Par?"\n\nmsgid "No pair."\nmsgstr ""\n')
    swedish = Translation("sv", "Svenska", tmp_path / "sv.po")
    told = tr("Pair."), tr("No pair."), trn("{count} pair", "{count} pairs", 2)
    assert [each.translated(swedish) for each in told] == ["Pair.", "No pair.", "2 pairs"]


def test_an_error_can_be_pickled():
    assert str(pickle.loads(pickle.dumps(Refused(tr("No pair."))))) == "No pair."


def test_a_catalogue_that_notepad_has_saved_reads_the_same(tmp_path):
    (tmp_path / "pl.po").write_text(POLISH.path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert Translation("pl", "Polski", tmp_path / "pl.po").for_scripts == POLISH.for_scripts
