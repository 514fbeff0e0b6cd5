"""Carrying out what a screen asks of a table. A request that raises has changed nothing."""

from collections.abc import Callable

from companion.camera.marking import Marking
from companion.camera.messages import CardSpec
from companion.session import GameSession
from companion.table.entries import entries_for, game_after
from companion.table.learning import lessons_of
from companion.table.requests import (
    AnyRequest,
    Begin,
    Control,
    Correct,
    DealRequest,
    FindDeal,
    ForgetPlayer,
    GameRequest,
    LookFor,
    MarkDeal,
    Pick,
    Record,
    Recount,
    ReturnPlayer,
    Ruling,
    Start,
    TapPlace,
    UseCamera,
)
from companion.table.state import Phase, TableState
from i18n import tr
from referee import Stopped
from referee.corrections import Correction, Entry
from referee.errors import Refused, Stale
from referee.events import Left
from referee.forms import Json
from referee.game import Game
from referee.registry import kind_named, setup_from
from referee.setup import Equipment


def carry_out(request: AnyRequest, state: TableState) -> None:
    match request:
        case Start():
            _expect(state, "setup", "finished")
            setup = setup_from(request.model_extra or {})
            state.journal.check_is_to_hand(setup)
            state.begin(GameSession(setup, state.journal.sets, by_taps=request.by_taps))
        case LookFor():
            _look_for(request, state)
        case UseCamera():
            state.use_camera(request.source)
        case TapPlace() | MarkDeal() | FindDeal():
            _mend_the_deal(request, state)
        case Record():
            _record(request.on, state)
        case ForgetPlayer():
            state.journal.roster.forget(request.player)
            state.journal.read_avatars_again()
        case Begin():
            _begin_again(request, _concerned(request, state), state)
        case Control():
            _control(request, _concerned(request, state), state)
        case _:
            _rule(request, _concerned(request, state), state)
    state.save()


def host(call_players: Callable[[], GameSession], state: TableState) -> None:
    """Begin a game that a tournament sets up. Its players are called only if the table is free."""
    if state.is_busy:
        raise Stale(tr("A game is being played at table {table}. Finish it or end it first.", table=state.table_id))
    state.begin(call_players())
    state.save()


def corrected(request: AnyRequest, state: TableState) -> tuple[GameSession, Game]:
    """The game on the table, and what a correction would make of it."""
    if not isinstance(request, Correct):
        raise Refused(tr("Only a correction can be previewed."))
    session = _concerned(request, state)
    return session, game_after(entries_for(request, session, state.context(session)), session)


def preview(request: AnyRequest, state: TableState) -> Json:
    _, game = corrected(request, state)
    winners = list(game.outcome.winners) if game.outcome else None
    return {"scores": game.scores, "to_play": None if game.outcome else game.to_play, "winners": winners}


def _concerned(request: GameRequest, state: TableState) -> GameSession:
    if state.session is None or state.session.id != request.game:
        raise Stale(tr("That game is no longer on the table."))
    return state.session


def _expect(state: TableState, *phases: Phase) -> None:
    if state.phase not in phases:
        raise Stale(tr("That cannot be done just now."))


def _look_for(request: LookFor, state: TableState) -> None:
    _expect(state, "setup")
    equipment = Equipment(card_set=request.card_set, deck=request.deck)
    state.journal.check_is_to_hand(equipment)
    state.camera.look_for(CardSpec.of(equipment, kind_named(request.kind)))


def _mend_the_deal(request: DealRequest, state: TableState) -> None:
    camera = state.camera
    if state.following and state.following.plan:
        raise Stale(tr("The places are fixed once the first card is turned."))
    match request:
        case TapPlace():
            camera.point((request.x, request.y))
        case MarkDeal():
            if not state.sees_the_cards:
                raise Stale(tr("There is no picture yet. Start a camera first."))
            camera.point(Marking(corners=request.corners, columns=request.columns, rows=request.rows))
        case FindDeal():
            camera.forget_pointings()
            state.look_afresh()


def _record(on: bool, state: TableState) -> None:
    if on and state.session and state.is_busy and not state.session.needs_a_camera:
        raise Refused(tr("Only a game in front of a camera can be recorded."))
    state.record(on)


def _begin_again(request: Begin, session: GameSession, state: TableState) -> None:
    setup, game, sets = session.setup, session.game, state.journal.sets
    match request.action:
        case "rematch":
            _expect(state, "finished")
            again = session.kind.read_setup(dict(setup.rematch(game).with_help(request.help)))
            state.begin(GameSession(again, sets, by_taps=session.by_taps), rematch=True, same_cards=True)
        case "restart":
            # A fixture that has no result yet is still owed its game, by everyone who was called to it.
            booking = None if (game.outcome and game.turns) or state.is_set_aside else session.booking
            again = setup if booking else setup.again(game, setup.first_player)
            state.begin(GameSession(again, sets, by_taps=session.by_taps, booking=booking), same_cards=True)
        case "new-game":
            state.put_away()


def _control(request: Control, session: GameSession, state: TableState) -> None:
    match request.action:
        case "pause":
            _expect(state, "playing")
            state.pause(session)
            state.announcer.say(tr("Paused."), insistent=True)
        case "resume":
            _expect(state, "paused")
            state.resume(session)
            state.announcer.notify(session, tr("Let’s play on."), insistent=True)
        case "end":
            _expect(state, "playing", "paused")
            state.enter(session, [Stopped()])
        case "use-taps":
            _use_taps(session, state)
        case "look-back":
            _look_back(session, state)
        case "close-look-back":
            state.look_back(False)
        case "play-as-friendly":
            _play_as_friendly(session, state)


def _play_as_friendly(session: GameSession, state: TableState) -> None:
    if not (state.is_set_aside and state.is_busy):
        raise Stale(tr("That cannot be done just now."))
    state.journal.make_friendly(session)
    state.is_set_aside = False
    state.announcer.notify(session, tr("Let’s play on."))


def _use_taps(session: GameSession, state: TableState) -> None:
    _expect(state, "playing", "paused")
    if not session.can_be_tapped:
        raise Refused(tr("Only Memory with real cards, and without the computer, can be scored by hand."))
    state.use_taps(session)
    state.announcer.notify(session, tr("We’ll keep score by hand."))


def _look_back(session: GameSession, state: TableState) -> None:
    """It opens the log, and on the screen that holds the whole deal."""
    if state.phase != "finished":
        if session.setup.on_screen:
            raise Refused(tr("That cannot be done in a game on the screen."))
        state.announcer.say(tr("Somebody is looking back at the cards."), insistent=True)
    state.look_back(True)


def _rule(request: Ruling, session: GameSession, state: TableState) -> None:
    entries = entries_for(request, session, state.context(session))
    game_after(entries, session)
    steps = state.enter(session, entries)
    if not isinstance(request, Pick) and not any(step.calls for step in steps):
        state.announcer.notify(session, _acknowledgement(request, entries[0]))
    lessons = [lesson for step in steps for lesson in lessons_of(step, session)]
    state.camera.learn(lessons, session.setup)
    if deck := session.setup.deck:
        for lesson in lessons:
            state.journal.decks.learn(deck, *lesson)


def _acknowledgement(request: Ruling, entry: Entry) -> str:
    if isinstance(request, ReturnPlayer):
        return tr("{player} is back in the game.", player=request.player)
    if isinstance(request, Recount):
        return tr("Let’s play on.")
    if isinstance(entry, Left):
        return tr("{player} has left the game.", player=entry.player)
    return tr("Thank you.") if isinstance(entry, Correction) else ""
