"""Cards that go up in a story of Memory: which they are, what it costs to say so, and whose arm turned them."""

from __future__ import annotations

from collections.abc import Iterator

from referee import Memory, TurnedUp
from referee.cards import FACES, RANK_AND_COLOUR, Face, Place, may_be_one_card, rank_of, without
from referee.memory.third_flip import three_cards_showing
from referee.moves import Played, Reread, Slid
from referee.suits import UNKNOWN_SUIT
from vision.decoder import costs
from vision.decoder.naming import Expectation, Naming, chance_of_being, is_unfamiliar, named
from vision.decoder.seats import Seats
from vision.decoder.stories import UNTRACKED, History, RecentEvidence, Story
from vision.evidence import Sighting


class Flips:
    def __init__(self, recent: RecentEvidence, seats: Seats) -> None:
        self._recent, self._seats = recent, seats
        self._witnessed: set[tuple[Place, Face]] = set()
        """Faces that lay on a home while every card round it was in sight, so that they surely belong there."""

    def turned_up(self, story: Story[Memory], place: Place, face: Sighting) -> Iterator[Story[Memory]]:
        game, recent = story.game, self._recent
        naming = self._named(face, place, story)
        cost = recent.reaching_cost(place) + naming.cost + self._cost_of_landing(face, naming, place, story)
        if game.turns and place in game.turns[-1].places and recent.back_s.get(place, -1) < story.history.turn_s:
            cost += costs.FOUL
        if cost > costs.BEAM:
            return
        flip = TurnedUp(place, *naming.in_a_move)
        for more, played in self._whose_flip(story, place, face):
            turned = story.then(cost + more, recent.time_s, *self._slides(game), *played, flip, sighting=face)
            if place in turned.game.up:
                yield turned.showing(place, face)

    def stacked(self, story: Story[Memory], emptied: list[Place]) -> Iterator[Story[Memory]]:
        """A card that is laid on its partner may seem to change nothing there. But its own home is bare."""
        game, first = story.game, story.game.first
        if first and first.face and (face := self._recent.last_seen.get(story.cards.get(first.place, UNTRACKED))):
            twin = _likely_partner(first.face, game)
            # A home whose back has not been seen since the face appeared may be that face's own.
            step, recent = story.history.step_of(first), self._recent
            shown_s = step.time_s if step.before else recent.first_s.get(face.track, recent.time_s)
            down = (place for place in emptied if place in game.in_play and recent.back_s.get(place, -1) > shown_s)
            could_be = (place for place in down if may_be_one_card(game.known.get(place, twin), twin))
            for place in (place for place in could_be if place not in game.up):
                unseen = face._replace(track=UNTRACKED, candidates=((twin, costs.SURE),))
                yield from self.turned_up(story.costing(story.cost + costs.ODD), place, unseen)

    def reread(self, story: Story[Memory], face: Sighting) -> Story[Memory]:
        game = story.game
        place = next((place for place, track in story.cards.items() if track == face.track), None)
        if place is None or not (naming := self._named(face, place, story)).improves_on(game.up[place]):
            return story
        if place in game.bare and chance_of_being(face, game.up[place]) < costs.FOOLED:  # It is another card.
            return Story(story.history, without(story.cards, place), story.cost)
        return story.reread(Reread(place, *naming.in_a_move), face, self._recent.time_s)

    def note(self, told: History[Memory], steps: list[History[Memory]]) -> None:
        """Learn from what has just been told."""
        for step in steps:
            if step.before and isinstance(step.event, TurnedUp) and len(step.game.turns) > len(step.before.game.turns):
                self._seats.note(len(step.game.turns) - 1, self._arms(step.before, step.sighting))
        evidence = self._recent.evidence
        for face in (face for face in evidence.faces if face.resting):
            near = [place for place, home in evidence.homes.items() if face.distance_to(home) < costs.OFF_THE_DEAL]
            unseen = [place for place in near if evidence.at(place).back < 0.5 and place in told.game.in_play]
            for place in (place for place in unseen if face.distance_to(evidence.homes[place]) < costs.AT_HOME):
                if all(other in told.game.up for other in unseen):
                    self._witnessed.add((place, face.candidates[0][0]))

    def _whose_flip(self, story: Story[Memory], place: Place, face: Sighting) -> list[tuple[float, list[Played]]]:
        """Each account of who turned a card, with its cost. It takes no event to say that the order was kept."""
        game, seats = story.game, self._seats
        if game.first and game.first.place != place:
            arms = self._arms(story.history, face)
            cost, player = costs.MOVE * seats.differ(arms), seats.player(game, arms)
            return [(cost, [])] if player == game.to_play else [(cost + costs.MOVE, [Played(player)])]
        if game.third_flip_after and (player := seats.player(game, [face.arm])) != game.to_play:
            return [(0, [Played(player)]), (costs.ODD, [])]  # One arm may mislead, so both are kept.
        if three := three_cards_showing(game):
            third = story.history.step_of(three.turned[2]).sighting
            if third and seats.differ([third.arm, face.arm]):
                return [(0, [Played(game.to_play)])]
        return [(0, [])]

    def _slides(self, game: Memory) -> list[Slid]:
        """Only a hint needs to know of these, and it comes with a flip."""
        places = game.in_play if game.rules.hints else ()
        return [Slid(place) for place in places if place not in game.slid and self._recent.has_slid(place)]

    def _cost_of_landing(self, face: Sighting, naming: Naming, place: Place, story: Story[Memory]) -> float:
        """Near its home, or straight on its partner."""
        homes, first = self._recent.evidence.homes, story.game.first
        cost = costs.of_distance(face.distance_to(homes[place]))
        if first and first.face and story.game.rules.match.may_pair(first.face, naming.face):
            return min(cost, costs.MOVE + costs.of_distance(face.distance_to(homes[first.place])))
        return cost

    def _named(self, face: Sighting, place: Place, story: Story[Memory]) -> Naming:
        """A card that seems to have changed places is only named for sure if the evidence for that is strong."""
        game = story.game
        expected = game.up[place].expected if place in game.up else game.known.get(place)
        elsewhere = [known for other, known in game.known.items() if other != place]
        naming = named(face, expected, Expectation(game, elsewhere, len(game.places) - len(elsewhere)))
        has_changed = expected is not None and not may_be_one_card(expected, naming.face)
        is_doubtful_swap = has_changed and not self._is_a_swap(place, naming.face, game)
        is_last = game.cards_left == 2 and game.first and game.first.place != place
        spoils_the_deal = is_last and game.first and not game.rules.match.may_pair(naming.face, game.first.face or "")
        if naming.sure and (is_doubtful_swap or spoils_the_deal):
            is_misread_rank = rank_of(naming.face) and is_unfamiliar(game, naming.face, expected)
            return Naming(
                ((naming.face, costs.SURE),), naming.cost + costs.ODD * (is_doubtful_swap and not is_misread_rank)
            )
        return naming

    def _is_a_swap(self, place: Place, face: Face, game: Memory) -> bool:
        """An unfamiliar face may simply have been mistaken, so it takes both signs. A French card takes either."""
        homes = [other for other, known in game.known.items() if known == face and other != place]
        expected = game.up[place].expected if place in game.up else game.known[place]
        was_witnessed = (place, expected) in self._witnessed
        if face in FACES and not is_unfamiliar(game, expected):
            return was_witnessed or len(homes) >= game.rules.copies_of(face)
        return was_witnessed and any(home not in game.up for home in homes)

    def _arms(self, history: History[Memory], second: Sighting | None) -> list[int | None]:
        """The bearings of the arms that turned the first card, and this one."""
        first = history.step_of(history.game.first).sighting if history.game.first else None
        return [sighting.arm if sighting else None for sighting in (first, second)]


def _likely_partner(face: Face, game: Memory) -> Face:
    if game.rules.copies_of(face) > 1 or not rank_of(face):
        return face
    if face not in FACES:
        return f"{rank_of(face)}-{UNKNOWN_SUIT}"
    return next(other for other in FACES if other != face and RANK_AND_COLOUR.pairs(other, face))
