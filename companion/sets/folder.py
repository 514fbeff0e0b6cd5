"""A folder of pictures, used as a set without being kept."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from companion.sets.photos import Photo
from companion.sets.pictures import Artwork, Portfolio
from i18n import tr
from referee.errors import Refused
from vision import VisionError
from vision.pictures import load_picture, pictures_in


def photos_in(folder: Path, warn: Callable[[str], None]) -> Portfolio:
    """By name, each read only when it is asked for. One that is unusable, or a repeat, is left out with a warning."""
    paths = pictures_in(folder)
    if not paths:
        raise Refused(tr("{folder} has no pictures in it. Use JPEG, PNG, WebP or HEIC.", folder=folder))
    name = folder.resolve().name.encode(errors="replace").decode()  # A file system's names need not be Unicode.
    return Portfolio(name, _Files(paths, warn))


@dataclass(frozen=True)
class _Files:
    paths: list[Path]
    warn: Callable[[str], None]

    def __length_hint__(self) -> int:
        return len(self.paths)

    def __iter__(self) -> Iterator[Artwork]:
        thumbnails: dict[str, bytes] = {}
        for path in self.paths:
            try:
                photo = Photo.of(load_picture(path, ground="white"), path.name)
                photo.check_unlike(thumbnails)
            except (Refused, VisionError) as error:
                self.warn(tr("Left out: {why}", why=error))
            else:
                thumbnails[path.name] = photo.thumbnail
                yield Artwork(photo.jpeg, is_drawing=False)
