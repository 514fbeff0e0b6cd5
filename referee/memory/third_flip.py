"""A third flip: after a miss, a player who has been given it may turn one more card, to pair with either of the two.

The turn is then ruled on anew. It keeps two cards as its `flips`, like any other, and the one left over is its `spare`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.calls import Remark
from referee.doubt import CONCEIVABLE, chance_of
from referee.memory.state import MemoryState
from referee.rulings import judge
from referee.turns import Flip, Player, Turn


@dataclass(frozen=True)
class ThirdFlipDeclined(Remark):
    """The miss was turned back instead, so the turn moves on."""

    ANNOUNCED_AS = "help"

    by: Player


def judge_three(game: MemoryState, turn: Turn, cards: Sequence[Flip]) -> MemoryState:
    """Rule on the two cards that are likeliest to be a pair. If none may be, the miss is that of the last two."""
    first, second, third = cards
    choices = [((second, third), first), ((first, third), second), ((first, second), third)]

    def promise(flips: tuple[Flip, Flip]) -> float:
        return max(CONCEIVABLE, chance_of(True, flips, game.rules.match))

    flips, spare = max(choices, key=lambda choice: promise(choice[0]))
    turn = replace(turn, flips=flips, spare=spare, ended=third.id or game.now, doubted=False)
    return judge(game.with_turn(turn), turn)


def was_declined(before: MemoryState, after: MemoryState) -> ThirdFlipDeclined | None:
    offered = before.third_flip_after
    if offered and offered == after.last_turn and not (after.third_flip_after or after.seated or after.outcome):
        return ThirdFlipDeclined(offered.player)
    return None
