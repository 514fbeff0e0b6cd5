"""The face-up games on a screen. Each function gives the events to log, or raises `IllegalMoveError`."""

from collections.abc import Sequence
from random import Random

from i18n import tr
from referee.cards import FACES, MISMATCH_REASONS, Face, Place
from referee.errors import IllegalMoveError
from referee.events import Event
from referee.log import Log
from referee.moves import Dealt, PutDown, Taken, TurnedUp
from referee.patience.rules import Patience
from referee.patience.state import Reshuffled
from referee.screen import check_places, deal_in, pairs_of


def deal(game: Patience, seed: int, pictures: Sequence[Face] = ()) -> list[Event]:
    """Shuffle and deal the variant's own cards, or else pairs of the `pictures`."""
    chance, places = Random(seed), tuple(game.places)
    cards = game.variant.cards or pairs_of(pictures or FACES, len(places), chance)
    faces = tuple(game.variant.arrange(cards, places, chance))
    return [Dealt(places, faces), *map(TurnedUp, places, faces)]


def playable_deal(game: Patience, chance: Random, pictures: Sequence[Face] = ()) -> list[Event]:
    """A deal that is not lost before its first move."""
    while True:
        events = deal(game, chance.getrandbits(128), pictures)
        if not _after(game, events).outcome:
            return events


def take(log: Log[Patience], a: Place, b: Place) -> list[Event]:
    """A person takes two cards. Their places are filled at once."""
    game = log.game
    _check_pair(game, a, b)
    events: list[Event] = [Taken(a), Taken(b)]
    faces, stock = deal_in(log).faces, game.stock
    for place in a, b:
        if beneath := game.beneath(place):
            layer = game.variant.depth - beneath
            events.append(PutDown(place, faces[layer * len(game.places) + game.places.index(place)]))
        elif stock:
            events.append(PutDown(place, faces[-stock]))
            stock -= 1
    return [*events, *_reshuffle(log, events)] if game.variant.reshuffles else events


def _after(game: Patience, events: Sequence[Event]) -> Patience:
    for event in events:
        game = game.follow(event, game.now + 1)
    return game


def _reshuffle(log: Log[Patience], events: Sequence[Event]) -> list[Event]:
    """What must follow some events if they leave no move."""
    game = _after(log.game, events)
    if game.outcome or game.has_a_move:
        return []
    left = {place: face for place, up in game.up.items() if (face := up.face)}
    chance = Random(f"{deal_in(log).faces} {game.now}")
    return [Reshuffled(tuple(left), tuple(game.variant.arrange(list(left.values()), list(left), chance)))]


def _check_pair(game: Patience, a: Place, b: Place) -> None:
    check_places(game, a, b)
    if a == b:
        raise IllegalMoveError(tr("Choose two different cards."))
    for place in a, b:
        if place not in game.up:
            raise IllegalMoveError(tr("There is no card there."))
        if not game.is_free(place):
            raise IllegalMoveError(tr("That card is covered. Take the ones on top of it first."))
    if mismatch := game.rules.match.mismatch(game.up[a].face or "", game.up[b].face or ""):
        raise IllegalMoveError(tr("Those are no pair: {why}.", why=MISMATCH_REASONS[mismatch]))
    if game.variant.path and not game.path(a, b):
        raise IllegalMoveError(tr("No line with two bends or fewer can join those two."))
