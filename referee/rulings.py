"""The rulings that games of cards share: pair or miss, second thoughts about that, and calling a foul."""

from dataclasses import replace

from referee.card_game import AnyCardGame
from referee.cards import Mismatch
from referee.doubt import CONCEIVABLE, chance_of, read_as
from referee.game import Game
from referee.precedents import ALL, BINDING, faces_beyond, match_for
from referee.rules import Penalty
from referee.turns import Basis, Foul, FoulKind, Turn


def judge(game: AnyCardGame, turn: Turn) -> AnyCardGame:
    """Rule on a turn by its two faces. The last two cards get the benefit of any doubt."""
    first, second = turn.faces
    match = match_for(game, turn, ALL)
    matched = first is not None and second is not None and match.pairs(first, second)
    last_two = set(game.in_play) <= set(turn.places)
    if not matched and last_two and could_be(True, game, turn):
        return rule(game, turn, True, Basis.READ)
    guessed = not last_two and faces_beyond(match, turn) is not None
    return _enter(game, replace(turn, matched=matched, basis=Basis.READ, guessed=guessed))


def could_be(matched: bool, game: Game, turn: Turn) -> bool:
    return chance_of(matched, turn.flips, match_for(game, turn, BINDING)) >= CONCEIVABLE


def rule(game: AnyCardGame, turn: Turn, matched: bool, basis: Basis) -> AnyCardGame:
    """Rule on a turn on other grounds than its faces, and read its unsure cards in that light."""
    flips = read_as(matched, turn.flips, match_for(game, turn, BINDING)) if len(turn.flips) == 2 else turn.flips
    return _enter(game, replace(turn, flips=flips, matched=matched, basis=basis, guessed=False))


def call_false_pair(game: AnyCardGame, miss: Turn) -> AnyCardGame:
    """Two cards that are no pair were taken away."""
    return call_foul(game, Foul(FoulKind.FALSE_PAIR, miss.player, miss.id, miss.places, miss.id))


def call_foul(game: AnyCardGame, foul: Foul) -> AnyCardGame:
    """What it costs is for `Rules.penalty` to say."""
    offender = None if foul.by in game.rules.computers else foul.by  # The computer has no hands.
    penalty = game.rules.penalty(foul.kind, offender)
    if penalty == Penalty.OFF or any(called.id == foul.id for called in game.fouls):
        return game
    can_pass = foul.kind is FoulKind.PEEK or game.seat_after(game.to_play) != game.to_play
    foul = replace(foul, by=offender, costs_turn=penalty == Penalty.LOSE_TURN and can_pass)
    # A foul that comes to light late does not take away a turn that has begun.
    seated = game.to_play if foul.costs_turn and game.first else game.seated
    return replace(game, fouls=(*game.fouls, foul), seated=seated)


def _enter(game: AnyCardGame, turn: Turn) -> AnyCardGame:
    game = game.with_turn(replace(turn, reason=None if turn.matched else _reason(game, turn)))
    if not (turn.matched and game.fouls):
        return game
    only_of_a_miss = (FoulKind.THIRD_CARD, FoulKind.FALSE_PAIR)
    fouls = (foul for foul in game.fouls if foul.turn != turn.id or foul.kind not in only_of_a_miss)
    return replace(game, fouls=tuple(fouls))


def _reason(game: Game, turn: Turn) -> Mismatch | None:
    faces = [face for face in turn.faces if face is not None]
    return match_for(game, turn, ALL).mismatch(*faces) if len(faces) == 2 else None
