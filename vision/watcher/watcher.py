"""The watcher finds the deal, follows the play, and says so when it loses sight of the table."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from calibration.advice import Advice
from calibration.geometry import Array, project
from calibration.layout import Layout
from referee import RANK, SAME_PICTURE, Memory, Rules, TurnedUp
from referee.card_game import COVERED, CardGame
from referee.cards import Place
from referee.corrections import Revised
from referee.moves import Dealt, Move, Watched
from referee.patience.rules import Patience
from referee.patience.variants import PATIENCES
from vision.decoder import Decoder, Seats
from vision.evidence import Evidence
from vision.kinds import CONVINCING, CardKind
from vision.matcher import appearances, commonest_picture
from vision.playing import PlayingCards
from vision.sources import Frame
from vision.watcher.deal import DealDetector
from vision.watcher.kind_detector import KindDetector, Noticed
from vision.watcher.recovery import Recovery
from vision.watcher.table_view import TableView
from vision.watcher.tracker import Tracker

# Frames closer together than this add cost and no evidence: while a face is new, a hand is in sight, or neither.
CLOSE_GAP_S, USUAL_GAP_S, IDLE_GAP_S = 0.055, 0.085, 0.18
LOST_S = 2.5  # Out of sight for so long, the table may have seen a whole turn.
HIDDEN_S = 4.0
SPREAD_CARDS = 9  # In a game that is dealt face up. It begins when they are all there.


@dataclass(frozen=True)
class Laid:
    """The first card is about to be turned, so these are the game's places."""

    layout: Layout


@dataclass(frozen=True)
class Lost:
    """The cards are not where they were, and cannot be found."""


@dataclass(frozen=True)
class Regained:
    """What each place shows now: a face, "back", "bare" or "covered". What happened in between is not known."""

    showing: dict[Place, str]


Report = Laid | Watched | Revised | Lost | Regained


