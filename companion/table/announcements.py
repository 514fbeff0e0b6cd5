"""What is said at a table."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from uuid import uuid4

from companion.session import AnyContext, GameSession
from i18n import joined, tr
from referee.calls import Amended, Call, Miss, Pair, Remark, TurnLost, Withdrawn
from referee.context import Step
from referee.corrections import Question, Revised
from referee.forms import Json
from referee.game import Game, calls_between
from referee.registry import KINDS
from referee.turns import Foul, Outcome

_KINDS = (
    ("result", Outcome),
    ("question", Question),
    ("foul", Foul),
    ("amended", Amended | Withdrawn),
    ("pair", Pair),
    ("miss", Miss | TurnLost),
)
"""When several calls come at once, the first of these names the announcement."""

_ESSENTIAL = Pair | Amended | Question | Outcome | TurnLost


@dataclass(frozen=True)
class Announcement:
    """It is put into words each time it is shown, so that a miss's faces go when its cards go down."""

    kind: str
    notice: str = ""
    steps: Sequence[Step] = ()
    insistent: bool = False
    cheers: str = ""
    """What only the warm voice adds."""
    id: str = field(default_factory=lambda: uuid4().hex[:12])

    @classmethod
    def of(cls, steps: Sequence[Step], notice: str = "", cheers: str = "") -> "Announcement":
        calls = _calls(steps)
        kinds = [kind for kind, types in _KINDS if any(isinstance(call, types) for call in calls)]
        kinds += [call.ANNOUNCED_AS for call in calls if isinstance(call, Remark)]
        return cls(kinds[0] if kinds else "notice", notice, steps, cheers=cheers)

    @property
    def essential(self) -> bool:
        """Whether it is spoken even to a table that asked for results only."""
        calls = _calls(self.steps)
        misses = [self.steps[-1].game.turn(call.turn) for call in calls if isinstance(call, Miss)]
        out_of_order = any(miss and miss.instead_of for miss in misses)
        needed = (call.IS_ESSENTIAL if isinstance(call, Remark) else isinstance(call, _ESSENTIAL) for call in calls)
        return self.insistent or out_of_order or any(needed)

    def to_json(self, context: AnyContext | None) -> Json:
        words = {"text": self.words(context), **self._speech(context)}
        # A voice that has named the cards does not name them again in the ruling, by when they may be down.
        turned_down = context and replace(context, sees_the_cards=False, is_open=False)
        if self.words(turned_down, aloud=True) != words["speech"]:
            words["after_names"] = self._speech(turned_down)
        return {"id": self.id, "kind": self.kind, "essential": self.essential, **words}

    def _speech(self, context: AnyContext | None) -> Json:
        warm = joined([self.words(context, aloud=True, warm=True), self.cheers])
        return {"speech": self.words(context, aloud=True), "warm_speech": warm}

    def words(self, context: AnyContext | None, aloud: bool = False, *, warm: bool = False) -> str:
        if context is None or not self.steps:
            return self.notice
        narrator = KINDS[context.setup.kind].narrate(context, self.steps[-1].game, aloud, warm=warm)
        return joined([narrator.calls(_calls(self.steps)), self.notice])


class Announcer:
    """Holds a table's newest announcement."""

    def __init__(self) -> None:
        self.latest: Announcement | None = None
        self._is_out_of_sight = False
        """The players have been told that the table cannot be seen, and are owed word when it is found."""

    def say(self, words: str, kind: str = "notice", *, insistent: bool = False) -> None:
        self.latest = Announcement(kind, words, insistent=insistent) if words else None

    def say_once(self, words: str) -> None:
        """For what the table waits on, which every frame may report again."""
        if self.latest is None or self.latest.notice != words:
            self.say(words, insistent=True)

    def notify(self, session: GameSession, words: str, *, insistent: bool = False) -> None:
        """Say something, and then whose turn it is."""
        self.say(joined([words, session.narrator().whose_turn()]), insistent=insistent)

    def call(self, steps: Sequence[Step], context: AnyContext, afterwards: str = "", cheers: str = "") -> None:
        """Make the calls of these steps, if there are words for any."""
        if Announcement.of(steps).words(context):
            self.latest = Announcement.of(steps, afterwards, cheers)

    def lose_sight(self, words: str) -> None:
        if not self._is_out_of_sight:
            self._is_out_of_sight = True
            self.say(words, "camera", insistent=True)

    def regain_sight(self, session: GameSession) -> None:
        """Misses may have been played meanwhile, and leave no sign, so it says whose turn it is."""
        if self._is_out_of_sight:
            self._is_out_of_sight = False
            found = joined([tr("I can see the table again."), session.narrator().whose_turn()])
            self.say(found, "camera", insistent=True)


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
