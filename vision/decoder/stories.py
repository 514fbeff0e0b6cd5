"""A story is one account of what has happened at the table, and of which face in sight is which card."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import hypot
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from referee.card_game import CardGame
from referee.cards import Face, Place, without
from referee.moves import PutDown, Reread, TurnedUp, Watched
from referee.rules import Penalty
from referee.turns import Flip
from vision.decoder import costs
from vision.evidence import Evidence, Home, Sighting

AnyGame = TypeVar("AnyGame", bound=CardGame)
RECENT_TURNS = 3
UNTRACKED = 0  # The track of a card whose face was never seen.


@dataclass(eq=False)
class History(Generic[AnyGame]):
    """Events, and the game that the referee makes of them. Stories that agree so far share one."""

    game: AnyGame
    before: History[AnyGame] | None = None
    event: Watched | None = None
    time_s: float = 0
    sighting: Sighting | None = None
    """The face that the event was made from."""
    fouls: int = 0
    """Made by the event, whether or not the house rules have them called."""
    is_told: bool = False
    _next: WeakValueDictionary[Watched, History[AnyGame]] = field(default_factory=WeakValueDictionary)

    def then(self, event: Watched, time_s: float, sighting: Sighting | None = None) -> History[AnyGame]:
        if (known := self._next.get(event)) is None:
            game, strict = self.game.follow(event, self.game.now + 1), self._with_every_foul
            fouls = len((game if strict is self.game else strict.follow(event, game.now)).fouls) - len(strict.fouls)
            known = self._next[event] = History(game, self, event, time_s, sighting, fouls)
        return known

    def replaying(
        self, steps: Iterable[History[AnyGame]], instead: Mapping[History[AnyGame], Sequence[Watched]] | None = None
    ) -> History[AnyGame]:
        """Going on with the events of another history's steps, or with those that are given `instead` of a step's."""
        history = self
        for step in steps:
            for event in (instead or {}).get(step, [step.event] if step.event else []):
                history = history.then(event, step.time_s, step.sighting)
        return history

    def step_of(self, flip: Flip) -> History[AnyGame]:
        """The step at which this card was turned, or the beginning if that was before."""
        step = self
        while step.before and step.game.now > (flip.id or 0):
            step = step.before
        return step

    @cached_property
    def length(self) -> int:
        return self.before.length + 1 if self.before else 0

    @cached_property
    def turn_s(self) -> float:
        """When the last turn was made."""
        before = self.before
        return before.turn_s if before and len(before.game.turns) == len(self.game.turns) else self.time_s

    def fork_from(self, other: History[AnyGame]) -> History[AnyGame]:
        """The last point at which the two agree."""
        ours = self
        while ours is not other:
            ours, other = (ours, other) if ours.length >= other.length else (other, ours)
            assert ours.before, "Rival histories have one beginning."
            ours = ours.before
        return ours

    def since(self, earlier: History[AnyGame] | None) -> list[History[AnyGame]]:
        steps, step = [], self
        while step is not earlier and step.before:
            steps.append(step)
            step = step.before
        return steps[::-1]

    @cached_property
    def rulings(self) -> Hashable:
        """What the referee has said aloud."""
        game = self.game
        turns = tuple((turn.player, turn.matched, frozenset(turn.faces)) for turn in game.turns[-RECENT_TURNS:])
        return len(game.turns), turns, tuple(foul.kind for foul in game.fouls), game.outcome

    @cached_property
    def state(self) -> int:
        """Histories that have come to the same state need not be told apart."""
        game, settled = self.game, self.settled
        up = frozenset((flip.place, flip.face, flip.sure) for flip in game.up.values() if flip.place not in settled)
        turns = tuple((frozenset(turn.places), turn.basis, turn.doubted) for turn in game.turns[-RECENT_TURNS:])
        return hash(
            (self.rulings, turns, up, frozenset(game.bare) - settled, game.first and game.first.place, game.to_play)
        )

    @cached_property
    def settled(self) -> frozenset[Place]:
        """The places of pairs that were won before the last two turns."""
        return self.game.done_with.difference(*(turn.places for turn in self.game.turns[-2:]))

    @cached_property
    def won_faces(self) -> list[Face]:
        return [face for turn in self.game.turns if turn.matched for face in turn.faces if face]

    @cached_property
    def _with_every_foul(self) -> AnyGame:
        """A foul is just as unlikely where it is let pass."""
        rules = self.game.rules
        if not rules.little_ones and Penalty.OFF not in rules.penalties.values():
            return self.game
        return replace(self.game, rules=replace(rules, little_ones=frozenset(), penalties={}))


@dataclass(frozen=True, eq=False)
class Story(Generic[AnyGame]):
    history: History[AnyGame]
    cards: Mapping[Place, int]
    """The track of each card that is up."""
    cost: float = 0

    @property
    def game(self) -> AnyGame:
        return self.history.game

    @property
    def key(self) -> Hashable:
        return self.history.state, frozenset(self.cards.items())

    def costing(self, cost: float) -> Story[AnyGame]:
        return Story(self.history, self.cards, cost)

    def then(self, cost: float, time_s: float, *events: Watched, sighting: Sighting | None = None) -> Story[AnyGame]:
        history = self.history
        for event in events:
            history = history.then(event, time_s, sighting)
            cost += costs.FOUL * history.fouls
        cards = {
            place: track for place, track in self.cards.items() if place in history.game.up.keys() - history.settled
        }
        return Story(history, cards, self.cost + cost)

    def reworded(self, step: History[AnyGame], *events: Watched) -> Story[AnyGame]:
        """With these events in the place of a step that has not been told yet."""
        assert step.before
        steps = self.history.since(step.before)
        history = step.before.replaying(steps, {step: events})
        fouls = sum(each.fouls for each in history.since(step.before)) - sum(each.fouls for each in steps)
        cards = {place: track for place, track in self.cards.items() if place in history.game.up}
        return Story(history, cards, self.cost + costs.FOUL * fouls)

    def renamed(self, step: History[AnyGame], face: Face) -> Story[AnyGame]:
        """As if the card that was turned at this step had been read as this face, then and for as long as it was up."""
        assert step.before
        assert isinstance(step.event, TurnedUp)
        place, candidates, steps = step.event.place, ((face, costs.SURE),), self.history.since(step.before)
        instead: dict[History[AnyGame], list[Watched]] = {step: [replace(step.event, face=face, candidates=candidates)]}
        for later in steps:
            is_up = place in later.game.up and later.game.up[place].id == step.game.now
            if is_up and isinstance(later.event, Reread) and later.event.place == place:
                instead[later] = [Reread(place, face, False, candidates)]
        return Story(step.before.replaying(steps, instead), self.cards, self.cost)

    def reread(self, move: Reread, sighting: Sighting, time_s: float) -> Story[AnyGame]:
        """The better reading goes before all that has not been told yet, so that no call is made on the worse."""
        step = self.history.step_of(self.game.up[move.place])
        if not step.is_told and isinstance(step.event, TurnedUp | PutDown):
            return self.reworded(step, replace(step.event, face=move.face, sure=move.sure, candidates=move.candidates))
        untold = next((later for later in self.history.since(step) if not later.is_told), None)
        if untold and untold.event:
            return self.reworded(untold, move, untold.event)
        return self.then(0, time_s, move, sighting=sighting)

    def showing(self, place: Place, sighting: Sighting, cost: float = 0) -> Story[AnyGame]:
        """With this face as the card of that place."""
        return Story(self.history, {**without(self.cards, place), place: sighting.track}, self.cost + cost)


@dataclass
class RecentEvidence:
    """The latest evidence, and what is worth remembering of the earlier. It is the same for every story."""

    evidence: Evidence = field(default_factory=lambda: Evidence(-1, {}))
    first_homes: Mapping[Place, Home] = field(default_factory=dict)
    touched_s: dict[Place, float] = field(default_factory=dict)
    back_s: dict[Place, float] = field(default_factory=dict)
    last_seen: dict[int, Sighting] = field(default_factory=dict)
    first_s: dict[int, float] = field(default_factory=dict)
    in_sight: dict[int, Sighting] = field(default_factory=dict)
    nearest: dict[int, tuple[float, Place]] = field(default_factory=dict)
    """For each face in sight, how far the nearest home is, and which."""
    renamed: list[Sighting] = field(default_factory=list)
    """The faces that have just been read better."""

    @property
    def time_s(self) -> float:
        return self.evidence.time_s

    def update(self, evidence: Evidence, stories: list[Story[Any]]) -> None:
        earlier = {track: sighting.candidates for track, sighting in self.last_seen.items()}
        self.renamed = [face for face in evidence.faces if earlier.get(face.track, face.candidates) != face.candidates]
        self.evidence, self.in_sight = evidence, {face.track: face for face in evidence.faces}
        self.first_homes = self.first_homes or evidence.homes
        homes = evidence.homes.items()
        self.nearest = {
            face.track: min((face.distance_to(home), place) for place, home in homes) for face in evidence.faces
        }
        self.first_s = {track: self.first_s.get(track, evidence.time_s) for track in self.in_sight}
        self.back_s |= {place: evidence.time_s for place in evidence.homes if evidence.at(place).back > 0.5}
        self.touched_s |= dict.fromkeys(evidence.touched, evidence.time_s)
        in_use = {track for story in stories for track in story.cards.values()}
        self.last_seen = {track: face for track, face in self.last_seen.items() if track in in_use} | self.in_sight

    def has_slid(self, place: Place) -> bool:
        """Whether its home is now nearer to where another card first lay."""
        home, first = self.evidence.homes.get(place), self.first_homes
        if home is None or home == first.get(place, home):
            return False
        return place != min(first, key=lambda other: hypot(first[other].x - home.x, first[other].y - home.y))

    def reaching_cost(self, place: Place) -> float:
        """A card that nobody has touched has not turned."""
        was_touched = self.time_s - self.touched_s.get(place, -costs.LAG_S) < costs.TOUCH_LASTS_S
        return costs.MOVE + (0 if was_touched else costs.UNTOUCHED)
