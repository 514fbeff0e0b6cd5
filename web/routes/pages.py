"""The whole pages. Every view of a table is part of the dashboard, so that changing view never stops a camera."""

from http import HTTPStatus

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from companion.decks import Decks
from companion.household import Household
from referee.dobble import ORDERS, deck_size
from referee.registry import menu
from referee.setup import COLOURS, MOST_PLAYERS
from web.gate import PAIRING_PAGE

TABLE_COOKIE = "__Host-pairwatch-table"
"""The table that a device was paired for."""


def page_routes(home: Household, *, is_demo: bool) -> Blueprint:
    routes = Blueprint("pages", __name__)

    @routes.get("/")
    def dashboard() -> ResponseReturnValue:
        return _table_page(
            home, "dashboard.html", is_demo=is_demo, games=menu(), colours=COLOURS, max_players=MOST_PLAYERS
        )

    @routes.get(PAIRING_PAGE)
    def pairing() -> str:
        return render_template("pair.html")

    @routes.get("/decks")
    def decks() -> ResponseReturnValue:
        return _table_page(home, "decks/page.html")

    @routes.get("/sets")
    def sets() -> ResponseReturnValue:
        sizes = {order: deck_size(order) for order in ORDERS}
        return _table_page(home, "sets/page.html", decks=sizes, house_rules=list(home.rulebook.every()))

    @routes.get("/is-it-a-pair")
    def pair_check() -> ResponseReturnValue:
        decks = [deck for deck in Decks(home.database).all() if deck.kind == "playing"]
        return _table_page(home, "pair-check.html", decks=decks)

    @routes.get("/dobble")
    def spotting() -> ResponseReturnValue:
        return _table_page(home, "dobble/spotting.html")

    @routes.get("/dobble/race")
    def race() -> ResponseReturnValue:
        return _table_page(home, "dobble/race.html", games=[game for game in menu() if game["page"] == request.path])

    return routes


def table_wanted(home: Household) -> str:
    """The id of the table that is asked for, or that the device was paired for, or else of the first."""
    return request.args.get("table") or request.cookies.get(TABLE_COOKIE) or home.table.id


def _table_page(home: Household, template: str, **context: object) -> ResponseReturnValue:
    table_id = table_wanted(home)
    if table_id not in home.tables:
        # Showing another in its place would have its phone take over that table's camera.
        return render_template("no-table.html", tables=home.tables), HTTPStatus.NOT_FOUND
    recording = home.table_at(table_id).view()["recording"]
    return render_template(template, table_id=table_id, recording=recording, **context)
