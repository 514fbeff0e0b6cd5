"""Teaching from photos, with the real networks and a real database."""

import sqlite3
from contextlib import closing
from random import Random

import numpy as np
import pytest

from companion.decks import Decks
from companion.decks.lesson import Lesson
from companion.decks.order import Order
from companion.storage.database import FILE_NAME, Database
from referee.errors import JournalError, Refused
from tests.vision.strange_decks import SHORT_RANKS, short_deck, teaching_photo, words_and_pictures
from vision.tiles import TilePhotos

SPADES = Order("S", SHORT_RANKS)


@pytest.fixture
def decks(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Decks(database)


def lesson_from(decks, *images, kind="playing", deck=None):
    lesson = Lesson(decks, "new", kind, deck)
    for image in images:
        lesson.add_photo(image)
    return lesson


def faces(lesson):
    return [card["face"] for photo in lesson.view()["photos"] for card in photo["cards"]]


def test_a_deck_is_saved_only_once_its_photos_are_sharp_and_each_card_has_a_name_of_its_own(decks):
    lesson = lesson_from(decks, short_deck(suits="S", defocus_px=2), short_deck("novelty", suits="H"))
    with pytest.raises(Refused, match="Photo 1 is blurred"):
        lesson.save("Ours")
    lesson.add_photo(short_deck(suits="S"), replaces="1")
    with pytest.raises(Refused, match="no name"):
        lesson.save("Ours")
    lesson.name_in_order(Order("SH", SHORT_RANKS))
    lesson.name(lesson.cards[0].id, "10s")
    with pytest.raises(Refused, match="more than one 10♠"):
        lesson.save("Ours")
    assert decks.all() == []

    lesson.leave_out(lesson.cards[0].id)
    assert lesson.review.missing().startswith("Not shown: 2♠, 3♠, 4♠, 5♠, 6♠, 7♠, 8♠, 9♠, 2♥")
    assert lesson.save("Ours").faces == 11


def test_a_save_that_fails_part_way_leaves_nothing_and_can_be_tried_again(decks, tmp_path):
    lesson = lesson_from(decks, short_deck(suits="S"))
    lesson.name_in_order(SPADES)
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as other:
        at_the_king = "BEFORE INSERT ON deck_examples WHEN new.face = 'KS'"
        other.execute(f"CREATE TRIGGER jam {at_the_king} BEGIN SELECT RAISE(ABORT, 'jam'); END")
        with pytest.raises(JournalError, match="jam"):
            lesson.save("Ours")
        assert other.execute("SELECT id FROM decks UNION SELECT id FROM deck_examples").fetchall() == []
        other.execute("DROP TRIGGER jam")
    assert lesson.save("Ours").faces == 6


def test_a_sideways_photo_must_be_turned_and_an_overlapping_one_adds_only_what_is_new(decks):
    lesson = lesson_from(decks, np.rot90(short_deck(suits="S")).copy())
    with pytest.raises(Refused, match="lies on its side"):
        lesson.name_in_order(SPADES)
    lesson.turn_photo("1")
    lesson.name_in_order(SPADES)
    deck = lesson.save("Ours")

    more = lesson_from(decks, short_deck(suits="S"), short_deck(suits="S"), deck=deck)
    assert faces(more)[:6] == SPADES.faces(6)
    assert [card.left_out for card in more.cards] == [False] * 6 + [True] * 6
    more.name(more.cards[0].id, "9H")
    more.save()
    assert decks.faces(deck.id) == {"9H", *SPADES.faces(6)[1:]}


def test_a_word_and_its_picture_are_taught_side_by_side_and_then_match(decks):
    tiles = words_and_pictures(Random(2), ["cat", "sun", "owl", "bus"])
    rows = [["cat", "CAT", "sun", "SUN"], ["OWL", "owl", "bus", "BUS"]]
    image = teaching_photo(Random(1), tiles, rows)[0]
    lesson = lesson_from(decks, image, image, kind="tiles")
    assert faces(lesson) == [f"pair-{number}" for number in (1, 1, 2, 2, 3, 3, 4, 4)] + [None] * 8
    a, b, c, *_ = (tile.id for tile in lesson.cards)
    lesson.pair(a, c)
    assert faces(lesson)[:4] == ["pair-1", "pair-2", "pair-1", "pair-2"]
    for _ in range(4):
        lesson.turn_photo("1")
    assert faces(lesson)[:4] == ["pair-1", "pair-2", "pair-1", "pair-2"]
    lesson.leave_out(a)
    with pytest.raises(Refused, match="One tile has no partner"):
        lesson.save("Words")
    lesson.pair(a, b)
    lesson.pair(c, lesson.cards[3].id)

    shuffled = [["BUS", "owl", "cat"], ["CAT", "bus", "OWL"]]
    played = teaching_photo(Random(2), tiles, shuffled, light=(0.6, 0.75, 0.9))[0]
    read = TilePhotos(decks.cards(lesson.save("Words").id)).read(played)
    assert [card.face for card in read] == [f"pair-{number}" for number in (4, 3, 1, 1, 4, 3)]


def test_a_retake_that_will_not_do_leaves_the_named_cards_and_an_order_can_be_taken_back(decks):
    lesson = lesson_from(decks, short_deck("novelty", suits="S"))
    lesson.name_in_order(Order("H", SHORT_RANKS))
    lesson.name_in_order(SPADES)
    with pytest.raises(Refused, match=r"is blurred.*earlier photo is kept"):
        lesson.add_photo(short_deck(suits="S", defocus_px=2), replaces="1")
    assert faces(lesson) == SPADES.faces(6)
