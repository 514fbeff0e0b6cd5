"""A table's two clocks: the time spent playing, and the time left for a turn."""

import time
from collections.abc import Callable

from referee.forms import Json

Clock = Callable[[], float]
"""Seconds from any origin, never going back."""

EARLIEST_WARNING_S = 10
LATEST_WARNING_S = 3
"""Time enough to hear it and to turn a card."""


class Stopwatch:
    """It leaves out pauses, and the time that pairwatch was not running."""

    def __init__(self, clock: Clock, banked_s: float = 0.0) -> None:
        self._clock = clock
        self._started_s: float | None = None
        self.banked_s = banked_s
        """The time on it when it was last started or stopped."""
        self.running_since: float | None = None
        """In Unix time, from which a screen can keep its own clock going."""

    @property
    def elapsed_s(self) -> float:
        return self.banked_s + (0.0 if self._started_s is None else self._clock() - self._started_s)

    def run(self, running: bool) -> None:
        if running != (self._started_s is not None):
            self.banked_s = self.elapsed_s
            self._started_s, self.running_since = (self._clock(), time.time()) if running else (None, None)


class TurnTimer:
    """It runs only while the player could be playing, and never springs on them after a break."""

    def __init__(self, seconds: int, clock: Clock) -> None:
        self._seconds, self._clock = seconds, clock
        self.warning_s = max(LATEST_WARNING_S, min(EARLIEST_WARNING_S, seconds // 3))
        """How long is left when the player is warned."""
        self._moment = 0
        self._used = Stopwatch(clock)
        self._has_warned = False

    @property
    def has_run_out(self) -> bool:
        return self._is_down_to(0)

    def follow(self, moment: int, running: bool) -> None:
        """Each turn has the whole time. One that is interrupted gets at least its warning's worth back."""
        if moment != self._moment:
            self._moment, self._used, self._has_warned = moment, Stopwatch(self._clock), False
        elif not running and self._is_down_to(self.warning_s):
            self._used, self._has_warned = Stopwatch(self._clock, self._seconds - self.warning_s), False
        self._used.run(running)

    def warns(self) -> bool:
        """True once, when the time is nearly up."""
        is_due = not self._has_warned and self._is_down_to(self.warning_s)
        self._has_warned |= is_due
        return is_due

    def to_json(self) -> Json:
        return {
            "seconds": self._seconds,
            "warning_at": self.warning_s,
            "left": round(self._seconds - self._used.banked_s, 1),
            "running_since": self._used.running_since,
        }

    def _is_down_to(self, left_s: float) -> bool:
        return self._used.running_since is not None and self._seconds - self._used.elapsed_s <= left_s
