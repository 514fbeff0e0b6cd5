"""Games of Mahjong with no table around them."""

from random import Random

from referee.mahjong import dealer
from referee.mahjong.rules import PairTaken, Stacked
from referee.registry import KINDS, setup_from
from tests.referee.mahjong.solver import solve


def game_of(layout, tiles=None, seed=0):
    """With those tiles, or else a seeded deal."""
    game = KINDS["mahjong"].new_game(setup_from({"kind": "mahjong", "players": [{"name": "Ann"}], "layout": layout}))
    return game.follow(Stacked.of(tiles or dealer.deal(game.layout, Random(seed))), 1)


def way_to_win(game):
    """The solver's, as pairs of places. None if there is none."""
    moves = solve({game.layout.positions[place]: face for place, face in game.tiles.items()})
    return moves and [(a.place, b.place) for a, b in moves]


def is_won_by_the_solver(game):
    """The referee has the last word, and passes over any move that it does not allow."""
    for move in way_to_win(game) or ():
        game = game.follow(PairTaken(move), game.now + 1)
    return game.outcome is not None and game.outcome.winners == ("Ann",)
