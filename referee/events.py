"""What can happen in any game: a keeper's word, a clock, a change of seats. A game's own events are in its folder."""

from dataclasses import dataclass
from typing import ClassVar

from referee.turns import Player


class Storable:
    """An entry of a log. It is stored under its `stored_as` name and the names of its fields, so those never change."""

    CLASSES: ClassVar[dict[str, type["Storable"]]] = {}
    STORED_AS: ClassVar[str]

    def __init_subclass__(cls, stored_as: str | None = None) -> None:
        if stored_as:
            cls.STORED_AS, Storable.CLASSES[stored_as] = stored_as, cls


class Event(Storable):
    IS_REVISABLE: ClassVar[bool] = False
    """Whether a watcher's second thoughts may reach back over it. What came before a tap or a clock stands."""


@dataclass(frozen=True)
class Tapped(Event, stored_as="tapped"):
    """A keeper says how a turn ended. With no player, it was the turn of whoever is to play."""

    matched: bool
    player: Player | None = None


@dataclass(frozen=True)
class Recounted(Event, stored_as="recounted"):
    """A keeper says that so many cards were dealt, which is not the number that was chosen."""

    cards: int


@dataclass(frozen=True)
class Seated(Event, stored_as="seated"):
    """It is this player's turn, whatever the order of seats says."""

    player: Player


@dataclass(frozen=True)
class Left(Event, stored_as="left"):
    """A player leaves the table. Their pairs stay won, but they cannot win the game."""

    player: Player


@dataclass(frozen=True)
class Stopped(Event, stored_as="stopped"):
    """The game ends now, with the scores as they stand."""


@dataclass(frozen=True)
class TimedOut(Event, stored_as="timed-out"):
    """The turn timer has run out."""


@dataclass(frozen=True)
class TimeUp(Event, stored_as="time-up"):
    """The time allowed for the whole game has run out."""
