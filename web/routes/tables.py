"""Routes for playing at a table. Its event stream is in `web.stream`."""

from http import HTTPStatus
from typing import Annotated, Any

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from pydantic import Field

from i18n import tr
from referee.forms import Form, Request
from web.roles import Right
from web.routes.inputs import body, json_body, query
from web.routes.replies import NO_CONTENT, jpeg, report_download
from web.routes.rights import require
from web.tables import ShownTable, Tables

RIGHTS = {"use-camera": Right.FILM, "record": Right.RECORD}
"""By action. Any other needs the right to play."""


class Screen(Form):
    screen: Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]


class Speaker(Screen):
    names_cards: bool = False


class Posting(Screen):
    taken: float | None = Field(default=None, ge=0, lt=1e10)


class MatchRule(Form):
    match: str = "rank"


def table_list_routes(tables: Tables) -> Blueprint:
    routes, home = Blueprint("table_list", __name__, url_prefix="/api/tables"), tables.home

    @routes.get("")
    def every() -> ResponseReturnValue:
        views = {table.id: table.view() for table in home.tables.values()}
        return {
            "tables": [
                {"id": table_id, "phase": view["phase"], "by_taps": bool(view["game"] and view["game"]["by_taps"])}
                for table_id, view in views.items()
            ]
        }

    @routes.post("")
    def open_table() -> ResponseReturnValue:
        require(Right.PLAY)
        return {"id": home.open_table(body(Request)).id}, HTTPStatus.CREATED

    @routes.delete("/<table_id>")
    def close_table(table_id: str) -> ResponseReturnValue:
        require(Right.PLAY)
        home.close_table(table_id)
        return NO_CONTENT

    return routes


def table_routes(tables: Tables) -> Blueprint:
    """Each route is given its table, as `shown`."""
    routes = Blueprint("tables", __name__, url_prefix="/api/tables/<table_id>")

    @routes.url_value_preprocessor
    def find_table(_endpoint: str | None, values: dict[str, Any] | None) -> None:
        assert values is not None
        values["shown"] = tables.shown(values.pop("table_id"))

    @routes.post("/preview")
    def preview(shown: ShownTable) -> ResponseReturnValue:
        require(Right.PLAY)
        changed = tables.home.tournaments.preview_correction_at(shown.table, json_body())
        return shown.table.preview(json_body()) | {"tournaments": changed}

    routes.get("")(view)
    routes.post("/actions")(act)
    routes.post("/frames")(offer_frame)
    routes.get("/picture")(picture)
    routes.get("/evidence/<int:flip>")(evidence)
    routes.get("/deck-check")(check_deck)
    routes.get("/record")(record)
    routes.get("/report")(report)
    routes.put("/speaker")(choose_speaker)
    return routes


def view(shown: ShownTable) -> ResponseReturnValue:
    return shown.table.view()


def act(shown: ShownTable) -> ResponseReturnValue:
    action = json_body()
    require(RIGHTS.get(str(action.get("action")), Right.PLAY))
    shown.table.act(action)
    return NO_CONTENT


def offer_frame(shown: ShownTable) -> ResponseReturnValue:
    require(Right.FILM)
    posting = query(Posting)
    shown.table.feed.offer_picture(request.get_data(), posting.screen, posting.taken)
    return NO_CONTENT


def picture(shown: ShownTable) -> ResponseReturnValue:
    return jpeg(shown.table.feed.picture() or abort(HTTPStatus.NOT_FOUND, tr("No camera is watching this table.")))


def evidence(shown: ShownTable, flip: int) -> ResponseReturnValue:
    return jpeg(shown.table.evidence(flip))


def check_deck(shown: ShownTable) -> ResponseReturnValue:
    require(Right.PLAY)
    return shown.table.feed.check_deck(query(MatchRule).match)


def record(shown: ShownTable) -> ResponseReturnValue:
    return shown.table.record()


def report(shown: ShownTable) -> ResponseReturnValue:
    return report_download(shown.table.report(), shown.table.video)


def choose_speaker(shown: ShownTable) -> ResponseReturnValue:
    speaker = body(Speaker)
    shown.table.allow_for_names(speaker.names_cards)
    shown.screens.give_voice_to(speaker.screen)
    return NO_CONTENT
