"""Cards that the reader cannot name, known by their pictures."""

from dataclasses import dataclass
from functools import cache
from itertools import count
from random import Random

import numpy as np

from tests.vision.strange_decks import novelty_deck, photograph, script_deck
from training.stage import View
from vision.conventions import UNKNOWN_FACE
from vision.kinds import Detection
from vision.matcher import appearances
from vision.playing import PlayingCards
from vision.playing.reader import ALL_FACES, CardReading, read_card

CARDS = ("7H", "8H", "JS", "QS", "KS")
_tracks = count()


@dataclass(frozen=True, eq=False)
class Guess(CardReading):
    chances: dict

    @property
    def faces(self):
        return np.array([self.chances.get(face, 0) for face in ALL_FACES])


@cache
def photo(draw, number):
    """Each number shuffles the cards anew, turns some upside down, and moves the camera."""
    rng = Random(number)
    view = View((640, 240), 520, tilt=15 * number, spin=3)
    return photograph(rng, draw(Random(1)), [rng.sample(CARDS, len(CARDS))], view, turned=True, defocus_px=0.2)


def look(draw, face, number, chances=None, resting=True):
    """At one card in one of several photos, by a reader that thinks what it is told to."""
    image, cards = photo(draw, number)
    read = read_card(image, dict(cards)[face])
    guess = Guess(read.aim, read.crop, read.answers, chances or {UNKNOWN_FACE: 1})
    return Detection(guess, *appearances(image, [read.outline]), chance=1 if resting else 0.6, resting=resting, found=1)


def named(cards, *details, **more):
    return dict(cards.name(next(_tracks), [look(*details, **more)]))


def likeliest(chances):
    return max(chances, key=chances.get)


def test_each_picture_gets_a_name_and_keeps_it_from_flip_to_flip():
    cards = PlayingCards()
    first, second = ([likeliest(named(cards, novelty_deck, face, number)) for face in CARDS] for number in (1, 2))
    assert first == second == [f"card-{number}" for number in range(1, 6)]


def test_courts_with_one_portrait_are_never_sure_to_be_the_same_card():
    cards = PlayingCards()
    names = {face: likeliest(named(cards, script_deck, face, 1)) for face in ("JS", "QS")}
    assert names["JS"] != names["QS"]
    assert sum(named(cards, script_deck, "KS", 2).get(name, 0) for name in names.values()) < 0.5
    assert likeliest(named(cards, script_deck, "QS", 2)) == names["QS"]


def test_a_card_that_is_half_read_keeps_its_guesses_and_grows_no_surer():
    cards = PlayingCards()
    named(cards, novelty_deck, "7H", 1, {"7-coins": 0.6, UNKNOWN_FACE: 0.4})
    again = named(cards, novelty_deck, "7H", 2, {"6-cups": 0.6, UNKNOWN_FACE: 0.4})
    assert min(again["7-coins"], again["card-1"], again["6-cups"]) > 0.2
    for number in (1, 2, 1, 2):
        assert named(cards, novelty_deck, "7H", number, {"7-coins": 0.6, UNKNOWN_FACE: 0.4})["7-coins"] < 0.61


def test_a_card_that_was_once_read_well_is_known_by_that_name():
    cards = PlayingCards()
    assert named(cards, novelty_deck, "7H", 1, {"7-coins": 1}) == {"7-coins": 1}
    assert likeliest(named(cards, novelty_deck, "7H", 2)) == "7-coins"


def test_a_poor_look_is_not_sure_to_be_of_a_new_picture():
    assert named(PlayingCards(), novelty_deck, "7H", 1, resting=False)["card-1"] < 0.5


def test_an_answer_renames_a_picture():
    for told in ("card-1", "K-acorns"):
        cards = PlayingCards()
        assert [likeliest(named(cards, novelty_deck, face, 1)) for face in ("7H", "QS")] == ["card-1", "card-2"]
        cards.learn(told, look(novelty_deck, "QS", 1).reading.picture)
        again = named(cards, novelty_deck, "QS", 2)
        assert (likeliest(again), "card-2" in again) == (told, False)


def test_a_new_picture_gets_no_name_that_the_game_has_used():
    cards = PlayingCards()
    cards.gallery.reserve(["card-1", "card-2"])
    assert likeliest(named(cards, novelty_deck, "7H", 1)) == "card-3"
