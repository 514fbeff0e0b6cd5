"""What a game teaches the camera about the look of its cards."""

from collections.abc import Iterable
from dataclasses import replace

from companion.camera.messages import CardPicture
from companion.session import GameSession
from referee import Flip, Misread, Ruled, Turn
from referee.context import Step
from referee.faces import TILES


def examples_of(session: GameSession) -> list[CardPicture]:
    """The latest picture of each place that was read for sure."""
    sure = {flip.place: flip for flip in session.card_game.flips if flip.sure and flip.id in session.evidence}
    return _pictured(session, sure.values())


def lessons_of(step: Step, session: GameSession) -> list[CardPicture]:
    """What an answer or a correction has put right. A ruling on playing cards does not say which they are."""
    match step.entry:
        case Misread(flip, face) if flip in session.evidence:
            return [CardPicture(face, session.evidence[flip])]
        case Ruled(turn_id) if session.setup.card_set == TILES and (turn := step.game.turn(turn_id)):
            return _of_two_tiles(turn, session) if len(turn.flips) == 2 else []
    return []


def _of_two_tiles(turn: Turn, session: GameSession) -> list[CardPicture]:
    """The referee has read them in the light of the ruling, if it could. A near twin needs a name of its own."""
    first, second = turn.flips
    if first.face and second.face and (first.face == second.face) == turn.matched:
        return _pictured(session, turn.flips)
    stranger = second if first.face else first
    return [] if turn.matched else _pictured(session, [replace(stranger, face=f"twin-{stranger.id}")])


def _pictured(session: GameSession, flips: Iterable[Flip]) -> list[CardPicture]:
    return [
        CardPicture(flip.face, jpeg) for flip in flips if flip.face and (jpeg := session.evidence.get(flip.id or 0))
    ]
