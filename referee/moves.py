"""What a hand did to a card. A real table cannot be refused, so a game accepts any of these at any time."""

from dataclasses import dataclass

from referee.cards import Face, Place

Candidates = tuple[tuple[Face, float], ...]
"""What a card may be, as (face, probability), best first."""


@dataclass(frozen=True)
class TurnedUp:
    """A card shows its face."""

    place: Place
    face: Face
    sure: bool = True
    candidates: Candidates = ()


@dataclass(frozen=True)
class TurnedDown:
    """A card shows its back again."""

    place: Place


@dataclass(frozen=True)
class Taken:
    """The place is bare."""

    place: Place


@dataclass(frozen=True)
class PutDown:
    """A card lies again on a place that was bare. With no face, it lies face down."""

    place: Place
    face: Face | None = None
    sure: bool = True
    candidates: Candidates = ()


@dataclass(frozen=True)
class Reread:
    """A better look at a card that is still up from its last `TurnedUp`."""

    place: Place
    face: Face
    sure: bool = True
    candidates: Candidates = ()


Move = TurnedUp | TurnedDown | Taken | PutDown | Reread
