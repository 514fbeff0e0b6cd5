"""When a miss goes down on the screen, and when the computer moves: slowly enough for a child to follow."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from companion.games.situation import Situation
from referee import computer, screen
from referee.events import Dealt
from referee.log import Entry

if TYPE_CHECKING:
    from companion.games.memory.sitting import MemorySitting

MISS_SHOWN_S = 2.0
SHORTEST_LOOK_S = 1.0
"""A quick player must not whisk a miss away from the others."""

BETWEEN_FLIPS_S = 1.5
FOR_LITTLE_ONES = 1.5
"""Everything on the screen takes this much longer when a little one is playing."""

SPEAKING_S = 2.5
"""At a real table the computer lets the last call be said before it asks for a card."""

ANSWERING_S = 12.0
"""After a question it waits longer, so as not to talk over it."""


def has_been_seen(session: MemorySitting, situation: Situation) -> bool:
    """Whether the last turn's cards have been up long enough for the next player to go on."""
    game = session.game
    return len(game.players) == 1 or _since_the_turn_s(session, situation) >= SHORTEST_LOOK_S * _slowness(session)


def due_on_screen(session: MemorySitting, situation: Situation, chance: Random) -> Sequence[Entry]:
    slowness = _slowness(session)
    if going_down := screen.turn_back(session.game):
        return going_down if _since_the_turn_s(session, situation) >= MISS_SHOWN_S * slowness else ()
    if situation.time_s - session.steps[-1].time_s < BETWEEN_FLIPS_S * slowness:
        return ()
    choice = _choice(session, chance)
    return [*choice, *screen.flip_for_computer(session.log.after(choice[0])[0])] if choice else ()


def due_at_table(session: MemorySitting, situation: Situation, chance: Random) -> Sequence[Entry]:
    game, scene = session.game, situation.scene
    if game.to_play not in game.rules.computers or not situation.sees_the_cards or situation.is_open:
        return ()
    if session.plan is None:  # The places are fixed by the first flip, which the computer has to ask for.
        places = tuple(outline.name for outline in scene.outlines)
        if not scene.shows_a_deal:
            return ()
        if places != tuple(session.cells):
            return [Dealt(places)]
    spoken = next(step for step in reversed(session.steps) if step.calls or isinstance(step.entry, Dealt))
    wait_s = ANSWERING_S if any(call in game.questions for call in spoken.calls) else SPEAKING_S
    return _choice(session, chance) if situation.time_s - spoken.time_s >= wait_s else ()


def _choice(session: MemorySitting, chance: Random) -> list[Entry]:
    chose = computer.choose(session.game, chance.getrandbits(64))
    return [chose] if chose else []


def _since_the_turn_s(session: MemorySitting, situation: Situation) -> float:
    turn = session.game.last_turn
    return situation.time_s - (session.ended_s(turn) if turn else 0.0)


def _slowness(session: MemorySitting) -> float:
    return FOR_LITTLE_ONES if session.game.rules.little_ones else 1.0
