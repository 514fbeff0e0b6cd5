"""What can befall the computer that pairwatch runs on."""

import os
import time
from contextlib import contextmanager

import pytest

ROOM_BYTES = 100


@contextmanager
def full_disk():
    """The system itself refuses this process any file of more than a few bytes."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (ROOM_BYTES, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def time_zone(hours_east):
    if not hasattr(time, "tzset"):
        pytest.skip("needs a time zone that a process can set")
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(os.environ, "TZ", f"ZONE{-hours_east:+}")
            time.tzset()
            yield
    finally:
        time.tzset()
