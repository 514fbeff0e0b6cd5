"""A race for the shared symbol.

Each player has a card, and another is turned up in the middle. The first to point at the symbol that it shares with
their own wins it, and plays on with it. Whoever points at a wrong symbol has to wait. The most cards win.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

from referee.cards import Face
from referee.dobble.planes import plane
from referee.events import Event
from referee.game import Game
from referee.turns import Flip, Player, Turn

Card = tuple[Face, ...]

MIDDLE = "middle"


@dataclass(frozen=True)
class Shuffled(Event, stored_as="shuffled"):
    """In a race, a card for each player, in the order of their seats, and then the pile from the top down."""

    cards: tuple[tuple[Face, ...], ...]


@dataclass(frozen=True)
class Revealed(Event, stored_as="revealed"):
    """The top card of a race's pile is turned up."""


@dataclass(frozen=True)
class Pointed(Event, stored_as="pointed"):
    """A player points at a symbol."""

    player: Player
    symbol: Face


@dataclass(frozen=True)
class Waited(Event, stored_as="waited"):
    """A player has waited long enough for a wrong symbol."""

    player: Player


def shuffled(order: int, count: int, symbols: Sequence[Face], chance: Random) -> Shuffled:
    """So many cards from a deck of this order. Where a symbol stands on its card gives nothing away."""
    deck = plane(order)
    faces = chance.sample(symbols, len(deck))
    cards = ([faces[number] for number in chance.sample(card, len(card))] for card in chance.sample(deck, count))
    return Shuffled(tuple(map(tuple, cards)))


@dataclass(frozen=True, kw_only=True)
class Race(Game):
    """All play at once. Each pointing is a turn: a pair if it won the card, and otherwise a miss."""

    held: Mapping[Player, Card] = field(default_factory=dict)
    pile: tuple[Card, ...] = ()
    """Face down: no screen may be shown it."""
    middle: Card | None = None
    """It stays there once it is won, for all to see why, until the next is revealed."""
    won_by: Player | None = None
    waiting: frozenset[Player] = frozenset()

    @property
    def is_on(self) -> bool:
        """Whether there is a card in the middle to be won."""
        return self.middle is not None and self.won_by is None

    @property
    def cards_left(self) -> int:
        return len(self.pile) + self.is_on

    def may_point(self, player: Player) -> bool:
        return self.is_on and player in self.held and player not in self.waiting | self.absent

    def _play(self, event: Event) -> Self:
        match event:
            case Shuffled(cards) if not self.held:
                return replace(self, held=dict(zip(self.players, cards, strict=False)), pile=cards[len(self.players) :])
            case Revealed() if self.pile and not self.is_on:
                held = {**self.held, self.won_by: self.middle} if self.won_by and self.middle else self.held
                return replace(self, held=held, middle=self.pile[0], pile=self.pile[1:], won_by=None)
            case Pointed(player, symbol) if self.may_point(player):
                return self._judge(player, symbol)
            case Waited(player):
                return replace(self, waiting=self.waiting - {player})
        return self

    def _judge(self, player: Player, symbol: Face) -> Self:
        """A wait ends with the card that it was for, so that everyone starts level on the next."""
        is_shared = symbol in self.held[player] and symbol in (self.middle or ())
        game = self.end_turn(Turn(self.now, player, (Flip(self.now, MIDDLE, symbol),), is_shared))
        if is_shared:
            return replace(game, won_by=player, waiting=frozenset())
        return replace(game, waiting=self.waiting | {player})
