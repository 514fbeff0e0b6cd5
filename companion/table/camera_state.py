"""What a table knows of its camera: which it is, whether it is alive, and what its watcher is to be told."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from companion.camera.marking import Marking
from companion.camera.messages import Brief, CardPicture, CardSpec, Pointing, Scene
from companion.session import GameSession
from companion.table.learning import examples_of
from i18n import tr
from referee.errors import Stale
from referee.faces import PLAYING
from referee.setup import Setup

if TYPE_CHECKING:
    from vision.sources import Frame

SILENCE_S = 3.0
"""So long without a frame, and the camera is lost. Wi-Fi often drops out for a second or two."""

STUTTER_S = 1.0
"""So long without a frame, and the camera may be about to prove lost."""


@dataclass
class CameraState:
    sought: CardSpec
    source: str | None = None
    has_attached: bool = False
    frame: Frame | None = None
    heard_s: float = 0.0
    silent: bool = False
    scene: Scene = field(default_factory=Scene)
    watcher_number: int = 0
    pointings: tuple[Pointing, ...] = ()
    lessons: list[CardPicture] = field(default_factory=list)
    """What the watcher has yet to be told."""
    corrections: list[CardPicture] = field(default_factory=list)
    """Of playing cards that are of no taught deck. Each new watcher is told, until other cards may be on the table."""

    @property
    def state(self) -> Literal["none", "silent", "searching", "live"]:
        if self.frame is None:
            return "none"
        return "silent" if self.silent else "searching" if self.scene.searching else "live"

    @property
    def size_px(self) -> tuple[int, int] | None:
        return (self.frame.image_bgr.shape[1], self.frame.image_bgr.shape[0]) if self.frame else None

    @property
    def is_marked(self) -> bool:
        return any(isinstance(pointing, Marking) for pointing in self.pointings)

    def is_free(self, now_s: float) -> bool:
        """Whether another camera may take over without being asked to."""
        return self.source is None or now_s - self.heard_s > SILENCE_S

    def stutters(self, now_s: float) -> bool:
        return now_s - self.heard_s > STUTTER_S

    def admit(self, frame: Frame, source: str, now_s: float, following: GameSession | None) -> None:
        """Take a frame's arrival as a sign of life, if its camera is the one that watches this table."""
        if source != self.source:
            if not self.is_free(now_s):
                raise Stale(tr("Another camera is watching this table."))
            self.turn_to(source, now_s, following)
        self.frame, self.heard_s, self.silent = frame, now_s, False

    def fall_silent(self, following: GameSession | None) -> None:
        self.silent = True
        self.start_afresh(following)

    def attach(self) -> None:
        self.has_attached = True

    def see(self, scene: Scene) -> None:
        self.scene = scene

    def point(self, pointing: Pointing) -> None:
        self.pointings += (pointing,)

    def forget_pointings(self) -> None:
        self.pointings = ()

    def look_for(self, sought: CardSpec) -> None:
        if sought != self.sought:
            self.sought, self.pointings = sought, ()
            self.lessons, self.corrections = [], []
            self.start_afresh(None)

    def learn(self, lessons: Sequence[CardPicture], setup: Setup) -> None:
        """A taught deck keeps its own lessons, and an untaught set's tiles have other names in the next game."""
        self.lessons += lessons
        if setup.card_set == PLAYING and not setup.deck:
            self.corrections += lessons

    def forget_corrections(self) -> None:
        if self.corrections:
            self.lessons, self.corrections = [], []
            self.start_afresh(None)

    def turn_to(self, source: str, now_s: float, following: GameSession | None) -> None:
        self.source, self.heard_s, self.frame, self.silent = source, now_s, None, False
        self.pointings = ()
        self.start_afresh(following)

    def start_afresh(self, following: GameSession | None) -> None:
        """Have a new watcher take over, and ignore whatever the old one may still report. A marking still holds."""
        self.watcher_number += 1
        self.lessons = [*self.corrections] or self.lessons
        self.scene = Scene(searching=bool(following and following.plan))
        self.pointings = tuple(each for each in self.pointings if isinstance(each, Marking))[-1:]

    def brief(self, following: GameSession | None) -> Brief:
        lessons, self.lessons = self.lessons, []
        if following is None:
            lessons = lessons if self.corrections else []
            notices = not (self.pointings or self.sought.deck or self.sought.face_up)
            return Brief(self.watcher_number, self.sought, pointings=self.pointings, lessons=lessons, notices=notices)
        known = examples_of(following) if self.scene.searching else ()
        return Brief(
            self.watcher_number,
            self.sought,
            following.id,
            following.plan,
            following.card_game,
            self.pointings,
            known,
            lessons,
        )
