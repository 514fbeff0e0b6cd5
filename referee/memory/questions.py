"""What the referee of Memory cannot tell, and asks."""

from collections.abc import Iterator

from referee.cards import SAME_PICTURE, rank_of
from referee.corrections import MOST_CHOICES, Doubt, Misread, Peeked, Question, Reassigned, Struck, pair_or_miss
from referee.doubt import WORTH_ASKING, chance_of, least_sure
from referee.events import Seated
from referee.memory.state import MemoryState
from referee.precedents import ALL, SETTLED, faces_beyond, match_for
from referee.turns import Basis, Ending, Turn


def open_questions(game: MemoryState) -> Iterator[Question]:
    for turn in game.turns:
        if _is_doubted(game, turn):
            yield Question(Doubt.PAIR_OR_MISS, turn, (*pair_or_miss(turn), Struck(game.events_behind(turn))))
        elif turn.guessed:
            if not _is_borne_out(game, turn):
                yield Question(Doubt.PAIR_OR_MISS, turn, pair_or_miss(turn))
        elif turn.basis is Basis.READ:
            yield from _about_the_cards(game, turn)
        elif turn.basis is Basis.SNATCHED and not _must_be_a_pair(game, turn):
            yield Question(Doubt.SNATCHED, turn, (*pair_or_miss(turn), Struck(game.events_behind(turn))))
        elif turn.basis is Basis.UNSEEN:
            yield from _about_the_player(game, turn)
        elif turn.basis is Basis.HALF_SEEN and turn.flips[0].peeked is None:
            yield Question(Doubt.SECOND_CARD, turn, (Peeked(turn.id, False), Peeked(turn.id, True)))


def _is_doubted(game: MemoryState, turn: Turn) -> bool:
    """Once one of its cards has been played again, it was plainly a miss."""
    is_open = turn.doubted and turn.basis is not Basis.TOLD
    return is_open and not game.played_again(turn) and not _must_be_a_pair(game, turn)


def _is_borne_out(game: MemoryState, guess: Turn) -> bool:
    """Later turns may settle what a guess was about."""
    faces, match = faces_beyond(game.rules.match, guess), match_for(game, guess, SETTLED)
    return game.played_again(guess) or bool(faces and match.can_say(*faces) and match.pairs(*faces) == guess.matched)


def _about_the_cards(game: MemoryState, turn: Turn) -> Iterator[Question]:
    if all(flip.sure for flip in turn.flips):
        if not turn.matched and _kept_while_play_went_on(game, turn):
            yield Question(Doubt.NEVER_RETURNED, turn, pair_or_miss(turn))
        elif _left_over(game, turn) and _are_tiles(game, turn):
            yield Question(Doubt.SAME_PICTURE, turn, pair_or_miss(turn))
    elif _may_be_wrong(game, turn) and not _must_be_a_pair(game, turn):
        if _are_tiles(game, turn):
            yield Question(Doubt.SAME_PICTURE, turn, pair_or_miss(turn))
        else:
            yield _which_card(game, turn) or Question(Doubt.PAIR_OR_MISS, turn, pair_or_miss(turn))


def _may_be_wrong(game: MemoryState, turn: Turn) -> bool:
    return chance_of(not turn.matched, turn.flips, match_for(game, turn, ALL)) >= WORTH_ASKING


def _are_tiles(game: MemoryState, turn: Turn) -> bool:
    return game.rules.match == SAME_PICTURE and not any(face and rank_of(face) for face in turn.faces)


def _left_over(game: MemoryState, turn: Turn) -> bool:
    """When the last two tiles differ, the camera has more likely erred than the box."""
    ended = turn is game.turns[-1] and game.outcome and game.outcome.ending is Ending.NO_PAIR_LEFT
    return bool(ended) and set(game.in_play) == set(turn.places)


def _which_card(game: MemoryState, turn: Turn) -> Question | None:
    """Offer faces when just one card is in doubt, and the choice between them decides the ruling."""
    unsure = least_sure(turn.flips)
    other = next(flip for flip in turn.flips if flip is not unsure)
    faces = [face for face, _ in unsure.candidates[:MOST_CHOICES]]
    if unsure.id is None or other.face is None or not other.sure:
        return None
    if not all(game.rules.match.can_say(face, other.face) for face in faces):
        return None
    if len({game.rules.match.pairs(face, other.face) for face in faces}) < 2:
        return None
    return Question(Doubt.WHICH_CARD, turn, tuple(Misread(unsure.id, face) for face in faces))


def _about_the_player(game: MemoryState, turn: Turn) -> Iterator[Question]:
    if turn.matched:
        claims = (Reassigned(turn.id, player) for player in game.present)
        yield Question(Doubt.WHOSE_PAIR, turn, (*claims, Struck((turn.id,))))
    elif turn is game.turns[-1] and game.seated is None and len(game.present) > 1 and not game.outcome:
        yield Question(Doubt.WHOSE_TURN, turn, tuple(Seated(player) for player in game.present))


def _must_be_a_pair(game: MemoryState, turn: Turn) -> bool:
    return turn.matched and turn is game.turns[-1] and game.cards_left == 0


def _kept_while_play_went_on(game: MemoryState, turn: Turn) -> bool:
    """Players who keep a false pair, though told to put it back, may know better than the camera."""
    if turn is game.turns[-1] and not game.outcome:
        return False
    return all(place in game.bare and game.standing_miss(place) is turn for place in turn.places)
