"""Teaching a deck, and the decks that have been taught."""

from flask import Blueprint

from companion import Household


def deck_routes(home: Household) -> Blueprint:
    return Blueprint("decks", __name__)
