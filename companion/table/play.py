"""The state of play at one table: a game begins, takes what is entered in its log, and ends.

Three things move it on: taps (`actions`), frames (`watching`) and time (`timekeeping`). Nothing in any of them locks
or waits, since `Table` sees to that.
"""

from collections.abc import Sequence
from random import Random
from typing import Literal

from companion.camera.messages import CardSpec, Observation
from companion.games.narration import joined
from companion.games.setup import PLAYING
from companion.games.sitting import GameSession, Step
from companion.games.situation import Situation
from companion.games.witnessing import LAST_LOOK_S, enter_observation
from companion.journal.journal import Journal
from companion.recording.recorder import Recorder
from companion.table.announcements import Announcement
from companion.table.camera_state import CameraState
from companion.table.clocks import Clock, Stopwatch, TurnTimer
from companion.table.learning import lessons_of
from companion.table.next_deal import NextDeal
from i18n import tr
from referee.errors import Refused
from referee.game import Game
from referee.log import Entry

Phase = Literal["setup", "playing", "paused", "finished"]


class Play:
    def __init__(self, table_id: str, journal: Journal, clock: Clock, chance: Random) -> None:
        self.table_id, self.journal, self.clock, self.chance = table_id, journal, clock, chance
        self.session: GameSession | None = None
        self.stopwatch = Stopwatch(clock)
        self.timer: TurnTimer | None = None
        last_setup = journal.roster.last_setup
        self.camera = CameraState(last_setup.sought if last_setup else CardSpec())
        self.next_deal = NextDeal()
        self.announcement: Announcement | None = None
        self.looking_back_until_s: float | None = None
        self.last_look_until_s: float | None = None
        self.last_game: Game | None = None
        """Its cards may still be lying there."""
        self.recorder: Recorder | None = None
        self.records_the_next = False
        if session := journal.game_on(table_id):
            self._seat(session)
            self.camera.start_afresh(self.following)
            self._announce_again(session)
            self.keep_time()

    @property
    def phase(self) -> Phase:
        if self.session is None:
            return "setup"
        return "finished" if self.session.game.outcome else "paused" if self.session.paused else "playing"

    @property
    def is_busy(self) -> bool:
        return self.phase in ("playing", "paused")

    @property
    def following(self) -> GameSession | None:
        """The game whose cards the watcher follows. With none, it is looking for a new deal."""
        return None if self.phase == "finished" and self.last_look_until_s is None else self.session

    @property
    def is_watching(self) -> bool:
        """Whether frames are refereed, and not merely shown."""
        return self.session is None or (self.session.needs_a_camera and self.phase != "paused")

    @property
    def sees_the_cards(self) -> bool:
        return self.is_watching and self.camera.state == "live"

    @property
    def situation(self) -> Situation:
        return Situation(
            self.stopwatch.elapsed_s,
            sees_the_cards=self.sees_the_cards or bool(self.session and self.session.setup.on_screen),
            is_open=self.phase == "finished" or self.looking_back_until_s is not None,
            scene=self.camera.scene,
        )

    def begin(self, session: GameSession, rematch: bool = False, same_cards: bool = False) -> None:
        if session.by_taps and not session.can_be_tapped:
            raise Refused(tr("Only Memory with real cards, and without the computer, can be kept by taps."))
        deal = session.deal(self.chance) if session.setup.on_screen else ()
        early = self.next_deal.early if rematch else []
        if self.session and self.is_busy:
            self.journal.save(self.session, table=None)
        self._clear_the_table(keep_watcher=rematch)
        if not same_cards:
            self.camera.forget_corrections()
        self._seat(session)
        self.record(self.records_the_next and session.needs_a_camera)
        if not session.booking:  # A tournament's handicaps and rules are its own.
            self.journal.roster.remember(session.setup)
        self.announcement = Announcement("start", session.narrator().opening())
        self.enter(session, deal)
        self.enter_seen(session, early, 0.0)

    def put_away(self) -> None:
        if self.session:
            self.journal.save(self.session, table=None)
            self._clear_the_table()
            self.camera.forget_corrections()

    def enter(self, session: GameSession, entries: Sequence[Entry]) -> list[Step]:
        was_followed, time_s = self.following is not None, self.stopwatch.elapsed_s
        steps = [session.enter(entry, time_s) for entry in entries]
        self._follow_up(session, steps)
        if not was_followed and self.following:  # A correction has reopened a finished game.
            self.look_afresh()
        return steps

    def enter_seen(self, session: GameSession, observations: Sequence[Observation], time_s: float) -> None:
        if observations:  # The places are fixed, and the next deal will lie otherwise.
            self.camera.pointings = ()
        self._follow_up(session, [step for seen in observations for step in enter_observation(session, seen, time_s)])

    def record(self, on: bool) -> None:
        """Keep a video of the game that is being played, or else of the next. Each game has to be asked for."""
        self.records_the_next = on and not self.is_busy
        if self.recorder and (self.is_busy or not on):
            self.recorder.film(on)

    def end_last_look(self) -> None:
        self.last_look_until_s = None
        self.look_afresh()
        if self.recorder and self.recorder.is_filming:
            self.recorder.film(False)

    def pause(self, session: GameSession, announcement: Announcement) -> None:
        session.paused = True
        self.camera.start_afresh(None)
        self.announcement = announcement

    def notify(self, session: GameSession, notice: str) -> None:
        """Say something, and then whose turn it is."""
        notice = joined([notice, session.narrator().whose_turn()])
        self.announcement = Announcement("notice", notice) if notice else None

    def save(self) -> None:
        if self.session:
            self.journal.save(self.session, self.table_id)

    def catch_up(self) -> bool:
        """Follow whatever the scorebook has done to the result on the table, and say whether it has done anything."""
        self.journal.catch_up()
        if not (self.session and self.journal.has_changed_behind(self.session)):
            return False
        self._clear_the_table()
        if session := self.journal.game_on(self.table_id):
            self._seat(session)
            self._announce_again(session)
        return True

    def keep_time(self) -> None:
        """Start or stop the clocks, after anything at all has changed."""
        if session := self.session:
            running = self.phase == "playing" and session.has_begun
            self.stopwatch.run(running)
            if self.timer:
                self.timer.follow(session.moment, running and session.is_timed(self.situation))

    def look_afresh(self) -> None:
        """Forget what has been seen of the next deal, and have a new watcher take over."""
        self.next_deal = NextDeal()
        self.camera.start_afresh(self.following)

    def _seat(self, session: GameSession) -> None:
        self.session, seconds = session, session.game.rules.turn_seconds
        self.stopwatch = Stopwatch(self.clock, session.steps[-1].time_s if session.steps else 0.0)
        self.timer = TurnTimer(seconds, self.clock) if seconds else None
        self.camera.look_for(session.setup.sought)
        if session.setup.card_set == PLAYING and not session.setup.deck:  # No deck has kept them over a restart.
            self.camera.learn([each for step in session.steps for each in lessons_of(step, session)], session.setup)
        if not session.setup.on_screen:
            self.journal.recordings.forget_old_traces()
            self.recorder = Recorder(self.journal.recordings.folder_of(session.id))

    def _clear_the_table(self, keep_watcher: bool = False) -> None:
        """A watcher that is already on the new deal is worth keeping: it knows which places were tapped."""
        has_seen_play = (self.following and self.following.plan) or (self.next_deal.early and not keep_watcher)
        if has_seen_play or self.camera.sought.face_up:
            self.camera.start_afresh(None)
        if self.recorder:
            self.recorder.close()
        self.recorder = None
        self.last_game = self.session.game if self.session else self.last_game
        self.session = self.timer = self.announcement = self.looking_back_until_s = self.last_look_until_s = None
        self.next_deal, self.camera.loss_announced = NextDeal(), False

    def _follow_up(self, session: GameSession, steps: Sequence[Step]) -> None:
        self.keep_time()
        self._announce(session, steps)
        if not session.game.outcome:
            self.last_look_until_s = None
        elif steps and not steps[0].before.outcome:
            self.last_look_until_s = self.clock() + LAST_LOOK_S

    def _announce_again(self, session: GameSession) -> None:
        """What a table says when pairwatch starts with a game on it."""
        if session.is_by_earlier_rules:
            return
        if session.is_overruled and (outcome := session.game.outcome):
            self.announcement = Announcement(
                "notice", tr("The result has been corrected. {result}", result=session.narrator().call(outcome))
            )
        elif not session.game.outcome and session.is_ruled_otherwise:
            self.announcement = Announcement(
                "notice",
                tr("pairwatch has been upgraded since this game began. Please check the scores."),
                insistent=True,
            )
        else:
            self._announce(session, [step for step in session.steps if step.calls][-1:])

    def _announce(self, session: GameSession, steps: Sequence[Step]) -> None:
        if Announcement.of(steps).words(session, self.situation):
            bests = self.journal.bests
            is_best = bests.is_new(session) and bests.before(session)
            self.announcement = Announcement.of(steps, tr("That is your best yet!") if is_best else "")
