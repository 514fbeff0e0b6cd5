"""Memory on a screen. Each function gives the events to log, or raises `IllegalMoveError`."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from i18n import tr
from referee.cards import SAME_PICTURE, Face, Place
from referee.deck import cards_to_deal
from referee.errors import IllegalMoveError
from referee.events import Event
from referee.log import Log
from referee.memory.rules import Memory
from referee.moves import Dealt, TurnedDown, TurnedUp
from referee.screen import check_places, deal_in, pairs_of


def deal(game: Memory, seed: int, pictures: Sequence[Face] = ()) -> list[Event]:
    """Shuffle and deal: pairs of the `pictures`, or else playing cards."""
    chance, places = Random(seed), tuple(game.places)
    cards = pairs_of(pictures, len(places), chance) if pictures else _playing_cards(game, chance)
    return [Dealt(places, tuple(chance.sample(cards, len(cards))))]


def flip(log: Log[Memory], place: Place) -> list[Event]:
    """A person taps a card."""
    game = log.game
    check_places(game, place)
    if game.to_play in game.rules.computers:
        raise IllegalMoveError(tr("Wait a moment: it is {player}’s turn.", player=game.to_play))
    if place in game.won:
        raise IllegalMoveError(tr("That pair has been won. Choose another card."))
    if turn_back(game):
        raise IllegalMoveError(tr("Let everyone see those two first."))
    if place in game.up:
        raise IllegalMoveError(tr("That card is face up already. Choose another."))
    return [_turn_up(log, place)]


def flip_for_computer(log: Log[Memory]) -> list[Event]:
    """Turn the card that the computer has asked for, if it has."""
    place = log.game.asked_for
    return [*turn_back(log.game), _turn_up(log, place)] if place else []


def turn_back(game: Memory) -> list[Event]:
    """Turn down the cards of a miss, or of a turn that ran out of time. Won pairs stay up."""
    if game.third_flip_after:
        return []
    return [TurnedDown(place) for place, up in game.up.items() if place not in game.won and up != game.first]


def _playing_cards(game: Memory, chance: Random) -> tuple[Face, ...]:
    """Ranks at random from those chosen. To match by picture, or to fill a large grid, takes a second deck."""
    deck, count = game.rules.deck, len(game.places)
    copies = 2 if game.rules.match == SAME_PICTURE or count > deck.size else deck.copies
    return cards_to_deal(count, replace(deck, ranks="".join(chance.sample(deck.ranks, len(deck.ranks))), copies=copies))


def _turn_up(log: Log[Memory], place: Place) -> TurnedUp:
    dealt = deal_in(log)
    return TurnedUp(place, dealt.faces[dealt.places.index(place)])
