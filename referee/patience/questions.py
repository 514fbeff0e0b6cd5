"""What the referee of a face-up game cannot tell, and asks."""

from collections.abc import Iterator

from referee.corrections import MOST_CHOICES, Doubt, Misread, Question, Struck, pair_or_miss
from referee.doubt import WORTH_ASKING, chance_of, possibilities
from referee.patience.state import PatienceState
from referee.turns import Basis, Flip, Turn


def open_questions(game: PatienceState) -> Iterator[Question]:
    for turn in game.turns:
        if turn.basis is Basis.SNATCHED and not (turn is game.turns[-1] and game.cards_left == 0):
            yield Question(Doubt.SNATCHED, turn, pair_or_miss(turn))
        elif turn.doubted and turn.basis is not Basis.TOLD and turn in game.turns[-2:] and game.cards_left:
            yield Question(Doubt.PAIR_OR_MISS, turn, (*pair_or_miss(turn), Struck(game.events_behind(turn))))
        elif turn.basis is Basis.READ and not turn.matched and _kept_while_play_went_on(game, turn):
            yield Question(Doubt.NEVER_RETURNED, turn, pair_or_miss(turn))
    flip = last_hope(game) if game.seems_stuck else _weak_link(game)
    if flip and flip.id and not game.outcome:
        answers = tuple(Misread(flip.id, face) for face in list(possibilities(flip))[:MOST_CHOICES])
        yield Question(Doubt.WHICH_CARD, Turn(flip.id, game.to_play, (flip,), matched=False), answers)


def last_hope(game: PatienceState) -> Flip | None:
    """The unsure card that is likeliest to have a partner after all, if that is worth asking about."""

    def hope(flip: Flip) -> float:
        return sum(chance_of(True, (flip, other), game.rules.match) for other in game.up.values() if other is not flip)

    best = max((flip for flip in game.up.values() if not flip.sure), key=hope, default=None)
    return best if best and hope(best) >= WORTH_ASKING else None


def _weak_link(game: PatienceState) -> Flip | None:
    """The unsure card on which every pair that shows depends. If it was misread, the game is over."""
    for flip in game.up.values():
        if flip.sure or not game.is_settled or any(flip.place not in pair for pair in game.pairs):
            continue
        others = [other.face for other in game.up.values() if other.face and other is not flip]
        faces = [face for face, chance in flip.candidates if chance >= WORTH_ASKING]
        if not all(any(game.rules.match.pairs(face, other) for other in others) for face in faces):
            return flip
    return None


def _kept_while_play_went_on(game: PatienceState, turn: Turn) -> bool:
    """Players who keep a wrong pair, though told to put it back, may know better than the camera."""
    kept = {lift.flip.id for lift in game.away if lift.event <= turn.ended}.issuperset(flip.id for flip in turn.flips)
    return kept and (turn is not game.turns[-1] or any(map(game.is_filled, turn.places)) or bool(game.outcome))
