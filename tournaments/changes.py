"""What can happen to a tournament."""

from dataclasses import dataclass

from tournaments.fixtures import Scoresheet, Side


@dataclass(frozen=True)
class Arrived:
    """A side joins late, or comes back."""

    side: Side


@dataclass(frozen=True)
class Withdrew:
    """A side leaves. The games that it played stand, and it gives walkovers in the rest that are drawn."""

    side: Side


@dataclass(frozen=True)
class Called:
    """A game of this fixture has begun at a table. With no table, it was given up unfinished."""

    fixture: int
    table: str | None


@dataclass(frozen=True)
class GamePlayed:
    """A game's result. If the fixture has a game of that id already, this corrects it."""

    fixture: int
    game: Scoresheet
    at_table: bool = False
    """A table cannot be refused. Nor has anyone seen a preview, so the pairings that were announced stand."""


@dataclass(frozen=True)
class Annulled:
    """That game has no result after all."""

    game: str


@dataclass(frozen=True)
class Forfeited:
    """These sides, and no others, give this fixture up."""

    fixture: int
    sides: frozenset[Side]


@dataclass(frozen=True)
class FinalAgreed:
    """The sides that have ended level on points play for first place."""

    level: tuple[Side, ...] = ()
    """Who those are in a season, whose games the draw does not hold."""


@dataclass(frozen=True)
class FinalDeclined:
    """The tie-breaks decide. If a final has been shared, they decide between those who shared it."""


@dataclass(frozen=True)
class Finished:
    """The tournament ends here, or goes on after all."""

    finished: bool = True


Change = Arrived | Withdrew | Called | GamePlayed | Annulled | Forfeited | FinalAgreed | FinalDeclined | Finished
