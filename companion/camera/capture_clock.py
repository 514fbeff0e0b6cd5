"""The time at which each of a camera's frames was taken, on one line of time that never goes back."""


class CaptureClock:
    """A camera's own clock has any origin, so only the steps between its frames are used."""

    def __init__(self, start_s: float) -> None:
        self.time_s = start_s
        """Of the latest frame."""
        self._taken_s: float | None = None
        self._arrived_s: float | None = None

    def note(self, taken_s: float | None, arrived_s: float) -> float:
        """Arrival stands in if the camera gives no time, or its clock has not moved on: a reloaded page, or a still."""
        if taken_s is not None and self._taken_s is not None and taken_s > self._taken_s:
            self.time_s += taken_s - self._taken_s
        elif self._arrived_s is not None:
            self.time_s += arrived_s - self._arrived_s
        self._taken_s, self._arrived_s = taken_s, arrived_s
        return self.time_s
