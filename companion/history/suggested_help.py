"""The help that the history suggests for those who are about to play Memory."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from pydantic import Field

from companion.journal.results import kinds_in_sql
from companion.storage.database import Database
from referee.deck import FEWEST_CARDS, MOST_CARDS
from referee.forms import Form, Json, parse
from referee.kind import Capability
from referee.memory.handicap import LATEST_GAMES, Duel, steps_of, suggested_help
from referee.names import name_key
from referee.setup import MOST_PLAYERS, Seat

LATEST_OPPONENTS = 600
"""One for each opponent of each game. What lies further back says little of how somebody plays today."""

_DUELS = f"""
    SELECT coalesce(they.player, ''), we.merit, they.merit,
        json_extract(setup, printf('$.players[%d]', we.seat)), json_extract(setup, printf('$.players[%d]', they.seat))
    FROM results AS we JOIN results AS they USING (played_at, game) JOIN games ON games.id = game
    WHERE we.player = ? AND we.kind IN {kinds_in_sql(Capability.FACE_DOWN)}
        AND they.side != we.side AND min(we.merit, they.merit) >= 0
        AND we.side = we.name AND they.side = they.name AND json_extract(record, '$.ending') IS NOT 'stopped'
    ORDER BY played_at DESC LIMIT {LATEST_OPPONENTS}
"""
"""Games that both played to the end, each for themselves."""


class WhoPlays(Form):
    players: tuple[Seat, ...] = Field(max_length=MOST_PLAYERS)
    cards: int = Field(default=16, ge=FEWEST_CARDS, le=MOST_CARDS)


def help_suggestions(database: Database, data: object) -> dict[str, Json]:
    """By name, for each player who should have more help than they have been given, or less."""
    asked, suggestions = parse(WhoPlays, data), {}
    for seat in (seat for seat in asked.players if not seat.computer):
        opponents = [other for other in asked.players if other is not seat]
        suggested = suggested_help(_rivalries(database, seat, opponents), asked.cards)
        if suggested and steps_of(suggested) != steps_of(seat):
            suggestions[seat.name] = suggested.model_dump(mode="json")
    return suggestions


def _rivalries(database: Database, seat: Seat, opponents: Sequence[Seat]) -> Iterable[list[Duel]]:
    """The computer is one opponent at each of its levels, whatever it is called."""
    wanted = {("" if other.computer else name_key(other.name), other.computer) for other in opponents}
    duels = defaultdict[object, list[Duel]](list)
    with database.decoding():
        for key, score, their_score, ours, theirs in database.select(_DUELS, name_key(seat.name)):
            rival = (key, (their_seat := Seat.model_validate_json(theirs)).computer)
            if rival in wanted and len(duels[rival]) < LATEST_GAMES:
                duels[rival].append(Duel(Seat.model_validate_json(ours), score, their_seat, their_score))
    return duels.values()
