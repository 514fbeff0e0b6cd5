"""Routes for games that are entered afterwards."""

from http import HTTPStatus

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from companion.history.importing.questions import ImportChoices, Unsettled
from companion.household import Household
from referee.forms import Form
from web.roles import Right
from web.routes.inputs import json_body, query
from web.routes.replies import NO_CONTENT
from web.routes.rights import require


class WhichResult(Form):
    tournament: str | None = None
    game: str | None = None


def typed_in_routes(home: Household) -> Blueprint:
    routes = Blueprint("typed_in", __name__, url_prefix="/api")

    @routes.post("/games")
    def add_game() -> ResponseReturnValue:
        require(Right.PLAY)
        return {"id": home.typed_in.add_game(json_body())}, HTTPStatus.CREATED

    @routes.put("/games/<game>/date")
    def change_date(game: str) -> ResponseReturnValue:
        require(Right.PLAY)
        home.typed_in.change_date(game, json_body())
        return NO_CONTENT

    @routes.get("/result-form")
    def result_form() -> ResponseReturnValue:
        asked = query(WhichResult)
        form = home.typed_in.form(asked.tournament, asked.game)
        return form | {"played_on": home.games.one(asked.game)["played_on"] if asked.game else form["last_day"]}

    @routes.get("/result-form/names")
    def names() -> ResponseReturnValue:
        return {"names": home.typed_in.names()}

    @routes.post("/import/preview")
    def preview_import() -> ResponseReturnValue:
        require(Right.PLAY)
        try:
            return home.importer.preview(request.get_data(), query(ImportChoices))
        except Unsettled as question:
            return {"question": {"text": str(question), "answers": question.answers}}

    @routes.post("/import")
    def import_games() -> ResponseReturnValue:
        require(Right.PLAY)
        return home.importer.add(request.get_data(), query(ImportChoices))

    return routes
