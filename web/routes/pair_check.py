"""Routes for the page "Is it a pair?". They are its own back end, so they lie outside /api."""

from typing import Annotated

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from pydantic import Field

from companion.decks import Decks
from companion.household import Household
from companion.pair_check.pictures import cards_seen, data_url, decoded, taught_deck
from companion.pair_check.verdicts import face_named, verdicts
from referee.forms import Form, Id
from web.roles import Right
from web.routes.inputs import FileName, body, query
from web.routes.rights import require

MOST_CARDS = 200


class WhichPicture(Form):
    file: FileName | None = None
    table: Id | None = None
    """Whose camera's newest frame to take, in place of the body."""
    deck: Id | None = None
    live: bool = False


class Cards(Form):
    faces: Annotated[list[Id | None], Field(max_length=MOST_CARDS)]
    face_down: Annotated[int, Field(ge=0, le=MOST_CARDS)] = 0


def pair_check_routes(home: Household) -> Blueprint:
    routes = Blueprint("pair_check", __name__, url_prefix="/is-it-a-pair")

    @routes.post("/cards")
    def cards() -> ResponseReturnValue:
        require(Right.FILM)
        picture = query(WhichPicture)
        image = (
            home.table_at(picture.table).feed.still() if picture.table else decoded(request.get_data(), picture.file)
        )
        seen = cards_seen(image, taught_deck(Decks(home.database), picture.deck), live=picture.live)
        # A page has its own camera's frame already. It has not the table's, and may be unable to show a HEIC photo.
        return seen if picture.live and not picture.table else seen | {"picture": data_url(image)}

    @routes.post("/verdicts")
    def rule() -> ResponseReturnValue:
        shown = body(Cards)
        return verdicts([face_named(name) if name else None for name in shown.faces], shown.face_down)

    return routes
