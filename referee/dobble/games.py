"""The five games of round cards: who compares what, where the cards then go, and who wins."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from referee.dobble.race import MIDDLE, PILE, Card, Race, Spot
from referee.turns import Ending, Player


@dataclass(frozen=True, kw_only=True)
class Tower(Race):
    """Match your card with the middle one, and take it. The most cards win."""

    def _deal(self, cards: tuple[Card, ...]) -> Self:
        return replace(self, stacks=_hands_and_pile(self, cards, each=1))

    def _reward(self, player: Player, other: Spot) -> Self:
        return self._move(MIDDLE, self.hand(player))


@dataclass(frozen=True, kw_only=True)
class Catch(Race):
    """Match the middle card with any of those round it, and take that one. The most cards win."""

    def own_spot(self, player: Player) -> Spot:
        return MIDDLE

    def other_spots(self, player: Player) -> tuple[Spot, ...]:
        return self._outer

    @property
    def _outer(self) -> tuple[Spot, ...]:
        return tuple(f"outer-{number}" for number, _ in enumerate(self.players, 1))

    @property
    def cards_left(self) -> int:
        """One card stays in the middle to the end."""
        return max(0, self.count(PILE, MIDDLE, *self._outer) - 1)

    def _turn_up(self) -> Self:
        """The old middle card goes under the pile."""
        game = replace(self, stacks={**self.stacks, PILE: self.stacks[PILE] + self.stacks.get(MIDDLE, ()), MIDDLE: ()})
        for spot in (MIDDLE, *self._outer):
            game = game._move(PILE, spot)
        return game

    def _reward(self, player: Player, other: Spot) -> Self:
        return self._move(other, self.hand(player))


@dataclass(frozen=True, kw_only=True)
class SheddingRace(Race):
    """A player's score is the cards that count against them, and the fewest win."""

    def _held_by(self, player: Player) -> int:
        return self.count(self.hand(player))

    @cached_property
    def scores(self) -> dict[Player, int]:
        return {player: self._held_by(player) for player in self.players}

    def _winners(self, ending: Ending) -> tuple[Player, ...]:
        fewest = min((self.scores[player] for player in self.present), default=0)
        return tuple(player for player in self.present if self.scores[player] == fewest)


@dataclass(frozen=True, kw_only=True)
class Well(SheddingRace):
    """Match your card with the middle one, and lay yours on it. The first with none wins."""

    @property
    def cards_left(self) -> int:
        return self.count(*map(self.hand, self.players))

    def _deal(self, cards: tuple[Card, ...]) -> Self:
        return replace(self, stacks=_hands_and_pile(self, cards, each=(len(cards) - 1) // len(self.players)))

    def _reward(self, player: Player, other: Spot) -> Self:
        return replace(self._move(self.hand(player), MIDDLE), is_resting=True)

    def _ending(self) -> Ending | None:
        return Ending.ALL_MATCHED if self.turns and 0 in self.scores.values() else None


@dataclass(frozen=True, kw_only=True)
class GivingRace(SheddingRace):
    """Cards go to another player, so it cannot go on without one."""

    def other_spots(self, player: Player) -> tuple[Spot, ...]:
        return tuple(self.hand(other) for other in self.players if other != player)

    def _ending(self) -> Ending | None:
        return Ending.STOPPED if len(self.present) < 2 else super()._ending()


@dataclass(frozen=True, kw_only=True)
class Gift(GivingRace):
    """Match the middle card with another player's, and give it to them."""

    def own_spot(self, player: Player) -> Spot:
        return MIDDLE

    def _held_by(self, player: Player) -> int:
        """As in the tower, the card that everyone begins with does not count."""
        return max(0, self.count(self.hand(player)) - 1)

    def _deal(self, cards: tuple[Card, ...]) -> Self:
        return replace(self, stacks=_hands_and_pile(self, cards, each=1))

    def _reward(self, player: Player, other: Spot) -> Self:
        return self._move(MIDDLE, other)


@dataclass(frozen=True, kw_only=True)
class HotPotato(GivingRace):
    """Match your card with another player's, and give them all that you hold. The last holder keeps the round's."""

    def _kept(self, player: Player) -> Spot:
        return f"kept-{self.players.index(player) + 1}"

    def _held_by(self, player: Player) -> int:
        return self.count(self.hand(player), self._kept(player))

    @property
    def cards_left(self) -> int:
        return self.count(PILE, *(map(self.hand, self.players) if self.is_on else ()))

    @property
    def _may_turn_up(self) -> bool:
        """Even in mid-round: when a player comes back, the rounds that ended without them must still end."""
        return self.count(PILE) > 0

    def _turn_up(self) -> Self:
        game = self
        for player in self.players:
            hand = self.hand(player)
            game = game._move(hand, self._kept(player), self.count(hand))._move(PILE, hand)
        return game

    def _reward(self, player: Player, other: Spot) -> Self:
        return self._move(self.hand(player), other, self.count(self.hand(player)))


def _hands_and_pile(game: Race, cards: tuple[Card, ...], each: int) -> dict[Spot, tuple[Card, ...]]:
    hands = {game.hand(player): cards[seat * each : (seat + 1) * each] for seat, player in enumerate(game.players)}
    return hands | {PILE: cards[len(hands) * each :]}
