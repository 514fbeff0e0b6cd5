"""What is said in a game of round cards. The words are few, for the next card is never far off."""

from collections.abc import Sequence

from i18n import listed, tr, trn
from referee.dobble.race import Claim, Race
from referee.narration import Narrator
from referee.turns import Turn


class RaceNarrator(Narrator):
    game: Race

    def opening(self) -> str:
        return tr("Get ready. Find the shared symbol.")

    def ruling(self, turn: Turn) -> str:
        if not (isinstance(turn, Claim) and turn.matched):
            return tr("Not that one, {player}.", player=turn.player)
        symbol, receiver = self.faces.name(turn.symbol, self.aloud), self.game.holder(turn.card)
        if receiver:
            # Translators: a player has found the shared symbol, and so gives one or more cards to the receiver.
            return tr("{player}: {symbol}! For you, {receiver}.", player=turn.player, symbol=symbol, receiver=receiver)
        return tr("{player}: {symbol}!", player=turn.player, symbol=symbol)

    def whose_turn(self) -> str:
        return ""

    def win(self, sides: Sequence[str], score: int) -> str:
        if len(sides) > 1:
            return trn(
                "{players} share the win, with {count} card each.",
                "{players} share the win, with {count} cards each.",
                score,
                players=listed(sides),
            )
        return trn("{player} wins with {count} card.", "{player} wins with {count} cards.", score, player=sides[0])


class SheddingNarrator(RaceNarrator):
    def win(self, sides: Sequence[str], score: int) -> str:
        if len(sides) > 1:
            return tr("{players} share the win, with the fewest cards.", players=listed(sides))
        if self.game.count(self.game.hand(sides[0])) == score == 0:
            return tr("{player} has no cards, and wins.", player=sides[0])
        return tr("{player} wins with the fewest cards.", player=sides[0])
