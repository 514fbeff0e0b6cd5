"""Whether the household has what a game is to be played with."""

from companion.errors import Refused
from companion.journal import Journal
from companion.phrases import say
from companion.setup import PLAYING, TILES, Equipment


def check_is_to_hand(equipment: Equipment, journal: Journal) -> None:
    """Raises Missing for a deck or a set of pictures that is not there."""
    if equipment.deck and (deck := journal.decks.get(equipment.deck)).kind != equipment.card_set:
        raise Refused(say(f"refused.deck-is.{deck.kind}", deck=deck.name))
    if equipment.card_set not in (PLAYING, TILES):
        journal.sets.one(equipment.card_set)
