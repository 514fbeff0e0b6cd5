"""The taught decks. They are kept in the database, so a backup holds them too."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from companion.storage.database import Database, Statement, database_in
from companion.storage.equipment import check_is_in_no_game, check_is_in_no_tournament, put_away_games_with
from companion.storage.erasure import erasing
from i18n import listed, tr
from referee import RANK_AND_COLOUR
from referee.cards import FACES, JOKER, Face
from referee.errors import Missing, Refused
from referee.names import checked_name, name_key
from referee.suits import OTHER_FACES

if TYPE_CHECKING:
    from calibration.geometry import Array
    from vision.playing import PlayingCards
    from vision.tiles import Tiles

DeckKind = Literal["playing", "tiles"]
NamedPicture = tuple[Face, bytes]
"""A face, and a JPEG of a card that has it."""

MOST_DECKS = 50

KEPT_OF_EACH_SORT = 2
"""Of a face's newest examples, so many from play and as many from photos: neither sort can crowd out the other."""

_DECKS = """
    SELECT decks.id, name, kind, count(DISTINCT face) FROM decks LEFT JOIN deck_examples ON deck = decks.id
    GROUP BY decks.id
"""
_PRUNE = """
    DELETE FROM deck_examples WHERE deck = ?1 AND face = ?2 AND from_play = ?3 AND id NOT IN (
        SELECT id FROM deck_examples WHERE deck = ?1 AND face = ?2 AND from_play = ?3 ORDER BY id DESC LIMIT ?4
    )
"""


@dataclass(frozen=True)
class SavedDeck:
    id: str
    name: str
    kind: DeckKind
    faces: int


