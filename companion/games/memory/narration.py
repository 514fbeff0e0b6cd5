"""The words that only Memory has."""

from companion.games.memory.setup import MemorySetup
from companion.games.narration import Narrator
from companion.phrases import PHRASES, say
from i18n import tr, trn
from referee import Ending, Foul, FoulKind, Outcome, screen
from referee.calls import Asked, Call, WrongCard
from referee.cards import Place


class MemoryNarrator(Narrator):
    setup: MemorySetup

    def opening(self) -> str:
        if rung := self.setup.rung:
            pairs, time = (
                trn("{count} pair", "{count} pairs", rung.pairs),
                trn("{count} second", "{count} seconds", rung.seconds),
            )
            return tr("Level {level}: {pairs} in {time}.", level=rung.level, pairs=pairs, time=time)
        return super().opening()

    def call(self, call: Call) -> str:
        match call:
            case Asked(_, place):
                return "" if self.setup.on_screen else tr("Turn over {place} for me, please.", place=self._place(place))
            case WrongCard(_, asked, turned):
                return tr(
                    "That is {turned}, not {asked}. Never mind, I’ll play it.",
                    asked=self._place(asked),
                    turned=self._place(turned),
                )
        return super().call(call)

    def objection(self, foul: Foul) -> str:
        """On the computer's turn, there is no telling whose hand it was."""
        if foul.by is None and f"foul.unnamed.{foul.kind}" in PHRASES:
            return say(f"foul.unnamed.{foul.kind}")
        is_forfeit = foul.costs_turn and foul.kind is FoulKind.PEEK
        return say("foul.forfeit" if is_forfeit else f"foul.{foul.kind}", player=foul.by)

    def outcome(self, outcome: Outcome) -> str:
        game, rung = self.game, self.setup.rung
        if rung and outcome.ending is Ending.OUT_OF_TIME:
            return tr(
                "Time’s up on level {level}, with {pairs} to go.",
                level=rung.level,
                pairs=trn("{count} pair", "{count} pairs", game.cards_left // 2),
            )
        if len(game.players) > 1 or outcome.ending is not Ending.ALL_MATCHED:
            return super().outcome(outcome)
        if rung:
            phrase = "ladder.top" if rung is screen.LADDER[-1] else "ladder.cleared"
            return say(phrase, level=rung.level, player=game.players[0])
        return tr("All done in {turns} turns, {player}.", turns=len(game.turns), player=game.players[0])

    def _place(self, place: Place) -> str:
        is_numbered = self.setup.numbered and place in self.game.places
        return tr("card {number}", number=self.game.places.index(place) + 1) if is_numbered else place
