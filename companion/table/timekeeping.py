"""What time alone does to the play at a table: waits end, the computer moves, and a turn runs out."""

from companion.session import GameSession
from companion.table.state import TableState
from i18n import tr, trn
from referee import TimedOut
from referee.turns import Basis

IDLE_ROUNDS = 2
"""When everyone has run out of time so often in a row, they have left the room."""


def let_time_pass(state: TableState) -> bool:
    """Returns whether that changed anything."""
    camera, now_s = state.camera, state.clock()
    before = (camera.silent, camera.watcher_number, state.looking_back_until_s)
    if camera.frame and not camera.silent and camera.is_free(now_s):
        if state.is_watching and state.phase == "playing":
            state.announcer.lose_sight(tr("I’ve lost the camera. Please wait a moment."))
        camera.fall_silent(state.following)
    if state.last_look_until_s is not None and now_s > state.last_look_until_s:
        state.end_last_look()
    if state.next_deal.has_lapsed(now_s):
        state.look_afresh()
    if state.looking_back_until_s is not None and now_s > state.looking_back_until_s:
        state.look_back(False)
    state.keep_time()
    played_on = state.session is not None and state.phase == "playing" and _play_on(state.session, state)
    return played_on or before != (camera.silent, camera.watcher_number, state.looking_back_until_s)


def _play_on(session: GameSession, state: TableState) -> bool:
    """Do what has fallen due, and say whether anything had."""
    timer = state.timer
    if entries := session.kind.due(state.context(session), state.chance):
        state.enter(session, entries)
    elif timer and timer.warns():
        player = session.game.to_play
        warning = trn(
            "{count} second left, {player}.", "{count} seconds left, {player}.", timer.warning_s, player=player
        )
        state.announcer.say(warning, "warning", insistent=True)
    elif timer and timer.has_run_out and not (session.needs_a_camera and state.camera.stutters(state.clock())):
        _call_time(session, state)
    else:
        return False
    state.save()
    return True


def _call_time(session: GameSession, state: TableState) -> None:
    steps = state.enter(session, [TimedOut()])
    idle_turns = IDLE_ROUNDS * len(session.game.players)
    if sum(turn.basis is Basis.TIMED_OUT for turn in session.game.turns[-idle_turns:]) == idle_turns:
        state.pause(session)
        state.announcer.call(steps, state.context(session), tr("Nobody seems to be playing, so I’ve paused the game."))
