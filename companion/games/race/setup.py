"""What is chosen before a race."""

from typing import Literal, Self

from pydantic import model_validator

from companion.games.setup import Setup
from i18n import tr
from referee.dobble import deck_size
from referee.errors import Refused

USUAL_CARDS = 15  # A minute or two of play.


class RaceSetup(Setup):
    on_screen: Literal[True] = True
    card_set: Literal["symbols"] = "symbols"
    symbols: Literal[4, 6, 8] = 8
    """On each card."""
    cards: int | None = None
    """To be won. Unless given, the usual number, or all that a small deck has."""

    @model_validator(mode="after")
    def _check_race(self) -> Self:
        if len(self.players) < 2:
            raise Refused(tr("A race needs at least two players."))
        if self.cards is not None and not 1 <= self.cards <= self._most_cards:
            raise Refused(
                tr(
                    "With {symbols} symbols to a card, these players can race for 1 to {most} cards.",
                    most=self._most_cards,
                    symbols=self.symbols,
                )
            )
        return self

    @property
    def order(self) -> int:
        return self.symbols - 1

    @property
    def pile_size(self) -> int:
        return self.cards or min(USUAL_CARDS, self._most_cards)

    @property
    def _most_cards(self) -> int:
        return deck_size(self.order) - len(self.players)
