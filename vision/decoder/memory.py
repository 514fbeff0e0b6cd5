"""How a story of Memory may go on, and how well it fits what is in sight."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from referee import Memory, PutDown, Taken, TurnedDown
from referee.cards import FACES, Face, Place, rank_of
from referee.moves import HalfSeen, Snatched
from vision.decoder import costs
from vision.decoder.actions import borne_out, open_turns, overruled
from vision.decoder.flips import Flips
from vision.decoder.naming import chance_of_being
from vision.decoder.seats import Seats
from vision.decoder.stories import UNTRACKED, History, RecentEvidence, Story
from vision.evidence import Sighting


class MemoryModel:
    def __init__(self, recent: RecentEvidence, seats: Seats) -> None:
        self._recent, self._flips = recent, Flips(recent, seats)

    def misfit(self, story: Story[Memory]) -> float:
        """The cost of one frame."""
        game, evidence, cost = story.game, self._recent.evidence, 0.0
        for place in self._in_doubt(story.history):
            shows, face = evidence.at(place), self._recent.in_sight.get(story.cards.get(place, UNTRACKED))
            weight = costs.BARE_WEIGHT if place in evidence.touched else 1
            if place not in game.up and place not in game.bare:
                cost += weight * costs.of_denying(shows.bare)
                continue
            cost += costs.of_denying(shows.back)
            if place in game.bare and place not in game.won and not game.standing_miss(place):
                cost += costs.ASTRAY
            if face and place in game.up and self._is_another_card(face, place, game):
                cost += costs.BARE_WEIGHT * costs.of_denying(face.chance)
            if place not in game.bare and not (face and self._recent.nearest[face.track][0] < costs.OFF_THE_DEAL):
                # While a hand is there, it may be hiding a face that lies beside its home.
                cost += weight**2 * costs.of_denying(shows.bare)
        return cost + sum(self._cost_of_ignoring(face, story) for face in self._unexplained(story))

    def moves(self, story: Story[Memory]) -> Iterator[Story[Memory]]:
        """The story with one more thing that a hand may have done, other than turning a card up."""
        game, recent = story.game, self._recent
        needs_room = any(self._cost_of_ignoring(face, story) > 1 for face in self._unexplained(story))
        emptied = []
        for place in self._in_doubt(story.history):
            shows, is_in_sight = recent.evidence.at(place), story.cards.get(place) in recent.in_sight
            if place in game.up or place in game.bare:
                may_be_down = needs_room and not is_in_sight and place not in game.won and place not in game.bare
                if shows.back > costs.WORTH_A_STORY or may_be_down:
                    yield from self._turned_down(story, place)
            if shows.bare > costs.WORTH_A_STORY and place not in game.bare:
                emptied.append(place)
                cost = 0 if place in game.won else costs.MOVE if place in game.up else costs.FOUL
                taken = story.then(cost, recent.time_s, Taken(place))
                # A miss is also lifted to be turned back, so taking it must be plain before it counts as a pair.
                taken = taken.costing(taken.cost + costs.ODD * (taken.game.pairs_won > game.pairs_won))
                yield borne_out(taken, place, recent.time_s)
        yield from self._snatched(story, emptied)
        yield from self._flips.stacked(story, emptied)
        for turn in open_turns(game):
            turned_back = [place for place in turn.places if recent.evidence.at(place).back > costs.WORTH_A_STORY]
            moved = any(place in emptied or place in game.bare for place in turn.places)
            kept = (needs_room or moved) and all(map(game.is_up, turn.flips))
            if (turned_back if turn.matched else kept) and (other := overruled(story, turn, recent.time_s, moved)):
                yield other
                # In the same frame, or this story would lag behind the one in which a won card is turned over.
                for place in (place for place in turned_back if turn.matched and place in other.game.up):
                    yield from self._turned_down(other, place)

    def accounts_of(self, face: Sighting, story: Story[Memory]) -> Iterator[Story[Memory]]:
        """A new face is a card that was up already, or one that has just been turned."""
        game, recent = story.game, self._recent
        if self._chance_in_play(face, story) < costs.WORTH_A_STORY:
            return
        for place, flip in game.up.items():
            if place not in game.done_with or place in game.turns[-1].places:
                last = recent.last_seen.get(story.cards.get(place, 0))
                home = recent.evidence.homes[place]
                away = face.distance_to(home._replace(x=last.x, y=last.y) if last else home)
                cost = costs.of_chance(chance_of_being(face, flip)) + costs.of_distance(away)
                joined = story.showing(place, face, cost)
                yield joined if flip.sure else self.reread(joined, face)
        hidden = [place for place in game.in_play if place not in game.up and recent.evidence.at(place).back < 0.9]
        for place in hidden:
            yield from self._flips.turned_up(story, place, face)

    def reread(self, story: Story[Memory], face: Sighting) -> Story[Memory]:
        return self._flips.reread(story, face)

    def note(self, told: History[Memory], steps: list[History[Memory]]) -> None:
        self._flips.note(told, steps)

    # Cards that go down, or away.

    def _turned_down(self, story: Story[Memory], place: Place) -> Iterator[Story[Memory]]:
        game, time_s = story.game, self._recent.time_s
        is_unseen = self._recent.evidence.at(place).back < costs.WORTH_A_STORY
        cost = self._recent.reaching_cost(place) + costs.ODD * ((place in game.won) + is_unseen)
        move = PutDown(place) if place in game.bare else TurnedDown(place)
        yield borne_out(story.then(cost, time_s, move), place, time_s)
        if game.first and game.first.place == place:
            yield story.then(cost + costs.UNSEEN_CARD + costs.MOVE, time_s, HalfSeen(), move)

    def _snatched(self, story: Story[Memory], emptied: list[Place]) -> Iterator[Story[Memory]]:
        game = story.game
        first = game.first and game.first.place
        missing = [place for place in (*emptied, *game.bare) if place in game.in_play and not game.standing_miss(place)]
        for places in combinations(missing, 2):
            if (first is None or first in places) and set(places) & set(emptied):
                a, b = map(game.known.get, places)
                cost = costs.FOUL + (costs.ODD if a and b and not game.rules.match.may_pair(a, b) else 0)
                taken = [Taken(place) for place in places if place in emptied]
                paid = costs.FOUL * sum(place not in game.up and place in game.bare for place in places)
                yield story.then(cost - paid / 2, self._recent.time_s, Snatched(places), *taken)

    # What needs explaining.

    def _in_doubt(self, history: History[Memory]) -> list[Place]:
        """The places at which a story and the evidence could disagree."""
        game, emptied = history.game, (place for place, shows in self._recent.evidence.places.items() if shows.bare)
        places = dict.fromkeys([*emptied, *game.up, *game.bare])
        done = game.won if game.outcome else history.settled
        return [place for place in places if place not in done and place in game.places]

    def _is_another_card(self, face: Sighting, place: Place, game: Memory) -> bool:
        """It is unlike the card of this place, or that was taken away and this lies on a card in play."""
        was_taken = place in game.won and place in game.bare
        return chance_of_being(face, game.up[place]) < costs.FOOLED or (was_taken and self._lies_in_play(face, game))

    def _lies_in_play(self, face: Sighting, game: Memory) -> bool:
        away, nearest = self._recent.nearest[face.track]
        is_left_alone = face.resting and nearest not in self._recent.evidence.touched
        return away < costs.AT_HOME and nearest in game.in_play and is_left_alone

    def _unexplained(self, story: Story[Memory]) -> Iterator[Sighting]:
        return (face for face in self._recent.evidence.faces if face.track not in story.cards.values())

    def _cost_of_ignoring(self, face: Sighting, story: Story[Memory]) -> float:
        recent = self._recent
        is_new = recent.time_s - recent.first_s[face.track] < costs.PATIENCE_S
        weight = 1 if recent.nearest[face.track][0] < costs.OFF_THE_DEAL else costs.BARE_WEIGHT * is_new
        return weight and weight * costs.of_denying(self._chance_in_play(face, story))

    def _chance_in_play(self, face: Sighting, story: Story[Memory]) -> float:
        """Won cards may be shown anywhere and at any time."""
        game, won, (away, nearest) = story.game, story.history.won_faces, self._recent.nearest[face.track]
        if away < costs.AT_HOME and nearest in game.won and nearest not in game.bare:
            flip = None if nearest in story.history.settled else game.up.get(nearest)
            return face.chance if flip and chance_of_being(face, flip) < costs.FOOLED else 0
        if self._lies_in_play(face, game):
            return face.chance
        # With two decks, a face that is like a won card but lies on a home is more likely that card's twin.
        is_won = {name for name in won if away > costs.AT_HOME or won.count(name) >= game.rules.copies_of(name)}
        like_a_won_card = min(1, sum(chance * _telling(name) for name, chance in face.candidates if name in is_won))
        return float(face.chance * (1 - like_a_won_card**0.5))


def _telling(face: Face) -> float:
    """How far a name singles out one card. In other decks a suit is often unread or misread, or a card has twins."""
    return costs.SHARED_NAME if rank_of(face) and face not in FACES else 1
