"""How the faces of a game's cards are named and drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypedDict

from i18n import tr
from referee.cards import Face, is_unnamed, label, spoken
from referee.errors import Refused

PLAYING, TILES = "playing", "tiles"
"""The two sets of cards that a camera can watch. Any other is a set of pictures for the screen."""


class FaceView(TypedDict):
    face: Face | None
    label: str | None
    picture: str | None


@dataclass(frozen=True)
class Faces:
    card_set: str = PLAYING
    names: Mapping[Face, str] = field(default_factory=dict)
    """Of a set's pictures."""
    urls: Mapping[Face, str] = field(default_factory=dict)

    def name(self, face: Face, aloud: bool = False) -> str | None:
        """None for a tile or an unnamed card: the camera knows that two are alike, and not what they show."""
        if self.card_set != PLAYING or is_unnamed(face):
            return self.names.get(face)
        return spoken(face) if aloud else label(face)

    def to_deal(self) -> tuple[Face, ...]:
        """A set's pictures, or nothing for playing cards."""
        if self.card_set != PLAYING and len(self.names) < 2:
            raise Refused(tr("That set needs at least 2 pictures. Add some, or choose another."))
        return tuple(self.names)

    def view(self, face: Face | None) -> FaceView:
        return {"face": face, "label": face and self.name(face), "picture": self.urls.get(face or "")}
