"""A face-up game, at a real table or on the screen."""

from collections.abc import Sequence
from random import Random

from companion.games.on_screen import deal_for, refusing
from companion.games.patience.narration import PatienceNarrator
from companion.games.patience.setup import PatienceSetup
from companion.games.patience.view import patience_view
from companion.games.sitting import GameSession
from companion.games.situation import Situation
from i18n import tr
from referee import Ending, Log, screen
from referee.errors import Refused
from referee.events import Hinted
from referee.forms import Json
from referee.log import Entry
from referee.patience import Patience
from referee.turns import Player

OUTCOMES = {Ending.ALL_MATCHED: "won", Ending.NO_PAIR_LEFT: "lost"}


class PatienceSitting(GameSession):
    NARRATOR = PatienceNarrator
    IS_A_CONTEST = False

    setup: PatienceSetup
    game: Patience
    log: Log[Patience]

    def opening(self) -> Patience:
        return self.setup.new_game()

    def deal(self, chance: Random) -> Sequence[Entry]:
        return deal_for(self, chance)

    def picked(self, picks: Sequence[str], player: Player | None, situation: Situation) -> Sequence[Entry]:
        if len(picks) != 2:
            raise Refused(tr("Choose two cards."))
        with refusing(self):
            return screen.take(self.log, *picks)

    def view(self, situation: Situation) -> Json:
        return patience_view(self, situation)

    def hinted(self) -> Sequence[Entry]:
        if not self.steps:
            raise Refused(tr("I haven’t seen the cards yet."))
        return [Hinted()]

    def is_timed(self, situation: Situation) -> bool:
        """Nobody loses time while the layout is made whole, or the referee cannot see."""
        game = self.game
        return situation.sees_the_cards and not (situation.is_open or game.gaps or game.face_down or game.to_put_back)

    def particulars(self) -> Json:
        outcome = self.game.outcome
        return {"outcome": outcome and OUTCOMES.get(outcome.ending), "hints": self.game.hints}
