"""A restore, in a process that is killed outright at a chosen moment."""

import os
import resource
import signal
import sys
from itertools import count

from companion.household import Household
from companion.storage import backup as backups

CALLS_THAT_WRITE = {"backup", "replace", "rename", "unlink", "write", "writelines", "fsync"}


def restore_until_killed(how, backup, folder, at_call=None, at_byte=None):
    """It dies after so many calls that write, or as soon as it writes so far into the live database."""
    home, calls = Household(folder) if how == "page" else None, count(1)

    def watch(frame, event, called):
        if event == "c_return" and called.__name__ in CALLS_THAT_WRITE and next(calls) == at_call:
            os.kill(os.getpid(), signal.SIGKILL)
        if at_byte and event == "c_call" and called.__name__ == "backup" and frame.f_locals["is_shared"]:
            # No Python runs inside SQLite's copying, so the system does the killing.
            signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_FSIZE, (at_byte, at_byte))

    with backup.open("rb") as file:
        sys.setprofile(watch)
        home.backups.restore(file, backup.name) if home else backups.restore(backup, folder, replace=True)
        sys.setprofile(None)
