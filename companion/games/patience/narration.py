"""The words that only the face-up games have."""

from companion.games.narration import Narrator, joined
from companion.phrases import say
from i18n import listed, tr, trn
from referee import Ending, Foul, Miss, Outcome, Turn
from referee.calls import Call, Hint, Reshuffle
from referee.patience import Patience


class PatienceNarrator(Narrator):
    game: Patience

    def opening(self) -> str:
        return joined([say(f"aim.{self.setup.kind}"), super().opening() if len(self.game.players) > 1 else ""])

    def call(self, call: Call) -> str:
        match call:
            case Hint(()):
                return tr("I can’t see a pair just now.")
            case Hint(places):
                return self._hint(places)
            case Reshuffle():
                return tr("No move was left, so I’ve shuffled the cards.")
            case Miss(turn=turn) if any(foul.turn == turn for foul in self.game.fouls):
                return self.whose_turn()  # The objection has said the rest.
        return super().call(call)

    def objection(self, foul: Foul) -> str:
        return say(f"foul.face-up.{foul.kind}")

    def ruling(self, turn: Turn) -> str:
        return tr("No pair.") if not turn.matched and len(turn.flips) == 2 else super().ruling(turn)

    def outcome(self, outcome: Outcome) -> str:
        found = trn("{count} pair", "{count} pairs", self.game.pairs_won)
        if outcome.ending is Ending.ALL_MATCHED:
            return tr("It has come out! Well done, {players}.", players=listed(outcome.winners))
        is_lost = outcome.ending is Ending.NO_PAIR_LEFT
        return say("result.patience.lost" if is_lost else "result.patience.stopped", pairs=found)

    def _hint(self, places: tuple[str, ...]) -> str:
        """Two of one picture are named once."""
        flips = {flip.face: flip for place in places if (flip := self.game.up.get(place))}
        return tr("Try {cards}.", cards=self.the(flips.values()))
