"""Whether a taught deck or a set of photos is being played with, and so must not be deleted."""

import time
from typing import Literal

from companion.storage.database import Database, Statement
from i18n import tr
from referee.errors import Stale

Choice = Literal["deck", "card_set"]
"""The field of a set-up that names it."""

_ON_A_TABLE = "on_table IS NOT NULL AND iif(json_valid(setup), json_extract(setup, '$.' || ?), NULL) = ?"
_TOURNAMENTS = """
    SELECT json_extract(state, '$.name') FROM tournaments WHERE CASE WHEN json_valid(state) AND json_valid(headline)
    THEN json_extract(state, '$.rules.' || ?1) = ?2 AND NOT json_extract(headline, '$.over')
        AND coalesce(json_extract(state, '$.closes_at') > ?3, 1) END
"""


def check_is_in_no_game(database: Database, choice: Choice, chosen: str) -> None:
    for [table] in database.select(
        f"SELECT on_table FROM games WHERE {_ON_A_TABLE} AND record IS NULL", choice, chosen
    ):
        raise Stale(tr("The game at table {table} is being played with those. Finish it or end it first.", table=table))


def check_is_in_no_tournament(database: Database, choice: Choice, chosen: str) -> None:
    for [name] in database.select(_TOURNAMENTS, choice, chosen, time.time()):
        raise Stale(tr("“{name}” is being played with those. Finish it or delete it first.", name=name))


def put_away_games_with(choice: Choice, chosen: str) -> Statement:
    """A finished game leaves its table, or its rematch would be dealt from what has been deleted."""
    return f"UPDATE games SET on_table = NULL WHERE {_ON_A_TABLE}", (choice, chosen)
