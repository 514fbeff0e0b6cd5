"""One game as it is played: its log, when each thing happened, and the pictures that bear it out.

A kind of game is a subclass of `GameSession`, with a `Setup` of its own, and a line in `kinds`. The table, the journal,
the stream and the history know nothing more of it.
"""

import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import ClassVar, NamedTuple
from uuid import uuid4

from companion.camera.plan import Plan
from companion.games.faces import Faces
from companion.games.narration import Narrator
from companion.games.setup import Setup
from companion.games.situation import HINDSIGHT, Situation
from i18n import tr
from referee import Ending, Flip, ImpossibleCorrectionError, Log, Tapped, Turn
from referee.calls import Call
from referee.cards import Place
from referee.deck import cell
from referee.errors import Refused
from referee.events import Correction, Dealt, Mending, Seated
from referee.forms import Json
from referee.game import Game
from referee.log import Entry
from referee.turns import Player


@dataclass(frozen=True)
class Step:
    """An entry of the log, what was said about it, and the game before and after it."""

    id: int
    time_s: float
    entry: Entry
    calls: tuple[Call, ...]
    before: Game
    game: Game


class Booking(NamedTuple):
    """The tournament that a game is played for. A season has no fixtures."""

    tournament: str
    fixture: int | None


class FilmPosition(NamedTuple):
    """How far a film that stands in for the camera has been played."""

    name: str
    at_s: float


