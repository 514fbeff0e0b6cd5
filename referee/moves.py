"""What happens to cards: the deal, the moves of hands, and what a watcher concludes about a turn.

A real table cannot be refused, so a game of cards accepts any of these at any time.
"""

from dataclasses import dataclass

from referee.cards import Candidates, Face, Place
from referee.events import Event
from referee.turns import Player


@dataclass(frozen=True)
class Dealt(Event, stored_as="dealt"):
    """These places hold the cards that are still to be won."""

    places: tuple[Place, ...]
    faces: tuple[Face, ...] = ()
    """On a screen, the whole deal. It stays in the log, and a game learns of a card only when it is shown."""


@dataclass(frozen=True)
class Unseen(Event, stored_as="unseen"):
    """A turn ended while nobody was watching: in a pair if two cards have gone, otherwise in a miss."""

    gone: tuple[Place, ...] = ()


class Watched(Event):
    """What a watcher reports, and may take back."""

    IS_REVISABLE = True


@dataclass(frozen=True)
class TurnedUp(Watched, stored_as="turned-up"):
    """A card shows its face."""

    place: Place
    face: Face
    sure: bool = True
    candidates: Candidates = ()


@dataclass(frozen=True)
class TurnedDown(Watched, stored_as="turned-down"):
    """A card shows its back again."""

    place: Place


@dataclass(frozen=True)
class Taken(Watched, stored_as="taken"):
    """The place is bare."""

    place: Place


@dataclass(frozen=True)
class PutDown(Watched, stored_as="put-down"):
    """A card lies again on a place that was bare. With no face, it lies face down."""

    place: Place
    face: Face | None = None
    sure: bool = True
    candidates: Candidates = ()


@dataclass(frozen=True)
class Reread(Watched, stored_as="reread"):
    """A better look at a card that is still up from its last `TurnedUp`."""

    place: Place
    face: Face
    sure: bool = True
    candidates: Candidates = ()


@dataclass(frozen=True)
class Slid(Watched, stored_as="slid"):
    """This card has been slid face down to where another was dealt. It still goes by the name of its first place."""

    place: Place


@dataclass(frozen=True)
class Played(Watched, stored_as="played"):
    """The arm that is turning the cards of the present turn is this player's."""

    player: Player


@dataclass(frozen=True)
class Acted(Watched, stored_as="acted"):
    """The players treated the latest turn of this card as a pair, or as a miss, and they saw it best."""

    place: Place
    matched: bool


@dataclass(frozen=True)
class Doubted(Watched, stored_as="doubted"):
    """The watcher cannot tell how the latest turn of this card went."""

    place: Place


@dataclass(frozen=True)
class Snatched(Watched, stored_as="snatched"):
    """These two cards were taken as a pair before both had been seen."""

    places: tuple[Place, ...]


@dataclass(frozen=True)
class HalfSeen(Watched, stored_as="half-seen"):
    """The present turn was a miss whose second card went unseen."""


Move = TurnedUp | TurnedDown | Taken | PutDown | Reread
Finding = Played | Acted | Doubted | Snatched | HalfSeen