class Decks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[SavedDeck]:
        return sorted((SavedDeck(*row) for row in self._database.read(_DECKS)), key=lambda deck: deck.name.casefold())

    def get(self, deck_id: str) -> SavedDeck:
        if deck := self._find(deck_id):
            return deck
        raise Missing(tr("There is no such deck. It may have been deleted."))

    def named(self, name: str) -> SavedDeck:
        decks = {deck.name.casefold(): deck for deck in self.all()}
        if deck := decks.get(name_key(name)):
            return deck
        names = listed([deck.name for deck in decks.values()])
        others = f"The decks are {names}." if decks else "None has been taught yet."
        raise Missing(f"There is no deck called {name}. {others}")

    def cards(self, deck_id: str | None) -> PlayingCards | Tiles:
        """For the watchers of one game. With no deck, or a deleted one, it has been taught nothing."""
        from vision.playing import PlayingCards, TaughtDeck
        from vision.tiles import Tiles

        deck = self._find(deck_id)
        examples = self.examples(deck.id if deck else None)
        return Tiles(examples) if deck and deck.kind == "tiles" else PlayingCards(TaughtDeck(examples))

    def examples(self, deck_id: str | None) -> dict[Face, list[Array]]:
        examples: dict[Face, list[Array]] = {}
        for face, picture in self._pictures(deck_id).values() if deck_id else ():
            examples.setdefault(face, []).append(picture)
        return examples

    def faces(self, deck_id: str) -> set[Face]:
        return {face for [face] in self._database.read("SELECT face FROM deck_examples WHERE deck = ?", deck_id)}

    def cover(self, deck_id: str) -> bytes:
        """A JPEG to know the deck by. It is never from play, where it could give away a card of a running game."""
        query = "SELECT jpeg FROM deck_examples WHERE deck = ? AND NOT from_play ORDER BY face LIKE 'K%' DESC LIMIT 1"
        for [jpeg] in self._database.select(query, deck_id):
            return bytes(jpeg)
        raise Missing(tr("There is no such picture."))

    def create(self, deck_id: str, name: str, kind: DeckKind, cards: Sequence[NamedPicture]) -> None:
        with self._database.transaction():
            if len(self.all()) >= MOST_DECKS:
                raise Refused(tr("There is room for {most} decks. Delete one first.", most=MOST_DECKS))
            deck = "INSERT INTO decks VALUES (?, ?, ?)", (deck_id, self.free_name(name), kind)
            self._database.write_now([deck, *_adding(deck_id, cards, from_play=False)])

    def add_to(self, deck_id: str, cards: Sequence[NamedPicture]) -> None:
        forgetting = self._forgetting(self.get(deck_id), cards)
        with self._database.transaction():
            self._database.write_now([*forgetting, *_adding(self.get(deck_id).id, cards, from_play=False)])

    def learn(self, deck_id: str, face: Face, jpeg: bytes) -> None:
        """Keep a correction made in play. One for a deck that has been deleted meanwhile is let go."""
        deck, cards = self._find(deck_id), [(face, jpeg)]
        if deck is None or _decoded(jpeg) is None:
            return
        if face in (self.faces(deck.id) if deck.kind == "tiles" else (*FACES, JOKER, *OTHER_FACES)):
            self._database.write([*self._forgetting(deck, cards), *_adding(deck.id, cards, from_play=True)])

    def rename(self, deck_id: str, name: str) -> None:
        with self._database.transaction():
            name = self.free_name(name, self.get(deck_id).id)
            self._database.write_now([("UPDATE decks SET name = ? WHERE id = ?", (name, deck_id))])

    def delete(self, deck_id: str) -> None:
        with erasing(self._database), self._database.transaction():
            deletion = "DELETE FROM decks WHERE id = ?", (self.get(deck_id).id,)
            check_is_in_no_game(self._database, "deck", deck_id)
            check_is_in_no_tournament(self._database, "deck", deck_id)
            self._database.write_now([deletion, put_away_games_with("deck", deck_id)])

    def free_name(self, name: str, deck_id: str | None = None) -> str:
        """The name, tidied, if no deck but this one has it."""
        name = checked_name(name, tr("Give the deck a name of 1 to {most} letters, on one line."))
        names = {deck.id: deck.name for deck in self.all()}
        if any(other != deck_id and taken.casefold() == name.casefold() for other, taken in names.items()):
            raise Refused(tr("The name {name} is taken. Choose another.", name=name))
        return name

    def _find(self, deck_id: str | None) -> SavedDeck | None:
        return next((deck for deck in self.all() if deck.id == deck_id), None)

    def _pictures(self, deck_id: str) -> dict[int, tuple[Face, Array]]:
        rows = self._database.read("SELECT id, face, jpeg FROM deck_examples WHERE deck = ? ORDER BY id", deck_id)
        return {key: (face, picture) for key, face, jpeg in rows if (picture := _decoded(jpeg)) is not None}

    def _forgetting(self, deck: SavedDeck, cards: Sequence[NamedPicture]) -> list[Statement]:
        """The examples that these cards show to have the wrong name."""
        from vision.gallery.cards import card_example
        from vision.pictures import decode_picture
        from vision.playing.repeats import overruled

        if deck.kind == "tiles":  # A look-alike may be a near twin, so only a second answer about one flip overrules.
            return [("DELETE FROM deck_examples WHERE deck = ? AND jpeg = ?", (deck.id, jpeg)) for _, jpeg in cards]
        keys = {card_example(*named): key for key, named in self._pictures(deck.id).items()}
        known, told = {old.face for old in keys}, (card_example(face, decode_picture(jpeg)) for face, jpeg in cards)
        # A small club is very like a small spade, so until both are known, a photo of one stays beside the other.
        delete = "DELETE FROM deck_examples WHERE id = ? AND (from_play OR NOT ?)"
        return [
            (delete, (keys[old], new.face not in known and RANK_AND_COLOUR.may_pair(old.face, new.face)))
            for new in told
            for old in overruled(list(keys), new)
        ]


@contextmanager
def decks_in(folder: Path) -> Iterator[Decks]:
    with database_in(folder) as database:
        database.select(_DECKS)  # One that cannot be read must not pass for one with no decks.
        yield Decks(database)


def _adding(deck_id: str, cards: Sequence[NamedPicture], *, from_play: bool) -> Iterator[Statement]:
    # The deck may have been deleted by the time that a write which was kept waiting goes through.
    insert = "INSERT INTO deck_examples (deck, face, from_play, jpeg) SELECT id, ?, ?, ? FROM decks WHERE id = ?"
    for face, jpeg in cards:
        yield insert, (face, from_play, jpeg, deck_id)
        yield _PRUNE, (deck_id, face, from_play, KEPT_OF_EACH_SORT)


def _decoded(jpeg: bytes) -> Array | None:
    from vision import VisionError
    from vision.pictures import decode_picture

    with suppress(VisionError):
        return decode_picture(jpeg)
    return None
