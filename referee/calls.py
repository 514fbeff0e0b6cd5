"""What the referee says. Fouls, questions and the outcome are calls too."""

from dataclasses import dataclass, field
from typing import ClassVar

from referee.cards import Mismatch
from referee.corrections import Question
from referee.turns import Foul, Outcome, Player, Turn


@dataclass(frozen=True)
class Pair:
    by: Player
    next_player: Player | None
    """Nobody, if that ended the game."""
    turn: int = field(default=0, compare=False, kw_only=True)


@dataclass(frozen=True)
class Miss:
    by: Player
    reason: Mismatch | None
    """Unknown when a keeper tapped the miss, or a card was not seen."""
    next_player: Player | None
    turn: int = field(default=0, compare=False, kw_only=True)


@dataclass(frozen=True)
class TurnLost:
    """A turn passed before its second card: the timer ran out, or a peek cost it."""

    by: Player
    timed_out: bool
    next_player: Player | None
    turn: int = field(default=0, compare=False, kw_only=True)


@dataclass(frozen=True)
class SitsOut:
    """This would have been a player's turn, but for their foul."""

    player: Player


@dataclass(frozen=True)
class Amended:
    """A turn that was called already has another ruling, card or player."""

    was: Turn
    now: Turn


@dataclass(frozen=True)
class Withdrawn:
    """A turn or a foul that was called no longer stands."""

    what: Turn | Foul


class Remark:
    """A call that only one game has, such as a hint."""

    ANNOUNCED_AS: ClassVar[str] = "notice"
    IS_ESSENTIAL: ClassVar[bool] = False
    """Whether it is spoken even to a table that asked for results only."""


Call = Pair | Miss | TurnLost | SitsOut | Amended | Withdrawn | Foul | Remark | Question | Outcome
