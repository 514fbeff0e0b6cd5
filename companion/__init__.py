"""The application: a live table that joins vision to the referee, and the journal that keeps its games.

A `Household` holds tables. A `Table` takes frames and requests and gives out one public view. Behind it, `play` runs
the course of a game, `lookout` works the watcher, `journal` stores, and `phrases` has every word that is said.
`sitting` says what a kind of game must provide, and `kinds` lists them: `memory`, `patience` and `dobble`.
`history` looks back, and `tournaments` sends games to the tables. Importing this package loads none of vision.
"""

from companion.changes import Changes
from companion.errors import CompanionError, Hidden, JournalError, Missing, Refused, Stale
from companion.history.export import FileType, Subject
from companion.household import MOST_TABLES, Household, default_data_dir
from companion.memory.rules import deal_facts, in_sentences
from companion.phrases import PHRASES
from companion.setup import COLOURS, MAX_PLAYERS
from companion.sight import Sight
from companion.table import Table
from companion.tournaments.names import read_names

__all__ = [
    "COLOURS",
    "MAX_PLAYERS",
    "MOST_TABLES",
    "PHRASES",
    "Changes",
    "CompanionError",
    "FileType",
    "Hidden",
    "Household",
    "JournalError",
    "Missing",
    "Refused",
    "Sight",
    "Stale",
    "Subject",
    "Table",
    "deal_facts",
    "default_data_dir",
    "in_sentences",
    "read_names",
]
