"""What a change will do to every tournament. It is made, looked at and undone, so a preview cannot be mistaken."""

from collections.abc import Container, Iterable, Sequence
from contextlib import suppress

from companion.storage.database import Database, Statement
from companion.tournaments.comparison import deletion_of, differences
from companion.tournaments.situation import Situation
from companion.tournaments.view import standings_view
from referee.errors import JournalError, Missing
from referee.forms import Json

_STATES = """
    SELECT id, iif(json_valid(headline), json_extract(headline, '$.days'), NULL), state, times FROM tournaments
    LEFT JOIN (SELECT tournament, group_concat(started_at) AS times FROM games GROUP BY tournament) ON tournament = id
    ORDER BY made_at DESC
"""


def previews_of(
    statements: Sequence[Statement], database: Database, only: Container[str] | None = None
) -> dict[str, Json]:
    """By id, for each tournament that these statements might change. Its `consequences` are empty if they do not."""
    with database.transaction():
        stored = database.select(_STATES)
        with database.supposing(statements):
            states = {identity: state for identity, _, *state in database.select(_STATES)}
            # A season is made of the history, so it can change while what is stored of it stays the same.
            touched = [identity for identity, days, *state in stored if days or states.get(identity) != state]
            touched = [identity for identity in touched if only is None or identity in only]
            after = _situations(database, touched)
        before = _situations(database, touched)
    return {identity: _preview(was, after.get(identity)) for identity, was in before.items()}


def with_news(previews: Iterable[Json]) -> list[Json]:
    return [preview for preview in previews if preview["consequences"]]


def _situations(database: Database, tournament_ids: Iterable[str]) -> dict[str, Situation]:
    """One that is damaged is left out, so that it stands in the way of no other, nor of its own deletion."""
    situations = {}
    for identity in tournament_ids:
        with suppress(JournalError, Missing):
            situations[identity] = Situation.read(database, identity)
    return situations


def _preview(before: Situation, after: Situation | None) -> Json:
    return {
        "id": before.tournament.id,
        "name": before.tournament.name,
        "consequences": differences(before, after) if after else deletion_of(before),
        "standings": after and standings_view(after.standings),
    }
