"""Refereeing a film. It is the live path with nobody to ask: each frame is seen once, in order."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from calibration.advice import Advice
from companion.camera.messages import Brief, WatcherFactory
from companion.camera.observer import Observer
from companion.decks import Decks
from companion.errors import Refused
from companion.games.sitting import Sitting, Step
from companion.games.witnessing import LAST_LOOK_S, enter_observation
from companion.phrases import say
from referee import ImpossibleCorrectionError
from vision.sources import Frame


def referee_film(
    frames: Iterable[Frame], sitting: Sitting, watchers: WatcherFactory | None = None, decks: Decks | None = None
) -> Iterator[Step]:
    """Play a film into a sitting, and yield each step as it is taken."""
    sought = sitting.setup.sought
    observer, brief, grid_seen, ended_s = (
        Observer(watchers, decks),
        Brief(sought=sought, state=sitting.game),
        False,
        None,
    )
    time_s = 0.0
    for frame in frames:
        time_s = frame.time_s
        observation = observer.look(frame, brief)
        if Advice.TOO_MANY in observation.scene.advice:
            raise Refused(say("advice.too-many"))
        grid_seen = grid_seen or bool(observation.scene.outlines)
        if observation.plan:
            yield from enter_observation(sitting, observation, time_s)
            brief = Brief(sought=sought, state=sitting.game)
        if not sitting.game.outcome:
            ended_s = None
        elif ended_s is None:
            ended_s = time_s
        elif time_s - ended_s > LAST_LOOK_S:
            return
    if not grid_seen and not sitting.plan:
        raise Refused(say("refused.no-nine" if sought.face_up else "refused.no-grid"))
    yield from _best_guesses(sitting, time_s)


def _best_guesses(sitting: Sitting, time_s: float) -> Iterator[Step]:
    """A doubt about a turn has been ruled on meanwhile. One about a card that lies there may hold up the end."""
    for _ in sitting.game.places:  # Settling one card may bring another into question.
        game = sitting.game
        if question := next((question for question in game.questions if question.turn not in game.turns), None):
            with suppress(ImpossibleCorrectionError):
                yield sitting.enter(question.answers[0], time_s)
