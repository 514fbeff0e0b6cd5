"""Whatever is asked of a lesson, the deck that comes of it is whole."""

from collections import Counter
from contextlib import closing, suppress
from functools import cache
from random import Random

import pytest

from companion.decks import Decks
from companion.decks.lesson import Lesson
from companion.decks.open_lessons import OpenLessons
from companion.storage.database import Database
from referee.cards import FACES, JOKER
from referee.errors import PairwatchError, Refused
from referee.suits import OTHER_FACES
from tests.fuzz.spoiling import scaled, spoilt_json
from tests.vision.strange_decks import SHORT_RANKS, short_deck, teaching_photo, words_and_pictures

NAMES = {*FACES, *OTHER_FACES, JOKER}


@cache
def photos_of(kind):
    if kind == "playing":
        return [short_deck(suits="S")]
    tiles = words_and_pictures(Random(2), ["cat", "sun", "owl", "bus"])
    layouts = [["cat", "CAT"], ["sun", "SUN"]], [["owl", "OWL"], ["bus", "BUS"]]
    return [teaching_photo(Random(1), tiles, rows)[0] for rows in layouts]


def an_action(lesson, chance):
    one, other = chance.sample([card["id"] for photo in lesson["photos"] for card in photo["cards"]], 2)
    return chance.choice(
        [
            {"action": "name", "card": one, "face": chance.choice([*FACES, JOKER])},
            {"action": "name-in-order", "suits": "S", "ranks": SHORT_RANKS},
            {"action": "pair", "cards": [one, other]},
            {"action": "leave-out", "card": one},
            {"action": "turn-photo", "photo": chance.choice(lesson["photos"])["id"]},
        ]
    )


def kept(lesson):
    return [card for photo in lesson["photos"] for card in photo["cards"] if card["state"] != "left-out"]


@pytest.mark.parametrize("kind", ["playing", "tiles"])
def test_a_lesson_is_changed_only_by_what_it_accepts_and_saves_all_that_it_shows(kind, chance):
    with closing(Database(None)) as database:
        decks = Decks(database)
        lessons = OpenLessons(decks)
        lesson = lessons.begin("begin", kind, None)
        for number, photo in enumerate(photos_of(kind)):
            lesson = lessons.add_photo(lesson["id"], f"photo-{number}", photo, None, None)
        number = 0
        while number < scaled(200) or lesson["obstacles"]:
            number += 1
            action = an_action(lesson, chance) | {"request_id": str(number)}
            with suppress(PairwatchError):
                lesson = lessons.act(lesson["id"], spoilt_json(action, chance) if number % 2 else action)
            assert lessons.view(lesson["id"]) == lesson, action
            faces = Counter(card["face"] for card in kept(lesson) if card["face"])
            assert set(faces.values()) <= {2} if kind == "tiles" else set(faces) <= NAMES, action
        deck = lessons.act(lesson["id"], {"action": "save", "request_id": "save", "name": "Ours"})["saved"]
        assert set(decks.examples(deck["id"])) == set(faces)


def test_a_tile_whose_partners_photo_is_removed_is_not_saved_alone():
    with closing(Database(None)) as database:
        lesson = Lesson(Decks(database), "new", "tiles")
        for photo in photos_of("tiles"):
            lesson.add_photo(photo)
        lesson.pair("1-0", "2-0")
        lesson.remove_photo("2")
        with pytest.raises(Refused, match="2 tiles have no partner"):
            lesson.save("Ours")


def test_a_request_id_that_is_used_again_after_a_restart_can_teach_another_deck():
    with closing(Database(None)) as database:
        for name in "First", "Second":
            lessons = OpenLessons(Decks(database))
            lesson = lessons.begin("1", "tiles", None)["id"]
            lessons.add_photo(lesson, "2", photos_of("tiles")[0], None, None)
            lessons.act(lesson, {"action": "save", "request_id": "3", "name": name})
        assert [deck.name for deck in Decks(database).all()] == ["First", "Second"]
