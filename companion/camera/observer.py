"""Keeps a watcher at work, and turns what it reports into plain data."""

import numpy as np

from calibration.geometry import Array
from calibration.layout import Layout, Spot
from companion.camera.marking import Marking
from companion.camera.messages import (
    Brief,
    Observation,
    Outline,
    Plan,
    PlannedSpot,
    Pointing,
    Scene,
    Survey,
    WatcherFactory,
)
from companion.decks import Decks
from referee import PutDown, TurnedUp
from referee.cards import Place, is_unnamed
from referee.corrections import Revised
from referee.moves import Reread, Watched
from vision.decoder import Seats
from vision.pictures import decode_picture, encode_jpeg
from vision.playing import PlayingCards
from vision.sources import Frame
from vision.tiles import Tiles
from vision.watcher import Laid, Lost, Regained, Watcher
from vision.watcher.drawing import drawn_over

EVIDENCE_PX = 240
"""The longer side of a card's picture: enough to read it by on a phone, at a few kilobytes."""

TREMBLE = 0.004
"""The share of the picture by which an outline may move before screens are told, so that an idle table is quiet."""


class Observer:
    """For one thread at a time, like the watcher that it holds."""

    def __init__(self, watchers: WatcherFactory | None = None, decks: Decks | None = None) -> None:
        self._watchers, self._decks = watchers or WatcherFactory(Watcher, Watcher.resume), decks
        self._cards: PlayingCards | Tiles = PlayingCards()
        self._watcher: Watcher | None = None
        self._brief, self._seats = Brief(), Seats()
        self._outlines: tuple[Outline, ...] = ()
        self._followed: Layout | None = None
        self._searching = self._is_in_play = False
        self._pointed: tuple[Pointing, ...] = ()

    def look(self, frame: Frame, brief: Brief) -> Observation:
        watcher = self._briefed(brief)
        news: list[Watched | Revised | Survey] = []
        layout = None
        for report in watcher.see(frame):
            match report:
                case Laid():
                    layout, self._is_in_play = report.layout, True
                case Lost():
                    self._searching = True
                case Regained():
                    self._searching = False
                    news.append(Survey(report.showing))
                case _:
                    news.append(report)
        if any(isinstance(each, Revised) for each in news):
            watcher.follow(None)  # The game may refuse it. The next brief is then heeded, though nothing has changed.
        self._point(watcher, brief.pointings, frame)
        self._follow(watcher.layout)
        advice, noticed = tuple(map(str, watcher.advice)), watcher.notice() if brief.notices else None
        scene = Scene(self._outlines, advice, frozenset(watcher.hidden), self._searching, noticed)
        if news:
            layout = layout or watcher.layout
        plan = _plan(layout) if layout else None
        return Observation(scene, tuple(news), plan, _pictures(watcher, news), watcher.evidence, self._is_in_play)

    def drawn_over(self, frame: Frame) -> Array:
        """The frame that was last looked at, with the arms and the tracks."""
        return drawn_over(frame.image_bgr, self._watcher) if self._watcher else frame.image_bgr

    def _point(self, watcher: Watcher, pointings: tuple[Pointing, ...], frame: Frame) -> None:
        done = len(self._pointed) if pointings[: len(self._pointed)] == self._pointed else 0
        self._pointed = pointings
        for pointing in pointings[done:]:
            if isinstance(pointing, Marking):
                watcher.mark(np.multiply(pointing.corners, frame.size_px), pointing.columns, pointing.rows)
            else:
                watcher.tap(*np.multiply(pointing, frame.size_px))

    def _briefed(self, brief: Brief) -> Watcher:
        if self._watcher is None or brief.watcher_number != self._brief.watcher_number:
            self._watcher = self._next_watcher(brief)
            self._watcher.seats = self._seats
        self._watcher.follow(brief.state)
        for face, jpeg in brief.lessons:
            self._cards.learn(face, decode_picture(jpeg))
        self._brief = brief
        return self._watcher

    def _next_watcher(self, brief: Brief) -> Watcher:
        """All the watchers of one game share what has been learnt of its cards and its seats."""
        self._searching = self._is_in_play = brief.plan is not None
        self._pointed = ()
        if brief.plan is None or brief.game != self._brief.game:
            self._cards, self._seats = self._cards_for(brief), Seats()
            self._cards.gallery.reserve([flip.face for flip in brief.state.flips if flip.face] if brief.state else ())
        if brief.plan is None:
            return self._watchers.watcher(self._cards)
        gone = set(brief.state.done_with if brief.state else ())
        return self._watchers.resume(_layout(brief.plan), gone, self._cards)

    def _cards_for(self, brief: Brief) -> PlayingCards | Tiles:
        decks, deck = self._decks, brief.sought.deck
        if not brief.sought.tiles:
            cards = decks.cards(deck) if decks else PlayingCards()
            if isinstance(cards, PlayingCards):
                cards.face_up = brief.sought.face_up
            for face, jpeg in brief.known:
                if is_unnamed(face):
                    cards.learn(face, decode_picture(jpeg))
            return cards
        known = decks.examples(deck) if decks and deck else {}
        for face, jpeg in brief.known:
            known.setdefault(face, []).append(decode_picture(jpeg))
        return Tiles(known)

    def _follow(self, layout: Layout | None) -> None:
        if layout is None or not layout.spots or self._searching:
            self._outlines = ()
            return
        if self._outlines and layout is self._followed:
            return
        self._followed = layout
        corners = np.array([spot.corners_px for spot in layout.spots], float) / layout.size_px
        same_places = [spot.name for spot in layout.spots] == [outline.name for outline in self._outlines]
        if same_places and np.abs(corners - [outline.corners for outline in self._outlines]).max() < TREMBLE:
            return
        self._outlines = tuple(
            Outline(spot.name, spot.row, spot.column, _points(points, 4))
            for spot, points in zip(layout.spots, corners, strict=True)
        )


def _plan(layout: Layout) -> Plan:
    spots = (PlannedSpot(spot.name, spot.row, spot.column, _points(spot.corners_px, 1)) for spot in layout.spots)
    return Plan(tuple(spots), layout.size_px)


def _layout(plan: Plan) -> Layout:
    spots = (Spot(spot.name, spot.row, spot.column, np.array(spot.corners_px, np.float32)) for spot in plan.spots)
    return Layout(tuple(spots), plan.size_px)


def _points(corners: Array, digits: int) -> tuple[tuple[float, float], ...]:
    return tuple((x, y) for x, y in corners.astype(float).round(digits).tolist())


def _pictures(watcher: Watcher, news: list[Watched | Revised | Survey]) -> dict[Place, bytes]:
    moves = [move for each in news for move in (each.instead if isinstance(each, Revised) else [each])]
    places = [move.place for move in moves if isinstance(move, TurnedUp | Reread | PutDown) and move.face]
    images = {place: watcher.picture_of(place) for place in places}
    return {place: encode_jpeg(image, EVIDENCE_PX) for place, image in images.items() if image is not None}
