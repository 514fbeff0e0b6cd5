"""What a game is made of: flips, turns, fouls and an outcome.

Each bears the id of the event that began it, so it keeps its name when the game is gone over after a correction.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from referee.cards import Candidates, Face, Mismatch, Place

Player = str


@dataclass(frozen=True)
class Flip:
    """One card of a turn. A card that left unseen has no id, and has a face only if its place showed one earlier."""

    id: int | None
    place: Place
    face: Face | None
    sure: bool = True
    candidates: Candidates = ()
    expected: Face | None = None
    """What this place showed before, if that reading was sure."""
    early: bool = False
    """Whether it went up while both cards of a miss were still up."""
    peeked: bool | None = None
    """Of a first card that went down alone, somebody's word: a peek, or else a miss whose second card went unseen."""

    @property
    def seen(self) -> bool:
        return self.id is not None


class Basis(StrEnum):
    """What the ruling on a turn rests on."""

    READ = "read"
    """The two faces."""
    ACTED = "acted"
    """What the players did with two cards that could not be read for certain."""
    SNATCHED = "snatched"
    """Two cards left the table before both had been seen."""
    UNSEEN = "unseen"
    """The table changed while nobody was watching."""
    TOLD = "told"
    """Somebody's word, which no later evidence overturns."""
    HALF_SEEN = "half-seen"
    """One card went up and down, and a second did too, unseen."""
    TIMED_OUT = "timed-out"
    """The turn timer ran out."""
    FORFEIT = "forfeit"
    """A peek cost the turn."""


@dataclass(frozen=True)
class Turn:
    """Two flips and the ruling on them. A turn that a keeper tapped has no flips, and one cut short has one or none."""

    id: int
    player: Player
    flips: tuple[Flip, ...]
    matched: bool
    reason: Mismatch | None = None
    basis: Basis = Basis.READ
    ended: int = 0
    """The event that completed it."""
    instead_of: Player | None = None
    """Whose turn it should have been, if another player's arm played it."""
    doubted: bool = False
    """Whether the watcher could not tell how it went."""
    guessed: bool = False
    """Whether the ruling is a mere guess: the rule cannot say, and the game has no precedent."""
    hinted: bool = False
    """Whether its player had a hint after the first card."""
    spare: Flip | None = None
    """After a third flip, the card that the ruling is not about."""

    @property
    def turned(self) -> tuple[Flip, ...]:
        """All its cards, in the order in which they were turned."""
        return tuple(sorted((*self.flips, self.spare), key=lambda flip: flip.id or 0)) if self.spare else self.flips

    def without_third_flip(self) -> "Turn":
        """The miss, as it stood before that."""
        first, second = self.turned[:2]
        return replace(self, flips=(first, second), spare=None, matched=False, ended=second.id or self.ended)

    @property
    def ruling_id(self) -> int:
        """A third flip brings a new ruling, which is no correction of the miss. Negative, it is no turn's id."""
        return -self.ended if self.spare else self.id

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(flip.place for flip in self.flips)

    @property
    def faces(self) -> tuple[Face | None, ...]:
        return tuple(flip.face for flip in self.flips)

    @property
    def numbers(self) -> tuple[int | None, ...]:
        """For each face, the entry of the log that showed it."""
        return tuple(flip.id for flip in self.flips)


class FoulKind(StrEnum):
    THIRD_CARD = "third-card"
    PEEK = "peek"
    FALSE_PAIR = "false-pair"
    MOVED_CARD = "moved-card"
    UNFILLED_GAP = "unfilled-gap"


@dataclass(frozen=True)
class Foul:
    kind: FoulKind
    by: Player | None
    """Nobody, for a moved card or on the computer's turn: there is no telling whose hand it was."""
    turn: int
    places: tuple[Place, ...]
    cause: int
    """The flip that showed it; for a false pair or an unfilled gap, the turn."""
    costs_turn: bool = False

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.cause}"


class Ending(StrEnum):
    ALL_MATCHED = "all-matched"
    NO_PAIR_LEFT = "no-pair-left"
    STOPPED = "stopped"
    OUT_OF_TIME = "out-of-time"


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    winners: tuple[Player, ...]
