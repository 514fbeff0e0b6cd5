"""Saving, looking into, restoring and deleting backups, while the server runs."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import IO

from companion.backups import daily
from companion.backups.contents import Comparison, Contents
from companion.backups.recordings import dropping_recordings
from companion.journal.journal import Journal
from companion.storage.atomic_write import writing
from companion.storage.backup import has_history, zip_into
from companion.storage.copies import Copies, KeptCopy, copy_database
from companion.storage.database import FILE_NAME, Database
from companion.storage.unpacking import DAMAGED, unpack, upgrade
from i18n import tr
from referee.errors import JournalError, PairwatchError, Refused

LARGEST_BACKUP_BYTES = 4 * 10**9
"""As a file, and unpacked. The pictures of ten thousand games in front of a camera fit in it."""

FIRST_LOOK_S = 3.0
"""The first page is served before any backup is begun."""
NEXT_LOOK_S = 30.0
LULL_S = 60.0
"""Copying holds up a table's writes, so a game must have stood still this long."""

_log = logging.getLogger(__name__)


class Backups:
    """Safe for any thread. A `backup` is an open file, zipped or bare, and `name` is what messages call it."""

    def __init__(
        self,
        journal: Journal,
        replacing: Callable[[], AbstractContextManager[None]],
        is_anyone_playing: Callable[[], bool],
        changed: Callable[[], None],
    ) -> None:
        self._journal, self._database, self._folder = journal, journal.database, journal.database.folder
        self._replacing, self._is_anyone_playing, self._changed = replacing, is_anyone_playing, changed
        self.restores = 0
        """How many there have been since the start. At each, a screen lets go of what it knew of the history."""

    def kept(self) -> list[KeptCopy]:
        return Copies(self._folder).every() if self._folder else []

    def save_into(self, file: IO[bytes]) -> None:
        """The same zip as `pairwatch backup` writes."""
        with self._locked() as copies, copies.draft() as draft:
            self._database.write()
            copy_database(copies.folder / FILE_NAME, draft)
            zip_into(file, draft)

    @contextmanager
    def opened(self, copy_id: str) -> Iterator[tuple[IO[bytes], str]]:
        """One of those that are `kept`, as a backup and its name."""
        with self._locked() as copies:
            file = copies.one(copy_id).file
            with file.open("rb") as backup:
                yield backup, file.name

    def compare(self, backup: IO[bytes], name: str) -> Comparison:
        """It makes every check of the file that `restore` does, and changes nothing."""
        with self._locked() as copies, _unpacked(backup, name, copies) as (_, contents):
            with suppress(JournalError):
                return Comparison(contents, Contents.of(self._database))
            return Comparison(contents, None)

    def restore(self, backup: IO[bytes], name: str) -> None:
        """The history is kept first. Then one transaction replaces it, so a crash leaves the old or the new."""
        with self._locked() as copies, _unpacked(backup, name, copies) as (draft, _), self._replacing():
            history = copies.folder / FILE_NAME
            if has_history(copies.folder):
                with copies.draft() as replaced:
                    copy_database(history, replaced)
                    replaced.replace(copies.file_for_replaced())
            copy_database(draft, history, is_shared=True)
            self.restores += 1

    def delete(self, copy_id: str) -> None:
        with self._locked() as copies, dropping_recordings(self._journal, copies):
            copies.one(copy_id).remove()
        self._changed()

    def make_if_due(self, today: date) -> None:
        with self._locked() as copies:
            changed_at = (copies.folder / FILE_NAME).stat().st_mtime
            is_lull = time.time() - changed_at > LULL_S or not self._is_anyone_playing()
            if is_lull and daily.is_due(copies, today, changed_at) and daily.make(copies, today):
                with dropping_recordings(self._journal, copies):
                    for copy in daily.surplus(copies, today):
                        copy.remove()
                self._changed()

    @contextmanager
    def made_daily(self) -> Iterator[None]:
        """Meanwhile, a thread makes each automatic backup as it falls due."""
        stopped = threading.Event()

        def keep_looking() -> None:
            wait_s, failed_on = FIRST_LOOK_S, None
            while not stopped.wait(wait_s):
                wait_s, today = NEXT_LOOK_S, date.today()
                try:
                    if today != failed_on:  # Each try on a disk that is nearly full would fill it for a moment.
                        self.make_if_due(today)
                except PairwatchError as error:
                    failed_on = today
                    _log.warning("Today's automatic backup could not be made. %s", error)

        thread = threading.Thread(target=keep_looking, name="daily backups", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopped.set()
            thread.join()

    @contextmanager
    def _locked(self) -> Iterator[Copies]:
        if self._folder is None:
            raise Refused(tr("The demo keeps nothing, so it has no backups."))
        copies = Copies(self._folder)
        with writing(self._folder), copies.locked():
            yield copies


@contextmanager
def _unpacked(backup: IO[bytes], name: str, copies: Copies) -> Iterator[tuple[Path, Contents]]:
    """A backup's database, brought up to date, and what it holds."""
    with copies.draft() as draft:
        unpack(backup, name, draft, LARGEST_BACKUP_BYTES)
        upgrade(draft, name)
        try:
            with closing(Database(draft.parent, draft.name)) as database:
                contents = Contents.of(database)
        except JournalError:
            raise Refused(DAMAGED.format(file=name)) from None
        yield draft, contents