class Watcher:
    """Time is only ever the frames' own, so a video gives the same game as the table did. Not thread-safe."""

    def __init__(self, kind: CardKind[Any] | None = None) -> None:
        cv2.setNumThreads(1)  # Its work comes in small pieces; spare threads would only spin.
        self._kind: CardKind[Any] = kind or PlayingCards()
        self.view: TableView | None = None
        self.tracker: Tracker | None = None
        self.evidence: Evidence | None = None
        """Of the latest frame, if it gave any."""
        self._deal: DealDetector | None = None
        self._kind_detector: KindDetector | None = None
        self._decoder: Decoder | None = None
        self._recovery: Recovery | None = None
        self._game: CardGame | None = None
        self._last: Frame | None = None
        self._dealt: Layout | None = None
        self._gone: Set[Place] = frozenset()
        self.seats = Seats()
        """Hand them on to the next watcher of the same game."""
        self._pictures, self._seen_s = dict[Place, Array](), dict[Place, float]()
        self._playing = self._lost = False

    @classmethod
    def resume(cls, layout: Layout, gone: Set[Place], kind: CardKind[Any] | None = None) -> Watcher:
        """For a game under way, perhaps through another camera. Its first report is Regained."""
        watcher = cls(kind)
        watcher._dealt, watcher._gone, watcher._playing, watcher._lost = layout, gone, True, True
        return watcher

    @property
    def layout(self) -> Layout | None:
        """As the camera sees it now."""
        if not (self.view and self.tracker):
            return self._dealt
        return self.view.layout_in_frame(self.tracker.homes.layout)

    @property
    def advice(self) -> tuple[Advice, ...]:
        return () if self._playing else self._deal.advice if self._deal else (Advice.NO_CARDS,)

    @property
    def hidden(self) -> set[Place]:
        """The places in play that an arm has hidden for some seconds."""
        if not (self._playing and self._last and self._decoder):
            return set()
        since_s = self._last.time_s - HIDDEN_S
        return {place for place in self._decoder.game.in_play if self._seen_s.get(place, np.inf) < since_s}

    def notice(self) -> Noticed | None:
        """Before the first flip, whether the latest frame shows playing cards or tiles, if that can be told."""
        if self._playing or not (self._deal and self._last) or self._recovery:
            return None
        self._kind_detector = self._kind_detector or KindDetector(self._kind, self._deal)
        return self._kind_detector.survey(self._last)

    def follow(self, game: CardGame | None) -> None:
        """The game as it stands, with all that this watcher has reported. It asks this what is legal."""
        if game is not self._game:
            self._game = game
            if self._decoder and self._dealt:
                self._decoder.follow(self._game_on(self._dealt) if game else self._decoder.game)

    def tap(self, x_px: float, y_px: float) -> None:
        """Before the first flip, take away the place here, or add one."""
        if self._deal and self._last and not self._playing:
            self._deal.tap(self._last, np.array([x_px, y_px], np.float32))
            self._adopt_the_deal(self._deal)

    def mark(self, corners_px: Array, columns: int, rows: int) -> None:
        """Before the first flip: the grid's outer corners, clockwise from its top left. One card is a 1 x 1 grid."""
        if self._deal and self._last and not self._playing:
            self._deal.mark(self._last, np.asarray(corners_px, np.float32), columns, rows)
            self._adopt_the_deal(self._deal)

    def picture_of(self, place: Place) -> Array | None:
        """The card as it was last read face up, upright."""
        return self._pictures.get(place)

    def see(self, frame: Frame) -> list[Report]:
        self.evidence, last = None, self._last
        if last and 0 <= frame.time_s - last.time_s < self._gap_s(last.time_s):
            return []
        self._last = frame
        if self._playing and not self._lost and last and frame.time_s - last.time_s > LOST_S:
            return self._lose_the_table()
        if not self._keep_hold(frame):
            if self._recovery and frame.time_s - self._recovery.since_s > LOST_S and not self._lost:
                return self._lose_the_table()
            return []
        if self._lost:
            return self._regain(frame)
        return self._watch(frame) if self._playing else self._set_up(frame)

    def _gap_s(self, time_s: float) -> float:
        tracks = self.tracker.tracks.in_sight if self.tracker else []
        if any(track.is_new(time_s) and track.latest.chance > 0.5 for track in tracks):
            return CLOSE_GAP_S
        return USUAL_GAP_S if self.view and self.view.changed.any() else IDLE_GAP_S

    # Keeping hold of the table.

    def _keep_hold(self, frame: Frame) -> bool:
        """Whether this frame shows the table, and `view` knows where."""
        if self.view and self.view.update(frame):
            self._recovery = None
            return True
        layout = self.layout
        if layout is None or (not self._playing and layout.size_px != frame.size_px):
            self.view = TableView(frame)
            self._deal, self._kind_detector = DealDetector(self._kind, self.view), None
            self._adopt_the_deal(self._deal)
            return True
        is_same_camera = layout.size_px == frame.size_px
        self._recovery = self._recovery or Recovery(frame.time_s, self._kind.finder, is_same_camera=is_same_camera)
        game = self._decoder.game if self._decoder else self._game
        empty = {*self._gone, *(game.bare if game else ())}
        matrix = self._recovery.search(frame, layout.outlines[[spot.name not in empty for spot in layout.spots]])
        if matrix is not None:
            self._take_up(frame, matrix, layout)
        return matrix is not None

    def _take_up(self, frame: Frame, matrix: Array, layout: Layout) -> None:
        """The cards have been found again. The light may be new too, so the back is learnt anew."""
        homes = self.tracker.homes.layout if self.tracker else layout
        self.view = TableView(frame, homes.size_px, matrix @ self.view.to_frame if self.view else matrix)
        self._recovery = None
        if not self._playing and self._deal:
            self._deal.view = self.view
        game = self._decoder.game if self._decoder else self._game_on(layout)
        down = project(matrix, layout.outlines)[[spot.name in _face_down(game) for spot in layout.spots]]
        at_homes = appearances(frame.image_bgr, [] if self._kind.face_up else down)
        backs = self.tracker.examiner.backs if self.tracker else None
        if at_homes:
            relearnt = commonest_picture(at_homes, [each.there * (1 - each.covered) for each in at_homes])[None]
            is_borne_out = sum(each.logit(relearnt) > 0 for each in at_homes) > 2  # Two may be a pair just turned.
            backs = relearnt if backs is None else np.vstack([backs[-2:], relearnt]) if is_borne_out else backs
        self.tracker = Tracker(self._kind, self.view, frame, homes, backs)

    def _lose_the_table(self) -> list[Report]:
        if not self._playing:
            self.view = self.tracker = self._dealt = self._recovery = None
            return []
        self._game = self._game or (self._decoder.game if self._decoder else None)
        self._lost, self._decoder = True, None
        return [Lost()]

    def _regain(self, frame: Frame) -> list[Report]:
        assert self.tracker
        showing = self.tracker.survey(frame, self._gone)
        if set(showing.values()) <= {COVERED}:
            return []
        self._lost = False
        return [Regained(showing)]

    # The play.

    def _set_up(self, frame: Frame) -> list[Report]:
        """The deal is watched from the moment that it is found, and the first flip fixes it."""
        assert self._deal
        self._deal.survey(frame)
        self._adopt_the_deal(self._deal)
        if not (self.tracker and (layout := self.layout)):
            return []
        if self._kind.face_up:
            moves: list[Report] = [*self._spread(frame, self.tracker)]
        else:
            self._watch(frame)
            moves = [*self._decoder.told] if self._decoder and self._decoder.game.up else []
        if moves:  # The last card may have been dealt since the last survey. If so, the flip is seen anew.
            self._deal.survey(frame, urgent=True)
            self._playing = not self._adopt_the_deal(self._deal)
        return [Laid(layout), *moves] if self._playing else []

    def _adopt_the_deal(self, deal: DealDetector) -> bool:
        """Watch the deal's places, if they are not those being watched. Returns whether they were not."""
        if deal.layout is self._dealt:
            return False
        self._dealt, self._decoder = deal.layout, None
        assert self._last
        self.tracker = Tracker(self._kind, deal.view, self._last, deal.layout, deal.backs) if deal.layout else None
        return True

    def _spread(self, frame: Frame, tracker: Tracker) -> list[Move]:
        """The cards of a face-up deal, once they all lie there."""
        tracker.see(frame, frozenset(), frozenset())
        tracks = tracker.faces_at_home()
        if not sum(track.resting for track in tracks.values()) == len(tracker.homes.places) == SPREAD_CARDS:
            return []
        self._pictures = {place: track.picture for place, track in tracks.items()}
        return [
            TurnedUp(place, track.candidates[0][0], track.is_sure, track.candidates) for place, track in tracks.items()
        ]

    def _watch(self, frame: Frame) -> list[Report]:
        assert self.tracker
        self._decoder = decoder = self._decoder or Decoder(self._game_on(self.tracker.homes.layout), self.seats)
        game = decoder.game
        recent = {place for turn in game.turns[-2:] for place in turn.places if place not in game.bare}
        self._gone = game.done_with - recent
        self.evidence = self.tracker.see(frame, self._gone, frozenset() if self._kind.face_up else _face_down(game))
        if self.evidence is None:
            return []
        reports = decoder.see(self.evidence)
        pictures = {track.number: track.picture for track in self.tracker.tracks.all}
        for event, sighting in decoder.sources:
            if isinstance(event, Move) and sighting.track in pictures:
                self._pictures[event.place] = pictures[sighting.track]
        covered = {place for place in self.evidence.touched if max(self.evidence.at(place)) < CONVINCING}
        covered -= self.tracker.faces_at_home().keys()
        self._seen_s = {place: self._seen_s.get(place, frame.time_s) for place in covered}
        return [*reports]

    def _game_on(self, layout: Layout) -> CardGame:
        """Until there is a real game on these places, one stands in for it."""
        places, game = tuple(spot.name for spot in layout.spots), self._game
        if game is None and self._kind.face_up:
            return Patience.of(PATIENCES["simple-pairs"], ["anyone"])
        if game is None:
            rules = Rules(RANK if isinstance(self._kind, PlayingCards) else SAME_PICTURE)
            return Memory(["anyone"], [place for place in places if place not in self._gone], rules)
        return game if self._playing or tuple(game.places) == places else game.follow(Dealt(places), game.now + 1)


def _face_down(game: CardGame) -> set[Place]:
    return set(game.in_play) - game.up.keys() - game.bare.keys()
