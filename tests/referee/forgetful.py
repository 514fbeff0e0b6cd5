"""Simulated players who forget, and who follow a hint only as well as a child might."""

from random import Random

from referee import SAME_PICTURE, Memory, Rules, TurnedDown, TurnedUp, grid
from referee.memory.handicap import Duel, suggested_help
from referee.memory.help_words import hinted_places
from referee.rules import HintStrength
from referee.setup import Help

FOLLOWS = {HintStrength.NUDGE: 0.25, HintStrength.DIRECTION: 0.8, HintStrength.PLACE: 0.9}
"""The chance that a nudge brings a forgotten card back to mind, or that one of the ringed cards is chosen."""


class ForgetfulPlayer:
    def __init__(self, forgets, chance):
        """`forgets` is the chance, for each card in mind, that it is lost during one turn."""
        self.forgets, self.chance, self.in_mind = forgets, chance, {}

    def forget_some(self):
        self.in_mind = {place: face for place, face in self.in_mind.items() if self.chance.random() >= self.forgets}

    def choose(self, game):
        down = [place for place in game.in_play if place not in game.up]
        known = {place: self.in_mind[place] for place in down if place in self.in_mind}
        showing = [flip.face for place, flip in game.up.items() if place not in game.won]
        faces = [*known.values()]
        wanted = showing or [face for face in faces if faces.count(face) > 1]
        if remembered := [place for place, face in known.items() if face in wanted]:
            return remembered[0]
        if game.hint and self.chance.random() < FOLLOWS[game.hint.strength]:
            down = hinted_places(game.hint, game) or [game.hint.partner]
        return self.chance.choice([place for place in down if place not in known] or down)


def moments(forgets, given, size, starter, chance):
    """Each moment of a game of pictures, with the faces that were dealt. `forgets` and `given` help are by name."""
    places = grid(*size)
    deal = dict(zip(places, chance.sample([f"tile-{n // 2}" for n in range(len(places))], len(places)), strict=True))
    rules = Rules(
        SAME_PICTURE,
        hints={name: each.hints for name, each in given.items() if each.hints},
        third_flips={name for name, each in given.items() if each.third_flip},
        head_starts={name: each.head_start for name, each in given.items()},
    )
    game = Memory([*forgets], places, rules, seated=starter)
    players = {name: ForgetfulPlayer(rate, chance) for name, rate in forgets.items()}
    while not game.outcome:
        place = players[game.to_play].choose(game)
        game = game.follow(TurnedUp(place, deal[place]), game.now + 1)
        for player in players.values():
            player.in_mind[place] = deal[place]
        yield game, deal
        if not (game.first or game.third_flip_after):
            for place in [place for place in game.up if place not in game.won]:
                game = game.follow(TurnedDown(place), game.now + 1)
            for player in players.values():
                player.forget_some()


def series(adult_forgets, child_forgets, size, seed, suggest=suggested_help):
    """The child's duels, with a game for each of the rates in `child_forgets`. Both take whatever is suggested."""
    chance, duels = Random(seed), {"adult": [], "child": []}
    for number, rate in enumerate(child_forgets):
        given = {name: suggest([past[::-1]], size[0] * size[1]) or Help() for name, past in duels.items()}
        forgets = {"adult": adult_forgets, "child": rate}
        *_, (game, _) = moments(forgets, given, size, [*forgets][number % 2], chance)
        for name, other in (("adult", "child"), ("child", "adult")):
            duels[name].append(Duel(given[name], game.scores[name], given[other], game.scores[other]))
    return duels["child"]


def share_won(duels):
    decided = [duel.score > duel.their_score for duel in duels if duel.score != duel.their_score]
    return sum(decided) / len(decided)
