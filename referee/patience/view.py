"""What a screen may know of a face-up game. The stock and the cards beneath others are only counted."""

from collections.abc import Iterable

from i18n import tr, trn
from referee.cards import Place
from referee.patience.rules import Patience
from referee.view import CardGameView, MapView, PlaceView, ViewBuilder, Waiting, held_up, waiting


class FaceUpPlaceView(PlaceView):
    free: bool
    beneath: int


class FaceUpView(CardGameView):
    map: MapView[FaceUpPlaceView] | None
    stock: int | None
    hint: list[Place] | None
    path: list[list[int]] | None


def face_up_view(game: Patience, places: Iterable[Place], builder: ViewBuilder) -> FaceUpView:
    path = game.path(*game.turns[-1].places) if game.turns and len(game.turns[-1].places) == 2 else ()
    return {
        **builder.card_game(_waiting(game)),
        "map": builder.map(_place(place, game, builder) for place in places if place in game.places),
        "stock": game.stock if len(game.variant.cards) > len(game.places) * game.variant.depth else None,
        "hint": list(game.hint) if game.hint else None,
        "path": [list(corner) for corner in path] or None,
    }


def _place(place: Place, game: Patience, builder: ViewBuilder) -> FaceUpPlaceView:
    state = "up" if place in game.up else "down" if place in game.face_down else "away"
    shown = builder.place(place, state, game.up.get(place))
    return {**shown, "free": game.is_free(place), "beneath": game.beneath(place)}


def _waiting(game: Patience) -> Waiting:
    if game.to_put_back:
        return held_up(tr("Put those two back, face up."), game.to_put_back, told_by="foul")
    if game.gaps:
        return held_up(
            trn("Fill the gap from the stock.", "Fill the {count} gaps from the stock.", len(game.gaps)), game.gaps
        )
    return waiting(tr("{player}, take a pair.", player=game.to_play) if len(game.players) > 1 else tr("Take a pair."))
