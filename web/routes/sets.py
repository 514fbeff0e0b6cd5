"""Picture sets: their pictures, the family’s own photos, and printing them."""

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue

from companion import Household
from companion.sets import Sets


def set_routes(home: Household) -> Blueprint:
    routes, sets = Blueprint("sets", __name__), Sets(home.database)

    @routes.get("/api/sets")
    def every() -> ResponseReturnValue:
        return {"sets": [each.view() for each in sets.every()]}

    @routes.get("/api/sets/<set_id>/pictures/<picture>")
    def picture(set_id: str, picture: str) -> ResponseReturnValue:
        artwork = sets.artwork(set_id, picture)
        return Response(artwork.data, mimetype=artwork.media_type)

    return routes
