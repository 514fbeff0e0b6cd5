"""What a set is made of."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Self

from referee.forms import Json


@dataclass(frozen=True)
class Artwork:
    """A square picture. A drawing is SVG, and lies within the circle that fits its square. A photo is JPEG."""

    data: bytes
    is_drawing: bool

    @property
    def media_type(self) -> str:
        return "image/svg+xml" if self.is_drawing else "image/jpeg"


@dataclass(frozen=True)
class Portfolio:
    """Pictures to print, wherever they come from. They may be costly to read, so take only as many as are needed."""

    name: str
    artworks: Iterable[Artwork]


@dataclass(frozen=True)
class Picture:
    id: str
    name: str
    """Fit to be spoken."""
    url: str

    @classmethod
    def of(cls, set_id: str, picture_id: str, name: str) -> Self:
        return cls(picture_id, name, f"/api/sets/{set_id}/pictures/{picture_id}")


@dataclass(frozen=True)
class PictureSet:
    id: str
    name: str
    own: bool
    """Whether these are the family's photos."""
    pictures: tuple[Picture, ...]

    def view(self) -> Json:
        return asdict(self)
