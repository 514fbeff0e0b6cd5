"""What time alone does to the play at a table: waits end, the computer moves, and a turn runs out."""

from companion.games.sitting import Sitting
from companion.phrases import counted, say
from companion.table.announcements import Announcement
from companion.table.play import Play
from companion.table.watching import notice_silence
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
    played_on = play.sitting is not None and play.phase == "playing" and _play_on(play.sitting, play)
    return played_on or before != (camera.silent, camera.watcher_number, play.looking_back_until_s)


def _play_on(sitting: Sitting, play: Play) -> bool:
    """Do what has fallen due, and say whether anything had."""
    timer = play.timer
    if entries := sitting.due(play.situation, play.chance):
        play.enter(sitting, entries)
    elif timer and timer.warns():
        warning = say("timer.warning", time=counted("seconds", timer.warning_s), player=sitting.game.to_play)
        play.announcement = Announcement("warning", warning, insistent=True)
    elif timer and timer.has_run_out and not (sitting.needs_a_camera and play.camera.stutters(play.clock())):
        _call_time(sitting, play)
    else:
        return False
    play.save()
    return True


def _call_time(sitting: Sitting, play: Play) -> None:
    steps = play.enter(sitting, [TimedOut()])
    idle_turns = IDLE_ROUNDS * len(sitting.game.players)
    if sum(turn.basis is Basis.TIMED_OUT for turn in sitting.game.turns[-idle_turns:]) == idle_turns:
        play.pause(sitting, Announcement.of(steps, say("notice.idle")))
