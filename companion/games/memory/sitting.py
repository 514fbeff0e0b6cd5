"""A game of Memory, at a real table or on the screen."""

from collections.abc import Sequence
from random import Random

from companion.games.memory import pace
from companion.games.memory.narration import MemoryNarrator
from companion.games.memory.setup import MemorySetup
from companion.games.memory.view import left_up, memory_view
from companion.games.on_screen import deal_for, refusing
from companion.games.sitting import GameSession
from companion.games.situation import Situation
from i18n import tr
from referee import Flip, Log, Memory, screen
from referee.errors import Refused
from referee.events import TimeUp
from referee.forms import Json
from referee.log import Entry
from referee.turns import Player


class MemorySitting(GameSession):
    NARRATOR = MemoryNarrator

    setup: MemorySetup
    game: Memory
    log: Log[Memory]

    def opening(self) -> Memory:
        return self.setup.new_game()

    def deal(self, chance: Random) -> Sequence[Entry]:
        return deal_for(self, chance)

    def picked(self, picks: Sequence[str], player: Player | None, situation: Situation) -> Sequence[Entry]:
        """The next player need not wait for a miss to go down by itself, once everyone has had a look."""
        if len(picks) != 1:
            raise Refused(tr("Turn one card at a time."))
        log, going_down = self.log, screen.turn_back(self.game) if pace.has_been_seen(self, situation) else []
        for move in going_down:
            log, _ = log.after(move)
        with refusing(self):
            return [*going_down, *screen.flip(log, picks[0])]

    def view(self, situation: Situation) -> Json:
        return memory_view(self, situation)

    def due(self, situation: Situation, chance: Random) -> Sequence[Entry]:
        limit_s = self.game.rules.game_seconds
        if limit_s and situation.time_s >= limit_s:
            return [TimeUp()]
        due = pace.due_on_screen if self.setup.on_screen else pace.due_at_table
        return due(self, situation, chance)

    def is_public(self, flip: Flip, situation: Situation) -> bool:
        game = self.game
        if situation.is_open:
            return True
        if not flip.seen:
            return flip.place in game.done_with and flip in game.won[flip.place].flips
        claimed = [game.won[flip.place]] if flip.place in game.won else []
        in_question = [question.turn for question in game.questions]
        lies_face_up = game.is_up(flip) and situation.sees_the_cards
        return lies_face_up or any(flip.id == other.id for turn in claimed + in_question for other in turn.flips)

    def is_timed(self, situation: Situation) -> bool:
        """Nobody loses time while the last miss is cleared, a doubt is looked into, or the referee cannot see."""
        game = self.game
        if game.to_play in game.rules.computers or situation.is_open:
            return False
        if self.by_taps:
            return True
        in_doubt = any(question.turn in game.turns[-1:] for question in game.questions)
        return situation.sees_the_cards and bool(game.first or not (in_doubt or left_up(game)))

    def particulars(self) -> Json:
        setup = self.setup
        return {"one_flip": setup.one_flip, "computers": setup.computers, "level": setup.rung and setup.level}

    @property
    def can_be_tapped(self) -> bool:
        """The computer would have nothing to go by."""
        return not (self.setup.on_screen or self.setup.computers)

    @property
    def is_rated(self) -> bool:
        """Beating Easy says nothing about how one stands among the family."""
        return not self.setup.computers

    @property
    def has_begun(self) -> bool:
        """On the screen the first entry is the deal, and a person who starts may take their time."""
        waits = self.setup.on_screen and self.game.to_play not in self.setup.computers
        return len(self.steps) > 1 if waits else super().has_begun
