"""Routes for picture sets: their pictures, and the family's own photos."""

from dataclasses import asdict
from http import HTTPStatus

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from companion.household import Household
from companion.sets import Sets
from referee.forms import Request
from web.roles import Right
from web.routes.inputs import FileName, Named, body, query
from web.routes.replies import NO_CONTENT
from web.routes.rights import require

KEEP_DRAWINGS_S = 24 * 60 * 60


class NewSet(Request):
    name: str


class NewSetPhoto(Request):
    file: FileName = "photo"


def set_routes(home: Household) -> Blueprint:
    routes, sets = Blueprint("sets", __name__, url_prefix="/api/sets"), Sets(home.database)
    routes.register_blueprint(_photo_routes(sets))

    @routes.get("")
    def every() -> ResponseReturnValue:
        return {"sets": [each.view() for each in sets.every()]}

    @routes.get("/<set_id>/pictures/<picture>")
    def picture(set_id: str, picture: str) -> ResponseReturnValue:
        artwork = sets.artwork(set_id, picture)
        caching = {"Cache-Control": f"private, max-age={KEEP_DRAWINGS_S}"} if artwork.is_drawing else {}
        return Response(artwork.data, headers=caching, mimetype=artwork.media_type)

    return routes


def _photo_routes(sets: Sets) -> Blueprint:
    """A phone that is a remote control may fill a set and put it right. Only the computer may delete a whole one."""
    routes = Blueprint("photos", __name__)

    @routes.post("")
    def create() -> ResponseReturnValue:
        require(Right.PLAY)
        new = body(NewSet)
        return sets.create(new.name, new.request_id).view(), HTTPStatus.CREATED

    @routes.put("/<set_id>")
    def rename(set_id: str) -> ResponseReturnValue:
        require(Right.EDIT)
        sets.rename(set_id, body(Named).name)
        return NO_CONTENT

    @routes.delete("/<set_id>")
    def delete(set_id: str) -> ResponseReturnValue:
        require(Right.EDIT)
        sets.delete(set_id)
        return NO_CONTENT

    @routes.post("/<set_id>/pictures")
    def add_photo(set_id: str) -> ResponseReturnValue:
        require(Right.PLAY)
        new = query(NewSetPhoto)
        return asdict(sets.add_photo(set_id, request.get_data(), new.file, new.request_id)), HTTPStatus.CREATED

    @routes.put("/<set_id>/pictures/<picture>")
    def rename_photo(set_id: str, picture: str) -> ResponseReturnValue:
        require(Right.PLAY)
        sets.rename_photo(set_id, picture, body(Named).name)
        return NO_CONTENT

    @routes.delete("/<set_id>/pictures/<picture>")
    def delete_photo(set_id: str, picture: str) -> ResponseReturnValue:
        require(Right.PLAY)
        sets.delete_photo(set_id, picture)
        return NO_CONTENT

    return routes
