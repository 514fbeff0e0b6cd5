"""The animal or photo that stands for a player."""

import io
import shutil
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image

from companion.household import Household
from companion.journal.avatars import ANIMALS, Avatars
from companion.storage.database import Database
from referee.errors import Missing, PairwatchError, Refused
from tests.companion.afternoon import tap_a_game
from tests.companion.backups.keeping import STORED, files_with, keep_a_copy
from tests.companion.sets.snapshots import saved, scene

NAMES = [f"Player {number}" for number in range(20)]


def animals_at(family, *names):
    family.act("start", players=[{"name": name} for name in names], by_taps=True)
    animals = {player["name"]: player["avatar"]["animal"] for player in family.game["players"]}
    family.act("new-game")
    return animals


def give_photo(home, name, seed=1):
    home.avatars.choose_photo(name, saved(scene(seed)), "me.jpg")
    return photo_of(home, name)


def photo_of(home, name):
    return home.avatars.photo(home.avatars.of(name).photo_id)


@settings(max_examples=40)
@given(
    st.dictionaries(st.sampled_from(NAMES), st.sampled_from(["cat", "dog", "frog"])),
    st.lists(st.sampled_from(NAMES), unique=True, max_size=12),
)
def test_nobody_at_a_table_shares_an_animal_and_only_a_shared_one_is_changed(usual, seated):
    database = Database(None)
    rows = ((name.casefold(), name, animal) for name, animal in usual.items())
    database.write(("INSERT INTO avatars (player, name, animal) VALUES (?, ?, ?)", row) for row in rows)
    animals = {name: avatar.animal for name, avatar in Avatars(database).at_a_table(seated).items()}
    database.close()
    assert len(set(animals.values())) == len(seated)
    kept = {usual[name] for name in seated if usual.get(name) == animals[name]}
    assert kept == {usual[name] for name in seated if name in usual}


def test_an_animal_is_as_set_up_showed_it_and_stays_from_game_to_game(family_on_disk):
    family = family_on_disk
    shown = {name: avatar["animal"] for name, avatar in family.home.avatars.for_set_up(NAMES[:12]).items()}
    assert animals_at(family, *NAMES[:12]) == shown
    family.reopen()
    later = animals_at(family, "Newcomer", NAMES[7], NAMES[2])
    assert later.pop("Newcomer") not in shown.values()
    assert later.items() <= shown.items()


def test_the_players_of_an_earlier_release_each_get_their_own(tmp_path):
    with Household(shutil.copytree(STORED / "1", tmp_path / "data")) as home:
        animals = [animal for [animal] in home.database.select("SELECT animal FROM avatars")]
        assert len(set(animals) & ANIMALS.keys()) == len(home.players.every())


@pytest.mark.parametrize("kind", ["JPEG", "HEIF"])
def test_a_photo_is_turned_upright_cut_square_shrunk_and_stripped(family, kind):
    on_its_side = Image.new("RGB", (900, 600), "blue")
    on_its_side.paste("red", (0, 0, 450, 600))
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "Grandpa"})
    family.home.avatars.choose_photo("Ann", saved(on_its_side, kind, exif=exif.tobytes()), "me")
    kept = Image.open(io.BytesIO(photo := photo_of(family.home, "Ann")))
    assert (kept.size, dict(kept.getexif()), b"Grandpa" in photo) == ((320, 320), {}, False)
    assert [kept.getpixel((300, y))[0] > 200 for y in (20, 300)] == [True, False]


def test_a_file_that_is_no_picture_is_named_and_the_old_photo_stays(family):
    photo = give_photo(family.home, "Ann")
    with pytest.raises(PairwatchError, match=r"letter\.txt"):
        family.home.avatars.choose_photo("Ann", b"Dear Gran", "letter.txt")
    with pytest.raises(Refused, match="no such animal"):
        family.home.avatars.choose_animal("Ann", "dragon")
    assert photo_of(family.home, "Ann") == photo


def test_a_photo_follows_a_new_name_and_a_merge(family):
    home = family.home
    for name in "Ann", "Annie", "Nan":
        tap_a_game(family, **{name: 2, "Ben": 1})
    photo, animal = give_photo(home, "Ann"), home.avatars.of("Annie").animal
    give_photo(home, "Nan", seed=2)
    home.editor.rename_player("Ann", "Anna")
    home.editor.rename_player("Anna", "Annie", merge=True)
    home.editor.rename_player("Nan", "Annie", merge=True)
    assert (photo_of(home, "Annie"), home.avatars.of("Annie").animal) == (photo, animal)
    assert (home.editor.other_names(), home.avatars.of("Ann").photo_id) == ([], None)


def test_a_photo_shows_at_once_and_is_in_no_problem_report(family):
    family.act("start", players=[{"name": "Ann"}, {"name": "Ben"}], by_taps=True, cards=4)
    photo, photo_id = give_photo(family.home, "Ann"), family.home.avatars.of("Ann").photo_id
    assert family.game["players"][0]["avatar"]["url"].endswith(photo_id)
    family.tap(True, True)
    with ZipFile(io.BytesIO(family.table.report())) as report:
        everything = b"".join(map(report.read, report.namelist()))
    assert [part in everything for part in (b"Ann", photo, photo_id.encode())] == [True, False, False]


@pytest.mark.parametrize("how", ["deleted", "renamed and deleted", "an animal again"])
def test_a_photo_goes_from_the_kept_backups_too_though_its_player_never_played(family_on_disk, how):
    family, home = family_on_disk, family_on_disk.home
    tap_a_game(family, Ben=2, Cy=1)
    photo, photo_id = give_photo(home, "Ann"), home.avatars.of("Ann").photo_id
    keep_a_copy(home)
    assert home.editor.other_names() == ["Ann"]
    assert len(files_with(photo[-200:-100], family.folder)) > 1
    if how == "an animal again":
        home.avatars.choose_animal("Ann", "frog")
    else:
        name = "Anna" if "renamed" in how else "ANN"
        home.editor.rename_player("Ann", name)
        home.editor.delete_player(name)
    assert files_with(photo[-200:-100], family.folder) == []
    with pytest.raises(Missing):
        home.avatars.photo(photo_id)
