"""Routes for the players' animals and photos."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from pydantic import Field

from companion.household import Household
from companion.journal.avatars import COMPUTER, Avatar
from referee.forms import Form, Id, Json
from referee.setup import MOST_PLAYERS
from web.roles import Right
from web.routes.inputs import FileName, Named, body, query
from web.routes.replies import NO_CONTENT, jpeg
from web.routes.rights import require


class Party(Form):
    players: tuple[str, ...] = Field(max_length=MOST_PLAYERS)


class NewAnimal(Form):
    animal: Id


class NewPhoto(Named):
    file: FileName = "photo"


def avatar_routes(home: Household) -> Blueprint:
    routes = Blueprint("avatars", __name__, url_prefix="/api/avatars")

    @routes.app_template_global()
    def avatar_of(name: str, is_computer: object = False) -> Json:
        """A printed page may leave the house, so it has the animal and never the photo."""
        if is_computer:
            return COMPUTER
        avatar = home.avatars.of(name)
        return (Avatar(avatar.animal) if request.blueprint == "print" else avatar).view()

    @routes.post("/preview")
    def preview() -> ResponseReturnValue:
        avatars = home.avatars.for_set_up(body(Party).players)
        return {"avatars": [{"name": name, **avatar} for name, avatar in avatars.items()], "computer": COMPUTER}

    @routes.get("/photos/<photo>")
    def photo(photo: str) -> ResponseReturnValue:
        return jpeg(home.avatars.photo(photo))

    @routes.put("/animal")
    def choose_animal() -> ResponseReturnValue:
        require(Right.PLAY)
        home.avatars.choose_animal(query(Named).name, body(NewAnimal).animal)
        return NO_CONTENT

    @routes.put("/photo")
    def choose_photo() -> ResponseReturnValue:
        require(Right.PLAY)
        new = query(NewPhoto)
        home.avatars.choose_photo(new.name, request.get_data(), new.file)
        return NO_CONTENT

    return routes
