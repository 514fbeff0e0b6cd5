"""The Flask application."""

import mimetypes
from typing import Any

from flask import Flask, Response
from flask.templating import Environment

from web.figures import FILTERS
from web.network.home import HomeNetwork
from web.routes.decks import deck_routes
from web.routes.dobble import dobble_routes
from web.routes.errors import error_replies
from web.routes.history import game_routes, player_routes
from web.routes.network import network_routes, pairing_route
from web.routes.pages import page_routes
from web.routes.rules import rule_routes
from web.routes.scorebook import printables, scorebook_pages
from web.routes.sets import set_routes
from web.routes.tables import table_list_routes, table_routes
from web.routes.tournaments import tournament_routes
from web.routes.visitor import rights
from web.tables import Tables


class _KeysFirst(Environment):
    """Views are dicts. Jinja would try each name as an attribute first, which is slow on a page of 500 games."""

    def getattr(self, obj: Any, attribute: str) -> Any:
        return obj[attribute] if type(obj) is dict and attribute in obj else super().getattr(obj, attribute)


def create_app(tables: Tables, network: HomeNetwork, *, is_demo: bool = False) -> Flask:
    """The routes expect to stand behind a `web.gate.Gate`, which tells them who is asking."""
    # Windows' registry can call a script plain text, and a browser then refuses to run it.
    mimetypes.add_type("text/javascript", ".js")

    app, home = Flask("web"), tables.home
    app.jinja_environment = _KeysFirst
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(FILTERS)
    app.add_template_global(rights)
    app.after_request(_keep_out_of_caches)
    for blueprint in (
        page_routes(home, is_demo=is_demo),
        scorebook_pages(home),
        printables(home),
        table_list_routes(home),
        table_routes(tables),
        tournament_routes(home),
        game_routes(home),
        player_routes(home),
        rule_routes(home),
        deck_routes(home),
        set_routes(home),
        dobble_routes(home),
        network_routes(network),
        pairing_route(network),
        error_replies,
    ):
        app.register_blueprint(blueprint)
    return app


def _keep_out_of_caches(response: Response) -> Response:
    """No picture of the table may linger on a device. Static files have a policy of their own already."""
    response.headers.setdefault("Cache-Control", "no-store")
    return response
