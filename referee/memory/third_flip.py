"""A third flip: after a miss, a player who has been given it may turn one more card, to pair with either of the two.

The turn is then ruled on anew. It keeps two cards as its `flips`, like any other, and the one left over is its `spare`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.calls import Remark
from referee.doubt import CONCEIVABLE, chance_of
from referee.memory.state import MemoryState
from referee.rulings import judge, rule
from referee.turns import Basis, Flip, Player, Turn


@dataclass(frozen=True)
class ThirdFlipDeclined(Remark):
    """The miss was turned back instead, time ran out, or the next player began. The turn moves on."""

    ANNOUNCED_AS = "help"

    by: Player


def judge_three(game: MemoryState, turn: Turn, cards: Sequence[Flip]) -> MemoryState:
    """Rule on the two cards that are likeliest to be a pair. If none may be, the miss is that of the last two."""
    first, second, third = cards
    choices = [((second, third), first), ((first, third), second)]
    if turn.basis is Basis.READ:  # Otherwise the players have shown or said that the first two are no pair.
        choices.append(((first, second), third))

    def promise(flips: tuple[Flip, Flip]) -> float:
        return max(CONCEIVABLE, chance_of(True, flips, game.rules.match))

    flips, spare = max(choices, key=lambda choice: promise(choice[0]))
    turn = replace(turn, flips=flips, spare=spare, ended=third.id or game.now, doubted=False)
    return judge(game.with_turn(turn), turn)


def follow_the_taking(game: MemoryState) -> MemoryState:
    """To say that a turn of three cards was a pair does not say which two. Those that are taken show it."""
    turn = game.last_turn
    if not (turn and turn.spare and turn.matched and turn.basis is Basis.TOLD):
        return game
    left = [flip for flip in turn.turned if flip.place not in game.bare]
    if len(left) != 1:
        return game
    return game.with_turn(replace(turn, flips=tuple(flip for flip in turn.turned if flip not in left), spare=left[0]))


def three_cards_showing(game: MemoryState) -> Turn | None:
    """The last turn, if its third flip missed and all three cards lie face up. The third may be the next player's."""
    miss = None if game.first or game.seated or game.to_play in game.rules.computers else game.last_miss
    is_open = miss and miss.spare and miss.basis is Basis.READ and miss.player != game.to_play
    return miss if miss and is_open and all(map(game.shows, miss.turned)) else None


def hand_on_third_card(game: MemoryState, turn: Turn) -> MemoryState:
    """A fourth card follows, so the third was the first of the next player's turn."""
    game = rule(game, turn.without_third_flip(), False, Basis.READ)
    return replace(game, first=turn.turned[2], declined=turn.id)


def was_declined(before: MemoryState, after: MemoryState) -> ThirdFlipDeclined | None:
    offered = before.third_flip_after
    if offered and offered == after.last_turn and not (after.third_flip_after or after.seated or after.outcome):
        return ThirdFlipDeclined(offered.player)
    return None
