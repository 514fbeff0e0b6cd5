"""What the players do next counts: taking both cards says pair, and turning them back says miss."""

from __future__ import annotations

from referee import Memory, TurnedUp
from referee.cards import FACES, Place
from referee.doubt import chance_of, read_as
from referee.events import Acted
from referee.moves import Reread
from referee.turns import Basis, Turn
from vision.decoder import costs
from vision.decoder.naming import Naming
from vision.decoder.stories import Story


def open_turns(game: Memory) -> list[Turn]:
    """The recent turns whose ruling rests on the camera alone."""
    as_read = (turn for turn in game.turns[-2:] if turn.basis is Basis.READ and len(turn.flips) == 2)
    return [turn for turn in as_read if not game.played_again(turn)]


def overruled(story: Story[Memory], turn: Turn, time_s: float) -> Story[Memory] | None:
    """The story in which the turn went the other way. Two pictures are never compared for certain."""
    are_pictures = not any(face in FACES for face in turn.faces)
    chance = max(chance_of(not turn.matched, turn.flips, story.game.rules.match), are_pictures * (1 - costs.SURE))
    if not chance:
        return None
    return _acted(story.costing(story.cost + costs.ODD + costs.of_chance(chance)), turn, not turn.matched, time_s)


def borne_out(story: Story[Memory], place: Place, time_s: float) -> Story[Memory]:
    """A question about a turn is settled once the players have treated its cards as it was ruled."""
    game = story.game
    for turn in (question.turn for question in game.questions if place in question.turn.places):
        taken = all(each in game.bare for each in turn.places)
        turned_back = not any(each in game.up or each in game.bare for each in turn.places)
        if turn in open_turns(game) and (taken if turn.matched else turned_back):
            return _acted(story, turn, turn.matched, time_s)
    return story


def _acted(story: Story[Memory], turn: Turn, matched: bool, time_s: float) -> Story[Memory]:
    """If the turn has not been called yet, its cards are named in the light of this, and nothing need be asked."""
    flips = first, second = read_as(matched, turn.flips, story.game.rules.match)
    step = story.history.step_of(second)
    if first.face and second.face and not step.is_told and isinstance(step.event, TurnedUp):
        a, b = (Naming(((flip.face or "", 1 if flip.sure else costs.SURE),), 0).in_a_move for flip in flips)
        story = story.reworded(step, *([] if first.sure else [Reread(first.place, *a)]), TurnedUp(second.place, *b))
    return story.then(0, time_s, Acted(turn.places[0], matched))
