import io
from contextlib import closing

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw

from companion.sets import Sets, store
from companion.sets.photos import SIDE_PX
from companion.storage.backup import back_up, has_history, restore
from companion.storage.database import FILE_NAME, Database
from referee.errors import Missing, Refused
from tests.companion.sets.snapshots import saved, scene


@pytest.fixture
def sets(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Sets(database)


@pytest.fixture
def ours(sets):
    return sets.create("Holiday", "first").id


@pytest.fixture
def kept(sets, ours):
    """What a file becomes."""
    return lambda data: Image.open(io.BytesIO(sets.artwork(ours, sets.add_photo(ours, data, "a.jpg", "a").id).data))


def test_a_photo_is_kept_upright_and_square_and_says_nothing_of_where_it_was_taken(kept):
    upright, tags = scene(1, (1200, 1600)), Image.Exif()
    tags[ExifTags.Base.Orientation], tags[ExifTags.Base.Artist] = 6, "Ann"
    tags.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51, 30, 0)
    photo = kept(saved(upright.transpose(Image.Transpose.ROTATE_90), exif=tags, comment="at home"))
    expected = upright.resize((SIDE_PX, SIDE_PX), box=(0, 120, 1200, 1320))
    assert np.abs(np.asarray(photo, int) - expected).mean() < 3
    assert all(key.startswith("jfif") for key in photo.info)


@pytest.mark.parametrize("kind", ["HEIF", "WEBP", "PNG", "GIF"])
def test_photos_come_in_the_forms_that_people_have(kept, kind):
    picture = scene(1, (64, 64))
    assert np.abs(np.asarray(kept(saved(picture, kind)), int) - picture).mean() < 10


def test_a_cut_out_is_shown_whole_on_white_and_a_round_tile_loses_none_of_it(kept):
    cut_out = Image.new("RGBA", (400, 100))
    ImageDraw.Draw(cut_out).rectangle((0, 30, 299, 69), "red")
    photo = np.asarray(kept(saved(cut_out, "PNG")))
    y, x = np.nonzero(photo[..., 1] < 128)
    assert (np.ptp(x), np.ptp(y)) == pytest.approx((300, 40), abs=2)
    assert 0.9 < np.hypot(x - len(photo) / 2, y - len(photo) / 2).max() / (len(photo) / 2) < 1
    assert photo[0, 0].min() > 250


@pytest.mark.parametrize(
    "copy",
    [saved(scene(1)), saved(scene(1).resize((160, 120)), quality=40), saved(scene(1).rotate(180), "PNG")],
    ids=["the same file", "from a messenger", "upside down"],
)
def test_the_same_photo_twice_is_noticed(sets, ours, copy):
    sets.add_photo(ours, saved(scene(1)), "Gran.jpg", "a")
    with pytest.raises(Refused, match=r"copy\.jpg is the same picture as Gran"):
        sets.add_photo(ours, copy, "copy.jpg", "b")


def test_photos_that_differ_in_one_small_thing_are_both_kept(sets, ours):
    with_ball = scene(1)
    ImageDraw.Draw(with_ball).ellipse((150, 100, 165, 115), "white")
    sets.add_photo(ours, saved(scene(1)), "a.jpg", "a")
    sets.add_photo(ours, saved(with_ball), "b.jpg", "b")
    assert len(sets.one(ours).pictures) == 2


def test_a_photo_is_called_by_its_file_unless_a_camera_named_that(sets, ours):
    for seed, file in enumerate(["Aunt_Zoë.HEIC", "IMG_2034.jpg", "image.jpg", "aunt zoë.png", "x" * 99]):
        sets.add_photo(ours, saved(scene(seed)), file, file)
    assert [picture.name for picture in sets.one(ours).pictures] == ["Aunt Zoë", *(f"photo {n}" for n in range(2, 6))]


def test_a_request_that_is_repeated_does_nothing(sets, ours):
    photos = {sets.add_photo(ours, saved(scene(1)), "a.jpg", "again") for _ in range(2)}
    assert sets.create("Holiday", "first").pictures == tuple(photos)


def test_what_is_refused_changes_nothing(sets, ours, monkeypatch):
    photo = sets.add_photo(ours, saved(scene(1)), "Gran.jpg", "a")
    before = sets.every()
    monkeypatch.setattr(store, "MOST_PHOTOS", 1)
    for attempt, cause in [
        (lambda: sets.add_photo(ours, b"Dear Ben", "letter.jpg", "b"), "letter.jpg is not a picture"),
        (lambda: sets.add_photo(ours, saved(scene(2))[:900], "cut.jpg", "c"), "cut.jpg is damaged"),
        (lambda: sets.add_photo(ours, saved(scene(2)), "more.jpg", "d"), "at most 1"),
        (lambda: sets.create(" HOLIDAY ", "e"), "is taken"),
        (lambda: sets.rename(ours, "animals"), "is taken"),
        (lambda: sets.rename_photo(ours, photo.id, "two\nlines"), "on one line"),
        (lambda: sets.delete("animals"), "comes with pairwatch"),
    ]:
        with pytest.raises(Refused, match=cause):
            attempt()
    assert sets.every() == before


def test_a_deleted_set_leaves_none_of_its_photos_in_the_file(sets, ours, tmp_path):
    photo = sets.add_photo(ours, saved(scene(1)), "Gran.jpg", "a")
    trace = sets.artwork(ours, photo.id).data[-200:-150]
    assert trace in (tmp_path / FILE_NAME).read_bytes()
    sets.delete(ours)
    assert trace not in (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(Missing):
        sets.artwork(ours, photo.id)


def test_a_backup_holds_the_photos(sets, ours, tmp_path):
    sets.add_photo(ours, saved(scene(1)), "Gran.jpg", "a")
    assert has_history(tmp_path)
    back_up(tmp_path, tmp_path / "backup")
    restore(tmp_path / "backup", tmp_path / "elsewhere")
    with closing(Database(tmp_path / "elsewhere")) as database:
        assert Sets(database).portfolio(ours) == sets.portfolio(ours)
