"""What the camera saw in one frame, as plain data. The tracker makes it, and the decoder weighs it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.cards import Candidates, Place


class Home(NamedTuple):
    """Where a card belongs, in the table's coordinates. `size` is the root of its area."""

    x: float
    y: float
    size: float


class HomeState(NamedTuple):
    """The chances that a home shows a back, and bare table. The rest is a face, a hand or a blur."""

    back: float = 0
    bare: float = 0


A_BACK = HomeState(back=1)


class Sighting(NamedTuple):
    """Something that may be a face, wherever it is."""

    track: int
    """The same from frame to frame, for as long as the card is not lost from sight."""
    x: float
    y: float
    candidates: Candidates
    chance: float = 1
    """That it is a face at all."""
    resting: bool = True
    arm: int | None = None
    """The bearing of the arm's shoulder from the middle of the deal, in degrees."""

    def distance_to(self, home: Home) -> float:
        """In card sizes."""
        return math.hypot(self.x - home.x, self.y - home.y) / home.size


@dataclass(frozen=True)
class Evidence:
    time_s: float
    homes: Mapping[Place, Home]
    places: Mapping[Place, HomeState] = field(default_factory=dict)
    """Those that do not plainly show a back."""
    faces: tuple[Sighting, ...] = ()
    touched: frozenset[Place] = frozenset()
    """The places that an arm is on, or next to."""

    def at(self, place: Place) -> HomeState:
        return self.places.get(place, A_BACK)
