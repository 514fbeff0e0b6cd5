"""What is chosen before a game of Memory."""

from contextlib import suppress
from dataclasses import replace
from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator

from companion.games.memory.rules import HouseRules
from companion.games.setup import Setup
from i18n import tr
from referee import Ending, Memory, grid, screen
from referee.cards import RANKS, Place
from referee.errors import Refused
from referee.game import Game
from referee.turns import Player


class MemorySetup(HouseRules, Setup):
    SEATS_THE_COMPUTER: ClassVar[bool] = True

    kind: Literal["memory"] = "memory"
    ladder: bool = Field(default=False, strict=True)
    level: int = Field(default=1, ge=1, le=len(screen.LADDER), strict=True)
    """Of the ladder, which then says how many cards are dealt."""

    @model_validator(mode="before")
    @classmethod
    def _deal_for_the_level(cls, choices: object) -> object:
        if not (isinstance(choices, dict) and choices.get("ladder")):
            return choices
        rung = next((rung for rung in screen.LADDER if rung.level == choices.get("level")), screen.LADDER[0])
        return choices | {"cards": 2 * rung.pairs, "columns": None, "ranks": RANKS}

    @model_validator(mode="after")
    def _check_ladder(self) -> Self:
        if self.ladder and (not self.on_screen or len(self.players) > 1 or self.computers):
            raise Refused(tr("The ladder is climbed alone, on the screen."))
        return self

    @property
    def rung(self) -> screen.Rung | None:
        return screen.LADDER[self.level - 1] if self.ladder else None

    def new_game(self) -> Memory:
        rules = replace(self.added_to(self.seating()), game_seconds=self.rung.seconds if self.rung else None)
        return Memory(self.names, self._places(), rules, seated=self.first_player)

    def again(self, game: Game, starter: Player) -> Self:
        """With as many cards as there turned out to be, if the deck has them."""
        again = super().again(game, starter)
        if game.turns and not any(turn.flips for turn in game.turns):
            with suppress(Refused):
                return self.model_validate(dict(again) | {"cards": game.cards_dealt})
        return again

    def rematch(self, game: Game) -> Self:
        """A level that is cleared leads to the next, and the last to the first."""
        if not (self.ladder and game.outcome and game.outcome.ending is Ending.ALL_MATCHED):
            return super().rematch(game)
        return self.model_validate(dict(self) | {"level": self.level % len(screen.LADDER) + 1})

    def _places(self) -> tuple[Place, ...]:
        """Until a camera has seen the deal, only their number matters."""
        if self.on_screen and self.columns:
            return grid(self.columns, self.cards)[: self.cards]
        return tuple(screen.grid_for(self.cards))
