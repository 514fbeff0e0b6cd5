"""The lessons that screens have begun, and what a screen can ask of one. They are kept in memory only."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, TypeAdapter

from companion.decks.order import Order
from companion.decks.store import DeckKind, Decks, SavedDeck
from i18n import tr
from referee.errors import Missing, Stale
from referee.forms import Id, Json, Request, id_from, parse

if TYPE_CHECKING:
    from calibration.geometry import Array
    from companion.decks.lesson import Lesson

MOST_LESSONS = 8
"""Beyond this, one is forgotten: the one that was touched longest ago, of those with no photos if there are any."""


class NameCard(Request):
    action: Literal["name"]
    card: Id
    face: Id

    def do(self, lesson: Lesson) -> None:
        lesson.name(self.card, self.face)


class NameInOrder(Request):
    action: Literal["name-in-order"]
    suits: Id
    ranks: Id
    overrule: bool = False

    def do(self, lesson: Lesson) -> None:
        lesson.name_in_order(Order.typed(self.suits, self.ranks), overrule=self.overrule)


class PairTiles(Request):
    action: Literal["pair"]
    cards: tuple[Id, Id]

    def do(self, lesson: Lesson) -> None:
        lesson.pair(*self.cards)


class LeaveOut(Request):
    action: Literal["leave-out"]
    card: Id

    def do(self, lesson: Lesson) -> None:
        lesson.leave_out(self.card)


class ChangePhoto(Request):
    action: Literal["turn-photo", "remove-photo"]
    photo: Id

    def do(self, lesson: Lesson) -> None:
        if self.action == "turn-photo":
            lesson.turn_photo(self.photo)
        else:
            lesson.remove_photo(self.photo)


class Save(Request):
    action: Literal["save"]
    name: str = ""

    def do(self, lesson: Lesson) -> SavedDeck:
        return lesson.save(self.name)


Action = NameCard | NameInOrder | PairTiles | LeaveOut | ChangePhoto | Save


@cache
def _any_action() -> TypeAdapter[Action]:
    return TypeAdapter(Annotated[Action, Field(discriminator="action")])


@dataclass
class _OpenLesson:
    lesson: Lesson
    requests_done: set[str] = field(default_factory=set)
    saved: SavedDeck | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)

    def view(self) -> Json:
        return self.lesson.view() | {"saved": self.saved and asdict(self.saved)}

    def once(self, request_id: str, work: Callable[[Lesson], SavedDeck | None]) -> Json:
        with self.lock:
            if request_id not in self.requests_done:
                if self.saved:
                    raise Stale(
                        tr(
                            "That has been saved already, as {name}. Add to the deck to teach it more.",
                            name=self.saved.name,
                        )
                    )
                self.saved = work(self.lesson)
                self.requests_done.add(request_id)
                if self.saved:
                    self.lesson.photos.clear()
            return self.view()


class OpenLessons:
    """Safe for any thread. Whatever changes a lesson gives its view, and does nothing more if it is asked again."""

    def __init__(self, decks: Decks) -> None:
        self._decks = decks
        self._open: dict[str, _OpenLesson] = {}
        """In the order in which they were last touched."""
        self._lock = threading.Lock()

    def begin(self, request_id: str, kind: DeckKind, deck_id: str | None) -> Json:
        from companion.decks.lesson import Lesson

        lesson_id = id_from(request_id)
        lesson = Lesson(self._decks, lesson_id, kind, self._decks.get(deck_id) if deck_id else None)
        with self._lock:
            if lesson_id not in self._open and len(self._open) >= MOST_LESSONS:
                del self._open[min(self._open, key=lambda each: bool(self._open[each].lesson.photos))]
            self._open.setdefault(lesson_id, _OpenLesson(lesson))
        return self.view(lesson_id)

    def view(self, lesson_id: str) -> Json:
        found = self._find(lesson_id)
        with found.lock:
            return found.view()

    def picture(self, lesson_id: str, card_id: str) -> bytes:
        return self._find(lesson_id).lesson.card(card_id).jpeg

    def add_photo(
        self, lesson_id: str, request_id: str, photo: bytes | Array, name: str | None, replaces: str | None
    ) -> Json:
        """The photo is a file's contents, or a camera's frame."""
        from vision.pictures import decode_photo

        def add(lesson: Lesson) -> None:
            image_bgr = decode_photo(photo, name or tr("That file")) if isinstance(photo, bytes) else photo
            lesson.add_photo(image_bgr, name, replaces)

        return self._find(lesson_id).once(request_id, add)

    def act(self, lesson_id: str, data: object) -> Json:
        action = parse(_any_action(), data)
        return self._find(lesson_id).once(action.request_id, action.do)

    def give_up(self, lesson_id: str) -> None:
        with self._lock:
            self._open.pop(lesson_id, None)

    def _find(self, lesson_id: str) -> _OpenLesson:
        with self._lock:
            if lesson_id not in self._open:
                raise Missing(tr("Those photos are no longer here, and nothing of them was saved. Begin again."))
            self._open[lesson_id] = self._open.pop(lesson_id)
            return self._open[lesson_id]
