"""What frames do to the play at a table: a camera comes and goes, and what it sees is entered or set aside."""

from __future__ import annotations

from typing import TYPE_CHECKING

from companion.camera.messages import Observation
from companion.games.narration import joined
from companion.phrases import say
from companion.table.announcements import Announcement
from companion.table.next_deal import is_left_over
from companion.table.play import Play
from i18n import tr
from referee.errors import Stale

if TYPE_CHECKING:
    from vision.sources import Frame


def admit(frame: Frame, source: str, play: Play) -> None:
    """Take a frame's arrival as a sign of life, if its camera is the one that watches this table."""
    camera, now_s = play.camera, play.clock()
    if play.session and not play.session.needs_a_camera and play.is_busy:
        raise Stale(
            tr("This game is being kept by taps.")
            if play.session.by_taps
            else tr("This game is being played on the screen.")
        )
    if source != camera.source:
        if not camera.is_free(now_s):
            raise Stale(tr("Another camera is watching this table."))
        camera.turn_to(source, now_s)
        camera.start_afresh(play.following)
    camera.frame, camera.heard_s, camera.silent = frame, now_s, False


def notice_silence(play: Play) -> None:
    camera = play.camera
    if camera.frame and not camera.silent and camera.is_free(play.clock()):
        if play.is_watching:
            _announce_loss("notice.camera-lost", play)
        camera.silent = True
        camera.start_afresh(play.following)


def witness(observation: Observation, play: Play) -> None:
    camera, session = play.camera, play.following
    was_searching, camera.scene = camera.scene.searching, observation.scene
    if session is None:
        _witness_between_games(observation, play)
        return
    if camera.scene.searching and not was_searching:
        _announce_loss("notice.table-lost", play)
    elif camera.loss_announced and not camera.scene.searching:
        camera.loss_announced = False
        # Misses may have been played meanwhile, and leave no sign.
        found = joined([tr("I can see the table again."), session.narrator().whose_turn()])
        play.announcement = Announcement("camera", found, insistent=True)
    if session.plan is None and camera.sought.face_up and is_left_over(play.last_game, observation):
        _say_once(tr("Those are the last game’s cards. Shuffle, and deal nine new ones."), play)
        play.look_afresh()
    elif observation.plan:
        play.enter_seen(session, [observation], play.stopwatch.elapsed_s)
        play.save()


def _witness_between_games(observation: Observation, play: Play) -> None:
    """Flips during set-up are only a deck check or a peep. After a game, they are the start of the next."""
    if play.camera.sought.face_up:  # Such a game is read from the table as it lies when the game starts.
        return
    if observation.scene.searching or (observation.plan and play.session is None):
        play.look_afresh()
    elif observation.plan:
        play.next_deal.keep(observation, play.clock())
    if play.session and play.next_deal.has_appeared(play.camera.scene, play.session.game.cards_left):
        _say_once(
            tr("I see a new deal. Shall we play again?"), play
        )  # The count passes through many even numbers while cards are dealt.


def _say_once(notice: str, play: Play) -> None:
    if play.announcement is None or play.announcement.notice != notice:
        play.announcement = Announcement("notice", notice)


def _announce_loss(phrase: str, play: Play) -> None:
    if play.phase == "playing" and not play.camera.loss_announced:
        play.camera.loss_announced = True
        play.announcement = Announcement("camera", say(phrase), insistent=True)
