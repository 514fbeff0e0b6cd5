"""Refereeing a film, or a trace of one. It is the live path with nobody to ask: each frame is seen once, in order."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from calibration.advice import Advice
from companion.camera.messages import Brief, Observation, Pointing, Scene, WatcherFactory
from companion.camera.observer import Observer
from companion.decks import Decks
from companion.recording.cues import Cue, whole_lines
from companion.recording.files import TRACE
from companion.session import LAST_LOOK_S, GameSession
from companion.table.learning import examples_of
from i18n import tr
from referee import ImpossibleCorrectionError
from referee.context import Step
from referee.corrections import Correction, ManualCorrection
from referee.errors import Refused
from referee.moves import Dealt, Unseen, Watched
from vision.decoder import Decoder, Seats
from vision.sources import Frame
from vision.trace import read_trace

FINDING_S = 1.0
"""A tap on the picture adds or removes a place, so the deal must be found before an earlier one is made again."""

Onlooker = Callable[[Frame, Observer, Scene], None]
"""Told of each frame once it has been refereed."""


class OtherCards(Exception):
    """Before its first flip, a film shows another kind of cards than the game was set up for."""

    def __init__(self, card_set: str) -> None:
        self.card_set = card_set


class Original:
    """A game as it first went, whose taps are made again at their times.

    Its corrections are left out: they mend calls that may not be made this time.
    """

    def __init__(self, session: GameSession, cues: Iterable[Cue] = ()) -> None:
        self.plan, self.evidence = session.plan, session.evidence
        self.pointings: tuple[Pointing, ...] = ()
        self._steps, self._cues, self._logged = session.steps, deque(cues), 0

    def before(self, time_s: float) -> Iterator[tuple[Cue, Sequence[Step]]]:
        """The cues up to this time that have not been given yet, each with its steps."""
        while self._cues and self._cues[0].time_s < time_s:
            cue = self._cues.popleft()
            steps, self._logged, self.pointings = self._steps[self._logged : cue.logged], cue.logged, cue.pointings
            yield cue, steps


def referee_film(
    frames: Iterable[Frame],
    session: GameSession,
    watchers: WatcherFactory | None = None,
    decks: Decks | None = None,
    *,
    original: Original | None = None,
    onlooker: Onlooker | None = None,
    notices: bool = False,
) -> Iterator[Step]:
    """Play a film into a session, and yield each step as it is taken. If it `notices`, it may raise OtherCards."""
    original, observer, sought = original or Original(session), Observer(watchers, decks), session.card_spec
    brief, grid_seen, began_s, ended_s, time_s = Brief(sought=sought, notices=notices), False, None, None, 0.0
    for frame in frames:
        time_s = frame.time_s
        if began_s is None:
            began_s = time_s
            yield from _played_before(time_s, original, session)
            brief = replace(brief, game=session.id, plan=session.plan, known=examples_of(session))
        yield from _taps_before(time_s, original, session)
        pointings = original.pointings if time_s - began_s >= FINDING_S else ()
        observation = observer.look(frame, replace(brief, state=session.card_game, pointings=pointings))
        _check_the_deal(observation.scene, session, original)
        grid_seen = grid_seen or bool(observation.scene.outlines)
        if observation.plan:
            yield from session.enter_observation(observation, time_s)
        if onlooker:
            onlooker(frame, observer, observation.scene)
        if not session.game.outcome:
            ended_s = None
        elif ended_s is None:
            ended_s = time_s
        elif time_s - ended_s > LAST_LOOK_S:
            return
    if not grid_seen and not session.plan:
        raise Refused(
            tr("No layout of nine face-up cards was found. Film the game from before the first pair is taken.")
            if sought.face_up
            else tr("No grid of face-down cards was found. Film the whole deal, from before the first flip.")
        )
    yield from _best_guesses(session, time_s)


def referee_trace(recording: Path, session: GameSession, original: Original) -> Iterator[Step]:
    """Play a trace through the decoder alone. Raises ValueError or LookupError for one that is not of this game."""
    seats, decoder, time_s = Seats(), None, 0.0
    places = tuple(original.plan.cells if original.plan else ())
    for evidence in read_trace(whole_lines(recording / TRACE)):
        time_s = evidence.time_s
        for cue, steps in original.before(time_s):
            yield from _undecoded(cue, steps, original, session)
            decoder = None if cue.by == "survey" else decoder
        game = session.card_game
        game = game if session.plan else game.follow(Dealt(places), game.now + 1)
        decoder = decoder or Decoder(game, seats)
        decoder.follow(game)
        if news := decoder.see(evidence):
            yield from session.enter_observation(Observation(Scene(), tuple(news), original.plan), time_s)
    for cue, steps in original.before(math.inf):
        yield from _undecoded(cue, steps, original, session)
    yield from _best_guesses(session, time_s)


def _check_the_deal(scene: Scene, session: GameSession, original: Original) -> None:
    if scene.noticed and scene.noticed != session.setup.card_set:
        raise OtherCards(scene.noticed)
    if Advice.TOO_MANY in scene.advice and not original.plan:
        raise Refused(tr("There are more cards than two decks hold, which is too many to follow. Deal fewer."))


def _played_before(time_s: float, original: Original, session: GameSession) -> Iterator[Step]:
    """A video that was begun in mid-game goes on from the game as it then stood."""
    for cue, steps in original.before(time_s):
        for step in steps:
            session.plan = original.plan if isinstance(step.entry, Dealt) else session.plan
            if step.id in original.evidence:
                session.evidence[step.id] = original.evidence[step.id]
            yield session.enter_again(step.entry, max(0, cue.time_s))


def _taps_before(time_s: float, original: Original, session: GameSession) -> Iterator[Step]:
    for _, steps in original.before(time_s):
        for step in steps:
            if not isinstance(step.entry, Watched | Unseen | Dealt | Correction):
                yield session.enter(step.entry, time_s)


def _undecoded(cue: Cue, steps: Sequence[Step], original: Original, session: GameSession) -> Iterator[Step]:
    """The entries that a trace cannot give."""
    for step in steps if cue.by != "decoder" else ():
        if isinstance(step.entry, Dealt):
            yield from session.enter_observation(Observation(Scene(), plan=original.plan), max(0, cue.time_s))
        elif not isinstance(step.entry, ManualCorrection):
            yield session.enter(step.entry, max(0, cue.time_s))


def _best_guesses(session: GameSession, time_s: float) -> Iterator[Step]:
    """A doubt about a turn has been ruled on meanwhile. One about a card that lies there may hold up the end."""
    for _ in session.game.places:  # Settling one card may bring another into question.
        game = session.game
        if question := next((question for question in game.questions if question.turn not in game.turns), None):
            with suppress(ImpossibleCorrectionError):
                yield session.enter(question.answers[0], time_s)
