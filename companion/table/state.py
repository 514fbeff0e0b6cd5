"""The state of play at one table: a game begins, takes what is entered in its log, and ends.

Nothing here locks or waits, since `Table` sees to that.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Literal

from companion.camera.messages import CardSpec, Observation
from companion.journal.journal import Journal
from companion.recording.recorder import Recorder
from companion.session import LAST_LOOK_S, AnyContext, GameSession
from companion.table.announcements import Announcer
from companion.table.camera_state import CameraState
from companion.table.cheers import cheers_for
from companion.table.clocks import Clock, Stopwatch, TurnTimer
from companion.table.learning import lessons_of
from companion.table.next_deal import NextDeal, is_left_over
from i18n import tr
from referee.context import Step
from referee.corrections import Entry
from referee.errors import Refused
from referee.faces import PLAYING
from referee.game import Game
from referee.registry import KINDS

Phase = Literal["setup", "playing", "paused", "finished"]

LOOK_BACK_S = 90.0
"""A look back closes by itself, in case the screen that opened it is put down."""

SET_ASIDE = tr("This game no longer counts for the tournament.")


class TableState:
    def __init__(self, table_id: str, journal: Journal, clock: Clock, chance: Random) -> None:
        self.table_id, self.journal, self.clock, self.chance = table_id, journal, clock, chance
        self.session: GameSession | None = None
        self.stopwatch = Stopwatch(clock)
        self.timer: TurnTimer | None = None
        last_setup = journal.roster.last_setup
        self.camera = CameraState(CardSpec.of(last_setup, KINDS[last_setup.kind]) if last_setup else CardSpec())
        self.next_deal = NextDeal()
        self.announcer = Announcer()
        self.looking_back_until_s: float | None = None
        self.last_look_until_s: float | None = None
        self.last_game: Game | None = None
        """Its cards may still be lying there."""
        self.recorder: Recorder | None = None
        self.records_the_next = False
        self.names_cards = False
        """The screen that last took the voice names each card aloud."""
        self.is_set_aside = False
        """The game no longer counts for its tournament, and its players have yet to say whether they will go on."""
        if session := journal.game_on(table_id):
            self._seat(session)
            self.camera.start_afresh(self.following)
            self._announce_again(session)
            self._follow_the_draw()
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

    def context(self, session: GameSession) -> AnyContext:
        scene = self.camera.scene
        deal = tuple(outline.name for outline in scene.outlines) if scene.shows_a_deal else ()
        return replace(
            session.context,
            time_s=self.stopwatch.elapsed_s,
            is_open=self.phase == "finished" or self.looking_back_until_s is not None,
            sees_the_cards=self.sees_the_cards or session.setup.on_screen,
            names_cards=self.names_cards,
            covered=scene.covered,
            deal_in_sight=None if session.plan else deal,
        )

    # A game begins and ends.

    def begin(self, session: GameSession, rematch: bool = False, same_cards: bool = False) -> None:
        if session.by_taps and not session.can_be_tapped:
            raise Refused(tr("Only Memory with real cards, and without the computer, can be scored by hand."))
        deal = session.kind.deal(session.context, self.chance) if session.setup.on_screen else ()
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
        self.journal.avatars.remember(session.setup)
        self.announcer.say(session.narrator().opening(), "start")
        self.enter(session, deal)
        self._enter_seen(session, early, 0.0)

    def put_away(self) -> None:
        if self.session:
            self.journal.save(self.session, table=None)
            self._clear_the_table()
            self.camera.forget_corrections()

    # What people do.

    def enter(self, session: GameSession, entries: Sequence[Entry]) -> list[Step]:
        was_followed, time_s = self.following is not None, self.stopwatch.elapsed_s
        steps = [session.enter(entry, time_s) for entry in entries]
        self._follow_up(session, steps)
        if not was_followed and self.following:  # A correction has reopened a finished game.
            self.look_afresh()
        return steps

    def record(self, on: bool) -> None:
        """Keep a video of the game that is being played, or else of the next. Each game has to be asked for."""
        self.records_the_next = on and not self.is_busy
        if self.recorder and (self.is_busy or not on):
            self.recorder.film(on)

    def pause(self, session: GameSession) -> None:
        session.paused = True
        self.camera.start_afresh(None)

    def resume(self, session: GameSession) -> None:
        session.paused = False
        self.camera.start_afresh(session)

    def use_taps(self, session: GameSession) -> None:
        session.by_taps = True
        self.camera.start_afresh(None)

    def use_camera(self, source: str) -> None:
        from_taps = self.session is not None and self.session.by_taps
        if self.session:
            self.session.by_taps = False
        if source != self.camera.source:
            self.camera.turn_to(source, self.clock(), self.following)
        elif from_taps:
            self.camera.start_afresh(self.following)

    def allow_for_names(self, on: bool) -> None:
        self.names_cards = on

    def look_back(self, on: bool) -> None:
        self.looking_back_until_s = self.clock() + LOOK_BACK_S if on else None

    # What the camera sees.

    def observe(self, observation: Observation) -> None:
        camera, session, was_searching = self.camera, self.following, self.camera.scene.searching
        camera.see(observation.scene)
        if session is None:
            self._observe_between_games(observation)
            return
        if not camera.scene.searching:
            self.announcer.regain_sight(session)
        elif not was_searching and self.phase == "playing":
            self.announcer.lose_sight(tr("I can’t find the cards. Please wait a moment."))
        if session.plan is None and camera.sought.face_up and is_left_over(self.last_game, observation):
            self.announcer.say_once(tr("Those are the last game’s cards. Shuffle, and deal nine new ones."))
            self.look_afresh()
        elif observation.plan:
            self._enter_seen(session, [observation], self.stopwatch.elapsed_s)
            self.save()

    def _observe_between_games(self, observation: Observation) -> None:
        """Flips during set-up are only a deck check or a peep. After a game, they are the start of the next."""
        if self.camera.sought.face_up:  # Such a game is read from the table as it lies when the game starts.
            return
        if observation.scene.searching or (observation.plan and self.session is None):
            self.look_afresh()
        elif observation.plan:
            self.next_deal.keep(observation, self.clock())
        if self.session and self.next_deal.has_appeared(self.camera.scene, self.session.game.cards_left):
            # The count passes through many even numbers while cards are dealt.
            self.announcer.say_once(tr("I see a new deal. Shall we play again?"))

    def _enter_seen(self, session: GameSession, observations: Sequence[Observation], time_s: float) -> None:
        if observations:  # The places are fixed, and the next deal will lie otherwise.
            self.camera.forget_pointings()
        self._follow_up(session, [step for seen in observations for step in session.enter_observation(seen, time_s)])

    def end_last_look(self) -> None:
        self.last_look_until_s = None
        self.look_afresh()
        if self.recorder and self.recorder.is_filming:
            self.recorder.film(False)

    # Keeping up.

    def save(self) -> None:
        if self.session:
            self.journal.save(self.session, self.table_id)

    def catch_up(self) -> bool:
        """Follow whatever the scorebook has done to the game on the table, and say whether it has done anything."""
        self.journal.catch_up()
        if not (self.session and self.journal.has_changed_behind(self.session)):
            return self._follow_the_draw()
        self._take_up_what_is_stored()
        return True

    def set_aside(self, on: bool) -> bool:
        """Tell the players if that is news, and say whether it was."""
        if on == self.is_set_aside:
            return False
        self.is_set_aside = on
        if on:
            self.announcer.say(SET_ASIDE, "ask", insistent=True)
        else:
            self.announcer.say(tr("This game counts for the tournament again."), insistent=True)
        return True

    def _follow_the_draw(self) -> bool:
        if not (self.session and self.session.booking and self.is_busy):
            return False
        return self.set_aside(not self.journal.still_counts(self.session))

    def follow_restore(self) -> None:
        """The history is another one now, so the table is as if pairwatch had just started with that."""
        self._take_up_what_is_stored()
        self.last_game = None
        self.look_afresh()

    def _take_up_what_is_stored(self) -> None:
        self._clear_the_table()
        if session := self.journal.game_on(self.table_id):
            self._seat(session)
            self._announce_again(session)

    def keep_time(self) -> None:
        """Start or stop the clocks, after anything at all has changed."""
        if session := self.session:
            context = self.context(session)
            running = self.phase == "playing" and session.kind.has_begun(context)
            self.stopwatch.run(running)
            if self.timer:
                self.timer.follow(session.moment, running and session.kind.is_timed(context))

    def look_afresh(self) -> None:
        """Forget what has been seen of the next deal, and have a new watcher take over."""
        self.next_deal = NextDeal()
        self.camera.start_afresh(self.following)

    def _seat(self, session: GameSession) -> None:
        self.session, seconds = session, session.game.rules.turn_seconds
        self.stopwatch = Stopwatch(self.clock, session.steps[-1].time_s if session.steps else 0.0)
        self.timer = TurnTimer(seconds, self.clock) if seconds else None
        self.camera.look_for(session.card_spec)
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
        self.session = self.timer = self.looking_back_until_s = self.last_look_until_s = None
        self.next_deal, self.announcer, self.is_set_aside = NextDeal(), Announcer(), False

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
            self.announcer.say(tr("The result has been corrected. {result}", result=session.narrator().call(outcome)))
        elif not session.game.outcome and session.is_ruled_otherwise:
            self.announcer.say(
                tr("pairwatch has been upgraded since this game began. Please check the scores."), insistent=True
            )
        else:
            self._announce(session, [step for step in session.steps if step.calls][-1:])

    def _announce(self, session: GameSession, steps: Sequence[Step]) -> None:
        is_best = self.journal.bests.is_new(session) and self.journal.bests.before(session)
        cheers = cheers_for(steps, session, self.journal.database)
        self.announcer.call(steps, self.context(session), tr("That is your best yet!") if is_best else "", cheers)
