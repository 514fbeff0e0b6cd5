"""Everything that a screen can ask of a lesson, but for adding a photo."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, TypeAdapter

from companion.decks.order import Order
from companion.decks.shelf import Deck
from referee.forms import Id, Request, parse

if TYPE_CHECKING:
    from companion.decks.lesson import Lesson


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

    def do(self, lesson: Lesson) -> Deck:
        return lesson.save(self.name)


Action = NameCard | NameInOrder | PairTiles | LeaveOut | ChangePhoto | Save


def parse_action(data: object) -> Action:
    return parse(_any_action(), data)


@cache
def _any_action() -> TypeAdapter[Action]:
    return TypeAdapter(Annotated[Action, Field(discriminator="action")])
