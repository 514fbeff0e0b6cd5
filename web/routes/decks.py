"""Routes for teaching a deck, and for the decks that have been taught."""

from http import HTTPStatus

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from companion.decks import DeckKind, Decks
from companion.decks.check import decks_facts
from companion.decks.open_lessons import OpenLessons
from companion.household import Household
from referee.forms import Id, Request
from web.roles import Right
from web.routes.inputs import FileName, Named, body, json_body, query
from web.routes.replies import NO_CONTENT, jpeg
from web.routes.rights import require


class NewLesson(Request):
    kind: DeckKind = "playing"
    deck: Id | None = None


class NewLessonPhoto(Request):
    file: FileName | None = None
    table: Id | None = None
    replaces: Id | None = None


def deck_routes(home: Household) -> Blueprint:
    routes, decks = Blueprint("decks", __name__, url_prefix="/api/decks"), Decks(home.database)

    @routes.get("")
    def every() -> ResponseReturnValue:
        return decks_facts(decks)

    @routes.get("/<deck_id>/cover")
    def cover(deck_id: str) -> ResponseReturnValue:
        return jpeg(decks.cover(deck_id))

    @routes.put("/<deck_id>")
    def rename(deck_id: str) -> ResponseReturnValue:
        require(Right.EDIT)
        decks.rename(deck_id, body(Named).name)
        return NO_CONTENT

    @routes.delete("/<deck_id>")
    def delete(deck_id: str) -> ResponseReturnValue:
        require(Right.EDIT)
        decks.delete(deck_id)
        return NO_CONTENT

    return routes


def lesson_routes(home: Household) -> Blueprint:
    """A phone that is a remote control may teach, since it is the camera that people have at hand."""
    routes, lessons = Blueprint("lessons", __name__, url_prefix="/api/lessons"), OpenLessons(Decks(home.database))
    routes.before_request(lambda: require(Right.PLAY))

    @routes.post("")
    def begin() -> ResponseReturnValue:
        new = body(NewLesson)
        return lessons.begin(new.request_id, new.kind, new.deck), HTTPStatus.CREATED

    @routes.get("/<lesson_id>")
    def view(lesson_id: str) -> ResponseReturnValue:
        return lessons.view(lesson_id)

    @routes.get("/<lesson_id>/cards/<card_id>")
    def picture(lesson_id: str, card_id: str) -> ResponseReturnValue:
        return jpeg(lessons.picture(lesson_id, card_id))

    @routes.post("/<lesson_id>/photos")
    def add_photo(lesson_id: str) -> ResponseReturnValue:
        new = query(NewLessonPhoto)
        photo = home.table_at(new.table).feed.still() if new.table else request.get_data()
        return lessons.add_photo(lesson_id, new.request_id, photo, new.file, new.replaces)

    @routes.post("/<lesson_id>/actions")
    def act(lesson_id: str) -> ResponseReturnValue:
        return lessons.act(lesson_id, json_body())

    @routes.delete("/<lesson_id>")
    def give_up(lesson_id: str) -> ResponseReturnValue:
        lessons.give_up(lesson_id)
        return NO_CONTENT

    return routes
