"""What is chosen before a face-up game."""

from dataclasses import replace
from typing import ClassVar, Self

from pydantic import model_validator

from companion.games.setup import PLAYING, Setup, check_card_count
from companion.games.turn_rules import TurnRules
from companion.phrases import say
from i18n import tr
from referee import FoulKind, screen
from referee.cards import Place
from referee.errors import Refused
from referee.patience import PATIENCES, Patience


class PatienceSetup(TurnRules, Setup):
    FOULS: ClassVar = (FoulKind.FALSE_PAIR, FoulKind.UNFILLED_GAP)
    FACE_UP: ClassVar[bool] = True
    TAKES_PICTURES: ClassVar[bool] = False

    @model_validator(mode="after")
    def _check_cards(self) -> Self:
        title = say(f"game.{self.kind}")
        if not (self.on_screen or PATIENCES[self.kind].at_table):
            raise Refused(tr("{game} is played on the screen only.", game=title))
        if self.card_set != PLAYING and not self.TAKES_PICTURES:
            raise Refused(tr("{game} needs playing cards.", game=title))
        return self

    def new_game(self) -> Patience:
        """Everyone is on one side, so a head start would mean nothing."""
        rules = replace(self.added_to(self.seating()), head_starts={})
        return replace(PATIENCES[self.kind].game(self.names, rules, self._places()), seated=self.first_player)

    def _places(self) -> tuple[Place, ...] | None:
        return None


class ConnectSetup(PatienceSetup):
    TAKES_PICTURES: ClassVar[bool] = True

    cards: int | None = None
    """The usual board, unless given."""

    @model_validator(mode="after")
    def _check_board(self) -> Self:
        if self.cards is not None:
            check_card_count(self.cards)
        return self

    def _places(self) -> tuple[Place, ...] | None:
        return tuple(screen.grid_for(self.cards)) if self.cards else None
