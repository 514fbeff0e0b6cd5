"""Photos and frames, in every format that is read, damaged or of an absurd shape."""

import io
from contextlib import suppress

import numpy as np
import pytest
from PIL import Image

from companion.household import Household
from companion.sets.photos import TilePhoto
from tests.companion.sets.snapshots import saved, scene
from tests.fuzz.home import served
from tests.fuzz.spoiling import scaled, spoilt_bytes
from vision import VisionError
from vision.pictures import decode_photo, decode_picture
from vision.sources import Frame

pytestmark = pytest.mark.filterwarnings("ignore:::PIL.*")  # Pillow remarks on faulty tags and sizes.

TAGS = Image.Exif()
TAGS.update({0x0112: 6, 0x010F: "Camera", 0x011A: 72.0})  # On its side, a maker, and a resolution.

SAVED_AS = {
    "JPEG": ("RGB", "CMYK", "L"),
    "MPO": ("RGB",),
    "PNG": ("RGB", "RGBA", "P", "I;16", "1"),
    "WEBP": ("RGB", "RGBA"),
    "HEIF": ("RGB", "RGBA"),
    "TIFF": ("RGB", "RGBA", "I;16", "F", "P"),
    "BMP": ("RGB", "P"),
    "GIF": ("P",),
}


def files_of(kind):
    frames = {"save_all": True, "append_images": [scene(1, (8, 8))]} if kind in ("MPO", "GIF") else {}
    return [saved(scene(0, (24, 16)).convert(mode), kind, exif=TAGS.tobytes(), **frames) for mode in SAVED_AS[kind]]


@pytest.mark.parametrize("kind", SAVED_AS)
def test_a_damaged_picture_is_refused_or_can_be_made_a_tile(kind, chance):
    files, outcomes = files_of(kind), set()
    for _ in range(scaled(100)):
        data = spoilt_bytes(chance.choice(files), chance)
        with suppress(VisionError):
            assert decode_picture(data).shape[2] == 3
        try:
            tile = Image.open(io.BytesIO(TilePhoto.of(decode_photo(data, "photo", "white"), "photo").jpeg))
        except VisionError:
            outcomes.add("refused")
        else:
            outcomes.add("square" if tile.width == tile.height else "oblong")
    assert outcomes == {"refused", "square"}


def test_a_faulty_tag_does_not_keep_a_photo_from_being_turned_upright():
    tags = bytearray(TAGS.tobytes())
    at = tags.index(b"\x01\x0f")
    tags[at : at + 2] = b"\x01\x02"  # The maker's name now stands where a number is expected.
    assert decode_photo(saved(scene(0, (24, 16)), exif=bytes(tags)), "photo").shape == (24, 16, 3)


def speckled(size):
    return saved(Image.fromarray(np.random.default_rng(0).choice(np.uint8([0, 255, 255]), size[::-1])), "PNG")


ABSURD_SIZES = [(1, 1), (2, 3), (1, 3000), (70_000, 9)]


def test_a_picture_of_any_shape_is_taken_or_refused_by_every_route(folder):
    with served(folder) as (_, host):
        lessons = [host.post("/api/lessons", {"request_id": kind, "kind": kind}).json for kind in ("playing", "tiles")]
        own = host.get("/api/sets").json["sets"][-1]
        for number, size in enumerate(ABSURD_SIZES):
            paths = [f"/api/lessons/{lesson['id']}/photos?request_id={number}" for lesson in lessons]
            paths += [f"/api/sets/{own['id']}/pictures?request_id=odd-{number}", "/api/dobble/shared-symbols"]
            paths += ["/is-it-a-pair/cards"]
            replies = [host.post(path, speckled(size)) for path in (*paths, "/api/tables/2/frames?screen=phone")]
            replies += [host.get(f"/api/tables/2/{path}") for path in ("picture", "deck-check", "shared-symbols")]
            assert {reply.status for reply in replies} <= {200, 201, 204, 400}, size


@pytest.mark.parametrize("card_set", ["playing", "tiles"])
def test_a_camera_that_sends_absurd_frames_sees_no_deal(card_set):
    with Household(None) as home:
        home.table.act({"action": "look-for", "request_id": "1", "card_set": card_set})
        for time_s, size in enumerate(sorted(ABSURD_SIZES * 2)):
            home.table.feed.see(Frame(decode_picture(speckled(size)), time_s), "phone")
        assert not home.table.view()["camera"]["ready"]
