"""What the referee cannot tell, and asks. Play goes on meanwhile, on its best guess."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from referee.cards import FACES, SAME_PICTURE
from referee.doubt import WORTH_ASKING, chance_of, least_sure
from referee.events import Misread, Peeked, Reassigned, Ruled, Seated, Struck
from referee.turns import Basis, Ending, Turn

if TYPE_CHECKING:
    from referee.memory import Memory

MOST_CHOICES = 3
"""How many faces one can choose between at a glance."""

Answer = Misread | Ruled | Reassigned | Struck | Seated | Peeked


class Doubt(StrEnum):
    WHICH_CARD = "which-card"
    PAIR_OR_MISS = "pair-or-miss"
    SAME_PICTURE = "same-picture"
    SECOND_CARD = "second-card"
    SNATCHED = "snatched"
    NEVER_RETURNED = "never-returned"
    WHOSE_PAIR = "whose-pair"
    WHOSE_TURN = "whose-turn"


@dataclass(frozen=True)
class Question:
    """A doubt about a turn. Each answer is the very event that settles it."""

    doubt: Doubt
    turn: Turn
    answers: tuple[Answer, ...]

    @property
    def id(self) -> str:
        return f"{self.doubt}-{self.turn.id}"


def open_questions(game: Memory) -> Iterator[Question]:
    for turn in game.turns:
        if turn.basis is Basis.READ:
            yield from _about_the_cards(game, turn)
        elif turn.basis is Basis.SNATCHED and not _must_be_a_pair(game, turn):
            yield Question(Doubt.SNATCHED, turn, (*pair_or_miss(turn), Struck(game.events_behind(turn))))
        elif turn.basis is Basis.UNSEEN:
            yield from _about_the_player(game, turn)
        elif turn.basis is Basis.HALF_SEEN and turn.flips[0].peeked is None:
            yield Question(Doubt.SECOND_CARD, turn, (Peeked(turn.id, False), Peeked(turn.id, True)))


def _about_the_cards(game: Memory, turn: Turn) -> Iterator[Question]:
    if all(flip.sure for flip in turn.flips):
        if not turn.matched and _kept_while_play_went_on(game, turn):
            yield Question(Doubt.NEVER_RETURNED, turn, pair_or_miss(turn))
        elif _left_over(game, turn) and _are_tiles(game, turn):
            yield Question(Doubt.SAME_PICTURE, turn, pair_or_miss(turn))
    elif chance_of(not turn.matched, turn.flips, game.rules.match) >= WORTH_ASKING and not _must_be_a_pair(game, turn):
        if _are_tiles(game, turn):  # A tile has no name to ask by.
            yield Question(Doubt.SAME_PICTURE, turn, pair_or_miss(turn))
        else:
            yield _which_card(game, turn) or Question(Doubt.PAIR_OR_MISS, turn, pair_or_miss(turn))


def _are_tiles(game: Memory, turn: Turn) -> bool:
    return game.rules.match == SAME_PICTURE and not any(face in FACES for face in turn.faces)


def _left_over(game: Memory, turn: Turn) -> bool:
    """When the last two tiles differ, the camera has more likely erred than the box."""
    ended = turn is game.turns[-1] and game.outcome and game.outcome.ending is Ending.NO_PAIR_LEFT
    return bool(ended) and set(game.in_play) == set(turn.places)


def _which_card(game: Memory, turn: Turn) -> Question | None:
    """Offer faces when just one card is in doubt, and the choice between them decides the ruling."""
    unsure = least_sure(turn.flips)
    other = next(flip for flip in turn.flips if flip is not unsure)
    faces = [face for face, _ in unsure.candidates[:MOST_CHOICES]]
    if unsure.id is None or other.face is None or not other.sure:
        return None
    if len({game.rules.match.pairs(face, other.face) for face in faces}) < 2:
        return None
    return Question(Doubt.WHICH_CARD, turn, tuple(Misread(unsure.id, face) for face in faces))


def _about_the_player(game: Memory, turn: Turn) -> Iterator[Question]:
    present = [player for player in game.players if player not in game.absent]
    if turn.matched:
        answers: tuple[Answer, ...] = (*(Reassigned(turn.id, player) for player in present), Struck((turn.id,)))
        yield Question(Doubt.WHOSE_PAIR, turn, answers)
    elif turn is game.turns[-1] and game.seated is None and len(present) > 1 and not game.outcome:
        yield Question(Doubt.WHOSE_TURN, turn, tuple(Seated(player) for player in present))


def pair_or_miss(turn: Turn) -> tuple[Answer, ...]:
    return Ruled(turn.id, True), Ruled(turn.id, False)


def _must_be_a_pair(game: Memory, turn: Turn) -> bool:
    return turn.matched and turn is game.turns[-1] and game.cards_left == 0


def _kept_while_play_went_on(game: Memory, turn: Turn) -> bool:
    """Players who keep a false pair, though told to put it back, may know better than the camera."""
    if turn is game.turns[-1] and not game.outcome:
        return False
    return all(place in game.bare and game.standing_miss(place) is turn for place in turn.places)
