"""All that a kind of game is told of one game and of its table, when it is asked for a move or a view."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from referee.calls import Call
from referee.cards import Place
from referee.corrections import Entry
from referee.faces import Faces
from referee.game import AnyGame, Game
from referee.log import Log
from referee.setup import Setup
from referee.turns import Turn

AnySetup = TypeVar("AnySetup", bound=Setup)


@dataclass(frozen=True)
class Step:
    """An entry of the log, what was said about it, and the game before and after it."""

    id: int
    time_s: float
    entry: Entry
    calls: tuple[Call, ...]
    before: Game
    game: Game


@dataclass(frozen=True)
class Context(Generic[AnySetup, AnyGame]):
    setup: AnySetup
    game: AnyGame
    log: Log[AnyGame]
    steps: Sequence[Step]
    faces: Faces
    cells: Mapping[Place, tuple[int, int]]
    """The row and the column of each place, once they are known."""
    pictured: Collection[int]
    """The flips of which a camera has kept a picture."""
    paused: bool
    by_taps: bool
    time_s: float = 0.0
    """On the game's own stopwatch, as its steps are."""
    is_open: bool = True
    """Every card that has been turned may be shown: the game is over, or somebody is looking back."""
    sees_the_cards: bool = False
    """They are on the screen, or a camera is watching them."""
    names_cards: bool = False
    """The table's voice names each card, which takes time."""
    covered: Collection[Place] = ()
    """The places that the camera cannot see."""
    deal_in_sight: tuple[Place, ...] | None = None
    """Until the first flip fixes the places, those that the camera sees: none, unless they make a whole deal."""

    def ended_s(self, turn: Turn) -> float:
        return self.steps[turn.ended - 1].time_s


def size_of(cells: Mapping[Place, tuple[int, int]]) -> tuple[int, int]:
    """In columns and rows."""
    return 1 + max(column for _, column in cells.values()), 1 + max(row for row, _ in cells.values())
