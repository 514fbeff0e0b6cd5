"""A folder of pictures, used as a set without being kept."""

from collections.abc import Callable, Iterator
from pathlib import Path

from companion.errors import Refused
from companion.phrases import say
from companion.sets.photos import Photo
from companion.sets.pictures import Artwork, Portfolio
from vision import VisionError
from vision.pictures import load_picture, pictures_in


def photos_in(folder: Path, warn: Callable[[str], None]) -> Portfolio:
    """By name, each read only when it is asked for. One that is unusable, or a repeat, is left out with a warning."""
    paths = pictures_in(folder)
    if not paths:
        raise Refused(say("set.empty-folder", folder=folder))
    return Portfolio(folder.resolve().name, _usable(paths, warn))


def _usable(paths: list[Path], warn: Callable[[str], None]) -> Iterator[Artwork]:
    thumbnails: dict[str, bytes] = {}
    for path in paths:
        try:
            photo = Photo.of(load_picture(path, ground="white"), path.name)
            photo.check_unlike(thumbnails)
        except (Refused, VisionError) as error:
            warn(say("set.left-out", why=error))
        else:
            thumbnails[path.name] = photo.thumbnail
            yield Artwork(photo.jpeg, is_drawing=False)
