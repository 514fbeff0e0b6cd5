"""Deleting leaves nothing behind, and takes nothing from under a game."""

import pytest

from companion.decks import Decks
from companion.sets import Sets
from companion.storage.database import FILE_NAME
from referee.errors import Stale
from tests.companion.afternoon import Cup, tap_a_game
from tests.companion.journal.test_journal import query
from tests.companion.script import ANN_AND_BEN, IMAGE
from tests.companion.sets.snapshots import saved, scene
from vision.pictures import encode_jpeg


def is_stored(name, family):
    return name.lower().encode() in (family.folder / FILE_NAME).read_bytes().lower()


def test_a_name_goes_with_its_only_game(family_on_disk):
    family = family_on_disk
    tap_a_game(family, Ann=2, Ben=1)
    family.home.editor.delete_game(tap_a_game(family, Quentin=2, Ben=1))
    assert ({seat["name"] for seat in family.view["roster"]}, is_stored("Quentin", family)) == ({"Ann", "Ben"}, False)


def test_a_name_with_no_finished_game_is_listed_and_can_be_deleted(family_on_disk):
    family = family_on_disk
    tap_a_game(family, Quentin=2, Ben=1)
    for table in "results", "entries", "games":  # As release 0.1.0 left it.
        query(family.folder, f"DELETE FROM {table}")
    family.reopen()
    Cup(family, "knockout", ["Xanthe", "Ben", "Cy"])
    family.act("start", players=[{"name": "Yorick"}, {"name": "Ben"}], by_taps=True)
    family.act("new-game")
    family.act("forget-player", player="Yorick")
    assert family.home.editor.other_names() == ["Ben", "Cy", "Quentin", "Xanthe", "Yorick"]
    for name in "Quentin", "Xanthe", "Yorick":
        family.home.editor.delete_player(name)
        assert not is_stored(name, family)


@pytest.fixture
def photos(family):
    sets = Sets(family.home.database)
    ours = sets.create("Ours", "a set").id
    for number in range(2):
        sets.add_photo(ours, saved(scene(number)), f"{number}.jpg", str(number))
    return sets.one(ours)


def test_photos_that_a_game_is_using_cannot_be_deleted_until_it_ends(family, photos):
    sets = Sets(family.home.database)
    family.act("start", players=ANN_AND_BEN, on_screen=True, card_set=photos.id, cards=4)
    for delete in lambda: sets.delete(photos.id), lambda: sets.delete_photo(photos.id, photos.pictures[0].id):
        with pytest.raises(Stale, match="table 1"):
            delete()
    family.act("end")
    rematch = family.request("rematch")
    sets.delete(photos.id)
    with pytest.raises(Stale):
        family.table.act(rematch)
    assert family.view["phase"] == "setup"


def test_a_set_or_a_deck_that_a_tournament_is_using_cannot_be_deleted_until_it_ends(family, photos):
    sets, decks = Sets(family.home.database), Decks(family.home.database)
    decks.create("oma", "Oma’s", "playing", [("7H", encode_jpeg(IMAGE, 64))])
    uses = [({"on_screen": True, "card_set": photos.id}, sets, photos.id), ({"deck": "oma"}, decks, "oma")]
    for rules, shelf, chosen in uses:
        cup = Cup(family, "knockout", ["Ann", "Ben"], rules=rules)
        with pytest.raises(Stale, match="“Cup” is being played"):
            shelf.delete(chosen)
        cup.act("finish")
        shelf.delete(chosen)
    assert (decks.all(), [each for each in sets.every() if each.own]) == ([], [])
