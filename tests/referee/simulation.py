"""Many seeded games through the real engine, with no log and no calls. benchmarks/rules.py plays more of them."""

from collections import Counter
from random import Random

from referee import SAME_PICTURE, Ending, Memory, PutDown, Rules, Taken, TurnedUp
from referee.memory import computer, screen
from referee.patience import screen as face_up
from referee.patience.rules import Patience
from referee.patience.variants import PATIENCES
from referee.rules import Level
from referee.screen import grid_for

PICTURES = tuple(f"picture-{number}" for number in range(52))


def follow(game, *events):
    for event in events:
        game = game.follow(event, game.now + 1)
    return game


def computers_play(levels, pairs, seed, match=SAME_PICTURE):
    """A game of Memory with the computer in every seat. Each seat goes by its number."""
    seats = {str(seat): level for seat, level in enumerate(levels)}
    game = Memory(tuple(seats), grid_for(2 * pairs), Rules(match, computers=seats))
    [dealt] = screen.deal(game, seed, PICTURES if match is SAME_PICTURE else ())
    cards = dict(zip(dealt.places, dealt.faces, strict=True))
    while not game.outcome:
        place = computer.choose(game, seed).place
        game = follow(game, TurnedUp(place, cards[place]))
        game = follow(game, *screen.turn_back(game))
    return game


def share_won(stronger, weaker, pairs, games, match=SAME_PICTURE):
    """Of the games that are decided. The two take it in turns to start."""
    wins = Counter()
    for seed in range(games):
        levels = (stronger, weaker) if seed % 2 else (weaker, stronger)
        winners = computers_play(levels, pairs, seed, match).outcome.winners
        if len(winners) == 1:
            wins[levels[int(winners[0])]] += 1
    return wins[stronger] / wins.total()


def turns_alone(pairs, games):
    """How many turns each game takes with a perfect memory."""
    return [len(computers_play([Level.HARD], pairs, seed).turns) for seed in range(games)]


def is_won(name, seed):
    """Whether a deal of a game with a stock comes out, with pairs chosen at random."""
    game, chance = Patience.of(PATIENCES[name], ["Ann"]), Random(seed)
    dealt, *layout = face_up.deal(game, seed)
    game, stock = follow(game, dealt, *layout), iter(dealt.faces[len(layout) :])
    while not game.outcome:
        places = chance.choice(game.pairs)
        game = follow(game, *map(Taken, places), *map(PutDown, places, stock))
    return game.outcome.ending is Ending.ALL_MATCHED
