"""What time alone does to the play at a table: waits end, the computer moves, and a turn runs out."""

from companion.games.sitting import GameSession
from companion.table.announcements import Announcement
from companion.table.play import Play
from companion.table.watching import notice_silence
from i18n import tr, trn
from referee import TimedOut
from referee.turns import Basis

IDLE_ROUNDS = 2
"""When everyone has run out of time so often in a row, they have left the room."""


def let_time_pass(play: Play) -> bool:
    """Returns whether that changed anything."""
    camera, now_s = play.camera, play.clock()
    before = (camera.silent, camera.watcher_number, play.looking_back_until_s)
    notice_silence(play)
    if play.last_look_until_s is not None and now_s > play.last_look_until_s:
        play.end_last_look()
    if play.next_deal.has_lapsed(now_s):
        play.look_afresh()
    if play.looking_back_until_s is not None and now_s > play.looking_back_until_s:
        play.looking_back_until_s = None
    play.keep_time()
    played_on = play.session is not None and play.phase == "playing" and _play_on(play.session, play)
    return played_on or before != (camera.silent, camera.watcher_number, play.looking_back_until_s)


def _play_on(session: GameSession, play: Play) -> bool:
    """Do what has fallen due, and say whether anything had."""
    timer = play.timer
    if entries := session.due(play.situation, play.chance):
        play.enter(session, entries)
    elif timer and timer.warns():
        warning = tr(
            "{time} left, {player}.",
            time=trn("{count} second", "{count} seconds", timer.warning_s),
            player=session.game.to_play,
        )
        play.announcement = Announcement("warning", warning, insistent=True)
    elif timer and timer.has_run_out and not (session.needs_a_camera and play.camera.stutters(play.clock())):
        _call_time(session, play)
    else:
        return False
    play.save()
    return True


def _call_time(session: GameSession, play: Play) -> None:
    steps = play.enter(session, [TimedOut()])
    idle_turns = IDLE_ROUNDS * len(session.game.players)
    if sum(turn.basis is Basis.TIMED_OUT for turn in session.game.turns[-idle_turns:]) == idle_turns:
        play.pause(session, Announcement.of(steps, tr("Nobody seems to be playing, so I’ve paused the game.")))
