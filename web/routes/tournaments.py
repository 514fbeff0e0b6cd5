"""Routes for making and running tournaments."""

from http import HTTPStatus

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from companion.household import Household
from companion.tournaments.name_list import read_names
from referee.forms import Form
from web.roles import Right
from web.routes.inputs import body, json_body
from web.routes.replies import NO_CONTENT
from web.routes.rights import require


class PastedList(Form):
    text: str
    teams: bool = False


def tournament_routes(home: Household) -> Blueprint:
    routes, tournaments = Blueprint("tournaments", __name__, url_prefix="/api/tournaments"), home.tournaments

    @routes.get("/advice")
    def advise() -> ResponseReturnValue:
        return {"formats": tournaments.advise(request.args.to_dict())}

    @routes.post("/names")
    def names() -> ResponseReturnValue:
        pasted = body(PastedList)
        return vars(read_names(pasted.text, teams=pasted.teams))

    @routes.get("")
    def every() -> ResponseReturnValue:
        return {"tournaments": tournaments.store.headlines()}

    @routes.post("")
    def create() -> ResponseReturnValue:
        require(Right.PLAY)
        return {"id": tournaments.create(json_body())}, HTTPStatus.CREATED

    @routes.get("/<tournament>")
    def view(tournament: str) -> ResponseReturnValue:
        return tournaments.view(tournament)

    @routes.delete("/<tournament>")
    def delete(tournament: str) -> ResponseReturnValue:
        require(Right.EDIT)
        home.editor.delete_tournament(tournament)
        return NO_CONTENT

    @routes.post("/<tournament>/preview")
    def preview(tournament: str) -> ResponseReturnValue:
        require(Right.PLAY)
        return tournaments.preview(tournament, json_body())

    @routes.post("/<tournament>/actions")
    def act(tournament: str) -> ResponseReturnValue:
        require(Right.PLAY)
        tournaments.act(tournament, json_body())
        return NO_CONTENT

    return routes
