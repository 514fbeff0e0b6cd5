"""Routes for past games, players and exports."""

from math import inf

from flask import Blueprint
from flask.typing import ResponseReturnValue

from companion.history.export import FileType, Subject
from companion.history.suggested_help import help_suggestions
from companion.household import Household
from referee.forms import Form
from web.roles import Right
from web.routes.inputs import Named, body, json_body, query
from web.routes.replies import NO_CONTENT, download, jpeg, report_download
from web.routes.rights import require


class WhichGames(Form):
    before: float = inf
    player: str | None = None


class NewName(Named):
    merge: bool = False


class WhichExport(Form):
    tournament: str | None = None
    player: str | None = None


def game_routes(home: Household) -> Blueprint:
    routes = Blueprint("games", __name__, url_prefix="/api")

    @routes.get("/games")
    def latest() -> ResponseReturnValue:
        return home.games.latest(**query(WhichGames).model_dump())

    @routes.get("/games/<game>")
    def one(game: str) -> ResponseReturnValue:
        return home.games.one(game)

    @routes.delete("/games/<game>")
    def delete(game: str) -> ResponseReturnValue:
        require(Right.EDIT)
        home.editor.delete_game(game)
        return NO_CONTENT

    @routes.put("/games/<game>/result")
    def correct(game: str) -> ResponseReturnValue:
        require(Right.PLAY)
        home.editor.correct_game(game, json_body())
        return NO_CONTENT

    @routes.post("/history/preview")
    def preview() -> ResponseReturnValue:
        require(Right.PLAY)
        return home.previews.of(json_body())

    @routes.get("/games/<game>/evidence/<int:flip>")
    def evidence(game: str, flip: int) -> ResponseReturnValue:
        return jpeg(home.games.evidence(game, flip))

    @routes.get("/games/<game>/report")
    def report(game: str) -> ResponseReturnValue:
        return report_download(home.games.report(game), lambda: home.games.video(game))

    @routes.get("/export/<any(games, standings, players):subject>.<any(xlsx, csv, json):suffix>")
    def export(subject: str, suffix: str) -> ResponseReturnValue:
        data = home.exporter.export(Subject(subject), FileType(suffix), **query(WhichExport).model_dump())
        return download(data, subject, suffix)

    return routes


def player_routes(home: Household) -> Blueprint:
    routes = Blueprint("players", __name__, url_prefix="/api")

    @routes.get("/players")
    def every() -> ResponseReturnValue:
        return {"players": home.players.every()}

    @routes.get("/player")
    def one() -> ResponseReturnValue:
        return home.players.one(query(Named).name)

    @routes.post("/help")
    def suggest_help() -> ResponseReturnValue:
        require(Right.PLAY)
        return {"help": help_suggestions(home.database, json_body())}

    @routes.put("/player")
    def rename() -> ResponseReturnValue:
        require(Right.EDIT)
        new = body(NewName)
        home.editor.rename_player(query(Named).name, new.name, merge=new.merge)
        return NO_CONTENT

    @routes.delete("/player")
    def delete() -> ResponseReturnValue:
        require(Right.EDIT)
        home.editor.delete_player(query(Named).name)
        return NO_CONTENT

    return routes
