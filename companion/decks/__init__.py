"""Decks that have been taught, and the teaching of them.

A `lesson` gathers `photos` and the names of their cards until its `review` finds nothing in the way. Then it is saved
in the `store`, all at once. `open_lessons` holds the lessons that screens have begun, and carries out their requests.
`check` says whether a deck has all its cards.
Importing this package loads none of vision. `lesson` does, and is imported when one begins.
"""

from companion.decks.store import DeckKind, Decks, SavedDeck, decks_in

__all__ = ["DeckKind", "Decks", "SavedDeck", "decks_in"]
