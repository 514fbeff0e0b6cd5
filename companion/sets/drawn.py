"""The sets that pairwatch comes with. Each is a folder in `art`, and a drawing's file gives it its name."""

from importlib.resources import files

from companion.phrases import say
from companion.sets.pictures import Artwork, Picture, PictureSet

_ART = files("companion.sets") / "art"


def drawing(set_id: str, picture_id: str) -> Artwork:
    return Artwork((_ART / set_id / f"{picture_id}.svg").read_bytes(), is_drawing=True)


def _drawn(set_id: str) -> PictureSet:
    stems = [file.name.removesuffix(".svg") for file in (_ART / set_id).iterdir() if file.name.endswith(".svg")]
    stems.sort(key=lambda stem: stem.zfill(2))  # So that 9 comes before 10.
    pictures = tuple(Picture.of(set_id, stem, stem.replace("-", " ")) for stem in stems)
    return PictureSet(set_id, say(f"set.{set_id}"), own=False, pictures=pictures)


DRAWN = {set_id: _drawn(set_id) for set_id in ("shapes", "numbers", "animals", "symbols")}
