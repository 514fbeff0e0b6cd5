"""Carrying out what a screen asks of a table. A request that raises has changed nothing."""

from collections.abc import Callable

from companion.camera.marking import Marking
from companion.games.kinds import kind_named, setup_from, sit_down
from companion.games.setup import Equipment
from companion.games.sitting import GameSession
from companion.table import rulings
from companion.table.announcements import Announcement
from companion.table.learning import lessons_of
from companion.table.play import Phase, Play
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
from i18n import tr
from referee import Stopped
from referee.errors import Refused, Stale
from referee.events import Correction, Left
from referee.forms import Json
from referee.log import Entry

LOOK_BACK_S = 90.0
"""A look back closes by itself, in case the screen that opened it is put down."""


def carry_out(request: AnyRequest, play: Play) -> None:
    match request:
        case Start():
            _expect(play, "setup", "finished")
            setup = setup_from(request.model_extra or {})
            play.journal.check_is_to_hand(setup)
            play.begin(sit_down(setup, play.journal.sets, by_taps=request.by_taps))
        case LookFor():
            _look_for(request, play)
        case UseCamera():
            _use_camera(request.source, play)
        case TapPlace() | MarkDeal() | FindDeal():
            _mend_the_deal(request, play)
        case Record():
            _record(request.on, play)
        case ForgetPlayer():
            play.journal.roster.forget(request.player)
        case Begin():
            _begin_again(request, _concerned(request, play), play)
        case Control():
            _control(request, _concerned(request, play), play)
        case _:
            _rule(request, _concerned(request, play), play)
    play.save()


def host(call_players: Callable[[], GameSession], play: Play) -> None:
    """Begin a game that a tournament sets up. Its players are called only if the table is free."""
    if play.is_busy:
        raise Stale(tr("A game is being played at table {table}. Finish it or end it first.", table=play.table_id))
    play.begin(call_players())
    play.save()


def preview(request: AnyRequest, play: Play) -> Json:
    if not isinstance(request, Correct):
        raise Refused(tr("Only a correction can be previewed."))
    session = _concerned(request, play)
    game = rulings.game_after(rulings.entries_for(request, session, play.situation), session)
    winners = list(game.outcome.winners) if game.outcome else None
    return {"scores": game.scores, "to_play": None if game.outcome else game.to_play, "winners": winners}


def _concerned(request: GameRequest, play: Play) -> GameSession:
    if play.session is None or play.session.id != request.game:
        raise Stale(tr("That game is no longer on the table."))
    return play.session


def _expect(play: Play, *phases: Phase) -> None:
    if play.phase not in phases:
        raise Stale(tr("That cannot be done just now."))


def _look_for(request: LookFor, play: Play) -> None:
    _expect(play, "setup")
    equipment = Equipment(card_set=request.card_set, deck=request.deck)
    play.journal.check_is_to_hand(equipment)
    play.camera.look_for(equipment.sought._replace(face_up=kind_named(request.kind).setup.FACE_UP))


def _mend_the_deal(request: DealRequest, play: Play) -> None:
    camera = play.camera
    if play.following and play.following.plan:
        raise Stale(tr("The places are fixed once the first card is turned."))
    match request:
        case TapPlace():
            camera.pointings += ((request.x, request.y),)
        case MarkDeal():
            if not play.sees_the_cards:
                raise Stale(tr("There is no picture yet. Start a camera first."))
            camera.pointings += (Marking(corners=request.corners, columns=request.columns, rows=request.rows),)
        case FindDeal():
            camera.pointings = ()
            play.look_afresh()


def _record(on: bool, play: Play) -> None:
    if on and play.session and play.is_busy and not play.session.needs_a_camera:
        raise Refused(tr("Only a game in front of a camera can be recorded."))
    play.record(on)


def _use_camera(source: str, play: Play) -> None:
    from_taps = play.session is not None and play.session.by_taps
    if play.session:
        play.session.by_taps = False
    if source != play.camera.source:
        play.camera.turn_to(source, play.clock())
    elif not from_taps:
        return
    play.camera.start_afresh(play.following)


def _begin_again(request: Begin, session: GameSession, play: Play) -> None:
    setup, game, sets = session.setup, session.game, play.journal.sets
    match request.action:
        case "rematch":
            _expect(play, "finished")
            play.begin(sit_down(setup.rematch(game), sets, by_taps=session.by_taps), rematch=True, same_cards=True)
        case "restart":
            # A fixture that has no result yet is still owed its game, by everyone who was called to it.
            booking = None if game.outcome and game.turns else session.booking
            again = setup if booking else setup.again(game, setup.first_player)
            play.begin(sit_down(again, sets, by_taps=session.by_taps, booking=booking), same_cards=True)
        case "new-game":
            play.put_away()


def _control(request: Control, session: GameSession, play: Play) -> None:
    match request.action:
        case "pause":
            _expect(play, "playing")
            play.pause(session, Announcement("notice", tr("Paused.")))
        case "resume":
            _expect(play, "paused")
            session.paused = False
            play.camera.start_afresh(session)
            play.notify(session, tr("Let’s go on."))
        case "end":
            _expect(play, "playing", "paused")
            play.enter(session, [Stopped()])
        case "use-taps":
            _use_taps(session, play)
        case "look-back":
            _look_back(session, play)
        case "close-look-back":
            play.looking_back_until_s = None


def _use_taps(session: GameSession, play: Play) -> None:
    _expect(play, "playing", "paused")
    if not session.can_be_tapped:
        raise Refused(tr("Only Memory with real cards, and without the computer, can be kept by taps."))
    session.by_taps = True
    play.camera.start_afresh(None)
    play.notify(session, tr("We’ll go on by taps."))


def _look_back(session: GameSession, play: Play) -> None:
    """It opens the log, and on the screen that holds the whole deal."""
    if play.phase != "finished":
        if session.setup.on_screen:
            raise Refused(tr("That cannot be done in a game on the screen."))
        play.announcement = Announcement("notice", tr("Somebody is looking back at the cards."), insistent=True)
    play.looking_back_until_s = play.clock() + LOOK_BACK_S


def _rule(request: Ruling, session: GameSession, play: Play) -> None:
    entries = rulings.entries_for(request, session, play.situation)
    rulings.game_after(entries, session)
    steps = play.enter(session, entries)
    if not isinstance(request, Pick) and not any(step.calls for step in steps):
        play.notify(session, _acknowledgement(request, entries[0]))
    lessons = [lesson for step in steps for lesson in lessons_of(step, session)]
    play.camera.learn(lessons, session.setup)
    if deck := session.setup.deck:
        for lesson in lessons:
            play.journal.decks.learn(deck, *lesson)


def _acknowledgement(request: Ruling, entry: Entry) -> str:
    if isinstance(request, ReturnPlayer):
        return tr("{player} is back in the game.", player=request.player)
    if isinstance(request, Recount):
        return tr("Let’s go on.")
    if isinstance(entry, Left):
        return tr("{player} has left the game.", player=entry.player)
    return tr("Thank you.") if isinstance(entry, Correction) else ""
