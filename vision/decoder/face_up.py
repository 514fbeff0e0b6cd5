"""How a story of a face-up game may go on. Cards leave their places, and others come from the stock."""

from __future__ import annotations

from collections.abc import Iterator

from referee import PutDown, Taken
from referee.cards import Place
from referee.moves import Reread
from referee.patience.rules import Patience
from referee.turns import Flip
from vision.decoder import costs
from vision.decoder.naming import Expectation, Naming, chance_of_being, named
from vision.decoder.stories import History, RecentEvidence, Story
from vision.evidence import Sighting

ON_A_PLACE = 0.5  # Card sizes from its middle.


class FaceUpModel:
    def __init__(self, recent: RecentEvidence) -> None:
        self._recent = recent

    def misfit(self, story: Story[Patience]) -> float:
        """The cost of one frame."""
        evidence, cost = self._recent.evidence, 0.0
        for place in story.game.up:
            cost += costs.BARE_WEIGHT ** (1 + (place in evidence.touched)) * costs.of_denying(
                self._emptiness(story, place)
            )
        return cost + sum(costs.of_denying(face.chance) for face in evidence.faces if self._is_a_newcomer(face, story))

    def moves(self, story: Story[Patience]) -> Iterator[Story[Patience]]:
        for place in story.game.up:
            if self._emptiness(story, place) > 0.5:
                yield story.then(self._recent.reaching_cost(place), self._recent.time_s, Taken(place))

    def accounts_of(self, face: Sighting, story: Story[Patience]) -> Iterator[Story[Patience]]:
        """A face that lies on a place is the card that was there, or one that has taken its place."""
        game, recent, place = story.game, self._recent, self._place_of(face)
        if place is None:
            return
        if place in game.up and not _plainly_differs(face, game.up[place]):
            cost = costs.of_chance(chance_of_being(face, game.up[place]))
            yield self.reread(story.showing(place, face, cost), face)
        if self._is_a_newcomer(face, story) and face.candidates[0][0] not in story.history.won_faces:
            naming = self._named(face, place, story)
            cost = recent.reaching_cost(place) + naming.cost + costs.ODD * (place in game.up)
            taken = [Taken(place)] if place in game.up else []
            laid = story.then(cost, recent.time_s, *taken, PutDown(place, *naming.in_a_move), sighting=face)
            yield laid.showing(place, face) if place in laid.game.up else story

    def reread(self, story: Story[Patience], face: Sighting) -> Story[Patience]:
        place = self._place_of(face)
        if place is None or story.cards.get(place) != face.track:
            return story
        naming = self._named(face, place, story)
        if not naming.improves_on(story.game.up[place]):
            return story
        return story.reread(Reread(place, *naming.in_a_move), face, self._recent.time_s)

    def note(self, told: History[Patience], steps: list[History[Patience]]) -> None:
        """Whose arm it is does not matter here: the players win or lose together."""

    def _named(self, face: Sighting, place: Place, story: Story[Patience]) -> Naming:
        others = [flip.face for flip in story.game.up.values() if flip.face and flip.sure and flip.place != place]
        return named(face, None, Expectation(story.game, [*others, *story.history.won_faces], unseen=0))

    def _place_of(self, face: Sighting) -> Place | None:
        away, nearest = self._recent.nearest[face.track]
        return nearest if away < ON_A_PLACE else None

    def _emptiness(self, story: Story[Patience], place: Place) -> float:
        face = self._recent.in_sight.get(story.cards.get(place, 0))
        return 0 if face and self._place_of(face) == place else min(1, sum(self._recent.evidence.at(place)))

    def _is_a_newcomer(self, face: Sighting, story: Story[Patience]) -> bool:
        """Gathering a pair, people rest one card on the other, or in a gap, and that is no move."""
        game, place, name = story.game, self._place_of(face), face.candidates[0][0]
        if place is None or not face.resting or story.cards.get(place) == face.track:
            return False
        if name in story.history.won_faces:
            return place not in self._recent.evidence.touched and place not in game.up
        carried = (*(lift.flip for lift in game.away), *(flip for flip in game.up.values() if flip.place != place))
        return place not in game.up or all(flip.face != name for flip in carried)


def _plainly_differs(face: Sighting, flip: Flip) -> bool:
    name, chance = face.candidates[0]
    return flip.sure and chance > costs.SURE and name != flip.face
