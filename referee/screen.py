"""What games of cards share on a screen, which holds the deal and turns taps into the moves of a hand.

Unlike a table, a screen can refuse a move.
"""

from collections.abc import Sequence
from itertools import cycle, islice
from math import ceil, isqrt
from random import Random

from i18n import tr
from referee.cards import Face, Place
from referee.deck import check_count, grid
from referee.errors import IllegalMoveError
from referee.game import Game
from referee.log import Log
from referee.moves import Dealt

_MOST_OBLONG = 2.0
"""Columns for each row, beyond which a short last row looks better than a full grid."""


def grid_for(cards: int) -> tuple[Place, ...]:
    """The places for so many cards: wider than tall, and a full grid where one is near enough to square."""
    check_count(cards)
    rows = next(rows for rows in range(isqrt(cards), 0, -1) if cards % rows == 0)
    if rows**2 * _MOST_OBLONG < cards:
        rows = isqrt(cards)
    return grid(ceil(cards / rows), rows)[:cards]


def pairs_of(pictures: Sequence[Face], count: int, chance: Random) -> tuple[Face, ...]:
    """A random choice of the pictures, each twice. They are repeated if there are too few."""
    check_count(count)
    return 2 * tuple(islice(cycle(chance.sample(pictures, len(pictures))), count // 2))


def check_places(game: Game, *places: Place) -> None:
    if game.outcome:
        raise IllegalMoveError(tr("The game is over."))
    if any(place not in game.places for place in places):
        raise IllegalMoveError(tr("There is no card there."))


def deal_in(log: Log[Game]) -> Dealt:
    dealt = next((entry for entry in log.entries if isinstance(entry, Dealt) and entry.faces), None)
    if dealt is None:
        raise ValueError("this game was not dealt on a screen: log the events of `deal` first")
    return dealt
