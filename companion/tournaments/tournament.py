"""A tournament as a household keeps it: its name, its house rules, its people, and its draw."""

from __future__ import annotations

import json
import time
from calendar import timegm
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import zip_longest
from math import inf
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from companion.groups.counting import all_of, games_of_group
from companion.storage.database import Statement
from i18n import tr
from referee.errors import Refused
from referee.memory.setup import HouseRules, MemorySetup
from referee.names import checked_name, team_name
from referee.rules import Level
from referee.setup import COLOURS, MOST_PLAYERS, Colour, Help, Seat
from referee.turns import Player
from tournaments import (
    Arrived,
    Change,
    FinalAgreed,
    FinalDeclined,
    Format,
    Side,
    Standings,
    Tournament,
    TournamentError,
    Withdrew,
)
from tournaments.draw import LARGEST_TABLE
from tournaments.merging import merged

SIDE_COLOURS = 8  # Only the first eight, so that a stored tournament keeps the colours that it had.
MOST_SIDES = 64

Name = Annotated[str, AfterValidator(checked_name)]

_SEASON_GAMES = """
    tournament = ? OR (
        started_at + utc_offset_s >= ? AND started_at + utc_offset_s < ? AND started_at < ? AND (? OR NOT EXISTS (
            SELECT 1 FROM results WHERE game = games.id AND casefold(side) NOT IN (SELECT value FROM json_each(?))
        ))
    )
"""


@dataclass(frozen=True)
class Season:
    """It has no draw. It is made of the games in the history that were played on its days."""

    first_day: date
    last_day: date
    closes_at: float
    """The end of its last day, where it was made. No later change of time zone opens it again."""
    is_open: bool
    """It was made with no members, so anybody's games count."""

    @classmethod
    def made_here(cls, first_day: date, last_day: date, is_open: bool) -> Self:
        return cls(
            first_day,
            last_day,
            datetime.combine(last_day + timedelta(days=1), datetime.min.time()).timestamp(),
            is_open,
        )

    def games(self, season_id: str, members: Iterable[Side], before: float) -> Statement:
        """A condition on the table `games`. A game goes by the date that it had where it was played.

        One that was played or typed for this very season always counts.
        """
        midnights = (timegm(day.timetuple()) for day in (self.first_day, self.last_day + timedelta(days=1)))
        keys = json.dumps([side.casefold() for side in members])
        return _SEASON_GAMES, (season_id, *midnights, before, self.is_open, keys)


class Entrant(Help):
    """A player, or with `members` a team."""

    name: Name
    members: tuple[Name, ...] = Field(default=(), max_length=MOST_PLAYERS)
    little_one: bool = False
    little_ones: tuple[Name, ...] = Field(default=(), max_length=MOST_PLAYERS)
    """In a team that has grown-ups too, those of its members who are."""
    computer: Level | None = None

    @model_validator(mode="after")
    def _check_help(self) -> Entrant:
        self.check_is_for_a_person(self.computer)
        return self

    @property
    def players(self) -> tuple[Player, ...]:
        return self.members or (self.name,)

    @property
    def names(self) -> set[str]:
        return {name.casefold() for name in (self.name, *self.members)}

    def renamed(self, old: Player, new: Player) -> Entrant:
        players = tuple(new if player.casefold() == old.casefold() else player for player in self.players)
        name = team_name(players) if self.name == team_name(self.players) else self.name
        little_ones = tuple(now for was, now in zip(self.players, players, strict=True) if self.is_little(was))
        return self.model_copy(
            update={"name": name, "members": self.members and players, "little_ones": self.little_ones and little_ones}
        )

    def is_little(self, player: Player) -> bool:
        return self.little_one or player.casefold() in map(str.casefold, self.little_ones)


