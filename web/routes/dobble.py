"""Routes for Dobble-style cards: checking a deck, and finding a shared symbol. A race's taps are a table's actions."""

from base64 import b64encode

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from companion.dobble.reading import read_deck
from companion.dobble.report import Report
from companion.dobble.spotting import spotted
from companion.household import Household
from companion.pair_check.pictures import decoded
from i18n import tr
from referee.forms import Form
from web.roles import Right
from web.routes.inputs import FileName, query
from web.routes.rights import require


class DeckFile(Form):
    file: FileName = tr("The deck")


def dobble_routes(home: Household) -> Blueprint:
    routes = Blueprint("dobble", __name__, url_prefix="/api")

    @routes.post("/dobble/check")
    def check() -> ResponseReturnValue:
        from companion.dobble.matrix import matrix_png

        report = Report(read_deck(request.get_data(), query(DeckFile).file))
        matrix = f"data:image/png;base64,{b64encode(matrix_png(report)).decode()}"
        return report.facts() | {"report": report.sections(), "matrix": matrix}

    @routes.post("/dobble/shared-symbols")
    def in_photo() -> ResponseReturnValue:
        require(Right.FILM)
        return spotted(decoded(request.get_data()))

    @routes.get("/tables/<table_id>/shared-symbols")
    def on_table(table_id: str) -> ResponseReturnValue:
        require(Right.FILM)
        return spotted(home.table_at(table_id).feed.still())

    return routes
