"""The newest thing to be said at a table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import uuid4

from companion.games.narration import joined
from companion.games.sitting import GameSession, Step
from companion.games.situation import Situation
from referee import Amended, Foul, Miss, Outcome, Pair, Question, TurnLost, Withdrawn
from referee.calls import Asked, Call, Hint, WrongCard, calls_between
from referee.events import Revised
from referee.forms import Json
from referee.game import Game

_KINDS = (
    ("result", Outcome),
    ("question", Question),
    ("foul", Foul),
    ("amended", Amended | Withdrawn),
    ("pair", Pair),
    ("miss", Miss | TurnLost),
    ("ask", Asked | WrongCard),
    ("hint", Hint),
)
"""When several calls come at once, the first of these names the announcement."""

_ESSENTIAL = Pair | Amended | Question | Outcome | TurnLost | Asked | Hint


@dataclass(frozen=True)
class Announcement:
    """It is put into words each time it is shown, so that a miss's faces go when its cards go down."""

    kind: str
    notice: str = ""
    steps: Sequence[Step] = ()
    insistent: bool = False
    id: str = field(default_factory=lambda: uuid4().hex[:12])

    @classmethod
    def of(cls, steps: Sequence[Step], notice: str = "") -> "Announcement":
        calls = _calls(steps)
        kind = next((kind for kind, types in _KINDS if any(isinstance(call, types) for call in calls)), "notice")
        return cls(kind, notice, steps)

    @property
    def essential(self) -> bool:
        """Whether it is spoken even to a table that asked for results only."""
        calls = _calls(self.steps)
        misses = [self.steps[-1].game.turn(call.turn) for call in calls if isinstance(call, Miss)]
        out_of_order = any(miss and miss.instead_of for miss in misses)
        return self.insistent or out_of_order or any(isinstance(call, _ESSENTIAL) for call in calls)

    def to_json(self, session: GameSession | None, situation: Situation) -> Json:
        words = {"text": self.words(session, situation), "speech": self.words(session, situation, aloud=True)}
        return {"id": self.id, "kind": self.kind, "essential": self.essential, **words}

    def words(self, session: GameSession | None, situation: Situation, aloud: bool = False) -> str:
        if session is None or not self.steps:
            return self.notice
        return joined([session.narrator(self.steps[-1].game, situation, aloud).calls(_calls(self.steps)), self.notice])


def _calls(steps: Sequence[Step]) -> list[Call]:
    """The calls of some steps taken at once, less those that the later steps have already overtaken."""
    if not steps:
        return []
    game = steps[-1].game
    if any(isinstance(step.entry, Revised) for step in steps):  # It may take several entries, and is told as one.
        calls = calls_between(steps[0].before, game)
        return [call for call in calls if not _only_renames_old_cards(call, game)]
    open_questions = {question.id for question in game.questions}

    def stands(call: Call) -> bool:
        if isinstance(call, Pair | Miss | TurnLost):
            return game.turn(call.turn) is not None
        if isinstance(call, Outcome):
            return call == game.outcome
        return not isinstance(call, Question) or call.id in open_questions

    return [call for step in steps for call in step.calls if stands(call)]


def _only_renames_old_cards(call: Call, game: Game) -> bool:
    """That puts the record right, and is no news at the table."""
    if not isinstance(call, Amended) or call.now == game.last_turn:
        return False
    return (call.was.player, call.was.matched) == (call.now.player, call.now.matched)
