"""How a story of Memory may go on, and how well it fits what is in sight."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from referee import Memory, PutDown, Taken, TurnedDown, TurnedUp
from referee.cards import FACES, RANK_AND_COLOUR, Face, Place
from referee.doubt import chance_of, read_as
from referee.events import Acted, HalfSeen, Played, Snatched, Watched
from referee.moves import Reread
from referee.turns import Basis, Turn
from vision.decoder import costs
from vision.decoder.naming import Expectation, Naming, chance_of_being, named
from vision.decoder.seats import Seats
from vision.decoder.stories import History, Scene, Story
from vision.evidence import Sighting

AT_HOME, OFF_THE_DEAL = 0.3, 1.5  # Card sizes from a home.
WORTH_A_STORY = 0.3  # The chance of a face, a back, or bare table.
UNTRACKED = 0


class MemoryModel:
    def __init__(self, scene: Scene, seats: Seats) -> None:
        self._scene, self._seats = scene, seats
        self._witnessed: set[tuple[Place, Face]] = set()
        """Faces that lay on a home while every card round it was in sight, so that they surely belong there."""

    def misfit(self, story: Story[Memory]) -> float:
        """The cost of one frame."""
        game, evidence, cost = story.game, self._scene.evidence, 0.0
        for place in self._in_doubt(story.history):
            shows, face = evidence.at(place), self._scene.in_sight.get(story.cards.get(place, UNTRACKED))
            weight = costs.BARE_WEIGHT if place in evidence.touched else 1
            if place not in game.up and place not in game.bare:
                cost += weight * costs.of_denying(shows.bare)
                continue
            cost += costs.of_denying(shows.back)
            if face and place in game.up and chance_of_being(face, game.up[place]) < costs.FOOLED:
                cost += costs.BARE_WEIGHT * costs.of_denying(face.chance)
            if place not in game.bare and not (face and self._scene.nearest[face.track][0] < OFF_THE_DEAL):
                # While a hand is there, it may be hiding a face that lies beside its home.
                cost += weight**2 * costs.of_denying(shows.bare)
        return cost + sum(self._cost_of_ignoring(face, story) for face in self._unexplained(story))

    def moves(self, story: Story[Memory]) -> Iterator[Story[Memory]]:
        """The story with one more thing that a hand may have done, other than turning a card up."""
        game, scene = story.game, self._scene
        needs_room = any(self._cost_of_ignoring(face, story) > 1 for face in self._unexplained(story))
        emptied = []
        for place in self._in_doubt(story.history):
            shows, is_in_sight = scene.evidence.at(place), story.cards.get(place) in scene.in_sight
            if place in game.up or place in game.bare:
                may_be_down = needs_room and not is_in_sight and place not in game.won and place not in game.bare
                if shows.back > WORTH_A_STORY or may_be_down:
                    yield from self._turned_down(story, place)
            if shows.bare > WORTH_A_STORY and place not in game.bare:
                emptied.append(place)
                cost = 0 if place in game.won else costs.MOVE if place in game.up else costs.FOUL
                yield self._borne_out(story.then(cost, scene.time_s, Taken(place)), place)
        yield from self._snatched(story, emptied)
        yield from self._stacked(story, emptied)
        for turn in self._open_turns(game):
            turned_back = any(scene.evidence.at(place).back > WORTH_A_STORY for place in turn.places)
            kept = needs_room or any(place in emptied or place in game.bare for place in turn.places)
            if (turned_back if turn.matched else kept) and (chance := self._chance_of_a_misreading(turn, game)):
                yield self._acted(story.costing(story.cost + costs.ODD + costs.of_chance(chance)), turn, not turn.matched)

    def accounts_of(self, face: Sighting, story: Story[Memory]) -> Iterator[Story[Memory]]:
        """A new face is a card that was up already, or one that has just been turned."""
        game, scene = story.game, self._scene
        if self._chance_in_play(face, story) < WORTH_A_STORY:
            return
        for place, flip in game.up.items():
            if place not in game.done_with or place in game.turns[-1].places:
                last = scene.last_seen.get(story.cards.get(place, 0))
                home = scene.evidence.homes[place]
                away = face.distance_to(home._replace(x=last.x, y=last.y) if last else home)
                cost = costs.of_chance(chance_of_being(face, flip)) + costs.of_distance(away)
                joined = story.showing(place, face, cost)
                yield joined if flip.sure else self.reread(joined, face)
        hidden = [place for place in game.in_play if place not in game.up and scene.evidence.at(place).back < 0.9]
        for place in hidden:
            yield from self._turned_up(story, place, face)

    def reread(self, story: Story[Memory], face: Sighting) -> Story[Memory]:
        game = story.game
        place = next((place for place, track in story.cards.items() if track == face.track), None)
        if place is None or not (naming := self._named(face, place, story)).improves_on(game.up[place]):
            return story
        return story.reread(Reread(place, *naming.in_a_move), face, self._scene.time_s)

    def note(self, told: History[Memory], steps: list[History[Memory]]) -> None:
        """Learn from what has just been told."""
        for step in steps:
            if step.before and isinstance(step.event, TurnedUp) and len(step.game.turns) > len(step.before.game.turns):
                self._seats.note(len(step.game.turns) - 1, self._arms(step.before, step.sighting))
        evidence = self._scene.evidence
        for face in (face for face in evidence.faces if face.resting):
            near = [place for place, home in evidence.homes.items() if face.distance_to(home) < OFF_THE_DEAL]
            unseen = [place for place in near if evidence.at(place).back < 0.5 and place in told.game.in_play]
            for place in (place for place in unseen if face.distance_to(evidence.homes[place]) < AT_HOME):
                if all(other in told.game.up for other in unseen):
                    self._witnessed.add((place, face.candidates[0][0]))

    # Cards that go up.

    def _turned_up(self, story: Story[Memory], place: Place, face: Sighting) -> Iterator[Story[Memory]]:
        game, scene = story.game, self._scene
        naming = self._named(face, place, story)
        cost = scene.reaching_cost(place) + naming.cost + self._cost_of_landing(face, naming, place, story)
        if game.turns and place in game.turns[-1].places and scene.back_s.get(place, -1) < story.history.turn_s:
            cost += costs.FOUL
        if cost > costs.BEAM:
            return
        events: list[Watched] = [TurnedUp(place, *naming.in_a_move)]
        if game.first and game.first.place != place:
            arms = self._arms(story.history, face)
            cost += costs.MOVE * self._seats.differ(arms)
            if (player := self._seats.player(game, arms)) != game.to_play:
                cost, events = cost + costs.MOVE, [Played(player), *events]
        turned = story.then(cost, scene.time_s, *events, sighting=face)
        if place in turned.game.up:
            yield turned.showing(place, face)

    def _stacked(self, story: Story[Memory], emptied: list[Place]) -> Iterator[Story[Memory]]:
        """A card that is laid on its partner may seem to change nothing there. But its own home is bare."""
        game, first = story.game, story.game.first
        if first and first.face and (face := self._scene.in_sight.get(story.cards.get(first.place, 0))):
            alike = [other for other in FACES if other != first.face and RANK_AND_COLOUR.pairs(other, first.face)]
            twin = first.face if game.rules.copies_of(first.face) > 1 else alike[0]
            for place in (place for place in emptied if place in game.in_play and place not in game.up):
                unseen = face._replace(track=UNTRACKED, candidates=((twin, costs.SURE),))
                yield from self._turned_up(story.costing(story.cost + costs.ODD), place, unseen)

    def _cost_of_landing(self, face: Sighting, naming: Naming, place: Place, story: Story[Memory]) -> float:
        """Near its home, or straight on its partner."""
        homes, first = self._scene.evidence.homes, story.game.first
        cost = costs.of_distance(face.distance_to(homes[place]))
        if first and first.face and story.game.rules.match.pairs(first.face, naming.face):
            return min(cost, costs.MOVE + costs.of_distance(face.distance_to(homes[first.place])))
        return cost

    def _named(self, face: Sighting, place: Place, story: Story[Memory]) -> Naming:
        """A card that seems to have changed places is only named for sure if the evidence for that is strong."""
        game = story.game
        expected = game.up[place].expected if place in game.up else game.known.get(place)
        elsewhere = [known for other, known in game.known.items() if other != place]
        naming = named(face, expected, Expectation(game, elsewhere, len(game.places) - len(elsewhere)))
        is_doubtful_swap = expected not in (None, naming.face) and not (
            naming.face in elsewhere or (place, expected) in self._witnessed
        )
        is_last = game.cards_left == 2 and game.first and game.first.place != place
        spoils_the_deal = is_last and game.first and not game.rules.match.pairs(naming.face, game.first.face or "")
        if naming.sure and (is_doubtful_swap or spoils_the_deal):
            return Naming(((naming.face, costs.SURE),), naming.cost + costs.ODD * is_doubtful_swap)
        return naming

    def _arms(self, history: History[Memory], second: Sighting | None) -> list[int | None]:
        """The bearings of the arms that turned the first card, and this one."""
        first = history.game.first and history.step_of(history.game.first).sighting
        return [sighting and sighting.arm for sighting in (first, second)]

    # Cards that go down, or away.

    def _turned_down(self, story: Story[Memory], place: Place) -> Iterator[Story[Memory]]:
        game, time_s = story.game, self._scene.time_s
        is_unseen = self._scene.evidence.at(place).back < WORTH_A_STORY
        cost = self._scene.reaching_cost(place) + costs.ODD * ((place in game.won) + is_unseen)
        move = PutDown(place) if place in game.bare else TurnedDown(place)
        yield self._borne_out(story.then(cost, time_s, move), place)
        if game.first and game.first.place == place:
            yield story.then(cost + costs.UNSEEN_CARD + costs.MOVE, time_s, HalfSeen(), move)

    def _snatched(self, story: Story[Memory], emptied: list[Place]) -> Iterator[Story[Memory]]:
        game = story.game
        first = game.first and game.first.place
        missing = [place for place in (*emptied, *game.bare) if place in game.in_play and not game.standing_miss(place)]
        for places in combinations(missing, 2):
            if (first is None or first in places) and set(places) & set(emptied):
                a, b = map(game.known.get, places)
                cost = costs.FOUL + (costs.ODD if a and b and not game.rules.match.pairs(a, b) else 0)
                taken = [Taken(place) for place in places if place in emptied]
                paid = costs.FOUL * sum(place not in game.up and place in game.bare for place in places)
                yield story.then(cost - paid / 2, self._scene.time_s, Snatched(places), *taken)

    def _borne_out(self, story: Story[Memory], place: Place) -> Story[Memory]:
        """A question about a turn is settled once the players have treated its cards as it was ruled."""
        game = story.game
        for turn in (question.turn for question in game.questions if place in question.turn.places):
            taken = all(each in game.bare for each in turn.places)
            turned_back = not any(each in game.up or each in game.bare for each in turn.places)
            if turn in self._open_turns(game) and (taken if turn.matched else turned_back):
                return self._acted(story, turn, turn.matched)
        return story

    def _acted(self, story: Story[Memory], turn: Turn, matched: bool) -> Story[Memory]:
        """If the turn has not been called yet, its cards are named in the light of this, and nothing need be asked."""
        first, second = read_as(matched, turn.flips, story.game.rules.match)
        step = story.history.step_of(second)
        if first.face and second.face and not step.is_told and isinstance(step.event, TurnedUp):
            a, b = (Naming(((flip.face or "", 1 if flip.sure else costs.SURE),), 0).in_a_move for flip in (first, second))
            story = story.reworded(step, *([] if first.sure else [Reread(first.place, *a)]), TurnedUp(second.place, *b))
        return story.then(0, self._scene.time_s, Acted(turn.places[0], matched))

    def _chance_of_a_misreading(self, turn: Turn, game: Memory) -> float:
        """Two pictures are never compared for certain, and the players see them best."""
        are_pictures = not any(face in FACES for face in turn.faces)
        return max(chance_of(not turn.matched, turn.flips, game.rules.match), are_pictures * (1 - costs.SURE))

    def _open_turns(self, game: Memory) -> list[Turn]:
        return [turn for turn in game.turns[-2:] if _is_as_read(turn) and not game.played_again(turn)]

    # What needs explaining.

    def _in_doubt(self, history: History[Memory]) -> list[Place]:
        """The places at which a story and the evidence could disagree."""
        game, emptied = history.game, (place for place, shows in self._scene.evidence.places.items() if shows.bare)
        places = dict.fromkeys([*emptied, *game.up, *game.bare])
        done = game.won if game.outcome else history.settled
        return [place for place in places if place not in done and place in game.places]

    def _unexplained(self, story: Story[Memory]) -> Iterator[Sighting]:
        return (face for face in self._scene.evidence.faces if face.track not in story.cards.values())

    def _cost_of_ignoring(self, face: Sighting, story: Story[Memory]) -> float:
        scene = self._scene
        is_new = scene.time_s - scene.first_s[face.track] < costs.PATIENCE_S
        weight = 1 if scene.nearest[face.track][0] < OFF_THE_DEAL else costs.BARE_WEIGHT * is_new
        return weight and weight * costs.of_denying(self._chance_in_play(face, story))

    def _chance_in_play(self, face: Sighting, story: Story[Memory]) -> float:
        """Won cards may be shown anywhere and at any time."""
        game, won, (away, nearest) = story.game, story.history.won_faces, self._scene.nearest[face.track]
        if away < AT_HOME and nearest in game.won and nearest not in game.bare:
            return 0
        if away < AT_HOME and nearest in game.in_play and face.resting and nearest not in self._scene.evidence.touched:
            return face.chance
        # With two decks, a face that is like a won card but lies on a home is more likely that card's twin.
        is_won = {name for name in won if away > AT_HOME or won.count(name) >= game.rules.copies_of(name)}
        return float(face.chance * (1 - min(1, sum(chance for name, chance in face.candidates if name in is_won)) ** 0.5))


def _is_as_read(turn: Turn) -> bool:
    return turn.basis is Basis.READ and len(turn.flips) == 2
