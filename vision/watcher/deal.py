"""Finding the deal, before the first flip: the cards that lie together and wear the same back."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import compress, cycle
from typing import Any

import cv2
import numpy as np
from scipy.special import logit

from calibration.advice import Advice, advise
from calibration.geometry import Array, area, contains, encroachment, overlap
from calibration.grid import find_grid, the_deal, vacancies
from calibration.halves import halves, joined
from calibration.layout import Layout
from vision.finder import CLEAR_FIND, CROWDING, SAME_CARD, Find, find_cards, side_by_side, sides_for
from vision.kinds import CLEAR_UNDER, CONVINCING, HALF_HIDDEN, CardKind, chance_of_a_card
from vision.matcher import Appearance, commonest_picture
from vision.sources import Frame
from vision.watcher.marking import grid_within, look_alikes
from vision.watcher.table_view import TableView

FEWEST_CARDS, MOST_CARDS = 4, 104
A_DEAL = 7.0  # The cards' logits of lying as dealt, added up. A few faces of an odd deck can each pass for a back.
SURVEY_S = 0.5
SEARCH_SIDES_PX = ((768, 384), (1280,), (192,))  # Tried in turn until some cards are known.
MISSING_S = 1.5  # A card on edge in the first flip leaves its place bare, but not for long.


@dataclass(eq=False)
class Counted:
    outline: Array
    """In the table's coordinates."""
    appearance: Appearance
    credit: float
    """From 0 to 1, how plainly the finder and the reader saw a card."""
    dealt: float
    """The chance that it lies the way up that cards are dealt."""
    missing_since_s: float | None = None
    marked: bool = False
    """Somebody has said that a card lies here."""


