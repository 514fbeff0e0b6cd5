"""What the five games of round cards share. `games.py` has what is each one's own.

All play at once. Each player has one card to look at, and one or more to compare it with. The first to point at a
shared symbol moves a card, and whoever points at a wrong one has to wait. Between two rounds there is a rest.
"""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from referee.cards import Face
from referee.events import Event
from referee.game import Game
from referee.turns import Player, Turn

Card = tuple[Face, ...]

Spot = str
"""Where a stack of cards lies: "middle", "hand-2", "outer-1". Seats go by number, since players can be renamed."""

MIDDLE, PILE = "middle", "pile"


@dataclass(frozen=True)
class Shuffled(Event, stored_as="shuffled"):
    """Any cards that the players begin with, in the order of their seats, and then the pile from the top down."""

    cards: tuple[tuple[Face, ...], ...]


@dataclass(frozen=True)
class Revealed(Event, stored_as="revealed"):
    """The next round's cards are turned up."""


@dataclass(frozen=True)
class Pointed(Event, stored_as="pointed"):
    """A player says that their card shares a symbol with another."""

    player: Player
    symbol: Face
    card: Spot | None = MIDDLE
    """None if they did not say which, and none has it."""


@dataclass(frozen=True)
class Waited(Event, stored_as="waited"):
    """A player has waited long enough for a wrong symbol."""

    player: Player


@dataclass(frozen=True, kw_only=True)
class Claim(Turn):
    """A turn in a race: a symbol that was pointed at, rightly or wrongly. No card is flipped."""

    symbol: Face
    card: Spot
    """The one that was compared with the player's own. Their own, if a wrong symbol was pointed at there alone."""

    @property
    def faces(self) -> tuple[Face]:
        return (self.symbol,)

    @property
    def places(self) -> tuple[Spot]:
        return (self.card,)

    @property
    def numbers(self) -> tuple[int]:
        return (self.id,)


@dataclass(frozen=True, kw_only=True)
class Race(Game):
    stacks: Mapping[Spot, tuple[Card, ...]] = field(default_factory=dict)
    """Every card of the game, each stack from the top down. No screen may be shown these."""
    showing: Mapping[Spot, Card] = field(default_factory=dict)
    """The top cards. Those that ended a round go on showing until the next, for all to see why."""
    is_resting: bool = True
    waiting: frozenset[Player] = frozenset()

    def own_spot(self, player: Player) -> Spot:
        """Where the card lies that is in all of a player's comparisons."""
        return self.hand(player)

    def other_spots(self, player: Player) -> tuple[Spot, ...]:
        """Where the cards lie that they may compare it with."""
        return (MIDDLE,)

    @abstractmethod
    def _reward(self, player: Player, other: Spot) -> Self:
        """The cards once a player has found the symbol shared with that one."""

    def _deal(self, cards: tuple[Card, ...]) -> Self:
        return replace(self, stacks={PILE: cards})

    def _turn_up(self) -> Self:
        return self._move(PILE, MIDDLE)

    # The cards.

    def hand(self, player: Player) -> Spot:
        return f"hand-{self.players.index(player) + 1}"

    def holder(self, spot: Spot) -> Player | None:
        return next((player for player in self.players if self.hand(player) == spot), None)

    @property
    def spots(self) -> tuple[Spot, ...]:
        """All that lie face up."""
        own = map(self.own_spot, self.players)
        return tuple(sorted({*own, *(spot for player in self.players for spot in self.other_spots(player))}))

    def count(self, *spots: Spot) -> int:
        return sum(len(self.stacks.get(spot, ())) for spot in spots)

    @property
    def cards_left(self) -> int:
        return self.count(PILE, MIDDLE)

    def _move(self, source: Spot, target: Spot, count: int = 1) -> Self:
        """From the top of one stack to the top of another, in the same order."""
        taken, under = self.stacks.get(source, ()), self.stacks.get(target, ())
        return replace(self, stacks={**self.stacks, source: taken[count:], target: taken[:count] + under})

    def _show(self) -> Self:
        return replace(self, showing={spot: self.stacks[spot][0] for spot in self.spots if self.count(spot)})

    # Who may point at what.

    def comparisons(self, player: Player) -> tuple[Spot, ...]:
        """The cards that a player can compare their own with just now."""
        if self.is_resting or player in self.absent or not self.count(self.own_spot(player)):
            return ()
        return tuple(s for s in self.other_spots(player) if self.count(s) and self.holder(s) not in self.absent)

    @property
    def is_on(self) -> bool:
        """Whether there is a symbol to be found."""
        return any(map(self.comparisons, self.players))

    def may_point(self, player: Player) -> bool:
        return player not in self.waiting and bool(self.comparisons(player))

    def sharing(self, player: Player, symbol: Face) -> list[Spot]:
        """The cards that share a symbol with a player's. If several players' do, the one with fewest comes first."""
        own = self.showing.get(self.own_spot(player), ())
        spots = [spot for spot in self.comparisons(player) if symbol in own and symbol in self.showing[spot]]
        return sorted(spots, key=lambda spot: self.scores.get(self.holder(spot) or "", 0))

    @property
    def claims(self) -> list[Claim]:
        return [turn for turn in self.turns if isinstance(turn, Claim)]

    def _play(self, event: Event) -> Self:
        match event:
            case Shuffled(cards) if not self.stacks:
                return self._deal(cards)._show()
            case Revealed() if self._may_turn_up:
                return replace(self._turn_up(), is_resting=False, waiting=frozenset())._show()
            case Pointed(player) if self.may_point(player):
                return self._judge(event)
            case Waited(player):
                return replace(self, waiting=self.waiting - {player})
        return self

    @property
    def _may_turn_up(self) -> bool:
        return bool(self.stacks) and not self.is_on

    def _judge(self, pointed: Pointed) -> Self:
        """A wait ends with its round, so that everyone starts level on the next."""
        player, symbol, card = pointed.player, pointed.symbol, pointed.card or self.own_spot(pointed.player)
        is_right = card in self.sharing(player, symbol)
        game = self.end_turn(Claim(self.now, player, (), is_right, symbol=symbol, card=card))
        if not is_right:
            return replace(game, waiting=self.waiting | {player})
        game = game._reward(player, card)
        return game._show() if game.is_on else replace(game, is_resting=True, waiting=frozenset())
