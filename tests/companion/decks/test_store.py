"""Keeping decks."""

from contextlib import closing
from random import Random

import pytest

from companion.decks import Decks, SavedDeck, decks_in
from companion.decks.store import KEPT_OF_EACH_SORT
from companion.storage.backup import back_up, has_history, restore
from companion.storage.database import FILE_NAME, Database
from referee.errors import Missing, Refused
from tests.vision.strange_decks import IN_ORDER, cutouts_in, regional_deck, souvenir_deck
from vision.pictures import encode_jpeg

JPEGS = {face: encode_jpeg(picture, 168) for face, picture in regional_deck(Random(1)).items()}


@pytest.fixture
def decks(tmp_path):
    with closing(Database(tmp_path / "home")) as database:
        decks = Decks(database)
        decks.create("ours", " Oma’s <deck> ", "playing", [(face, JPEGS[face]) for face in ("7H", "8H")])
        yield decks


def sizes(decks, deck_id):
    return {face: len(pictures) for face, pictures in decks.examples(deck_id).items()}


def test_a_backup_holds_the_decks(decks, tmp_path):
    assert has_history(tmp_path / "home")
    back_up(tmp_path / "home", tmp_path / "backup")
    restore(tmp_path / "backup", tmp_path / "new")
    with decks_in(tmp_path / "new") as restored:
        assert len(restored.cards(restored.named("oma’s <DECK>").id).taught) == 2


def test_a_deleted_deck_leaves_no_picture_behind(decks, tmp_path):
    telltale = JPEGS["7H"][1000:1040]
    assert telltale in (tmp_path / "home" / FILE_NAME).read_bytes()
    decks.delete("ours")
    decks.learn("ours", "7H", JPEGS["7H"])
    assert decks.all() == []
    assert telltale not in (tmp_path / "home" / FILE_NAME).read_bytes()


def test_corrections_never_crowd_out_a_photo(decks):
    for _ in range(KEPT_OF_EACH_SORT + 2):
        decks.learn("ours", "7H", JPEGS["7H"])
    assert sizes(decks, "ours") == {"7H": 1 + KEPT_OF_EACH_SORT, "8H": 1}


def test_adding_a_suit_overrules_none_of_its_near_twins(decks):
    spades, _, clubs, _ = (row[:5] for row in IN_ORDER)
    cutouts = cutouts_in(Random(1), souvenir_deck(Random(1)), [spades, clubs])
    decks.create("new", "New", "playing", [(face, encode_jpeg(cutouts[face].picture, 168)) for face in spades])
    decks.add_to("new", [(face, encode_jpeg(cutouts[face].picture, 168)) for face in clubs])
    assert decks.faces("new") == {*spades, *clubs}


def test_a_later_correction_overrules_a_mistake_and_serves_no_other_deck(decks):
    decks.create("new", "New", "playing", [])
    decks.learn("new", "QS", JPEGS["9D"])
    decks.learn("new", "2-cups", JPEGS["2C"])
    decks.learn("new", "9D", JPEGS["9D"])
    assert (sizes(decks, "new"), sizes(decks, None)) == ({"2-cups": 1, "9D": 1}, {})
    assert decks.get("new") == SavedDeck("new", "New", "playing", 2)
    with pytest.raises(Missing):
        decks.cover("new")


@pytest.mark.parametrize(
    ("face", "jpeg"), [("tile-3", JPEGS["2C"]), ("2C", b""), ("2C", JPEGS["2C"][:900])], ids=range(3)
)
def test_a_correction_that_is_of_no_use_is_let_go(decks, face, jpeg):
    before = sizes(decks, "ours")
    decks.learn("ours", face, jpeg)
    assert sizes(decks, "ours") == before


@pytest.mark.parametrize("name", ["", "x" * 41, "two\nlines", "OMA’S <DECK>"])
def test_a_name_must_be_short_and_free(decks, name):
    with pytest.raises(Refused, match="name"):
        decks.create("other", name, "playing", [("2C", JPEGS["2C"])])


def test_looking_for_a_deck_makes_no_folder(tmp_path):
    with pytest.raises(Missing, match="None has been taught"), decks_in(tmp_path / "none") as decks:
        decks.named("Ours")
    assert not (tmp_path / "none").exists()
