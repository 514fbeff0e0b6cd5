"""Memory's warm voice: the same calls in words that vary, with praise where it is due.

The words for a miss never depend on what has been seen, since even "so close" would give a card away.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from random import Random

from i18n import joined, tr, trn
from referee.calls import Call, Pair
from referee.memory.feats import Feat, FoundPair, Play, finds_in, is_sure
from referee.memory.narration import MemoryNarrator
from referee.turns import Basis, Turn

_PAIR = (tr("A pair!"), tr("That’s a pair!"), tr("They match!"))
_MISS = (tr("No pair."), tr("Not this time."), tr("Good try, but no pair."), tr("Not a pair."))
_NEXT = (tr("{player}’s turn."), tr("Your turn, {player}."), tr("You’re next, {player}."))
_AGAIN = (tr("{player} goes again."), tr("Go again, {player}."), tr("Another turn for {player}."))
_YOU_AGAIN = (tr("You go again."), tr("Go again."), tr("Take another turn."))
"""After praise, which has named the player already."""

_PRAISE = {
    Feat.LAST_PAIR: (tr("{player} takes the last one."), tr("That clears the table, {player}.")),
    Feat.COMEBACK: (tr("What a comeback, {player}!"), tr("You have caught up, {player}!")),
    Feat.REMEMBERED: (
        tr("Well remembered, {player}."),
        tr("You remembered that one, {player}."),
        tr("What a memory, {player}!"),
        tr("You knew where it was, {player}."),
    ),
    Feat.FIRST_PAIR: (tr("Your first pair of the game, {player}!"), tr("{player} has a first pair!")),
    Feat.LUCKY: (tr("A lucky find, {player}!"), tr("What luck, {player}!"), tr("Good guess, {player}!")),
}


class WarmNarrator(MemoryNarrator):
    """Corrections, fouls and questions keep their plain words, which everyone must get at the first hearing."""

    def call(self, call: Call) -> str:
        turn = self.game.last_turn
        if not (isinstance(call, Pair) and turn and turn.id == call.turn and (praise := self.praise())):
            return super().call(call)
        onward = self._pick(_YOU_AGAIN, self._turns_kept) if self._goes_again else self.whose_turn()
        return joined([self.stood_in(turn), self.ruling(turn), praise, onward])

    def ruling(self, turn: Turn) -> str:
        if turn.guessed or turn.basis in (Basis.TIMED_OUT, Basis.FORFEIT):
            return super().ruling(turn)
        earlier = self.game.turns[: self.game.turns.index(turn)]
        if turn.matched:
            return self._pick(_PAIR, sum(each.matched for each in earlier))
        third_flips = sum(each.spare is not None for each in (*earlier, turn))  # Each followed a miss of its own.
        return self._pick(_MISS, sum(not each.matched for each in earlier) + third_flips)

    def whose_turn(self) -> str:
        game, plain = self.game, super().whose_turn()
        if not plain or game.third_flip_after or game.to_play in game.rules.computers:
            return plain
        if self._goes_again:
            return self._pick(_AGAIN, self._turns_kept).format(player=game.to_play)
        return self._pick(_NEXT, len(game.turns) - self._turns_kept).format(player=game.to_play)

    def praise(self) -> str:
        game, turn = self.game, self.game.last_turn
        if not (turn and turn.matched and is_sure(turn)) or game.questions or turn.player in game.rules.computers:
            return ""
        *earlier, find = finds_in(Play.of(game))
        if find.feat is None:
            return ""
        people = (each for each in earlier if each.turn.player not in game.rules.computers)
        return self._pick(_phrases_for(find, find.feat), sum(each.feat is find.feat for each in people))

    @property
    def _goes_again(self) -> bool:
        game = self.game
        return bool(super().whose_turn() and game.last_turn and game.last_turn.player == game.to_play)

    @cached_property
    def _turns_kept(self) -> int:
        """How often a player has gone again so far."""
        return sum(before.player == after.player for before, after in pairwise(self.game.turns))

    def _pick(self, phrases: Sequence[str], times_said: int) -> str:
        """They go round, so none comes twice running. The order is seeded by what every screen may know."""
        opening = [flip.place for turn in self.game.turns[:1] for flip in turn.turned[:2]]
        order = Random(f"{self.setup.first_player} {opening}").sample(phrases, len(phrases))
        return order[times_said % len(order)]


def _phrases_for(find: FoundPair, feat: Feat) -> Sequence[str]:
    player, run = find.turn.player, find.run
    if feat is Feat.RUN_TOGETHER:
        return (
            trn("{count} in a row, everyone!", "{count} in a row, everyone!", find.run_together),
            trn("{count} in a row for the team!", "{count} in a row for the team!", find.run_together),
        )
    if feat is Feat.RUN:
        return (
            trn("{count} in a row, {player}!", "{count} in a row, {player}!", run, player=player),
            trn("That’s {count} in a row for {player}!", "That’s {count} in a row for {player}!", run, player=player),
        )
    return [phrase.format(player=player) for phrase in _PRAISE[feat]]
