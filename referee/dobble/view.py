"""What a screen is shown of a game of round cards: the top cards, and who may compare which."""

from dataclasses import asdict
from functools import lru_cache
from random import Random
from typing import TypedDict

from i18n import tr, trn
from referee.cards import Face
from referee.context import Context
from referee.dobble.games import HotPotato, Well
from referee.dobble.layout import Disc, arrange
from referee.dobble.race import MIDDLE, PILE, Card, Race, Spot
from referee.dobble.setup import RaceSetup
from referee.forms import Json
from referee.turns import Player
from referee.view import GameView, waiting

RaceContext = Context[RaceSetup, Race]


class StackView(TypedDict):
    name: Spot
    player: Player | None
    card: list[Json] | None


class HandView(TypedDict):
    player: Player
    card: list[Json] | None
    wrong: Face | None
    taps: Spot
    compares: list[Spot]


class WonView(TypedDict):
    by: Player
    face: Face
    cards: list[Spot]


class RaceView(GameView):
    stacks: list[StackView]
    hands: list[HandView]
    middle: list[Json] | None
    won: WonView | None
    cards_left: int
    begun: bool
    task: str
    progress: str


def race_view(context: RaceContext, task: str) -> RaceView:
    game, cards = context.game, _cards(context)
    latest = {claim.player: claim.symbol for claim in game.claims}
    return {
        "stacks": [{"name": spot, "player": game.holder(spot), "card": cards.get(spot)} for spot in game.spots],
        "hands": [
            {
                "player": player,
                "card": cards.get(game.hand(player)),
                "wrong": latest[player] if player in game.waiting else None,
                "taps": game.own_spot(player),
                "compares": [spot for spot in game.other_spots(player) if game.holder(spot) not in game.absent],
            }
            for player in game.players
        ],
        "middle": cards.get(MIDDLE),
        "won": _won(game),
        "cards_left": game.cards_left,
        "begun": bool(game.turns) or game.is_on,
        "task": task,
        "progress": _progress(context),
        "waiting": waiting(task if game.is_on else tr("Get ready…")),
    }


def _cards(context: RaceContext) -> dict[Spot, list[Json]]:
    """A pause covers the middle card and all that anyone compares with, or it would be a free look."""
    game, faces = context.game, context.faces
    compared = {MIDDLE, *(spot for player in game.players for spot in game.other_spots(player))}
    return {
        spot: [{**faces.view(face), **asdict(disc)} for face, disc in zip(card, _discs(card), strict=True)]
        for spot, card in game.showing.items()
        if not (context.paused and spot in compared)
    }


@lru_cache(maxsize=64)
def _discs(card: Card) -> tuple[Disc, ...]:
    """They follow from the card, so it looks the same in the middle, in a hand, and after a restart."""
    return arrange(len(card), Random(" ".join(card)))


def _won(game: Race) -> WonView | None:
    """The claim that ended a round, until the next begins."""
    if not (game.is_resting and game.claims):
        return None
    claim = game.claims[-1]
    return {"by": claim.player, "face": claim.symbol, "cards": [game.own_spot(claim.player), claim.card]}


def _progress(context: RaceContext) -> str:
    """In the well, the scores say it all."""
    game = context.game
    if isinstance(game, HotPotato):
        rounds = len(context.setup.draws)
        number = max(1, rounds - game.count(PILE) // len(game.players))
        return tr("Round {number} of {count}", number=number, count=rounds)
    if isinstance(game, Well):
        return ""
    return (
        tr("The last card") if game.cards_left == 1 else trn("{count} card left", "{count} cards left", game.cards_left)
    )
