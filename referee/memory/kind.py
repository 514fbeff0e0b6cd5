"""Memory, as the registry knows it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from i18n import tr
from referee.awards import Award
from referee.corrections import Entry
from referee.errors import Refused
from referee.events import TimeUp
from referee.forms import Json
from referee.kind import Capability, GameKind, MenuEntry
from referee.memory import pace, screen
from referee.memory.awards import awards_for
from referee.memory.feats import Play
from referee.memory.narration import MemoryNarrator
from referee.memory.rules import Memory
from referee.memory.setup import MemorySetup
from referee.memory.view import MemoryContext, MemoryView, is_public, left_up, memory_view
from referee.memory.warm_narration import WarmNarrator
from referee.turns import Flip, Player


class MemoryKind(GameKind[MemorySetup, Memory]):
    def new_game(self, setup: MemorySetup) -> Memory:
        rules = replace(setup.added_to(setup.seating()), game_seconds=setup.rung.seconds if setup.rung else None)
        return Memory(setup.names, setup.places(), rules, seated=setup.first_player)

    def deal(self, context: MemoryContext, chance: Random) -> Sequence[Entry]:
        return screen.deal(context.game, chance.getrandbits(128), context.faces.to_deal())

    def pick(self, context: MemoryContext, picks: Sequence[str], player: Player | None) -> Sequence[Entry]:
        """The next player need not wait for a miss to go down by itself, once everyone has had a look."""
        if len(picks) != 1:
            raise Refused(tr("Turn one card at a time."))
        log, going_down = context.log, screen.turn_back(context.game) if pace.has_been_seen(context) else []
        for move in going_down:
            log, _ = log.after(move)
        return [*going_down, *screen.flip(log, picks[0])]

    def is_public(self, context: MemoryContext, flip: Flip) -> bool:
        return is_public(context, flip)

    def view(self, context: MemoryContext) -> MemoryView:
        return memory_view(context, self.view_builder(context))

    def due(self, context: MemoryContext, chance: Random) -> Sequence[Entry]:
        limit_s = context.game.rules.game_seconds
        if limit_s and context.time_s >= limit_s:
            return [TimeUp()]
        due = pace.due_on_screen if context.setup.on_screen else pace.due_at_table
        return due(context, chance)

    def is_timed(self, context: MemoryContext) -> bool:
        """Nobody loses time while the last miss is cleared, a doubt is looked into, or the referee cannot see."""
        game = context.game
        if game.to_play in game.rules.computers or context.is_open:
            return False
        if context.by_taps:
            return True
        in_doubt = any(question.turn in game.turns[-1:] for question in game.questions)
        return context.sees_the_cards and bool(game.first or not (in_doubt or left_up(game)))

    def record(self, context: MemoryContext) -> Json:
        setup = context.setup
        rules = {"one_flip": setup.one_flip, "together": context.game.rules.together}
        return rules | {"computers": setup.computers, "level": setup.rung and setup.level}

    def awards(self, context: MemoryContext) -> Sequence[Award]:
        game = context.game
        return awards_for(Play.of(game)) if game.outcome and game.turns else ()

    def has_begun(self, context: MemoryContext) -> bool:
        """On the screen the first entry is the deal, and a person who starts may take their time."""
        waits = context.setup.on_screen and context.game.to_play not in context.setup.computers
        return len(context.steps) > 1 if waits else super().has_begun(context)


_RULES = tr(
    "Turn over two cards. Keep a pair, and go again. Other cards go back face down, and the next player has a turn."
)
_TRAITS = ("memory", "contest", "ruled", "sets", "sized")

KINDS = (
    MemoryKind(
        name="memory",
        title=tr("Memory"),
        setup=MemorySetup,
        narrator=MemoryNarrator,
        warm_narrator=WarmNarrator,
        capabilities=(
            *(Capability.FACE_DOWN, Capability.CONTEST, Capability.RATED, Capability.PICTURES),
            *(Capability.CAMERA, Capability.TAPS, Capability.COMPUTER),
        ),
        menu=(
            MenuEntry("", "", _RULES, (), ("table", *_TRAITS), title=tr("Play with real cards")),
            MenuEntry(
                "memory",
                tr("For one to twelve, or against the computer"),
                _RULES,
                ("animals/cat", "animals/cat"),
                ("screen", *_TRAITS),
                usual={"card_set": "animals"},
            ),
            MenuEntry(
                "ladder",
                tr("Memory against the clock"),
                tr("Find every pair before the time runs out. Each level has one pair more than the last."),
                ("numbers/1", "numbers/2", "numbers/3"),
                ("screen", "memory", "ladder", "sets"),
                # Translators: a game of Memory in which one climbs from level to level.
                title=tr("The ladder"),
                usual={"card_set": "symbols"},
            ),
        ),
    ),
)
