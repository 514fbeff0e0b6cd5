"""The computer's choice of card. A game holds only what has been shown, so there is nothing for it to cheat with."""

from itertools import combinations
from random import Random

from referee.cards import RANK, Face, Place
from referee.memory.state import Chose, MemoryState
from referee.precedents import ALL, match_at
from referee.rules import Level
from referee.turns import Flip

LONGEST_SPAN = {Level.EASY: 1 / 8, Level.MEDIUM: 3 / 8}
"""The most cards that a forgetful level has in mind, as a share of the deal.

Each turn it recalls some number up to that, always the newest, so the older a sighting the likelier it is forgotten.
"""

MOST_PASSES = 2
"""In one game. Two perfect players would otherwise pass for ever in most games."""


def choose(game: MemoryState, seed: int) -> Chose | None:
    """The card that the computer wants turned, or None if it has nothing to ask just now."""
    level = game.rules.computers.get(game.to_play)
    if level is None or game.outcome or game.asked_for or (game.miss_showing and not game.first):
        return None
    first = game.first.place if game.first else None
    there = [place for place in game.in_play if place not in game.bare and place != first]
    Random(f"{seed} {len(game.turns)} {first}").shuffle(there)
    place = _best_of(there, game, level, _recall(game, level, seed)) if there else None
    # A card of the last miss has to go down before it can be turned again.
    return None if place is None or place in game.up else Chose(place)


def _best_of(there: list[Place], game: MemoryState, level: Level, recalled: dict[Place, Face]) -> Place:
    faces = recalled | ({game.first.place: game.first.face} if game.first and game.first.face else {})

    def pairs(a: Place, b: Place) -> bool:
        match = game.rules.match
        return (match if match.can_say(faces[a], faces[b]) else match_at(game, (a, b), ALL)).pairs(faces[a], faces[b])

    known = [place for place in there if place in recalled]
    new = [place for place in there if place not in recalled]
    if game.first is None:
        winning = (a for a, b in combinations(known, 2) if pairs(a, b))
    else:
        winning = (place for place in known if game.first.face and pairs(game.first.place, place))
    holds_back = level == Level.HARD and _shows_nothing_new(game, recalled)
    return next(winning, None) or ((known or new) if holds_back else (new or known))[0]


def _recall(game: MemoryState, level: Level, seed: int) -> dict[Place, Face]:
    """The cards in play that the computer had in mind when this turn began."""
    flips = [*(flip for turn in game.turns for flip in turn.turned), *game.voided]
    misread = {flip.id for turn in game.turns if game.is_overruled(turn) for flip in turn.flips}
    latest: dict[Place, Flip] = {}
    for flip in sorted(flips, key=lambda flip: flip.id or 0, reverse=True):
        if flip.place not in game.won:
            latest.setdefault(flip.place, flip)
    recalled = {place: flip.face for place, flip in latest.items() if flip.face and flip.id not in misread}
    if level == Level.HARD:
        return recalled
    span = round(Random(f"{seed} {len(game.turns)}").uniform(0, LONGEST_SPAN[level] * len(game.places)))
    return dict(list(recalled.items())[:span])


def _shows_nothing_new(game: MemoryState, recalled: dict[Place, Face]) -> bool:
    """Whether to turn a known card, so as not to help the opponent. This is Zwick and Paterson's best move.

    It is proved for two players, an extra turn after a pair, and one partner for each card.
    """
    if len(game.present) != 2 or game.rules.one_flip or game.rules.match == RANK:
        return False
    n, k = len(game.in_play) // 2, len(recalled)
    if game.first and game.first.place not in recalled:
        return (k >= 1 and (n + k) % 2 == 0) or (n, k) == (6, 1)
    return (n + k) % 2 == 1 and 3 * k >= 2 * (n + 1) and _passes(game) < MOST_PASSES


def _passes(game: MemoryState) -> int:
    """The misses of the player to play that showed no new card."""
    seen: set[Place] = set()
    passes = 0
    for turn in game.turns:
        passes += turn.player == game.to_play and not turn.matched and seen.issuperset(turn.places)
        seen.update(turn.places)
    return passes
