"""The scorebook's pages, and those that are printed.

A page is a piece of HTML that the dashboard fetches and shows in itself, so that reading one never stops a camera.
"""

from datetime import date, timedelta
from http import HTTPStatus

from flask import Blueprint, abort, render_template

from companion.history.unrated import has_ratings_shown, players_without_figures, without_recall_if_unrated
from companion.household import MOST_TABLES, Household
from companion.printing.rules_text import FRIEZE, house_rules, how_to_play
from i18n import tr
from web.routes.groups import FromGroup, PlayerFromGroup
from web.routes.history import WhichGames
from web.routes.inputs import query
from web.routes.printing import WhichRules

SEASON_DAYS = 365


def scorebook_pages(home: Household) -> Blueprint:
    routes = Blueprint("scorebook", __name__, url_prefix="/scorebook")
    routes.add_app_template_global(home.players.is_deleted)

    @routes.get("/tournaments")
    def tournaments() -> str:
        return _page("tournaments", tournaments=home.tournaments.store.headlines())

    @routes.get("/tournaments/new")
    def new_tournament() -> str:
        today, asked = date.today(), query(FromGroup)
        days = {"today": today, "in_a_year": today + timedelta(days=SEASON_DAYS - 1)}
        group = asked.group and home.groups.get(asked.group)
        return _page("new", **days, tables=len(home.tables), group=group)

    @routes.get("/tournaments/<tournament>")
    def tournament(tournament: str) -> str:
        cup = home.tournaments.view(tournament)
        season = cup["days"] and home.tournaments.store.get(tournament).season_games
        games = home.games.latest_of_season(season) if season else []
        return _page("tournament", cup=cup, games=games, group=home.groups.find(cup["group"]))

    @routes.get("/tournaments/<tournament>/tv")
    def television(tournament: str) -> str:
        return _page("television", cup=home.tournaments.view(tournament))

    @routes.get("/games")
    def games() -> str:
        asked = query(WhichGames)
        return _page("games", **home.games.latest(**asked.model_dump()), player=asked.player)

    @routes.get("/games/<game>")
    def game(game: str) -> str:
        found, store = home.games.one(game), home.tournaments.store
        cup = store.find(found["tournament"]["id"]) if found["tournament"] else None
        fixtures = [each.id for each in cup.draw.fixtures if game in [one.id for one in each.games]] if cup else []
        found = without_recall_if_unrated(found, home.database)
        stickers = home.progress.stickers_of_game(game)
        return _page("game", game=found, stickers=stickers, cup=cup, fixture=next(iter(fixtures), None))

    @routes.get("/players")
    def players() -> str:
        return _page(
            "players",
            **home.progress.with_little_ones_apart(players_without_figures(home.players.every(), home.groups)),
            other_names=home.editor.other_names(),
        )

    @routes.get("/player")
    def player() -> str:
        asked = query(PlayerFromGroup)
        shows_ratings = has_ratings_shown(asked.name, home.groups, asked.group)
        player, progress = home.players.one(asked.name), home.progress.of(asked.name)
        progress |= home.progress.growth(asked.name) if progress["is_little"] else {}
        return _page("player", player=player, progress=progress, shows_ratings=shows_ratings)

    @routes.get("/tables")
    def tables() -> str:
        return _page("tables", tables={table.id: table.view() for table in home.tables.values()}, most=MOST_TABLES)

    return routes


def printable_pages(home: Household) -> Blueprint:
    routes = Blueprint("print", __name__, url_prefix="/print")

    @routes.get("/rules")
    def rules() -> str:
        name = query(WhichRules).name
        text = {"frieze": FRIEZE, "parts": how_to_play(), "house_rules": house_rules(home.rulebook, name)}
        return render_template("print/rules.html", name=name, **text)

    @routes.get("/<tournament>/sheet")
    def sheet(tournament: str) -> str:
        return render_template("print/sheet.html", cup=home.tournaments.view(tournament))

    @routes.get("/<tournament>/certificate")
    def certificate(tournament: str) -> str:
        cup = home.tournaments.view(tournament)
        if not cup["winners"]:
            abort(HTTPStatus.CONFLICT, tr("This tournament has no winner yet."))
        return render_template("print/certificate.html", cup=cup)

    return routes


def _page(name: str, **context: object) -> str:
    return render_template(f"scorebook/{name}.html", **context)
