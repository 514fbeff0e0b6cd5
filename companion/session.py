"""One game as it is played, of whatever kind: its log, when each thing happened, and the pictures that bear it out."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple
from uuid import uuid4

from companion.camera.messages import CardSpec, Observation, Plan, Survey
from companion.sets import Sets
from companion.sets.faces import faces_of
from referee.amendments import ImpossibleCorrectionError
from referee.calls import Call
from referee.card_game import CardGame
from referee.cards import Place
from referee.context import Context, Step, size_of
from referee.corrections import Correction, Entry, ManualCorrection, Revised
from referee.deck import cell
from referee.forms import Json
from referee.game import Game
from referee.kind import Capability
from referee.log import Log
from referee.moves import Dealt
from referee.narration import Narrator
from referee.registry import KINDS
from referee.revisions import as_entries
from referee.setup import Setup
from referee.turns import Ending, Turn

LAST_LOOK_S = 3.0
"""How long the watcher stays after the end, in case a better look at the last cards changes the result."""


AnyContext = Context[Any, Any]


class Booking(NamedTuple):
    """The tournament that a game is played for. A season has no fixtures."""

    tournament: str
    fixture: int | None


class FilmPosition(NamedTuple):
    """How far a film that stands in for the camera has been played."""

    name: str
    at_s: float


class GameSession:
    def __init__(
        self,
        setup: Setup,
        sets: Sets | None = None,
        *,
        by_taps: bool = False,
        booking: Booking | None = None,
        plan: Plan | None = None,
    ) -> None:
        self.setup, self.kind, self.faces = setup, KINDS[setup.kind], faces_of(setup.card_set, sets)
        self.id, self.started_at = uuid4().hex, time.time()
        self.by_taps, self.paused, self.booking = by_taps, False, booking
        self.game: Game = self.kind.new_game(setup)
        self.log: Log[Game] = Log(self.game)
        self.steps: list[Step] = []
        self.plan = plan
        """Unknown until a camera has seen the first flip."""
        self.film: FilmPosition | None = None
        self.evidence: dict[int, bytes] = {}
        """A JPEG for each flip."""
        self.moment = 0
        """The entry that last moved the turn on. A tap that was made before it is stale."""
        self.edition = 0
        """The number of corrections so far."""
        self.announced: dict[int, str] = {}
        """For a game that was read back, the words that were stored with each entry."""
        self.record: Json | None = None
        """For a finished game that was read back, its stored record. It stands until somebody corrects the game."""

    @property
    def context(self) -> AnyContext:
        """In hindsight, for what is stored or told once the game is over. A live table adds what it knows."""
        game, faces, pictured = self.game, self.faces, self.evidence.keys()
        return Context(self.setup, game, self.log, self.steps, faces, self.cells, pictured, self.paused, self.by_taps)

    @property
    def card_game(self) -> CardGame:
        """The game, where it must be one of cards, as under a camera."""
        assert isinstance(self.game, CardGame)
        return self.game

    @property
    def card_spec(self) -> CardSpec:
        return CardSpec.of(self.setup, self.kind)

    @property
    def can_be_tapped(self) -> bool:
        """The computer would have nothing to go by."""
        return self.kind.has(Capability.TAPS) and not (self.setup.on_screen or self.setup.computers)

    @property
    def is_rated(self) -> bool:
        """Beating Easy says nothing about how one stands among the family."""
        return self.kind.has(Capability.RATED) and not self.setup.computers

    @property
    def needs_a_camera(self) -> bool:
        return not (self.by_taps or self.setup.on_screen)

    @property
    def may_be_recounted(self) -> bool:
        """Whether the number of cards rests on somebody's word alone."""
        return self.by_taps and self.plan is None and not (self.game.stopped or self.is_overruled)

    @property
    def cells(self) -> Mapping[Place, tuple[int, int]]:
        """The row and the column of each place, once they are known."""
        if self.plan:
            return self.plan.cells
        is_dealt = any(isinstance(step.entry, Dealt) for step in self.steps)
        return {place: cell(place) for place in self.game.places} if is_dealt else {}

    @property
    def size(self) -> tuple[int, int] | None:
        """In columns and rows."""
        return size_of(self.cells) if self.cells else None

    @property
    def played_s(self) -> float:
        """From the first flip to the end of the latest turn. Without a camera, from the start."""
        game = self.game
        if game.outcome and game.outcome.ending is Ending.OUT_OF_TIME:
            return float(game.rules.game_seconds or 0)
        if not game.turns:
            return 0.0
        began_s = self.steps[0].time_s if isinstance(self.steps[0].entry, Dealt) else 0.0
        return round(self.ended_s(game.turns[-1]) - began_s + game.penalty_s, 1)

    def ended_s(self, turn: Turn) -> float:
        return self.steps[turn.ended - 1].time_s

    def narrator(self, game: Game | None = None) -> Narrator:
        """In hindsight, for the game as it stands or as it stood."""
        return self.kind.narrate(self.context, game)

    def told(self, step: Step) -> str:
        return self.announced[step.id] if step.id in self.announced else self.narrator(step.game).calls(step.calls)

    @property
    def is_ruled_otherwise(self) -> bool:
        """Whether the log, as it was read back, now brings a call where none was announced, or the other way round."""
        now = (self.narrator(step.game).calls(step.calls) for step in self.steps)
        return any(bool(then) != bool(words) for then, words in zip(self.announced.values(), now, strict=False))

    @property
    def is_by_earlier_rules(self) -> bool:
        """Whether it is shown from its record, because the rules now make another game of its log."""
        return self.game is not self.log.game and not self.is_overruled

    @property
    def is_overruled(self) -> bool:
        """Whether its result has been corrected in the scorebook."""
        return self.game.told_scores is not None

    def overrule(self, record: Json) -> None:
        self.record, self.game = record, replace(self.game, told_scores=record["scores"], absent=frozenset())

    def enter(self, entry: Entry, time_s: float) -> Step:
        return self._take_step(*self.log.after(entry), time_s)

    def enter_again(self, entry: Entry, time_s: float) -> Step:
        """A stored correction may be of a call that the rules no longer make. It then keeps only its number."""
        try:
            return self.enter(entry, time_s)
        except ImpossibleCorrectionError:
            if not isinstance(entry, ManualCorrection):
                raise
            return self._take_step(self.log.passing_over(entry), [], time_s)

    def enter_observation(self, observation: Observation, time_s: float) -> list[Step]:
        """Enter what a camera has seen."""
        already = len(self.steps)
        if observation.plan:
            places = tuple(observation.plan.cells)
            if self.plan is None and places != tuple(self.cells):
                self.enter(Dealt(places), time_s)
            self.plan = observation.plan
        for news in observation.news:
            if isinstance(news, Survey):
                entries: Sequence[Entry] = self.card_game.catch_up(news.showing)
            elif not isinstance(news, Revised):
                entries = [news]
            elif self.log.can_revise(news.count):
                entries = as_entries(news, self.log.entries)
            else:  # A tap has come between. The watcher goes on from the game as it stands.
                break
            for entry in entries:
                self._enter_with_pictures(entry, observation.pictures, time_s)
        return self.steps[already:]

    def _enter_with_pictures(self, entry: Entry, pictures: Mapping[Place, bytes], time_s: float) -> None:
        """Each flip that the entry makes or changes gets the picture of its place."""
        before = set(self.card_game.flips)
        self.enter(entry, time_s)
        for flip in set(self.card_game.flips) - before:
            if flip.id and flip.place in pictures:
                self.evidence[flip.id] = pictures[flip.place]

    def _take_step(self, log: Log[Game], calls: Sequence[Call], time_s: float) -> Step:
        step = Step(len(log.entries), time_s, log.entries[-1], tuple(calls), self.game, log.game)
        self.log, self.game, self.record = log, log.game, None
        self.steps.append(step)
        self.edition += isinstance(step.entry, Correction)
        if self.kind.moves_on(step):
            self.moment = step.id
        return step
