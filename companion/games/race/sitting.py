"""A race as it is played: the taps in the order that they arrive, the waits, and what the screen shows."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from random import Random

from companion.games.race.narration import RaceNarrator
from companion.games.race.setup import RaceSetup
from companion.games.sitting import GameSession, Step
from companion.games.situation import Situation
from companion.games.view import waiting
from companion.phrases import say
from i18n import tr
from referee.dobble import Disc, arrange
from referee.dobble.race import Card, Race, shuffled
from referee.errors import Refused, Stale
from referee.events import Pointed, Revealed, Shuffled, Waited
from referee.forms import Json
from referee.log import Entry
from referee.turns import Player

GET_READY_S = 3.0
BREATHER_S = 1.2
"""From a won card to the next. A finger that was already on its way lands in this time, and costs nothing."""
WAIT_S, LITTLE_ONES_WAIT_S = 3.0, 1.5
"""Long enough that looking is quicker than trying every symbol."""


class RaceSitting(GameSession):
    NARRATOR = RaceNarrator

    setup: RaceSetup
    game: Race

    def opening(self) -> Race:
        return Race(self.setup.names, rules=self.setup.seating())

    def deal(self, chance: Random) -> Sequence[Entry]:
        count = len(self.setup.players) + self.setup.pile_size
        return [shuffled(self.setup.order, count, list(self.faces.pictures), chance)]

    def picked(self, picks: Sequence[str], player: Player | None, situation: Situation) -> Sequence[Entry]:
        game = self.game
        if player is None or player not in game.held or player in game.absent:
            raise Refused(tr("A tap in a race must name one of its players."))
        if not game.may_point(player):
            raise Stale(say("race.stale.waiting" if game.is_on else "race.stale.no-card", player=player))
        if len(picks) > 1 or picks[0] not in game.held[player]:
            raise Refused(tr("Pick one symbol from {player}’s card.", player=player))
        return [Pointed(player, picks[0])]

    def due(self, situation: Situation, chance: Random) -> Sequence[Entry]:
        game = self.game
        if game.is_on:
            return [Waited(player) for player in sorted(game.waiting) if situation.time_s >= self._free_at_s(player)]
        pause_s = BREATHER_S if game.won_by else GET_READY_S
        return [Revealed()] if situation.time_s >= self.steps[self.moment - 1].time_s + pause_s else []

    def moves_on(self, step: Step) -> bool:
        """One player's wrong symbol must not make the others' taps stale."""
        turn = step.game.turn(step.id)
        return turn.matched if turn else isinstance(step.entry, Shuffled | Revealed)

    def view(self, situation: Situation) -> Json:
        """In a pause the middle card is covered, or a pause would be a free look."""
        game = self.game
        latest = {turn.player: turn.faces[0] for turn in game.turns}
        hands = [
            {"player": player, "card": self._drawn(card), "wrong": latest[player] if player in game.waiting else None}
            for player, card in game.held.items()
        ]
        return {
            "hands": hands,
            "middle": self._drawn(game.middle) if game.middle and not self.paused else None,
            "won": game.won_by and {"by": game.won_by, "face": latest[game.won_by]},
            "cards_left": game.cards_left,
            "waiting": waiting(
                tr("Tap the symbol that your card shares with the middle one.") if game.is_on else tr("Get ready…")
            ),
        }

    def _free_at_s(self, player: Player) -> float:
        miss = next(turn for turn in reversed(self.game.turns) if turn.player == player)
        wait_s = LITTLE_ONES_WAIT_S if player in self.game.rules.little_ones else WAIT_S
        return self.ended_s(miss) + wait_s

    def _drawn(self, card: Card) -> list[Json]:
        return [self.faces.to_json(face) | asdict(disc) for face, disc in zip(card, _discs(card), strict=True)]


@lru_cache(maxsize=64)
def _discs(card: Card) -> tuple[Disc, ...]:
    """They follow from the card, so it looks the same in the middle, in a hand, and after a restart."""
    return arrange(len(card), Random(" ".join(card)))
