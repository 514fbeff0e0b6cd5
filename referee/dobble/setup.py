"""What is chosen before a game of round cards, and the cards that are shuffled for it."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator

from i18n import tr
from referee.cards import Face
from referee.dobble.planes import deck_size, plane
from referee.dobble.race import Shuffled
from referee.errors import Refused
from referee.setup import Setup

MOST_RACERS = 4  # One at each side of the screen.
MOST_ROUNDS = 20


class RaceSetup(Setup):
    HAS_HANDICAPS: ClassVar[bool] = False
    """Teams and head starts add to a score, which is no help where the fewest cards win."""

    on_screen: Literal[True] = True
    card_set: Literal["symbols"] = "symbols"
    symbols: Literal[4, 6, 8] = 8
    """On each card."""
    length: Literal["short", "usual", "long"] = "usual"

    @model_validator(mode="after")
    def _check_racers(self) -> Self:
        if len(self.players) < 2:
            raise Refused(tr("A race needs at least two players."))
        if len(self.players) > MOST_RACERS:
            raise Refused(tr("At most {most} can play on one screen.", most=MOST_RACERS))
        if not self.HAS_HANDICAPS and (self.teams or any(seat.head_start for seat in self.players)):
            raise Refused(tr("This game has no teams and no head starts."))
        return self

    @property
    def order(self) -> int:
        return self.symbols - 1

    @property
    @abstractmethod
    def draws(self) -> list[int]:
        """How many cards are drawn from the whole deck, each time that it is shuffled."""

    def shuffled(self, symbols: Sequence[Face], chance: Random) -> Shuffled:
        """Where a symbol stands on its card gives nothing away."""
        deck = plane(self.order)
        faces = chance.sample(symbols, len(deck))
        drawn = [card for count in self.draws for card in chance.sample(deck, count)]
        return Shuffled(tuple(tuple(faces[number] for number in chance.sample(card, len(card))) for card in drawn))


class OneDeckSetup(RaceSetup):
    """A game that is as long as its cards last."""

    CARDS: ClassVar[dict[str, int]] = {"short": 5, "usual": 15}
    """The usual game is a minute or two of play. A long one takes the whole deck."""

    cards: int | None = None
    """To be played for. If given, it overrules `length`."""

    @model_validator(mode="after")
    def _check_cards(self) -> Self:
        if self.cards is not None and not 1 <= self.cards <= self._most_cards:
            too_many = tr("With this deck, these players can race for 1 to {most} cards.")
            raise Refused(too_many.format(most=self._most_cards))
        return self

    @property
    def _cards(self) -> int:
        return self.cards or min(self.CARDS.get(self.length, self._most_cards), self._most_cards)

    @property
    def _other_cards(self) -> int:
        """Those that are dealt besides."""
        return len(self.players)

    @property
    def _most_cards(self) -> int:
        return deck_size(self.order) - self._other_cards

    @property
    def draws(self) -> list[int]:
        return [self._cards + self._other_cards]


class TowerSetup(OneDeckSetup):
    HAS_HANDICAPS = True


class CatchSetup(OneDeckSetup):
    HAS_HANDICAPS = True

    @property
    def _other_cards(self) -> int:
        return 1


class WellSetup(OneDeckSetup):
    """Its `cards` are each player's."""

    CARDS: ClassVar[dict[str, int]] = {"short": 3, "usual": 8}

    @property
    def _most_cards(self) -> int:
        return (deck_size(self.order) - 1) // len(self.players)

    @property
    def draws(self) -> list[int]:
        return [self._cards * len(self.players) + 1]


class HotPotatoSetup(RaceSetup):
    ROUNDS: ClassVar[dict[str, int]] = {"short": 3, "usual": 5, "long": 9}

    rounds: int | None = Field(default=None, ge=1, le=MOST_ROUNDS)
    """If given, it overrules `length`."""

    @property
    def draws(self) -> list[int]:
        """Each round is drawn from the whole deck, so that the smallest lasts for any number of them."""
        return [len(self.players)] * (self.rounds or self.ROUNDS[self.length])
