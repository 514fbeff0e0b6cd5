"""Dobble-style cards: the shared symbol under the camera, and the race."""

from flask import Blueprint

from companion import Household


def dobble_routes(home: Household) -> Blueprint:
    return Blueprint("dobble", __name__)
