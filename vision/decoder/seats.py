"""Whose arm it is. Each player's seat is learnt from the arms that turned the cards of their own turns."""

from __future__ import annotations

import math
from collections.abc import Sequence

from referee.card_game import CardGame
from referee.turns import Player

SPREAD_DEGREES = 16  # Of the bearings of one arm.
STRAY = 4.0  # The most that one bearing can cost: it may have been taken from another arm, or a shadow.
OTHER_SEAT_MARGIN = 3.0  # By how much another seat must fit better than that of the player to play.
LATEST_TURNS = 4  # Of one player. If people change chairs and say so, their seats follow.


class Seats:
    """It lasts through any number of decoders, so that a break in the picture loses no seat."""

    def __init__(self) -> None:
        self._bearings: dict[int, list[int]] = {}
        """Of the arms of each turn, by its position in the game."""

    def note(self, turn: int, bearings: Sequence[int | None]) -> None:
        known = [bearing for bearing in bearings if bearing is not None]
        self._bearings[turn] = [] if self.differ(known) else known

    def differ(self, bearings: Sequence[int | None]) -> bool:
        """Whether these two arms plainly come from two seats."""
        known = [bearing for bearing in bearings if bearing is not None]
        return len(known) == 2 and _apart(*known) > 5 * SPREAD_DEGREES

    def player(self, game: CardGame, bearings: Sequence[int | None]) -> Player:
        """Of those who sit on one side, it is the next in order."""
        players = [game.to_play]
        while (player := game.seat_after(players[-1])) not in players:
            players.append(player)
        seats = {player: seat for player in players if (seat := self._seat_of(player, game))}
        misfits = {
            player: sum(_misfit(seat, arm) for arm in bearings if arm is not None) for player, seat in seats.items()
        }
        if game.to_play not in seats or misfits[game.to_play] - min(misfits.values()) < OTHER_SEAT_MARGIN:
            return game.to_play
        return next(player for player, misfit in misfits.items() if misfit - min(misfits.values()) < OTHER_SEAT_MARGIN)

    def _seat_of(self, player: Player, game: CardGame) -> list[int]:
        """The bearings of their latest turns. A left arm and a right one can differ widely."""
        turns = [self._bearings.get(index) for index, turn in enumerate(game.turns) if turn.player == player]
        latest = [] if player in game.rules.computers else [*filter(None, turns)][-LATEST_TURNS:]
        return [bearing for turn in latest for bearing in turn]


def _misfit(seat: Sequence[int], arm: int) -> float:
    fits = [math.exp(-((_apart(each, arm) / SPREAD_DEGREES) ** 2) / 2) for each in seat]
    return -math.log(sum(fits) / len(fits) + math.exp(-STRAY))


def _apart(a: int, b: int) -> int:
    return abs((a - b + 180) % 360 - 180)
