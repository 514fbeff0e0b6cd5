"""The players' word: which entries of the log a request stands for, if it is allowed and still in time."""

from collections.abc import Sequence

from companion.errors import Hidden, Refused, Stale
from companion.games.setup import TILES, check_card_count
from companion.games.sitting import Sitting
from companion.games.situation import Situation
from companion.games.view import answer_id
from companion.phrases import say
from companion.table.requests import (
    AskForHint,
    Correct,
    PassTurn,
    Pick,
    Recount,
    RemovePlayer,
    Reply,
    ReturnPlayer,
    Ruling,
    Tap,
)
from referee import ImpossibleCorrectionError, Misread, Tapped
from referee.events import Left, Recounted, Seated, Struck
from referee.game import Game
from referee.log import Entry


def entries_for(request: Ruling, sitting: Sitting, situation: Situation) -> Sequence[Entry]:
    _check_is_allowed(request, sitting)
    _check_is_in_time(request, sitting)
    game = sitting.game
    match request:
        case Pick():
            return sitting.picked(request.picks, request.player, situation)
        case AskForHint():
            return sitting.hinted()
        case Tap():
            return [Tapped(request.pair)]
        case PassTurn():
            return [_pass_the_turn(game, request)]
        case RemovePlayer():
            return [_leave(game, request.player)]
        case ReturnPlayer():
            return [_come_back(sitting, request.player)]
        case Recount():
            return [_recount(sitting, request.cards)]
        case Reply():
            return [_answer(game, request)]
        case Correct():
            return [_correction(sitting, request, situation)]


def game_after(entries: Sequence[Entry], sitting: Sitting) -> Game:
    """What some entries would make of the game, without making it."""
    log = sitting.log
    try:
        for entry in entries:
            log, _ = log.after(entry)
    except ImpossibleCorrectionError as error:
        raise Refused(say("refused.impossible", detail=error)) from None
    return log.game


def _check_is_allowed(request: Ruling, sitting: Sitting) -> None:
    """On the screen nothing is misread, so a correction could only be an undo, which would be a free look."""
    if sitting.setup.on_screen and not isinstance(request, Pick | AskForHint | RemovePlayer | ReturnPlayer):
        raise Refused(say("refused.on-screen"))
    if sitting.is_overruled:
        raise Stale(say("stale.overruled"))
    if sitting.is_by_earlier_rules:
        raise Refused(say("refused.earlier-rules"))
    if isinstance(request, Pick) and not sitting.setup.on_screen:
        raise Refused(say("refused.at-table"))
    if isinstance(request, Tap) and not sitting.can_be_tapped:
        raise Refused(say("refused.taps"))


def _check_is_in_time(request: Ruling, sitting: Sitting) -> None:
    if sitting.game.outcome and not isinstance(request, Reply | Correct | ReturnPlayer | Recount):
        raise Stale(say("stale.phase"))
    if sitting.paused and isinstance(request, Tap | Pick | AskForHint):
        raise Stale(say("stale.phase"))
    if isinstance(request, Tap | Pick | PassTurn) and request.moment != sitting.moment:
        raise Stale(say("stale.moment"))


def _pass_the_turn(game: Game, request: PassTurn) -> Entry:
    if request.action == "skip":
        return Seated(game.seat_after(game.to_play))
    if not game.turns:
        raise Refused(say("refused.no-turn-yet"))
    return Seated(game.turns[-1].player)


def _leave(game: Game, player: str) -> Entry:
    if player not in game.present:
        raise Refused(say("refused.no-player", player=player))
    if len(game.present) == 1:
        raise Refused(say("refused.last-player"))
    return Left(player)


def _come_back(sitting: Sitting, player: str) -> Entry:
    """The turns that were played meanwhile stay with those who played them."""
    if player not in sitting.game.absent:
        raise Refused(say("refused.not-left", player=player))
    return Struck(tuple(step.id for step in sitting.steps if step.entry == Left(player)))


def _recount(sitting: Sitting, cards: int) -> Entry:
    if not sitting.may_be_recounted:
        raise Refused(say("refused.recount"))
    check_card_count(cards)
    if cards < 2 * sitting.game.pairs_won:
        raise Refused(say("refused.too-many-pairs", count=sitting.game.pairs_won, cards=cards, most=cards // 2))
    return Recounted(cards)


def _answer(game: Game, reply: Reply) -> Entry:
    question = next((question for question in game.questions if question.id == reply.question), None)
    if question is None:
        raise Stale(say("stale.question"))
    answers = {answer_id(answer): answer for answer in question.answers}
    if reply.answer not in answers:
        raise Refused(say("refused.no-answer"))
    return answers[reply.answer]


def _correction(sitting: Sitting, request: Correct, situation: Situation) -> Entry:
    if request.edition != sitting.edition:
        raise Stale(say("stale.edition"))
    correction = request.correction.of(sitting.game)
    if isinstance(correction, Misread):
        if sitting.setup.card_set == TILES:
            raise Refused(say("refused.tile-face"))
        # Trying one face after another and watching the score would tell what the other card of a miss was.
        turn = next((turn for turn in sitting.game.turns if correction.flip in (flip.id for flip in turn.flips)), None)
        if turn and not all(sitting.is_public(flip, situation) for flip in turn.flips):
            raise Hidden(say("hidden"))
    return correction