class DealDetector:
    def __init__(self, kind: CardKind[Any], view: TableView) -> None:
        self._kind, self.view = kind, view
        self.layout: Layout | None = None
        """In the table's coordinates. It stays the same object for as long as no place changes."""
        self.backs: Array | None = None
        self.advice: tuple[Advice, ...] = (Advice.NO_CARDS,)
        self._cards: list[Counted] = []
        self._struck: list[Array] = []
        self._sides_px, self._surveys_due, self._surveyed_s = cycle(SEARCH_SIDES_PX), len(SEARCH_SIDES_PX), -np.inf
        self._is_marked_out = False

    def survey(self, frame: Frame, urgent: bool = False) -> None:
        """Bring the layout up to date, if anything has moved."""
        if cv2.countNonZero(cv2.erode(self.view.moving, np.ones((2, 2)))):
            self._surveys_due = 2 if self.layout else len(SEARCH_SIDES_PX)
        is_due = self._surveys_due or any(card.missing_since_s is not None for card in self._cards)
        if not is_due or (frame.time_s - self._surveyed_s < SURVEY_S and not urgent):
            return
        self._surveys_due, self._surveyed_s = max(0, self._surveys_due - 1), frame.time_s
        if not self._is_marked_out:
            image, known = frame.image_bgr, self.view.in_frame(self.layout.outlines) if self.layout else None
            sides_px = next(self._sides_px) if known is None else sides_for(image, known)
            self._drop_the_missing(frame)
            self._count(frame, _whole_cards(find_cards(image, sides_px, self._kind.finder)))
        self._lay_out(frame)

    def tap(self, frame: Frame, point_px: Array) -> None:
        """Take away the place at this point of the frame, or add one that is shaped like the nearest."""
        point = self.view.on_table(point_px)
        was_a_place = self.layout and any(contains(outline, point) for outline in self.layout.outlines)
        nearest = min(self._cards, key=lambda card: float(np.linalg.norm(card.outline.mean(0) - point)), default=None)
        self._cards = [card for card in self._cards if not contains(card.outline, point)]
        if was_a_place:
            self._struck.append(point)
        elif nearest:
            like = nearest.outline
            self._insist(frame, [like if contains(like, point) else like - like.mean(0) + point])
        self._lay_out(frame)

    def mark(self, frame: Frame, corners_px: Array, columns: int, rows: int) -> None:
        """The outer corners of a grid of this size. From a single card, the others like it are found."""
        self._cards, self._struck, self._is_marked_out = [], [], True
        image, finder = frame.image_bgr, self._kind.finder
        outlines = (
            look_alikes(image, corners_px, finder)
            if columns * rows == 1
            else grid_within(image, corners_px, columns, rows, finder)
        )
        self._insist(frame, [self.view.on_table(outline) for outline in outlines])
        self._lay_out(frame)

    def _insist(self, frame: Frame, outlines: list[Array]) -> None:
        self._struck = [point for point in self._struck if not any(contains(each, point) for each in outlines)]
        marked = self.view.appearances(frame, outlines)
        self._cards += [
            Counted(outline, appearance, 1, 1, marked=True)
            for outline, appearance in zip(outlines, marked, strict=True)
        ]

    def _drop_the_missing(self, frame: Frame) -> None:
        """A card under an arm stays counted."""
        cards, time_s = [card for card in self._cards if not card.marked], frame.time_s
        outlines = [card.outline for card in cards]
        arms = self.view.shares(self.view.arms, outlines, grown=1.5)
        for card, appearance, arm in zip(cards, self.view.appearances(frame, outlines), arms, strict=True):
            if appearance.logit(card.appearance.vector) > 0:
                card.missing_since_s = None
                card.appearance = appearance if appearance.covered < card.appearance.covered else card.appearance
            elif card.missing_since_s is None or arm > HALF_HIDDEN:
                card.missing_since_s = time_s
        missing = {card: time_s - card.missing_since_s for card in cards if card.missing_since_s is not None}
        self._cards = [card for card in self._cards if missing.get(card, 0) < MISSING_S]

    def _count(self, frame: Frame, finds: list[Find]) -> None:
        view = self.view
        for find in finds:
            outline = view.on_table(find.outline)
            rivals = [card for card in self._cards if encroachment(card.outline, outline) > CROWDING]
            is_known = any(overlap(card.outline, outline) > 0.8 and card.missing_since_s is None for card in rivals)
            is_struck = any(contains(outline, point) for point in self._struck)
            if is_known or is_struck or view.shares(view.moving, [outline])[0] > CLEAR_UNDER:
                continue
            reading = self._kind.read(frame.image_bgr, find.outline)
            [appearance] = self.view.appearances(frame, [outline])
            card = Counted(outline, appearance, find.score * (1 - reading.no_card), self._kind.is_dealt(reading))
            is_in_sight = appearance.covered < HALF_HIDDEN and chance_of_a_card(reading, appearance) > 0.5
            if is_in_sight and all(self._replaces(card, old) for old in rivals):
                self._cards = [*(other for other in self._cards if other not in rivals), card]

    def _replaces(self, card: Counted, old: Counted) -> bool:
        """It may have been straightened, or seen better. But a card that has been turned up keeps its place."""
        is_as_dealt = self._matches(card) or not self._matches(old)
        is_whole = area(card.outline) > area(old.outline) / 1.5
        is_better = old.missing_since_s is not None or (card.credit > old.credit and is_whole)
        return is_as_dealt and is_better and card.appearance.covered < CLEAR_UNDER and not old.marked

    def _matches(self, card: Counted) -> bool:
        return card.dealt > 0.5 if self.backs is None else card.appearance.logit(self.backs) > 0

    def _lay_out(self, frame: Frame) -> None:
        cards = self._one_deal()
        while cards and self._fill_the_gaps(frame, cards):
            cards = self._one_deal()
        layout = (
            find_grid([card.outline for card in cards], self.view.size_px) if 0 < len(cards) <= MOST_CARDS else None
        )
        if not (layout and self.layout and layout.is_much_like(self.layout)):
            self.layout = layout
        in_frame = layout and layout.moved_to(self.view.in_frame(layout.outlines), frame.size_px)
        too_many = len(cards) > MOST_CARDS
        self.advice = (Advice.TOO_MANY,) if too_many else advise(frame.image_bgr, in_frame, not self._kind.face_up)

    def _one_deal(self) -> list[Counted]:
        """The cards with the commonest back, and any plain card among them: one of a second deck, or one that is up."""
        self.backs = None
        plain = [card for card in self._cards if card.credit * card.dealt > CLEAR_FIND]
        if not plain:
            return []
        if not self._kind.face_up:
            plain = self._without_the_cloth(plain)
            self.backs = _commonest(plain)[None]
        alike = [card for card in self._cards if card.marked or self._matches(card)]
        usual = float(np.median([card.credit for card in alike if card in plain] or [1]))
        alike = self._within_the_plain(alike, usual)
        if len(alike) < FEWEST_CARDS or sum(card in plain for card in alike) < len(alike) / 4:
            return []
        if logit(np.clip([card.dealt for card in alike], 0.1, 0.99)).sum() < A_DEAL:
            return []
        others = [card for card in self._cards if card not in alike and card.credit > CLEAR_FIND]
        among = _among(others, alike)
        if second_deck := self._second_deck([card for card in others if card in plain], usual):
            among = _among(others, [*alike, *second_deck])
            picture = _commonest(second_deck)
            self.backs = np.vstack([*([] if self.backs is None else self.backs), picture])
        cards = alike + [card for card in among if not self._kind.face_up]
        dealt = the_deal([card.outline for card in cards], in_pairs=not self._kind.face_up)
        cards = [card for index, card in enumerate(cards) if index in dealt or card.marked]
        return cards if len(cards) >= FEWEST_CARDS else []

    def _without_the_cloth(self, plain: list[Counted]) -> list[Counted]:
        """A pattern that runs out of the picture on both sides is the table's, if other cards lie on it."""
        picture, (width, _) = _commonest(plain), self.view.size_px
        others = [card for card in plain if card.appearance.logit(picture) < 0]
        across = [card.outline[:, 0] for card in plain if card not in others]
        runs_out = bool(across) and np.ptp(across) > width - 2 * np.ptp(across, axis=1).max()
        return self._without_the_cloth(others) if runs_out and len(others) >= FEWEST_CARDS else plain

    def _within_the_plain(self, alike: list[Counted], usual_credit: float) -> list[Counted]:
        """A square of the cloth can be like a plain back. The cards that are beyond doubt show where the deal ends."""
        likeness = np.array([1 if self.backs is None else card.appearance.logit(self.backs) for card in alike])
        weights = np.minimum(1, likeness / np.median(likeness)) ** 3 * [card.credit for card in alike] if alike else []
        plain = [card for card, weight in zip(alike, weights, strict=True) if card.marked or weight > usual_credit / 3]
        return _among(alike, plain) if plain else []

    def _second_deck(self, others: list[Counted], usual_credit: float) -> list[Counted]:
        """Its cards are as plainly cards as the first's. Two tiles that are alike are a pair, so it takes three."""
        backs = [card for card in others if card.dealt > CONVINCING and self.backs is not None]
        picture = _commonest(backs) if backs else None
        alike = [card for card in backs if picture is not None and card.appearance.logit(picture) > 0]
        return alike if len(alike) > 2 and np.mean([card.credit for card in alike]) > CONVINCING * usual_credit else []

    def _fill_the_gaps(self, frame: Frame, cards: list[Counted]) -> bool:
        """Where the grid has room for one more, the matcher may see a back that the finder missed."""
        if self.backs is None or self._is_marked_out or len(cards) > MOST_CARDS:
            return False
        # On a busy cloth the matcher may doubt that a card is there, and yet know the back as well as it does the rest.
        usual = np.median([card.appearance.logit(self.backs) for card in cards]) - 1
        gaps, is_filled = vacancies([card.outline for card in cards]), False
        gaps = [*compress(gaps, self.view.shares(self.view.in_view & ~self.view.moving, gaps) > CONVINCING)]
        for gap, appearance in zip(gaps, self.view.appearances(frame, gaps), strict=True):
            rivals = [card for card in self._cards if encroachment(gap, card.outline) > SAME_CARD]
            is_free = all(card.credit < CLEAR_FIND and card not in cards for card in rivals)
            is_a_back = appearance.covered < CLEAR_UNDER and appearance.logit(self.backs) > (
                0 if appearance.there > CONVINCING else usual
            )
            in_frame = self.view.in_frame(gap)
            is_in_frame = (in_frame >= 0).all() and (in_frame <= frame.size_px).all()
            if is_a_back and is_free and is_in_frame and not any(contains(gap, point) for point in self._struck):
                credit = 1 - self._kind.read(frame.image_bgr, in_frame).no_card
                if credit > max((card.credit for card in rivals), default=0) + CLEAR_UNDER:
                    self._cards = [card for card in self._cards if card not in rivals]
                    self._cards.append(Counted(gap, appearance, credit * CLEAR_FIND, 1))
                    is_filled = is_filled or not rivals
        return is_filled


def _commonest(cards: list[Counted]) -> Array:
    return commonest_picture([card.appearance for card in cards], [card.credit**2 for card in cards])


def _whole_cards(offered: list[Find]) -> list[Find]:
    finds = side_by_side(offered)
    twos = halves([find.outline for find in finds], [find.outline for find in offered])
    cards = [Find(joined(finds[a].outline, finds[b].outline), max(finds[a].score, finds[b].score)) for a, b in twos]
    return cards + [find for index, find in enumerate(finds) if not any(index in two for two in twos)]


def _among(cards: list[Counted], deal: list[Counted]) -> list[Counted]:
    """Those that lie within the bounds of the deal."""
    bounds = cv2.boxPoints(cv2.minAreaRect(np.vstack([card.outline for card in deal]).astype(np.float32)))
    return [card for card in cards if contains(bounds, card.outline.mean(0))]
