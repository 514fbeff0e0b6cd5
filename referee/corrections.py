"""Putting a game right: the corrections that can be made, and the questions that the referee asks to get one."""

from dataclasses import dataclass
from enum import StrEnum

from referee.cards import Face
from referee.events import Event, Seated, Storable
from referee.moves import Watched
from referee.turns import Player, Turn

MOST_CHOICES = 3
"""How many faces one can choose between at a glance."""


@dataclass(frozen=True)
class Misread(Storable, stored_as="misread"):
    """That flip showed this face."""

    flip: int
    face: Face


@dataclass(frozen=True)
class Ruled(Storable, stored_as="ruled"):
    """That turn was a pair, or a miss, whatever its cards were read as."""

    turn: int
    matched: bool


@dataclass(frozen=True)
class Reassigned(Storable, stored_as="reassigned"):
    """That turn was this player's."""

    turn: int
    player: Player


@dataclass(frozen=True)
class Struck(Storable, stored_as="struck"):
    """These events never happened: a flip, or those that `Game.events_behind` gives for a turn."""

    events: tuple[int, ...]


@dataclass(frozen=True)
class Overlooked(Storable, stored_as="overlooked"):
    """A turn was played and never called: before the turn given, or else just now."""

    player: Player
    matched: bool
    before: int | None = None


@dataclass(frozen=True)
class Waived(Storable, stored_as="waived"):
    """That foul does not count."""

    foul: str


@dataclass(frozen=True)
class Peeked(Storable, stored_as="peeked"):
    """That flip, which went down alone, was a peek. Or else its turn was a miss whose second card went unseen."""

    flip: int
    peeked: bool


@dataclass(frozen=True)
class Revised(Storable, stored_as="revised"):
    """The watcher takes back so many of its latest reports, and says what happened instead."""

    count: int
    instead: tuple[Watched, ...]


ManualCorrection = Misread | Ruled | Reassigned | Struck | Overlooked | Waived | Peeked
Correction = ManualCorrection | Revised
Entry = Event | Correction
Answer = Misread | Ruled | Reassigned | Struck | Seated | Peeked


class Doubt(StrEnum):
    WHICH_CARD = "which-card"
    """One card is unsure, and its candidates disagree about the ruling."""
    PAIR_OR_MISS = "pair-or-miss"
    """The ruling is in doubt, and no choice of one face would settle it."""
    SAME_PICTURE = "same-picture"
    """The same doubt about two tiles, which have no names to ask by."""
    SECOND_CARD = "second-card"
    """What looked like a peek was more likely a miss whose second card went unseen."""
    SNATCHED = "snatched"
    """Two cards left the table before both had been seen."""
    NEVER_RETURNED = "never-returned"
    """The players have kept a false pair."""
    WHOSE_PAIR = "whose-pair"
    """A pair went while nobody was watching."""
    WHOSE_TURN = "whose-turn"
    """A turn ended while nobody was watching."""


@dataclass(frozen=True)
class Question:
    """A doubt about a turn. Play goes on meanwhile, and each answer is the very entry that settles it."""

    doubt: Doubt
    turn: Turn
    answers: tuple[Answer, ...]

    @property
    def id(self) -> str:
        return f"{self.doubt}-{self.turn.id}"


def pair_or_miss(turn: Turn) -> tuple[Answer, ...]:
    return Ruled(turn.id, True), Ruled(turn.id, False)
