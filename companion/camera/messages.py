"""What passes between a game and the observer of its cards: a `Brief` one way, and an `Observation` the other."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from companion.camera.marking import Marking, Point
from referee.card_game import CardGame
from referee.cards import Face, Place
from referee.corrections import Revised
from referee.faces import TILES
from referee.kind import Capability
from referee.moves import Watched
from referee.registry import AnyKind
from referee.setup import Equipment

if TYPE_CHECKING:
    from calibration.layout import Layout
    from vision.evidence import Evidence
    from vision.playing import PlayingCards
    from vision.tiles import Tiles
    from vision.watcher import Watcher

BARS_TO_PLAY = frozenset({"no-cards", "too-many", "cut-off", "odd-count"})
"""Other advice makes the cards harder to read, but a game can be played in spite of it."""

Pointing = Point | Marking
"""What somebody does to the places of a deal: a tap that adds or removes one, or a marking of them all."""


@dataclass(frozen=True)
class WatcherFactory:
    """How watchers are made: one for a new deal, and one that takes up a running game."""

    watcher: Callable[[PlayingCards | Tiles], Watcher]
    resume: Callable[[Layout, set[Place], PlayingCards | Tiles], Watcher]


class CardSpec(NamedTuple):
    """What a watcher is to look for."""

    tiles: bool = False
    deck: str | None = None
    face_up: bool = False

    @classmethod
    def of(cls, equipment: Equipment, kind: AnyKind) -> CardSpec:
        face_up = kind.has(Capability.FACE_UP) and not equipment.on_screen
        return cls(equipment.card_set == TILES, equipment.deck, face_up)


class CardPicture(NamedTuple):
    """A card's picture, and what it is known to show."""

    face: Face
    jpeg: bytes


@dataclass(frozen=True)
class PlannedSpot:
    name: Place
    row: int
    column: int
    corners_px: tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Plan:
    """Where the places are, stored under the names of these fields. It holds no arrays, so it loads none of vision."""

    spots: tuple[PlannedSpot, ...]
    size_px: tuple[int, int]
    """The width and the height of the picture."""

    @cached_property
    def cells(self) -> dict[Place, tuple[int, int]]:
        """The row and the column of each place, from 0."""
        return {spot.name: (spot.row, spot.column) for spot in self.spots}


@dataclass(frozen=True)
class Brief:
    watcher_number: int = 0
    """Changes whenever what the watcher believes can no longer be trusted, and a new one must take over."""
    sought: CardSpec = field(default_factory=CardSpec)
    game: str | None = None
    plan: Plan | None = None
    """The deal to find again. With none, the watcher waits for a new one."""
    state: CardGame | None = None
    """The game as it stands, which the watcher asks what is legal."""
    pointings: tuple[Pointing, ...] = ()
    """All that this watcher is to have been shown by now."""
    known: Sequence[CardPicture] = ()
    """The cards that the game has shown, for an observer that comes to it late. A picture keeps its name by these."""
    lessons: Sequence[CardPicture] = ()
    """What the players have put right since the last brief."""
    notices: bool = False
    """Whether the kind of cards is still open, so that it is worth telling which the table shows."""


@dataclass(frozen=True)
class Outline:
    name: Place
    row: int
    column: int
    corners: tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Scene:
    """How the table looks to the camera, apart from the play."""

    outlines: tuple[Outline, ...] = ()
    advice: tuple[str, ...] = ()
    covered: frozenset[Place] = frozenset()
    searching: bool = False
    """The watcher has lost the places, or has yet to find them again."""
    noticed: str | None = None
    """Whether the deal looks like "playing" cards or "tiles", whichever are sought."""

    @property
    def shows_a_deal(self) -> bool:
        return bool(self.outlines) and BARS_TO_PLAY.isdisjoint(self.advice)


@dataclass(frozen=True)
class Survey:
    """What each place showed when the table was found again."""

    showing: Mapping[Place, Face]


@dataclass(frozen=True)
class Observation:
    """What one frame brought to light."""

    scene: Scene
    news: tuple[Watched | Revised | Survey, ...] = ()
    plan: Plan | None = None
    """Comes with any news, so that the stored plan follows the camera."""
    pictures: Mapping[Place, bytes] = field(default_factory=dict)
    """JPEGs of the cards that the news has face up."""
    evidence: Evidence | None = None
    is_in_play: bool = False
    """Whether the first card has been turned, so that the places are fixed."""
