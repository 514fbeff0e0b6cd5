"""The words that only the face-up games have."""

from i18n import joined, listed, tr, trn
from referee.calls import Call, Miss
from referee.narration import Narrator
from referee.patience.rules import Patience
from referee.patience.state import Hint, Reshuffle
from referee.turns import Ending, Foul, FoulKind, Outcome


class PatienceNarrator(Narrator):
    game: Patience

    def opening(self) -> str:
        return joined([self.game.variant.aim, super().opening() if len(self.game.players) > 1 else ""])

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
        if foul.kind is FoulKind.FALSE_PAIR:
            return tr("Those two are no pair. Please put them back.")
        return tr("Please fill the gaps before you take the next pair.")

    def outcome(self, outcome: Outcome) -> str:
        if outcome.ending is Ending.ALL_MATCHED:
            return tr("The table is clear! Well done, {players}.", players=listed(outcome.winners))
        found = self.game.pairs_won
        if outcome.ending is Ending.NO_PAIR_LEFT:
            return trn(
                "No pair is left to take. The game ends after {count} pair.",
                "No pair is left to take. The game ends after {count} pairs.",
                found,
            )
        return trn("The game ends here, after {count} pair.", "The game ends here, after {count} pairs.", found)

    def _hint(self, places: tuple[str, ...]) -> str:
        """Two of one picture are named once."""
        flips = {flip.face: flip for place in places if (flip := self.game.up.get(place))}
        return tr("Try {cards}.", cards=self.the(flips.values()))
