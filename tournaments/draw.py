"""Who is in a tournament, and its fixtures so far. This is all that a format needs, to draw the next ones."""

from dataclasses import dataclass

from tournaments.fixtures import Fixture, Side
from tournaments.terms import Terms


@dataclass(frozen=True)
class Draw:
    terms: Terms
    sides: tuple[Side, ...]
    """In the order of their seeds."""
    lot: int = 0
    """The seed of every random choice."""
    fixtures: tuple[Fixture, ...] = ()
    dropped: tuple[Fixture, ...] = ()
    """Pairings that were announced and then redrawn. One of them may have been played all the same."""
    left: frozenset[Side] = frozenset()
    late: frozenset[Side] = frozenset()
    """Those who joined after it was first drawn."""
    stopped: bool = False
    last_id: int = 0

    @property
    def present(self) -> list[Side]:
        return [side for side in self.sides if side not in self.left]

    @property
    def counting(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if not fixture.set_aside]

    @property
    def scheduled(self) -> list[Fixture]:
        """The fixtures that count, but for a final between sides that are level."""
        return [fixture for fixture in self.counting if not fixture.breaks_tie]

    @property
    def latest_round(self) -> int:
        return max((fixture.round for fixture in self.scheduled), default=0)
