"""Memory's part of the public view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from companion.games.narration import Narrator
from companion.games.situation import Situation
from companion.games.view import ViewParts, waiting
from companion.phrases import say
from i18n import tr, trn
from referee import Memory, screen
from referee.calls import Asked
from referee.cards import Place
from referee.forms import Json

if TYPE_CHECKING:
    from companion.games.memory.sitting import MemorySitting


def memory_view(session: MemorySitting, situation: Situation) -> Json:
    setup, game, parts = session.setup, session.game, ViewParts(session, situation)
    places = {place: _place(place, game, parts) | {"number": number} for number, place in enumerate(game.places, 1)}
    return parts.calls() | {
        "match": setup.match,
        "rule": say(f"pairs-are.{setup.match}"),
        "one_flip": setup.one_flip,
        "ladder": setup.rung and {"level": setup.level, "levels": len(screen.LADDER), "seconds": setup.rung.seconds},
        "map": parts.map(places),
        "waiting": _on_screen(game) if setup.on_screen else _at_table(game, parts.narrator),
    }


def left_up(game: Memory) -> list[Place]:
    """The cards that should have been turned back."""
    playing = game.first.place if game.first else None
    return [place for place in game.in_play if place in game.up and place != playing and place not in game.bare]


def _place(place: Place, game: Memory, parts: ViewParts) -> Json:
    won, flip = game.won.get(place), game.up.get(place)
    if won:
        state, flip = "won", won.flips[won.places.index(place)]
    elif place in game.bare:
        state, flip = "away", None
    else:
        state = "up" if flip and parts.is_public(flip) else "down"
    return parts.card(flip) | {"state": state, "owner": won and won.player}


def _on_screen(game: Memory) -> Json:
    return waiting(tr("Remember where they are.")) if left_up(game) else _for_a_flip(game)


def _at_table(game: Memory, narrator: Narrator) -> Json:
    away = [place for place in game.in_play if place in game.bare]
    if len(away) > 2 * len(game.unplaced_pairs) + 1:  # One card in a hand is only being turned.
        cards = _named(away, game, narrator)
        return waiting(
            tr("Put {cards} back, face down.", cards=cards) if cards else tr("Put the missing cards back, face down."),
            away,
        )
    if (turn := game.last_turn) and turn.guessed and not game.first and all(map(game.is_up, turn.flips)):
        return waiting(tr("If they are a pair, take them. If not, turn them back over."), turn.places)
    if game.asked_for:
        return waiting(narrator.call(Asked(game.to_play, game.asked_for)), [game.asked_for], asked=True)
    if places := left_up(game):
        cards, unnamed = (
            _named(places, game, narrator),
            trn("Turn that one back over.", "Turn them back over.", len(places)),
        )
        return waiting(tr("Turn {cards} back over.", cards=cards) if cards else unnamed, places)
    return _for_a_flip(game)


def _named(places: list[Place], game: Memory, narrator: Narrator) -> str | None:
    """None unless every card has a name. A real table has no labels, so there the map points them out."""
    flips = [flip for place in places if (flip := game.up.get(place)) and narrator.name(flip)]
    return narrator.the(flips) if len(flips) == len(places) else None


def _for_a_flip(game: Memory) -> Json:
    if game.to_play in game.rules.computers:
        return waiting(tr("{player} is thinking.", player=game.to_play))
    return waiting(say("waiting.second" if game.first else "waiting.first", player=game.to_play))
