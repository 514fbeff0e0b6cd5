"""A beam search over stories. It tells one when it leads, and takes back what it has told if that is overtaken."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from itertools import islice
from typing import Any, Protocol

from referee import Memory, TurnedUp
from referee.card_game import CardGame
from referee.corrections import Revised
from referee.moves import Doubted, Watched
from vision.decoder import costs
from vision.decoder.face_up import FaceUpModel
from vision.decoder.memory import MemoryModel
from vision.decoder.naming import misreadings
from vision.decoder.seats import Seats
from vision.decoder.stories import History, RecentEvidence, Story
from vision.evidence import Evidence, Sighting

Stories = list[Story[Any]]
ROUNDS = 4


class Model(Protocol):
    """What the decoder needs to know of one kind of game."""

    def misfit(self, story: Story[Any]) -> float: ...

    def moves(self, story: Story[Any]) -> Iterator[Story[Any]]: ...

    def accounts_of(self, face: Sighting, story: Story[Any]) -> Iterator[Story[Any]]: ...

    def reread(self, story: Story[Any], face: Sighting) -> Story[Any]: ...

    def note(self, told: History[Any], steps: list[History[Any]]) -> None: ...


class Decoder:
    def __init__(self, game: CardGame, seats: Seats | None = None) -> None:
        self._recent = RecentEvidence()
        is_memory = isinstance(game, Memory)
        self._model: Model = MemoryModel(self._recent, seats or Seats()) if is_memory else FaceUpModel(self._recent)
        self._told: History[Any] = History(game, is_told=True)
        self._stories: Stories = [Story(self._told, {})]
        self._waiting: tuple[Hashable, float] | None = None
        self._changed_s = self._agreed_s = self._behind_s = 0.0
        self._misfits: dict[Hashable, float] = {}
        self._gists: deque[object] = deque(maxlen=ROUNDS)
        self._tried: Stories = []
        """Kept for a frame, so that the referee is not asked about the same moves again."""
        self.sources: list[tuple[Watched, Sighting]] = []
        """The face that each move last told was made from."""

    @property
    def game(self) -> CardGame:
        """As it has been told."""
        game: CardGame = self._told.game
        return game

    @property
    def told(self) -> list[Watched]:
        """All that stands of what has been told since the game was last followed."""
        return [step.event for step in self._told.since(None) if step.event]

    def follow(self, game: CardGame) -> None:
        """Go on from the real game, if a tap or a clock has made it another. What was told before then stands."""
        start, told = History(game, is_told=True), self._told
        if start.state == told.state and game.rules == told.game.rules:
            return
        stories = [story for story in self._stories if story.history.fork_from(told) is told]
        self._told, self._stories = start, []
        for story in stories or [Story(told, {})]:
            history = start.replaying(story.history.since(told))
            cards = {place: track for place, track in story.cards.items() if place in history.game.up}
            self._stories.append(Story(history, cards, story.cost))

    def see(self, evidence: Evidence) -> list[Watched | Revised]:
        recent, model = self._recent, self._model
        # A longer gap between frames counts as this much, so that a stall confirms nothing.
        weight = min(2, (evidence.time_s - recent.time_s) / costs.FRAME_S)
        recent.update(evidence, self._stories)
        self._misfits.clear()
        stories = self._stories
        for face in recent.renamed:
            stories = [model.reread(story, face) for story in stories]
        # Once nothing new has been seen for a few frames, every story that is worth having has been tried.
        states = [(place, round(back), round(bare)) for place, (back, bare) in evidence.places.items()]
        self._gists.append(([*recent.in_sight], states, evidence.touched))
        self._changed_s = evidence.time_s if self._gists.count(self._gists[-1]) < len(self._gists) else self._changed_s
        if recent.renamed or self._gists.count(self._gists[-1]) < ROUNDS:
            stories = self._extended(stories, weight)
        stories = sorted((story.costing(self._total(story, weight)) for story in stories), key=lambda story: story.cost)
        self._stories = [story.costing(story.cost - stories[0].cost) for story in stories]
        reports = self._tell()
        return reports + self._put_right() if reports else []

    def _extended(self, stories: Stories, weight: float) -> Stories:
        model = self._model
        tried = [*stories, *(moved for story in stories for moved in model.moves(story))]
        stories = self._pruned(tried, weight)
        for face in self._recent.evidence.faces:
            open_to_it = (story for story in stories if face.track not in story.cards.values())
            if accounts := [account for story in open_to_it for account in model.accounts_of(face, story)]:
                tried, stories = tried + accounts, self._pruned(stories + accounts, weight)
        self._tried = tried
        return stories

    def _total(self, story: Story[Any], weight: float) -> float:
        """With the evidence of this frame."""
        if (key := story.key) not in self._misfits:
            self._misfits[key] = self._model.misfit(story)
        return story.cost + weight * self._misfits[key]

    def _pruned(self, stories: Stories, weight: float) -> Stories:
        """Of stories that have come to the same state one is kept, in the words that were told if any is."""
        alike: dict[Hashable, Story[Any]] = {}
        for story in sorted(stories, key=lambda story: story.cost):
            best = alike.setdefault(story.key, story)
            if best.history is not story.history and self._taken_back(story) < self._taken_back(best):
                alike[story.key] = story.costing(best.cost)
        totals = {story: self._total(story, weight) for story in alike.values()}
        ranked = [*islice(filter(self._is_in_time, sorted(totals, key=totals.__getitem__)), costs.WIDTH)]
        return [story for story in ranked if totals[story] - totals[ranked[0]] < costs.BEAM] or [Story(self._told, {})]

    def _taken_back(self, story: Story[Any]) -> int:
        return self._told.length - story.history.fork_from(self._told).length

    def _is_in_time(self, story: Story[Any]) -> bool:
        withdrawn = self._told.since(story.history.fork_from(self._told))
        return not withdrawn or self._recent.time_s - withdrawn[0].time_s < costs.LAG_S

    def _tell(self) -> list[Watched | Revised]:
        told, best = self._told, self._stories[0].history
        as_told = _least(story for story in self._stories if story.history.state == told.state)
        has_won = self._has_long_led(best) or as_told >= costs.MARGIN
        if best.state == told.state:
            best, self._waiting = told, None
        elif self._must_wait(best) or not has_won:
            best = told
        best = self._doubted(best)
        fork = best.fork_from(told)
        steps, self._told = best.since(fork), best
        for step in steps:
            step.is_told, self._waiting = True, None
        self._model.note(best, steps)
        self.sources = [(step.event, step.sighting) for step in steps if step.event and step.sighting]
        events = [step.event for step in steps if step.event]
        return [*events] if fork is told else [Revised(told.length - fork.length, tuple(events))]

    def _put_right(self) -> list[Watched | Revised]:
        """Apart from the news, since the game refuses a revision that would reach past somebody's word."""
        told = self._told
        for flip, face in misreadings(told.game) if isinstance(told.game, Memory) else ():
            step = self._told.step_of(flip)
            if isinstance(step.event, TurnedUp) and step.game.now == flip.id:
                stories = (story for story in self._stories if story.history.fork_from(step) is step)
                self._told = Story(self._told, {}).renamed(step, face).history
                self._stories = [story.renamed(step, face) for story in stories] or [Story(self._told, {})]
        fork = self._told.fork_from(told)
        for step in (steps := self._told.since(fork)):
            step.is_told = True
        return [Revised(len(steps), tuple(step.event for step in steps if step.event))] if steps else []

    def _has_long_led(self, best: History[Any]) -> bool:
        """A turn that is likelier than not is called in the end, so that it can be asked about."""
        game, told = best.game, self._told.game
        if len(game.turns) <= len(told.turns) or len(game.fouls) > len(told.fouls):
            self._behind_s = self._recent.time_s
        return self._is_time_to_ask(self._behind_s)

    def _must_wait(self, best: History[Any]) -> bool:
        """A foul, or a call that is disputed, is worth a moment's more evidence. A question may answer itself."""
        told, time_s = self._told, self._recent.time_s
        asked = {question.id for question in told.game.questions}
        would_ask = [question for question in best.game.questions if question.id not in asked]
        is_disputed = _least(story for story in self._stories if story.history.rulings != best.rulings) < costs.MARGIN
        is_a_foul = len(best.game.fouls) > len(told.game.fouls)
        if not (would_ask or is_a_foul or (is_disputed and best.rulings != told.rulings)):
            return False
        if self._waiting is None or self._waiting[0] != len(told.game.turns):
            self._waiting = len(told.game.turns), time_s
        if any(question.turn.guessed for question in would_ask):  # The players can see what the rule cannot.
            return time_s - self._waiting[1] < costs.LONGEST_WAIT_S
        return not self._is_time_to_ask(self._waiting[1]) if would_ask else time_s - self._waiting[1] < costs.PATIENCE_S

    def _is_time_to_ask(self, since_s: float) -> bool:
        """While hands are at work, they may yet show the answer."""
        time_s = self._recent.time_s
        return time_s - max(since_s, self._changed_s) > costs.LULL_S or time_s - since_s > costs.LONGEST_WAIT_S

    def _doubted(self, best: History[Any]) -> History[Any]:
        """If stories that would give another score stay close behind, the players are asked."""
        game, time_s = best.game, self._recent.time_s
        close = (story.game for story in self._stories if story.cost < costs.MARGIN)
        rivals = (rival for rival in close if len(rival.turns) <= len(game.turns))
        turn = game.last_turn
        if not (turn and turn.flips) or turn.doubted or all(rival.scores == game.scores for rival in rivals):
            self._agreed_s = time_s
        if not turn or not self._is_time_to_ask(self._agreed_s) or self._waiting:
            return best
        event, self._agreed_s = Doubted(turn.places[0]), time_s
        self._stories = [
            story.then(0, time_s, event) if story.history.state == best.state else story for story in self._stories
        ]
        return best.then(event, time_s)


def _least(stories: Iterable[Story[Any]]) -> float:
    return min((story.cost for story in stories), default=costs.BEAM)
