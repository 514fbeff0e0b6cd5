"""Refereeing a film. It is the live path with nobody to ask: each frame is seen once, in order."""

from collections.abc import Iterable, Iterator

from calibration import Advice
from companion.decks import Decks
from companion.errors import Refused
from companion.lookout import Lookout
from companion.phrases import say
from companion.sight import Brief, Sight
from companion.sitting import LAST_LOOK_S, Sitting, Step
from vision import Frame


def referee_film(
    frames: Iterable[Frame], sitting: Sitting, sight: Sight | None = None, decks: Decks | None = None
) -> Iterator[Step]:
    """Play a film into a sitting, and yield each step as it is taken."""
    sought = sitting.setup.sought
    lookout, brief, grid_seen, ended_s = Lookout(sight, decks), Brief(sought=sought), False, None
    for frame in frames:
        glimpse = lookout.look(frame, brief)
        if Advice.TOO_MANY in glimpse.scene.advice:
            raise Refused(say("advice.too-many"))
        grid_seen = grid_seen or bool(glimpse.scene.outlines)
        if glimpse.plan:
            yield from sitting.witness(glimpse, frame.time_s)
            brief = Brief(sought=sought, done_with=sitting.game.done_with)
        if not sitting.game.outcome:
            ended_s = None
        elif ended_s is None:
            ended_s = frame.time_s
        elif frame.time_s - ended_s > LAST_LOOK_S:
            return
    if not grid_seen and not sitting.plan:
        raise Refused(say("refused.no-nine" if sought.face_up else "refused.no-grid"))
