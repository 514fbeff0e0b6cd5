"""One true award for each person at the end of a game of Memory, and a different one wherever the turns allow."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from referee.awards import Award, Sticker
from referee.cards import Place
from referee.memory.feats import SHORTEST_RUN, FoundPair, Play, finds_in, has_gap
from referee.turns import Basis, Player

LONG_MEMORY_TURNS = 5

_RANKS = (
    (Sticker.RAINBOW,),
    (Sticker.ELEPHANT, Sticker.OWL, Sticker.ROCKET, Sticker.CLOVER, Sticker.BIRD, Sticker.FLAG, Sticker.CHERRIES),
    (Sticker.LIGHTHOUSE, Sticker.BALLOON, Sticker.TORTOISE),
)
"""The most remarkable first. Each game shuffles those of one rank, so that a collection grows in variety."""

_LEAST = {Sticker.OWL: LONG_MEMORY_TURNS, Sticker.ROCKET: SHORTEST_RUN, Sticker.TORTOISE: 2}
_UNCOUNTED = (Sticker.RAINBOW, Sticker.BIRD, Sticker.FLAG)


def awards_for(play: Play) -> list[Award]:
    """In the order of the seats. Whoever has done nothing else, for want of a turn, has been good company."""
    chance = Random(str([(turn.places, turn.matched) for turn in play.turns]))
    order = [sticker for rank in _RANKS for sticker in chance.sample(rank, len(rank))]
    deeds, people = _deeds(play), [player for player in play.players if player not in play.rules.computers]
    earned = {player: [each for each in order if deeds[each][player] >= _LEAST.get(each, 1)] for player in people}
    given = _share_out(earned)
    awards: list[Award] = []
    for player in people:
        if player not in given:
            given[player] = min(earned[player], key=list(given.values()).count, default=Sticker.HEART)
        sticker = given[player]
        count = 0 if sticker in (*_UNCOUNTED, Sticker.HEART) else deeds[sticker][player]
        awards.append({"player": player, "sticker": sticker, "count": count})
    return awards


def award_by_score(player: Player, pairs: int) -> Award:
    """Where the turns are not known, or somebody has corrected what they add up to."""
    return {"player": player, "sticker": Sticker.CHERRIES if pairs else Sticker.HEART, "count": pairs}


def _deeds(play: Play) -> dict[Sticker, Counter[Player]]:
    """How much each player has done towards each sticker."""
    finds = list(finds_in(play))
    remembered = [find for find in finds if find.remembered_after]
    played = (turn for turn in play.turns if turn.basis not in (Basis.TIMED_OUT, Basis.FORFEIT))
    return {
        Sticker.ELEPHANT: _by_finder(remembered),
        Sticker.OWL: _most([(find.turn.player, find.remembered_after or 0) for find in finds]),
        Sticker.ROCKET: _most([(find.turn.player, find.run) for find in finds]),
        Sticker.RAINBOW: _by_finder([find for find in finds if find.is_comeback]),
        Sticker.CLOVER: _by_finder([find for find in finds if find.is_lucky]),
        Sticker.BIRD: _by_finder(finds[:1]),
        Sticker.FLAG: _by_finder([find for find in finds if find.is_last]),
        Sticker.CHERRIES: _by_finder(finds),
        Sticker.LIGHTHOUSE: Counter(guide for find in remembered if (guide := _guide(find, play)) != find.turn.player),
        Sticker.BALLOON: _discoveries(play),
        Sticker.TORTOISE: Counter(turn.player for turn in played),
    }


def _by_finder(finds: Sequence[FoundPair]) -> Counter[Player]:
    return Counter(find.turn.player for find in finds)


def _most(figures: Sequence[tuple[Player, int]]) -> Counter[Player]:
    return Counter(dict(sorted(figures)))  # Each player's highest comes last, and stays.


def _guide(find: FoundPair, play: Play) -> Player:
    """Who last showed the card that was remembered."""
    return play.turns[play.turns.index(find.turn) - (find.remembered_after or 0)].player


def _discoveries(play: Play) -> Counter[Player]:
    """The cards that each was the first to turn, for as long as the referee had seen every one."""
    first_turned_by: dict[Place, Player] = {}
    for turn in play.turns:
        if has_gap(turn):
            break
        for flip in (flip for flip in turn.turned if flip.place not in play.glimpsed):
            first_turned_by.setdefault(flip.place, turn.player)
    return Counter(first_turned_by.values())


def _share_out(earned: Mapping[Player, Sequence[Sticker]]) -> dict[Player, Sticker]:
    """As many different stickers as can be: a bipartite matching. Those with the least choice choose first."""
    holders: dict[Sticker, Player] = {}

    def serve(player: Player, tried: set[Sticker]) -> bool:
        for sticker in sorted(earned[player], key=holders.__contains__):
            if sticker not in tried:
                tried.add(sticker)
                if sticker not in holders or serve(holders[sticker], tried):
                    holders[sticker] = player
                    return True
        return False

    for player in sorted(earned, key=lambda player: len(earned[player])):
        serve(player, set())
    return {player: sticker for sticker, player in holders.items()}
