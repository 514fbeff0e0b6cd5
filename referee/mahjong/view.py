"""What a screen may know of a game of Mahjong: where every tile lies, and the faces of those with nothing on them."""

from i18n import tr
from referee.cards import Place
from referee.faces import Faces
from referee.mahjong.rules import Mahjong
from referee.view import CardGameView, MapView, PlaceView, ViewBuilder, waiting


class TileView(PlaceView):
    layer: int
    free: bool
    beneath: int


class MahjongView(CardGameView):
    """It has the fields of every face-up game, though there is no stock, and no line is drawn."""

    map: MapView[TileView]
    hint: list[Place] | None
    stock: None
    path: None


def mahjong_view(game: Mahjong, faces: Faces, builder: ViewBuilder) -> MahjongView:
    columns, rows = game.layout.size
    prompt = tr("{player}, take a pair.", player=game.to_play) if len(game.players) > 1 else tr("Take a pair.")
    return {
        **builder.card_game(waiting(prompt)),
        "map": {"rows": rows, "columns": columns, "places": [_tile(place, game, faces) for place in game.places]},
        "hint": list(game.hint) or None,
        "stock": None,
        "path": None,
    }


def _tile(place: Place, game: Mahjong, faces: Faces) -> TileView:
    layer, row, column = game.layout.positions[place]
    shown = game.up.get(place)
    state = "up" if shown else "down" if place in game.tiles else "away"
    return {
        **faces.view(shown.face if shown else None),
        "flip": None,
        "evidence": False,
        "name": place,
        "row": row,
        "column": column,
        "layer": layer,
        "state": state,
        "covered": state == "down",
        "free": place in game.free,
        "beneath": 0 if state == "away" else layer,
    }
