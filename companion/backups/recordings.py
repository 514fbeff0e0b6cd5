"""A recording stays for as long as its game is in the history, or in a copy that could bring it back."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from companion.journal.journal import Journal
from companion.storage.copies import Copies


@contextmanager
def dropping_recordings(journal: Journal, copies: Copies) -> Iterator[None]:
    """Of the games that leave their last copy meanwhile, and are not in the history either."""
    recorded = journal.recordings.those_of(_games_in(copies))
    try:
        yield
    finally:
        if recorded:
            journal.drop_recordings(recorded - _games_in(copies))


def _games_in(copies: Copies) -> set[str]:
    games: set[str] = set()
    for copy in copies.every():
        with suppress(sqlite3.Error, UnicodeDecodeError), closing(sqlite3.connect(copy.file)) as database:
            games.update(str(game) for [game] in database.execute("SELECT id FROM games"))
    return games
