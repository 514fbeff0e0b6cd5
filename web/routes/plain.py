"""Pages for a browser that is too old for the dashboard, as most televisions' are. The server draws all of them."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from companion.household import Household
from referee.errors import Missing
from web.gate import PLAIN_PAGES
from web.routes.pages import table_wanted


def plain_pages(home: Household) -> Blueprint:
    routes = Blueprint("plain", __name__, url_prefix=PLAIN_PAGES)

    @routes.get("")
    def scoreboard() -> str:
        return _page(home, "scoreboard", table_id=home.table_at(table_wanted(home)).id)

    @routes.get("/tournaments/<tournament>")
    def tournament(tournament: str) -> str:
        return _page(home, "tournament", cup=home.tournaments.view(tournament))

    @routes.get("/choose")
    def choose() -> str:
        return _page(home, "choose", tournaments=home.tournaments.store.headlines())

    @routes.errorhandler(Missing)
    def closed_or_deleted(_error: Missing) -> ResponseReturnValue:
        return redirect(url_for(".choose"))

    return routes


def _page(home: Household, name: str, **context: object) -> str:
    """Each has a table's view, since every screen says when its game is being recorded."""
    view = home.tables.get(table_wanted(home), home.table).view()
    return render_template(f"plain/{name}.html", page=name, view=view, tables=home.tables, **context)