@dataclass(eq=False)
class GameSession(ABC):
    NARRATOR: ClassVar[type[Narrator]] = Narrator
    IS_A_CONTEST: ClassVar[bool] = True
    """Otherwise the players win or lose together."""

    setup: Setup
    faces: Faces = field(default_factory=Faces)
    id: str = field(default_factory=lambda: uuid4().hex)
    by_taps: bool = False
    paused: bool = False
    booking: Booking | None = None
    started_at: float = field(default_factory=time.time)
    plan: Plan | None = None
    """Unknown until a camera has seen the first flip."""
    film: FilmPosition | None = None
    evidence: dict[int, bytes] = field(default_factory=dict)
    """A JPEG for each flip."""
    steps: list[Step] = field(default_factory=list)
    moment: int = 0
    """The entry that last moved the turn on. A tap that was made before it is stale."""
    edition: int = 0
    """The number of corrections so far."""
    announced: dict[int, str] = field(default_factory=dict)
    """For a game that was read back, the words that were stored with each entry."""
    record: Json | None = None
    """For a finished game that was read back, its stored record. It stands until somebody corrects the game."""

    def __post_init__(self) -> None:
        self.game = self.opening()
        self.log: Log[Game] = Log(self.game)

    # What each kind of game says for itself.

    @abstractmethod
    def opening(self) -> Game:
        """The game before anything has happened to it."""

    @abstractmethod
    def deal(self, chance: Random) -> Sequence[Entry]:
        """The first entries of a game on the screen. No screen is shown the log until the game is over."""

    @abstractmethod
    def picked(self, picks: Sequence[str], player: Player | None, situation: Situation) -> Sequence[Entry]:
        """What a move on the screen comes to, or Refused with the reason. It names its player if all play at once."""

    @abstractmethod
    def view(self, situation: Situation) -> Json:
        """Its own part of the public view."""

    def due(self, situation: Situation, chance: Random) -> Sequence[Entry]:
        """What time alone brings about. Whatever chance decides must be in the entries, since it is not kept."""
        return ()

    def hinted(self) -> Sequence[Entry]:
        raise Refused(tr("This game has no hints."))

    def is_public(self, flip: Flip, situation: Situation) -> bool:
        """Whether a screen may show a card that has been turned. This is the one place that decides."""
        return True

    def is_timed(self, situation: Situation) -> bool:
        """Whether the turn timer, if there is one, should be running."""
        return False

    def particulars(self) -> Json:
        """Its own part of the game record."""
        return {}

    def moves_on(self, step: Step) -> bool:
        before = step.before
        is_another_turn = (len(before.turns), before.to_play) != (len(step.game.turns), step.game.to_play)
        return is_another_turn or isinstance(step.entry, Tapped | Seated)

    @property
    def can_be_tapped(self) -> bool:
        """Whether a keeper's "pair" and "miss" can stand in for the camera."""
        return False

    @property
    def is_rated(self) -> bool:
        return False

    @property
    def has_begun(self) -> bool:
        """Dealing is not a move, so with a camera the clock waits for the first flip."""
        return self.by_taps or bool(self.steps)

    # What they all share.

    @property
    def needs_a_camera(self) -> bool:
        return not (self.by_taps or self.setup.on_screen)

    @property
    def may_be_recounted(self) -> bool:
        """Whether the number of cards rests on somebody's word alone."""
        return self.by_taps and self.plan is None and not (self.game.stopped or self.is_overruled)

    @property
    def cells(self) -> Mapping[Place, tuple[int, int]]:
        """The row and the column of each place, once they are known."""
        if self.plan:
            return self.plan.cells
        is_dealt = any(isinstance(step.entry, Dealt) for step in self.steps)
        return {place: cell(place) for place in self.game.places} if is_dealt else {}

    @property
    def size(self) -> tuple[int, int] | None:
        """In columns and rows."""
        cells = self.cells.values()
        return (1 + max(column for _, column in cells), 1 + max(row for row, _ in cells)) if cells else None

    @property
    def played_s(self) -> float:
        """From the first flip to the end of the latest turn. Without a camera, from the start."""
        game = self.game
        if game.outcome and game.outcome.ending is Ending.OUT_OF_TIME:
            return float(game.rules.game_seconds or 0)
        if not game.turns:
            return 0.0
        began_s = self.steps[0].time_s if isinstance(self.steps[0].entry, Dealt) else 0.0
        return round(self.ended_s(game.turns[-1]) - began_s, 1)

    def ended_s(self, turn: Turn) -> float:
        return self.steps[turn.ended - 1].time_s

    def narrator(self, game: Game | None = None, situation: Situation = HINDSIGHT, aloud: bool = False) -> Narrator:
        """For the game as it stands, or as it stood."""
        return self.NARRATOR(
            game or self.game, self.setup, self.faces, lambda flip: self.is_public(flip, situation), aloud
        )

    def told(self, step: Step) -> str:
        return self.announced[step.id] if step.id in self.announced else self.narrator(step.game).calls(step.calls)

    @property
    def is_ruled_otherwise(self) -> bool:
        """Whether the log, as it was read back, now brings a call where none was announced, or the other way round."""
        now = (self.narrator(step.game).calls(step.calls) for step in self.steps)
        return any(bool(then) != bool(words) for then, words in zip(self.announced.values(), now, strict=False))

    @property
    def is_by_earlier_rules(self) -> bool:
        """Whether it is shown from its record, because the rules now make another game of its log."""
        return self.game is not self.log.game and not self.is_overruled

    @property
    def is_overruled(self) -> bool:
        """Whether its result has been corrected in the scorebook."""
        return self.game.told_scores is not None

    def overrule(self, record: Json) -> None:
        self.record, self.game = record, replace(self.game, told_scores=record["scores"], absent=frozenset())

    def enter(self, entry: Entry, time_s: float) -> Step:
        return self._take_step(*self.log.after(entry), time_s)

    def enter_again(self, entry: Entry, time_s: float) -> Step:
        """A stored correction may be of a call that the rules no longer make. It then keeps only its number."""
        try:
            return self.enter(entry, time_s)
        except ImpossibleCorrectionError:
            if not isinstance(entry, Mending):
                raise
            return self._take_step(self.log.passing_over(entry), [], time_s)

    def _take_step(self, log: Log[Game], calls: Sequence[Call], time_s: float) -> Step:
        step = Step(len(log.entries), time_s, log.entries[-1], tuple(calls), self.game, log.game)
        self.log, self.game, self.record = log, log.game, None
        self.steps.append(step)
        self.edition += isinstance(step.entry, Correction)
        if self.moves_on(step):
            self.moment = step.id
        return step
