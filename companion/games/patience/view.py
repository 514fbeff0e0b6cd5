"""A face-up game's part of the public view. The stock and the cards beneath others are only counted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from companion.games.situation import Situation
from companion.games.view import ViewParts, waiting
from companion.phrases import say
from i18n import tr, trn
from referee.cards import Place
from referee.forms import Json
from referee.patience import Patience

if TYPE_CHECKING:
    from companion.games.patience.sitting import PatienceSitting


def patience_view(session: PatienceSitting, situation: Situation) -> Json:
    game, parts = session.game, ViewParts(session, situation)
    path = game.path(*game.turns[-1].places) if game.turns and len(game.turns[-1].places) == 2 else ()
    return parts.calls() | {
        "map": parts.map({place: _place(place, game, parts) for place in game.places}),
        "rule": say(f"pairs-are.{game.variant.match.name}"),
        "stock": game.stock if len(game.variant.cards) > len(game.places) * game.variant.depth else None,
        "hint": list(game.hint) if game.hint else None,
        "path": [list(corner) for corner in path] or None,
        "waiting": _waiting(game),
    }


def _place(place: Place, game: Patience, parts: ViewParts) -> Json:
    state = "up" if place in game.up else "down" if place in game.face_down else "away"
    return parts.card(game.up.get(place)) | {
        "state": state,
        "free": game.is_free(place),
        "beneath": game.beneath(place),
    }


def _waiting(game: Patience) -> Json:
    if game.to_put_back:
        return waiting(tr("Put those two back, face up."), game.to_put_back)
    if game.gaps:
        return waiting(
            trn("Fill the gap from the stock.", "Fill the {count} gaps from the stock.", len(game.gaps)), game.gaps
        )
    return waiting(say("waiting.take" if len(game.players) == 1 else "waiting.take-in-turn", player=game.to_play))
