"""What the players do next counts: taking both cards says pair, and turning them back says miss."""

from __future__ import annotations

from referee import Memory, TurnedUp
from referee.cards import Place, rank_of
from referee.doubt import chance_of, read_as
from referee.moves import Acted, Doubted, Reread
from referee.precedents import BINDING, match_for
from referee.turns import Basis, Turn
from vision.decoder import costs
from vision.decoder.naming import Naming, is_unfamiliar
from vision.decoder.stories import Story


def open_turns(game: Memory) -> list[Turn]:
    """The recent turns whose ruling rests on the camera alone."""
    as_read = (turn for turn in game.turns[-2:] if turn.basis is Basis.READ and len(turn.flips) == 2)
    return [turn for turn in as_read if not game.played_again(turn)]


def overruled(story: Story[Memory], turn: Turn, time_s: float, were_moved: bool) -> Story[Memory] | None:
    """The story in which the turn went the other way. Only French cards are ever compared for certain.

    Other cards that were surely read as a miss are no pair for being left face up. If they are taken, either the
    reader or the player has erred, and the players are asked which.
    """
    as_read = chance_of(not turn.matched, turn.flips, match_for(story.game, turn, BINDING))
    is_plain_miss = not turn.matched and not as_read and all(face and rank_of(face) for face in turn.faces)
    may_be_misread = is_unfamiliar(story.game, *turn.faces) and (were_moved or not is_plain_miss)
    chance = max(as_read, may_be_misread * (1 - costs.SURE))
    if not chance:
        return None
    story = _acted(story.costing(story.cost + costs.ODD + costs.of_chance(chance)), turn, not turn.matched, time_s)
    return story.then(0, time_s, Doubted(turn.places[0])) if is_plain_miss else story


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
    flips = first, second = read_as(matched, turn.flips, match_for(story.game, turn, BINDING))
    step = story.history.step_of(second)
    if first.face and second.face and not step.is_told and isinstance(step.event, TurnedUp):
        a, b = (Naming(((flip.face or "", 1 if flip.sure else costs.SURE),), 0).in_a_move for flip in flips)
        story = story.reworded(step, *([] if first.sure else [Reread(first.place, *a)]), TurnedUp(second.place, *b))
    acted = Acted(turn.places[0], matched)
    # It goes before a foul that it would withdraw, so that the foul is never called.
    for later in story.history.since(story.history.step_of(second)):
        if matched and later.fouls and later.event and not later.is_told:
            return story.reworded(later, acted, later.event)
    return story.then(0, time_s, acted)
