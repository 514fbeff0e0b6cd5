"""A photo in a lesson, and the cards that were cut out of it."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from calibration.arrangement import lie_sideways, pairs_of
from calibration.geometry import Array
from calibration.grid import cells_of
from companion.decks.store import DeckKind
from referee.cards import JOKER, Face, rank_of
from vision.pictures import encode_jpeg
from vision.playing import TaughtDeck
from vision.quality import Fault
from vision.teaching import EXAMPLE_PX, cards_in, tiles_in

_QUARTER_TURN = np.array([[0, 1], [-1, 0]], np.float32)


@dataclass(eq=False)
class LessonCard:
    id: str
    jpeg: bytes
    outline: Array
    face: Face | None
    """For a tile, a mark that only its partner shares."""
    sure: bool
    guess: Face | None = None
    """The reader's, whatever the card has been named since."""
    known: Face | None = None
    """What the reader was sure of, or a person said of this very card. Naming in order never sets it."""
    left_out: bool = False
    cell: tuple[int, int] = (0, 0)


@dataclass(eq=False)
class LessonPhoto:
    id: str
    name: str
    kind: DeckKind
    fault: Fault | None
    cards: list[LessonCard] = field(default_factory=list)
    """In reading order."""

    @classmethod
    def of(cls, image_bgr: Array, photo_id: str, name: str, kind: DeckKind, taught: TaughtDeck | None) -> LessonPhoto:
        cutouts, fault = tiles_in(image_bgr) if kind == "tiles" else cards_in(image_bgr, taught)
        photo = cls(photo_id, name, kind, fault)
        for number, cutout in enumerate(cutouts):
            jpeg = encode_jpeg(cutout.picture, max(EXAMPLE_PX))
            face = cutout.face if cutout.face and (cutout.face == JOKER or rank_of(cutout.face)) else None
            known = face if cutout.sure else None
            photo.cards.append(LessonCard(f"{photo_id}-{number}", jpeg, cutout.outline, face, bool(known), face, known))
        photo._arrange()
        return photo

    @property
    def kept(self) -> list[LessonCard]:
        return [card for card in self.cards if not card.left_out]

    @property
    def lies_sideways(self) -> bool:
        return self.kind == "playing" and lie_sideways([card.outline for card in self.cards])

    def turn(self) -> None:
        """A quarter turn clockwise. That changes the reading order, and which tiles are side by side.

        Pairs that were joined by hand stay as they are.
        """
        for card in self.cards:
            card.outline = card.outline @ _QUARTER_TURN
        self._arrange()

    def _arrange(self) -> None:
        if not self.cards:
            return
        for card, cell in zip(self.cards, cells_of([card.outline for card in self.cards]), strict=True):
            card.cell = cell
        self.cards.sort(key=lambda card: card.cell)
        if self.kind == "tiles":
            tiles = [tile for tile in self.kept if not (tile.face and tile.face == tile.known)]
            for tile in tiles:
                tile.face = None
            for a, b in pairs_of([tile.outline for tile in tiles]):
                join(tiles[a], tiles[b])


def join(a: LessonCard, b: LessonCard, *, by_hand: bool = False) -> None:
    """Make two tiles a pair."""
    mark = f"{a.id}+{b.id}"
    for tile in a, b:
        tile.face, tile.sure, tile.left_out, tile.known = mark, True, False, mark if by_hand else None
