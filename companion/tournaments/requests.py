"""Everything that a screen can ask of a tournament."""

from datetime import date
from functools import cache
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from companion.tournaments.tournament import MOST_SIDES, Entrant, Name
from referee.deck import MOST_CARDS
from referee.forms import Form, Id, Request, parse
from referee.memory.setup import HouseRules
from tournaments import Format

BestOf = Annotated[int, Field(ge=1, le=9)]
Day = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2999, 12, 31))]
Pairs = dict[Name, Annotated[int, Field(ge=0, le=MOST_CARDS)]]


class Enquiry(Form):
    """What a family has to hand."""

    sides: int = Field(ge=2, le=MOST_SIDES)
    tables: int = Field(default=1, ge=1, le=MOST_SIDES // 2)
    minutes: int = Field(default=120, ge=1, le=100_000)
    cards: int = 16
    best_of: BestOf = 1


class Create(Request):
    name: Name
    format: Format
    entrants: tuple[Entrant, ...] = ()
    rules: HouseRules = Field(default_factory=HouseRules)
    best_of: BestOf = 1
    rounds: int | None = Field(default=None, ge=1, le=MOST_SIDES // 2)
    third_place: bool = False
    seeded: bool = False
    """The entrants are given strongest first. Otherwise the seeds are drawn by lot."""
    first_day: Day | None = None
    last_day: Day | None = None
    games_needed: int | None = Field(default=None, ge=1, le=1000)
    group: Id | None = None


class PlayNext(Request):
    action: Literal["play"]
    table: Id
    fixture: int | None = None
    """The one that is most due, unless named."""
    sides: tuple[Name, ...] = ()
    """In a season, who is to play."""
    by_taps: bool = False


class Edit(Request):
    edition: int


class TypeResult(Edit):
    action: Literal["result"]
    fixture: int | None = None
    game: Id | None = None
    """The game to correct. With none, this is a new one."""
    number: int | None = Field(default=None, ge=1)
    """Which game of its series a new one is, so that two screens cannot both enter it."""
    pairs: Pairs
    played_on: date | None = None
    """With none, a new game was played just now, and one that is corrected keeps its date."""


class Forfeit(Edit):
    action: Literal["forfeit"]
    fixture: int
    sides: tuple[Name, ...]


class Arrive(Edit):
    action: Literal["arrive"]
    entrant: Entrant


class Withdraw(Edit):
    action: Literal["withdraw"]
    side: Name


class Rename(Edit):
    """In this tournament alone, for somebody who has yet to play in it."""

    action: Literal["rename"]
    side: Name
    """Or a member of a team."""
    name: Name


class Finish(Edit):
    action: Literal["finish", "reopen"]


class PlayAFinal(Edit):
    action: Literal["final", "tie-break"]


AnyEdit = TypeResult | Forfeit | Arrive | Withdraw | Rename | Finish | PlayAFinal


def parse_action(data: object) -> PlayNext | AnyEdit:
    return parse(_any_action(), data)


@cache
def _any_action() -> TypeAdapter[PlayNext | AnyEdit]:
    return TypeAdapter(Annotated[PlayNext | AnyEdit, Field(discriminator="action")])
