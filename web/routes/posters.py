"""The words and figures for a picture to share."""

from dataclasses import asdict

from flask import Blueprint

from companion.household import Household
from referee.forms import Json
from web.posters import game_poster, tournament_poster


def poster_routes(home: Household) -> Blueprint:
    routes = Blueprint("posters", __name__, url_prefix="/api")

    @routes.get("/games/<game>/poster")
    def of_game(game: str) -> Json:
        return asdict(game_poster(home.games.one(game)))

    @routes.get("/tournaments/<tournament>/poster")
    def of_tournament(tournament: str) -> Json:
        return asdict(tournament_poster(home.tournaments.view(tournament)))

    return routes
