"""What an answer or a correction teaches about the look of a card."""

from dataclasses import replace

from companion.setup import TILES
from companion.sight import Example
from companion.sitting import Sitting, Step
from referee import Misread, Ruled, Turn


def lessons_of(step: Step, sitting: Sitting) -> list[Example]:
    """A ruling on playing cards teaches nothing, since it does not say which cards they are."""
    match step.entry:
        case Misread(flip, face) if flip in sitting.evidence:
            return [Example(face, sitting.evidence[flip])]
        case Ruled(turn_id) if sitting.setup.card_set == TILES and (turn := step.game.turn(turn_id)):
            return _of_two_tiles(turn, sitting) if len(turn.flips) == 2 else []
    return []


def _of_two_tiles(turn: Turn, sitting: Sitting) -> list[Example]:
    """The referee has read them in the light of the ruling, if it could. A near twin needs a name of its own."""
    first, second = turn.flips
    if first.face and second.face and (first.face == second.face) == turn.matched:
        return sitting.examples(turn.flips)
    stranger = second if first.face else first
    return [] if turn.matched else sitting.examples([replace(stranger, face=f"twin-{stranger.id}")])
