"""The words that only the race has. They are few, for the next card is never far off."""

from companion.games.narration import Narrator
from i18n import tr, trn
from referee import Turn


class RaceNarrator(Narrator):
    def opening(self) -> str:
        return tr("Get ready. Find the symbol that your card shares with the middle one.")

    def ruling(self, turn: Turn) -> str:
        if not turn.matched:
            return tr("Not that one, {player}.", player=turn.player)
        return tr("{player}: {symbol}!", player=turn.player, symbol=self.name(turn.flips[0]))

    def whose_turn(self) -> str:
        return ""

    def winnings(self, score: int) -> str:
        return trn("{count} card", "{count} cards", score)
