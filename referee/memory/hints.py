"""Hints, for a player who has been given them. A wrong hint is worse than silence, so any doubt means none."""

from dataclasses import dataclass

from referee.calls import Remark
from referee.cards import Face, Place, may_be_one_card
from referee.memory.state import MemoryState
from referee.rules import HintStrength
from referee.turns import Flip, Player, Turn


@dataclass(frozen=True)
class PartnerHint(Remark):
    """The partner of a turn's first card has been seen. The strength says how much of that may be told."""

    ANNOUNCED_AS, IS_ESSENTIAL = "help", True

    player: Player
    strength: HintStrength
    first: Place
    partner: Place


def hint_for(game: MemoryState) -> PartnerHint | None:
    """The hint that stands between a first card and a second. The last two cards need none."""
    first, strength, match = game.first, game.rules.hints.get(game.to_play), game.rules.match
    if not (strength and first and first.face and first.sure) or game.outcome or game.cards_left <= 2:
        return None
    for place, face in _surely_placed(game).items():
        if place != first.place and match.can_say(first.face, face) and match.pairs(first.face, face):
            # The name and the row of a card that was slid would point to where it no longer lies.
            return PartnerHint(game.to_play, HintStrength.NUDGE if place in game.slid else strength, first.place, place)
    return None


def _surely_placed(game: MemoryState) -> dict[Place, Face]:
    """The cards in play that were read for sure and still lie where they were seen, the latest seen first."""
    if game.unplaced_pairs:  # Two cards have gone, and there is no telling which.
        return {}
    flips = sorted((*game.flips, *game.voided), key=lambda flip: flip.id or 0, reverse=True)
    moved_at = next((flip.id or 0 for flip in flips if _shows_a_move(flip)), 0)
    disputed = {place for turn in game.turns if _is_disputed(game, turn) for place in turn.places}
    latest: dict[Place, Flip] = {}
    for flip in flips:
        latest.setdefault(flip.place, flip)
    return {
        place: flip.face
        for place, flip in latest.items()
        if flip.face and flip.face == game.known.get(place) and place not in {*game.won, *game.bare, *disputed}
        if (flip.id or 0) >= max(moved_at, game.mixed_up.get(place, 0))
    }


def _shows_a_move(flip: Flip) -> bool:
    """Where one card has changed places, others may have. That holds even where the foul is never called."""
    return bool(flip.face and flip.expected and not may_be_one_card(flip.face, flip.expected))


def _is_disputed(game: MemoryState, turn: Turn) -> bool:
    """Two cards that were read as a pair, and treated as none, were not both read rightly."""
    faces = [face for place in turn.places if (face := game.known.get(place))]
    return turn.doubted or (not turn.matched and len(faces) == 2 and game.rules.match.pairs(*faces))
