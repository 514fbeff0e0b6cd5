"""Each result keeps its player's sticker and their own pairs, so that a page need read no record to add them up."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from sqlite3 import Row

from companion.record import turns_in
from companion.storage.database import Database, Statement
from referee import Ending
from referee.awards import Award, Sticker
from referee.errors import JournalError
from referee.forms import Json
from referee.kind import Capability
from referee.memory.awards import award_by_score, awards_for
from referee.memory.feats import Play
from referee.registry import KINDS, setup_from

_WAITING = "SELECT DISTINCT game FROM results INDEXED BY results_without_stickers WHERE sticker IS NULL"
_STORE = "UPDATE results SET sticker = ?, found = ? WHERE game = ? AND seat = ?"


def bring_stickers_up_to_date(database: Database) -> None:
    """For games that are typed, corrected, or older than stickers. What cannot be stored now is stored another time."""
    if database.read(f"{_WAITING} LIMIT 1"):
        with suppress(JournalError), database.transaction():
            if not database.is_behind:
                waiting = database.select(_WAITING)
                database.write_now([each for [game] in waiting for each in store_stickers(game, database)])


def as_corrected(awards: Sequence[Award], record: Json, seats: Sequence[Row]) -> list[Award]:
    """A typed result casts doubt on the turns of each side whose pairs it changes, and on any comeback."""
    sides = {seat["name"]: seat["side"] for seat in seats}
    called = Counter(sides[turn["player"]] for turn in record["turns"] if turn["match"])
    changed = {seat["side"] for seat in seats if seat["pairs"] != called[seat["side"]]}
    found = _own_pairs(record, seats)
    return [
        award_by_score(award["player"], found[award["player"]])
        if sides[award["player"]] in changed or (changed and award["sticker"] == Sticker.RAINBOW)
        else award
        for award in awards
    ]


def store_stickers(game: str, database: Database) -> Iterator[Statement]:
    """A damaged record gives no sticker, and hides nobody's others."""
    seats = database.read("SELECT seat, kind, name, side, pairs FROM results WHERE game = ?", game)
    stickers, found = dict[str, str](), dict[str, int]()
    with suppress(JournalError), database.decoding():
        [row] = database.select("SELECT setup, record, typed FROM games WHERE id = ?", game)
        if KINDS[seats[0]["kind"]].has(Capability.FACE_DOWN):
            record = json.loads(row["record"])
            found = _own_pairs(record, seats)
            if not record["turns"]:
                awards = [award_by_score(player, pairs) for player, pairs in found.items()]
            else:
                awards = record.get("awards") or awards_for(_play_in(record, json.loads(row["setup"])))
            awards = as_corrected(awards, record, seats) if row["typed"] else awards
            stickers = {award["player"]: Sticker(award["sticker"]) for award in awards}
    for seat in seats:
        yield _STORE, (stickers.get(seat["name"], ""), found.get(seat["name"], 0), game, seat["seat"])


def _own_pairs(record: Json, seats: Sequence[Row]) -> dict[str, int]:
    """A result has the whole side's pairs. Only the turns tell who in a team found them, if they still add up."""
    sides = {seat["name"]: seat["side"] for seat in seats}
    finders = Counter(turn["player"] for turn in record["turns"] if turn["match"])
    sizes, called = Counter(sides.values()), Counter(sides[player] for player in finders.elements())
    return {
        seat["name"]: int(seat["pairs"])
        if sizes[seat["side"]] == 1
        else finders[seat["name"]] * (called[seat["side"]] <= seat["pairs"])
        for seat in seats
    }


def _play_in(record: Json, stored_setup: Json) -> Play:
    setup, turns = setup_from(stored_setup), turns_in(record)
    is_cleared = record["ending"] == Ending.ALL_MATCHED
    # Release 0.1.0 did not record the size of the deal, which is at least the cards that were turned.
    cards = record.get("cards") or len({place for turn in turns for place in turn.places})
    return Play(setup.names, setup.seating(), turns, cards, is_cleared)