@dataclass(frozen=True)
class HostedTournament:
    id: str
    name: str
    made_at: float
    rules: HouseRules
    entrants: tuple[Entrant, ...]
    draw: Tournament
    season: Season | None = None
    stopped_at: float | None = None
    edition: int = 0
    """Rises with every change, so that nobody confirms a preview that is out of date."""
    group: str | None = None
    """The id of the group that it was made for."""

    @property
    def days(self) -> list[str] | None:
        """A season's first and last."""
        return [self.season.first_day.isoformat(), self.season.last_day.isoformat()] if self.season else None

    @property
    def season_games(self) -> Statement | None:
        """The condition on `games` for those that are a season's, if they are rated."""
        if self.season is None:
            return None
        before = min(self.stopped_at or inf, max(self.season.closes_at, self.made_at))
        games = self.season.games(self.id, self.draw.sides, before)
        if self.draw.fixtures:  # A final changes nobody's points.
            games = all_of(games, ("tournament IS NOT ? OR fixture IS NULL", (self.id,)))
        return all_of(games, games_of_group(self.group)) if self.group else games

    @property
    def is_over(self) -> bool:
        return self.draw.is_over or (self.is_a_closed_season and self.draw.open_final is None)

    @property
    def is_a_closed_season(self) -> bool:
        return self.season is not None and (self.draw.stopped or time.time() >= self.season.closes_at)

    def finalists(self, standings: Standings) -> tuple[Side, ...]:
        """Those who could agree to a final, if one table can seat them."""
        sides = self.draw.finalists_among(standings.level) if self.is_a_closed_season else self.draw.finalists
        return sides if sum(len(self.entrant(side).players) for side in sides) <= MOST_PLAYERS else ()

    def with_a_final(self, standings: Standings) -> HostedTournament:
        """In a season that is open to all they are entered, so that the final follows a change of name."""
        if not (finalists := self.finalists(standings)):
            raise TournamentError(tr("That is not possible: a final is for those who have ended level on points."))
        strangers = [Entrant(name=side) for side in finalists if not self.knows(side)]
        return replace(self, entrants=(*self.entrants, *strangers)).after(FinalAgreed(finalists))

    def without_a_final(self, standings: Standings) -> HostedTournament:
        if not (self.draw.open_final or self.finalists(standings)):
            raise TournamentError(tr("That is not possible: nobody has ended level on points."))
        return self.after(FinalDeclined())

    def with_level_in(self, standings: Standings) -> HostedTournament:
        """A season's games change without its being told, so its final counts or not by these standings."""
        if self.season is None:
            return self
        return replace(self, draw=self.draw.with_level(standings.level if self.is_a_closed_season else ()))

    @property
    def entered(self) -> tuple[Entrant, ...]:
        """Without those who left before the first game."""
        sides = {*self.draw.sides, *(side for each in self.draw.fixtures if each.breaks_tie for side in each.sides)}
        return tuple(each for each in self.entrants if each.name in sides)

    def entrant(self, side: Side) -> Entrant:
        """Anyone who is not entered has no allowances."""
        return next((each for each in self.entrants if each.name.casefold() == side.casefold()), Entrant(name=side))

    def badges(self, others: Iterable[Side] = ()) -> dict[Side, tuple[int, Colour]]:
        """The number and the colour that each side keeps from the first round to the last. Any `others` come after."""
        entered = [each.name for each in self.entrants if each.name in self.draw.sides]
        sides = [*entered, *sorted(set(others) - set(entered))]
        return {side: (number + 1, COLOURS[number % SIDE_COLOURS]) for number, side in enumerate(sides)}

    def knows(self, name: str) -> bool:
        return any(name.casefold() in entrant.names for entrant in self.entrants)

    def has_player(self, name: str) -> bool:
        return any(name.casefold() == player.casefold() for each in self.entrants for player in each.players)

    def checked(self) -> HostedTournament:
        if len(self.entrants) > MOST_SIDES:
            raise Refused(tr("A tournament takes at most {most} players or teams.", most=MOST_SIDES))
        names = [name for each in self.entrants for name in (each.name, *each.members)]
        spelt = Counter(map(str.casefold, names))
        if twice := next((name for name in names if spelt[name.casefold()] > 1), None):
            raise Refused(tr("Two players are called {player}. Give each a different name.", player=twice))
        at_a_table = LARGEST_TABLE if self.draw.terms.format is Format.TABLES else 2
        seats = sum(sorted(len(entrant.players) for entrant in self.entrants)[-at_a_table:])
        if seats > MOST_PLAYERS:
            raise Refused(
                tr(
                    "That would seat {count} at one table, and {most} is the most. Make the teams smaller.",
                    count=seats,
                    most=MOST_PLAYERS,
                )
            )
        if self.season and any(entrant.computer for entrant in self.entrants):
            raise Refused(tr("Games against the computer do not count in a season."))
        return self

    def setup_for(self, sides: Sequence[Side], starter: Side, roster: Sequence[Seat]) -> MemorySetup:
        """Team-mates sit apart, so that the sides take turns. A team's head start and colour go to its first seat.

        A season's games are everyday games, in which the players have their usual colours.
        """
        entrants = [self.entrant(side) for side in sides]
        if self.season:
            colours = {seat.name.casefold(): seat.colour for seat in roster}
        else:
            colours = {self.entrant(side).players[0].casefold(): colour for side, (_, colour) in self.badges().items()}
        seats: list[Seat] = []
        for row in zip_longest(*(entrant.players for entrant in entrants)):
            for entrant, player in zip(entrants, row, strict=True):
                if player is not None:
                    usual = colours.get(player.casefold())
                    colour = None if usual in [seat.colour for seat in seats] else usual
                    head_start = entrant.head_start if player == entrant.players[0] else 0
                    allowances = entrant.model_dump(include={"computer", "hints", "third_flip"})
                    allowances["little_one"] = entrant.is_little(player)
                    seats.append(Seat(name=player, colour=colour, head_start=head_start, **allowances))
        teams = {each.name: each.players for each in entrants} if any(each.members for each in entrants) else {}
        first = self.entrant(starter).players[0]
        return MemorySetup(players=tuple(seats), starter=first, teams=teams, **self.rules.model_dump())

    def after(self, change: Change) -> HostedTournament:
        return replace(self, draw=self.draw.after(change))

    def joined_by(self, entrant: Entrant) -> HostedTournament:
        """Whoever comes back has the handicap and the team-mates that they had."""
        name, tournament = self.entrant(entrant.name).name, self
        if name not in self.draw.sides:
            others = tuple(each for each in self.entered if each.name != name)
            tournament, name = replace(self, entrants=(*others, entrant)).checked(), entrant.name
        return tournament.after(Arrived(name))

    def with_members(self, sides: Iterable[Side]) -> HostedTournament:
        """Whoever is named for a game of a season that has members becomes one."""
        tournament = self
        for side in sides if self.season and not self.season.is_open else ():
            if tournament.entrant(side).name not in tournament.draw.sides:
                tournament = tournament.joined_by(Entrant(name=side))
        return tournament

    def with_new_name(self, entrant: Entrant, old: str, new: str) -> HostedTournament:
        """For that entrant, or for one of its members."""
        is_whole = old.casefold() == entrant.name.casefold()
        renamed = entrant.model_copy(update={"name": new}) if is_whole else entrant.renamed(old, new)
        others = (each for each in self.entrants if each in self.entered or each.names.isdisjoint(renamed.names))
        entrants = tuple(renamed if each is entrant else each for each in others)
        return replace(self, entrants=entrants, draw=self.draw.renamed(entrant.name, renamed.name)).checked()

    def merged(self, old: Player, new: Player) -> HostedTournament:
        """Both names are entered. The one that stays keeps its allowances."""
        both = {old.casefold(), new.casefold()}
        entrants = tuple(each for each in self.entrants if each in self.entered or each.names.isdisjoint(both))
        tournament, theirs = replace(self, entrants=entrants), [each for each in entrants if each.names & both]
        if sum(len(each.names & both) for each in theirs) < 2:
            return tournament.renamed(old, new)
        if any(each.members or each.computer for each in theirs):
            raise TournamentError(tr("That is not possible: one of them is in a team, or is the computer."))
        spare = self.entrant(old)
        draw = merged(self.draw, spare.name, self.entrant(new).name)
        return replace(self, draw=draw, entrants=tuple(each for each in entrants if each is not spare))

    def renamed(self, old: Player, new: Player, leaves: bool = False) -> HostedTournament:
        draw, entrants = self.draw, []
        for entrant in self.entrants:
            entrants.append(entrant.renamed(old, new))
            if entrants[-1].name != entrant.name:
                draw = draw.renamed(entrant.name, entrants[-1].name)
        if leaves and not draw.is_over:
            with suppress(TournamentError):  # They are in a team, or have left already.
                draw = draw.after(Withdrew(new))
        return replace(self, draw=draw, entrants=tuple(entrants))
