"""The thread that referees a table's frames, in order."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

TICK_S = 0.5
"""The longest that the timers go unlooked at when no frames come."""

PARTING_WAIT_S = 2.0
"""A thread that is stuck in a camera's driver or on the disk must not keep pairwatch from stopping."""

CATCH_UP_S = 3.0
"""A burst of frames is worked off within this time. If it is not, the computer is too slow for them all."""

MOST_WAITING_BYTES = 130_000_000
"""Two seconds of a browser's frames, at 1080p."""

_log = logging.getLogger(__name__)


class Worker:
    """A thread that does each job, and calls `tick` now and then. While it cannot keep up, it does only the newest."""

    def __init__(self, tick: Callable[[], None], clock: Callable[[], float] = time.monotonic) -> None:
        self._tick, self._clock = tick, clock
        self._news = threading.Condition()
        self._waiting: deque[tuple[Callable[[], None], int]] = deque()
        self._idle_s = clock()
        self._stopping = False
        self._thread = threading.Thread(target=self._work, name="table", daemon=True)
        self._thread.start()

    def offer(self, job: Callable[[], None], size_bytes: int) -> None:
        with self._news:
            while self._waiting and size_bytes + sum(size for _, size in self._waiting) > MOST_WAITING_BYTES:
                self._waiting.popleft()
            self._waiting.append((job, size_bytes))
            self._news.notify()

    def stop(self) -> None:
        with self._news:
            self._stopping = True
            self._news.notify()
        self._thread.join(PARTING_WAIT_S)

    def _work(self) -> None:
        while not self._stopping:
            if job := self._next_job():
                with _carrying_on("A frame could not be refereed. The game goes on with the next."):
                    job()
            with _carrying_on("The table's clocks could not be seen to. The game goes on."):
                self._tick()

    def _next_job(self) -> Callable[[], None] | None:
        with self._news:
            if not self._waiting:
                self._news.wait_for(lambda: self._waiting or self._stopping, TICK_S)
                self._idle_s = self._clock()
            while len(self._waiting) > 1 and self._clock() - self._idle_s > CATCH_UP_S:
                self._waiting.popleft()
            return self._waiting.popleft()[0] if self._waiting else None


@contextmanager
def _carrying_on(complaint: str) -> Iterator[None]:
    try:
        yield
    except Exception:  # noqa: BLE001  One fault must not end the refereeing.
        _log.exception(complaint)
