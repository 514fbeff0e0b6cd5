"""A tournament as it is stored. The fields' names are in people's data, and stay as they are."""

from dataclasses import replace
from datetime import date
from typing import Self

from pydantic import BaseModel, ConfigDict, model_validator

from companion.tournaments.tournament import Entrant, HostedTournament, Season
from referee.forms import Json
from referee.memory.setup import HouseRules
from tournaments import Fixture, Format, Side, Terms, Tournament
from tournaments.fixtures import Sides


class _Common(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    id: str
    name: str
    made_at: float
    format: Format
    days: tuple[date, date] | None
    winners: tuple[Side, ...]
    group: str | None = None

    @classmethod
    def _taken_from(cls, tournament: HostedTournament, **others: object) -> Self:
        """Most fields have the same name in the tournament, in its draw or in its terms."""
        draw = tournament.draw
        known = vars(tournament) | vars(draw) | vars(draw.terms) | {"days": tournament.days, "winners": draw.winners}
        return cls.model_validate({name: (known | others)[name] for name in cls.model_fields})


class Headline(_Common):
    """As much as a list needs, so that it reads no draw."""

    sides: int
    over: bool

    @classmethod
    def of(cls, tournament: HostedTournament) -> Self:
        return cls._taken_from(tournament, sides=len(tournament.draw.sides), over=tournament.draw.is_over)


class StoredTournament(_Common):
    rules: HouseRules
    entrants: tuple[Entrant, ...]
    closes_at: float | None
    is_open: bool
    stopped_at: float | None
    edition: int
    best_of: int
    rounds: int | None
    third_place: bool
    games_needed: int | None
    sides: tuple[Side, ...]
    late: Sides
    lot: int
    left: Sides
    stopped: bool
    last_fixture: int
    fixtures: tuple[Fixture, ...]
    dropped: tuple[Fixture, ...]
    final_declined: bool = False

    @classmethod
    def of(cls, tournament: HostedTournament) -> Self:
        season = vars(tournament.season) if tournament.season else {"closes_at": None, "is_open": False}
        return cls._taken_from(tournament, last_fixture=tournament.draw.last_id, **season)

    def restored(self) -> HostedTournament:
        draw = Tournament(
            Terms(self.format, self.best_of, self.rounds, self.third_place, self.games_needed),
            self.sides,
            lot=self.lot,
            fixtures=self.fixtures,
            dropped=self.dropped,
            left=self.left,
            late=self.late,
            stopped=self.stopped,
            last_id=self.last_fixture,
            final_declined=self.final_declined,
            crowned=self.winners,
        )
        if self.days and self.closes_at is None:
            raise ValueError("A season has no end")
        season = Season(*self.days, self.closes_at, self.is_open) if self.days and self.closes_at else None
        tournament = HostedTournament(
            self.id, self.name, self.made_at, self.rules, self.entrants, draw, season, self.stopped_at, self.edition
        )
        return replace(tournament, group=self.group)

    @model_validator(mode="before")
    @classmethod
    def _with_the_absent(cls, state: Json) -> Json:
        """Release 0.1.0 did not store who had forfeited only by leaving."""
        for fixture in (*state["fixtures"], *state["dropped"]):
            if isinstance(fixture, dict):
                fixture.setdefault("absent", set(state["left"]).intersection(fixture["forfeited"]))
        return state
