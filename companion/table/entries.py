"""The players' word: which entries of the log a request stands for, if it is allowed and still in time."""

from collections.abc import Sequence

from companion.session import AnyContext, GameSession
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
from i18n import tr
from referee import ImpossibleCorrectionError, Misread, Tapped
from referee.corrections import Entry, Struck
from referee.errors import Hidden, Refused, Stale
from referee.events import Left, Recounted, Seated
from referee.faces import TILES
from referee.game import Game
from referee.kind import Capability
from referee.setup import check_card_count
from referee.view import answer_id


def entries_for(request: Ruling, session: GameSession, context: AnyContext) -> Sequence[Entry]:
    _check_is_allowed(request, session)
    _check_is_in_time(request, session)
    game = session.game
    match request:
        case Pick():
            return _pick(session, request, context)
        case AskForHint():
            return session.kind.hint(context)
        case Tap():
            return [Tapped(request.pair)]
        case PassTurn():
            return [_pass_the_turn(game, request)]
        case RemovePlayer():
            return [_leave(game, request.player)]
        case ReturnPlayer():
            return [_come_back(session, request.player)]
        case Recount():
            return [_recount(session, request.cards)]
        case Reply():
            return [_answer(game, request)]
        case Correct():
            return [_correction(session, request, context)]


def game_after(entries: Sequence[Entry], session: GameSession) -> Game:
    """What some entries would make of the game, without making it."""
    log = session.log
    try:
        for entry in entries:
            log, _ = log.after(entry)
    except ImpossibleCorrectionError as error:
        raise Refused(tr("That is not possible: {detail}.", detail=error)) from None
    return log.game


def _check_is_allowed(request: Ruling, session: GameSession) -> None:
    """On the screen nothing is misread, so a correction could only be an undo, which would be a free look."""
    if session.setup.on_screen and not isinstance(request, Pick | AskForHint | RemovePlayer | ReturnPlayer):
        raise Refused(tr("That cannot be done in a game on the screen."))
    if session.is_overruled:
        raise Stale(tr("This result has been corrected in the scorebook. Change it there, under Games."))
    if session.is_by_earlier_rules:
        raise Refused(tr("This game was refereed by an earlier pairwatch, so its result cannot be changed."))
    if isinstance(request, Pick) and not session.setup.on_screen:
        raise Refused(tr("This game is played with the cards on the table."))
    if isinstance(request, Tap) and not session.can_be_tapped:
        raise Refused(tr("Only Memory with real cards, and without the computer, can be scored by hand."))


def _check_is_in_time(request: Ruling, session: GameSession) -> None:
    if session.game.outcome and not isinstance(request, Reply | Correct | ReturnPlayer | Recount):
        raise Stale(tr("That cannot be done just now."))
    if session.paused and isinstance(request, Tap | Pick | AskForHint):
        raise Stale(tr("That cannot be done just now."))
    if isinstance(request, Tap | PassTurn) and request.moment != session.moment:
        raise Stale(tr("That tap came too late. The turn is over."))


def _pick(session: GameSession, request: Pick, context: AnyContext) -> Sequence[Entry]:
    """A game of turns needs no name with a move, but a stranger's is a mistake. The others check it themselves."""
    if not session.kind.has(Capability.ALL_AT_ONCE) and request.player not in (None, *session.game.present):
        raise Refused(tr("Nobody called {player} is playing.", player=request.player))
    if request.moment != session.moment:
        return session.kind.pick_late(context, request.picks, request.player, request.moment)
    return session.kind.pick(context, request.picks, request.player)


def _pass_the_turn(game: Game, request: PassTurn) -> Entry:
    if request.action == "skip":
        return Seated(game.seat_after(game.to_play))
    if not game.turns:
        raise Refused(tr("Nobody has had a turn yet."))
    return Seated(game.turns[-1].player)


def _leave(game: Game, player: str) -> Entry:
    if player not in game.present:
        raise Refused(tr("Nobody called {player} is playing.", player=player))
    if len(game.present) == 1:
        raise Refused(tr("The last player cannot leave. End the game instead."))
    return Left(player)


def _come_back(session: GameSession, player: str) -> Entry:
    """The turns that were played meanwhile stay with those who played them."""
    if player not in session.game.absent:
        raise Refused(tr("{player} has not left this game.", player=player))
    return Struck(tuple(step.id for step in session.steps if step.entry == Left(player)))


def _recount(session: GameSession, cards: int) -> Entry:
    if not session.may_be_recounted:
        raise Refused(tr("The number of cards can be changed only in a game that is scored by hand, with no camera."))
    check_card_count(cards)
    if cards < 2 * session.game.pairs_won:
        raise Refused(
            tr(
                "That is too many pairs: {count}. With these cards there can be at most {most}.",
                count=session.game.pairs_won,
                most=cards // 2,
            )
        )
    return Recounted(cards)


def _answer(game: Game, reply: Reply) -> Entry:
    question = next((question for question in game.questions if question.id == reply.question), None)
    if question is None:
        raise Stale(tr("That question has been answered."))
    answers = {answer_id(answer): answer for answer in question.answers}
    if reply.answer not in answers:
        raise Refused(tr("That is not one of the answers."))
    return answers[reply.answer]


def _correction(session: GameSession, request: Correct, context: AnyContext) -> Entry:
    if request.edition != session.edition:
        raise Stale(tr("Somebody has just made another correction. Have a look, then try again."))
    correction = request.correction.of(session.game)
    if isinstance(correction, Misread):
        if session.setup.card_set == TILES:
            raise Refused(tr("Tiles have no names. Say whether the two were a pair instead."))
        # Trying one face after another and watching the score would tell what the other card of a miss was.
        turn = next((turn for turn in session.game.turns if correction.flip in (flip.id for flip in turn.turned)), None)
        if turn and not all(session.kind.is_public(context, flip) for flip in turn.turned):
            raise Hidden(tr("That would show a hidden card. Look back first, so that everyone knows."))
    return correction
