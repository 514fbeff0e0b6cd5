"""The house rules that any game of turns can have: how long a turn may take, and what a foul costs."""

from dataclasses import replace
from typing import ClassVar, Self

from pydantic import Field, model_validator

from i18n import tr
from referee import FoulKind, Penalty, Rules
from referee.errors import Refused
from referee.forms import Form

SHORTEST_TURN_S = 5
LONGEST_TURN_S = 600


class TurnRules(Form):
    FOULS: ClassVar[tuple[FoulKind, ...]]
    """Those that the game has."""

    turn_seconds: int | None = Field(default=None, ge=SHORTEST_TURN_S, le=LONGEST_TURN_S)
    fouls: dict[FoulKind, Penalty] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check_fouls(self) -> Self:
        if stray := next((kind for kind in self.fouls if kind not in self.FOULS), None):
            raise Refused(tr("This game has no foul called {kind}.", kind=stray))
        if self.fouls.get(FoulKind.MOVED_CARD) is Penalty.LOSE_TURN:
            raise Refused(tr("A moved card cannot cost a turn, since nobody knows who moved it."))
        return self

    def added_to(self, seating: Rules) -> Rules:
        return replace(seating, penalties=self.fouls, turn_seconds=self.turn_seconds)
