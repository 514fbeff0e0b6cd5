"""The time after a game, in which the cards are dealt again, and sometimes turned before anyone has tapped."""

from dataclasses import dataclass, field

from companion.camera.messages import Observation, Scene
from referee import Ending, TurnedUp
from referee.card_game import CardGame
from referee.deck import FEWEST_CARDS
from referee.game import Game

EAGER_START_S = 30.0
"""Players may turn the first cards of a new deal this long before anyone taps for the rematch."""


@dataclass
class NextDeal:
    rematch_offered: bool = False
    early: list[Observation] = field(default_factory=list)
    """What has been played of the new deal already."""
    _early_since_s: float = 0.0
    _first_count: int = 0
    _is_gathered: bool = False

    def keep(self, observation: Observation, now_s: float) -> None:
        if not self.early:
            self._early_since_s = now_s
        self.early.append(observation)

    def has_lapsed(self, now_s: float) -> bool:
        return bool(self.early) and now_s - self._early_since_s > EAGER_START_S

    def has_appeared(self, scene: Scene, cards_left: int) -> bool:
        """True when the cards on the table have just come to look like a new deal.

        Those that a game left lying look like one too, so their number must first change, or be more than were left.
        """
        cards, was_offered = len(scene.outlines), self.rematch_offered
        self._first_count = self._first_count or cards
        self._is_gathered |= cards != self._first_count or cards > cards_left
        self.rematch_offered = self._is_gathered and cards >= FEWEST_CARDS and cards % 2 == 0
        return self.rematch_offered and not was_offered


def is_left_over(game: Game | None, observation: Observation) -> bool:
    """Whether these face-up cards are the dead end of the last game, which nobody has gathered up yet."""
    if not (isinstance(game, CardGame) and game.outcome and game.outcome.ending is Ending.NO_PAIR_LEFT):
        return False
    seen = [move for move in observation.news if isinstance(move, TurnedUp)]
    same = [move for move in seen if move.place in game.up and game.up[move.place].face == move.face]
    return len(same) > len(seen) / 2
