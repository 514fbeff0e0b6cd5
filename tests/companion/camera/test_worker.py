import threading

import pytest

from companion.camera.worker import CATCH_UP_S, MOST_WAITING_BYTES, Worker

PATIENCE_S = 60


@pytest.mark.parametrize(
    ("held_up_s", "size_bytes", "expected"),
    [(1, 1, [1, 2, 3]), (CATCH_UP_S + 1, 1, [3]), (1, MOST_WAITING_BYTES // 2, [2, 3])],
    ids=["a burst is done in order", "too slow for them all", "too many to hold"],
)
def test_what_a_worker_does_of_the_jobs_that_came_while_it_was_busy_with_one_that_failed(
    held_up_s, size_bytes, expected
):
    done, now_s, busy, release, finished = [], [0], threading.Event(), threading.Event(), threading.Event()

    def fail():
        busy.set()
        release.wait(PATIENCE_S)
        raise RuntimeError("a fault in the watcher")

    worker = Worker(tick=lambda: 3 in done and finished.set(), clock=lambda: now_s[0])
    worker.offer(fail, 1)
    assert busy.wait(PATIENCE_S)
    for number in 1, 2, 3:
        worker.offer(lambda number=number: done.append(number), size_bytes)
    now_s[0] += held_up_s
    release.set()
    assert finished.wait(PATIENCE_S)
    worker.stop()
    assert done == expected
