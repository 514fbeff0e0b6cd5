"""When a miss goes down on the screen, and when the computer moves: slowly enough for a child to follow."""

from collections.abc import Sequence
from random import Random

from referee.corrections import Entry
from referee.memory import computer, screen
from referee.memory.view import MemoryContext
from referee.moves import Dealt

MISS_SHOWN_S = 2.0
SHORTEST_LOOK_S = 1.0
"""A quick player must not whisk a miss away from the others."""

BETWEEN_FLIPS_S = 1.5
FOR_LITTLE_ONES = 1.5
"""Everything on the screen takes this much longer when a little one is playing."""

NAMING_S = 2.5
"""What follows a turn waits this much longer for a voice that names the cards. It may have both still to say."""

SPEAKING_S = 2.5
"""At a real table the computer lets the last call be said before it asks for a card."""

ANSWERING_S = 12.0
"""After a question it waits longer, so as not to talk over it."""


def has_been_seen(context: MemoryContext) -> bool:
    """Whether the last turn's cards have been up long enough for the next player to go on."""
    game = context.game
    look_s = SHORTEST_LOOK_S * _slowness(context) + _naming_s(context)
    return len(game.players) == 1 or _since_the_turn_s(context) >= look_s


def due_on_screen(context: MemoryContext, chance: Random) -> Sequence[Entry]:
    slowness = _slowness(context)
    if going_down := screen.turn_back(context.game):
        return going_down if _since_the_turn_s(context) >= MISS_SHOWN_S * slowness + _naming_s(context) else ()
    turn = context.game.last_turn
    naming_s = _naming_s(context) if turn and turn.ended == context.steps[-1].id else 0.0
    if context.time_s - context.steps[-1].time_s < BETWEEN_FLIPS_S * slowness + naming_s:
        return ()
    choice = _choice(context, chance)
    return [*choice, *screen.flip_for_computer(context.log.after(choice[0])[0])] if choice else ()


def due_at_table(context: MemoryContext, chance: Random) -> Sequence[Entry]:
    game, places = context.game, context.deal_in_sight
    if game.to_play not in game.rules.computers or not context.sees_the_cards or context.is_open:
        return ()
    if places is not None:  # The places are fixed by the first flip, which the computer has to ask for.
        if not places:
            return ()
        if places != tuple(context.cells):
            return [Dealt(places)]
    spoken = next(step for step in reversed(context.steps) if step.calls or isinstance(step.entry, Dealt))
    wait_s = ANSWERING_S if any(call in game.questions for call in spoken.calls) else SPEAKING_S + _naming_s(context)
    return _choice(context, chance) if context.time_s - spoken.time_s >= wait_s else ()


def _choice(context: MemoryContext, chance: Random) -> list[Entry]:
    chose = computer.choose(context.game, chance.getrandbits(64))
    return [chose] if chose else []


def _since_the_turn_s(context: MemoryContext) -> float:
    turn = context.game.last_turn
    return context.time_s - (context.ended_s(turn) if turn else 0.0)


def _naming_s(context: MemoryContext) -> float:
    return NAMING_S if context.names_cards else 0.0


def _slowness(context: MemoryContext) -> float:
    return FOR_LITTLE_ONES if context.game.rules.little_ones else 1.0
