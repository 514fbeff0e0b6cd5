"""Picture sets: their pictures, the family’s own photos, and printing them."""

from flask import Blueprint

from companion import Household


def set_routes(home: Household) -> Blueprint:
    return Blueprint("sets", __name__)
