"""The Flask application."""

import mimetypes
from typing import Any

from flask import Flask, Response
from flask.templating import Environment

from i18n import current_language
from i18n.languages import LANGUAGES
from web.filters import FILTERS, icon, tr, trc, trn
from web.language import TranslatedJSON
from web.network.home import HomeNetwork
from web.routes.avatars import avatar_routes
from web.routes.backups import backup_routes, erasing_deletions
from web.routes.decks import deck_routes, lesson_routes
from web.routes.dobble import dobble_routes
from web.routes.errors import error_replies
from web.routes.groups import group_pages, group_routes
from web.routes.history import game_routes, player_routes
from web.routes.language import language_route
from web.routes.network import network_routes, pairing_route, trust_routes
from web.routes.pages import page_routes
from web.routes.pair_check import pair_check_routes
from web.routes.plain import plain_pages
from web.routes.posters import poster_routes
from web.routes.printing import pdf_routes
from web.routes.rights import rights
from web.routes.rules import rule_routes
from web.routes.scorebook import printable_pages, scorebook_pages
from web.routes.sets import set_routes
from web.routes.tables import table_list_routes, table_routes
from web.routes.tournaments import tournament_routes
from web.routes.typed_in import typed_in_routes
from web.tables import Tables

STATIC_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
"""Python asks Windows' registry, where any program may have called these plain text. A browser then refuses them."""


class _KeysFirst(Environment):
    """Views are dicts. Jinja would try each name as an attribute first, which is slow on a page of 500 games."""

    def getattr(self, obj: Any, attribute: str) -> Any:
        return obj[attribute] if type(obj) is dict and attribute in obj else super().getattr(obj, attribute)


def create_app(tables: Tables, network: HomeNetwork, *, is_demo: bool = False) -> Flask:
    """The routes expect to stand behind a `web.gate.Gate`, which tells them who is asking."""
    for suffix, media_type in STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    app, home = Flask("web"), tables.home
    app.json = TranslatedJSON(app)
    app.jinja_environment = _KeysFirst
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(FILTERS)
    app.jinja_env.globals.update(icon=icon, rights=rights, tr=tr, trn=trn, trc=trc)
    app.jinja_env.globals.update(language=current_language.get, languages=LANGUAGES)
    app.after_request(_keep_out_of_caches)
    for blueprint in (
        page_routes(home, is_demo=is_demo),
        plain_pages(home),
        scorebook_pages(home),
        printable_pages(home),
        table_list_routes(tables),
        table_routes(tables),
        tournament_routes(home),
        game_routes(home),
        typed_in_routes(home),
        player_routes(home),
        avatar_routes(home),
        group_pages(home),
        group_routes(home),
        rule_routes(home),
        backup_routes(home),
        erasing_deletions(home),
        deck_routes(home),
        lesson_routes(home),
        set_routes(home),
        pdf_routes(home),
        poster_routes(home),
        dobble_routes(home),
        pair_check_routes(home),
        network_routes(network),
        pairing_route(network),
        trust_routes(network),
        language_route,
        error_replies,
    ):
        app.register_blueprint(blueprint)
    return app


def _keep_out_of_caches(response: Response) -> Response:
    """No picture of the table may linger on a device. Static files have a policy of their own already."""
    response.headers.setdefault("Cache-Control", "no-store")
    return response
