"""Storing a game of which only the result is known: one that is typed in, or comes from a spreadsheet."""

import json
from collections.abc import Iterable, Iterator

from companion.journal.dates import GameTime, dated
from companion.journal.journal import store_game
from companion.journal.results import result_rows
from companion.journal.typed_results import typed_parts
from companion.record import game_record
from companion.session import GameSession
from companion.storage.database import Statement
from referee.deck import FEWEST_CARDS, Deck
from referee.forms import Json
from referee.setup import Seat
from tournaments import Scoresheet


def deal_of(pairs: int) -> Json:
    """The choices for a game of Memory in which so many pairs were found, and no other word is given of its cards."""
    return {"cards": max(2 * pairs, FEWEST_CARDS), "two_decks": 2 * pairs > Deck().size}


def in_usual_colours(seats: Iterable[Json], roster: Iterable[Seat]) -> list[Json]:
    """Of two who are used to the same colour, the first gets it."""
    usual = {seat.name.casefold(): seat.colour for seat in roster}
    coloured: list[Json] = []
    for seat in seats:
        colour = usual.get(seat["name"].casefold())
        coloured.append(seat | {"colour": None if colour in [each["colour"] for each in coloured] else colour})
    return coloured


def store_typed_game(session: GameSession, game: Scoresheet, when: GameTime) -> Iterator[Statement]:
    """The session has had no move. The caller has the ratings forgotten, once for however many games it stores."""
    record = game_record(session) | {"finished": True}
    if game.scores:
        sides = {player: session.game.side_of(player) for player in session.game.players}
        record |= typed_parts(sides, game.result.merits)
    yield store_game(session, None, json.dumps(record))
    yield "UPDATE games SET typed = 1 WHERE id = ?", (session.id,)
    if game.scores:
        yield from result_rows(session, game.scores)
    yield from dated(session.id, when)
