"""Whether a tap counts. Fingers race the network and each other, so it is judged by the cards that it was made on."""

from collections.abc import Sequence

from i18n import tr
from referee.cards import Face
from referee.dobble.race import Pointed, Race, Spot
from referee.errors import Refused, Stale
from referee.turns import Player


def pointing(since: Sequence[Race], picks: Sequence[str], player: Player | None) -> Pointed:
    """What a tap comes to. `since` is the game as it was on the player's screen, and after each later event."""
    seen, now = since[0], since[-1]
    if player is None or player not in now.present:
        raise Refused(tr("A tap in a race must name one of its players."))
    if not (seen.comparisons(player) and now.comparisons(player)):
        raise Stale(tr("There is no card to be won just now."))
    if player in now.waiting:
        raise Stale(tr("{player} is waiting after a wrong symbol.", player=player))
    symbol, named = picks[0], picks[1:]
    _check_is_on_a_card(seen, player, symbol, named)
    right = [spot for spot in seen.sharing(player, symbol) if not named or spot in named]
    unchanged = _unchanged(since, player)
    if card := next((spot for spot in right if spot in unchanged), None):
        return Pointed(player, symbol, card)
    # A wrong symbol that names no card may have been meant for any, so it costs a wait only if none has changed.
    if right or not unchanged.issuperset(named or seen.comparisons(player)):
        raise too_late()
    return Pointed(player, symbol, named[0] if named else None)


def was_on_its_way(pointed: Pointed, lately: Sequence[Race]) -> bool:
    """Whether a wrong tap is excused: a moment ago it was right, or another card lay under the finger."""
    player, now = pointed.player, lately[-1]
    if pointed.card in now.sharing(player, pointed.symbol):
        return False
    own = now.own_spot(player)
    in_play = (game for game in lately if game.comparisons(player))
    return any(game.showing[own] != now.showing[own] or game.sharing(player, pointed.symbol) for game in in_play)


def too_late() -> Stale:
    return Stale(tr("Those cards have changed since that tap."))


def _check_is_on_a_card(game: Race, player: Player, symbol: Face, named: Sequence[Spot]) -> None:
    if not set(named) <= set(game.other_spots(player)):
        raise Refused(tr("That is not a card that {player} may compare with.", player=player))
    if not set(named) <= set(game.comparisons(player)):
        raise too_late()
    if not any(symbol in game.showing[spot] for spot in (game.own_spot(player), *named)):
        raise Refused(tr("Pick one symbol from {player}’s card.", player=player))


def _unchanged(since: Sequence[Race], player: Player) -> set[Spot]:
    """The cards that a player could compare their own with all along, while both stayed the same."""
    seen, own = since[0], since[0].own_spot(player)

    def stands(spot: Spot, game: Race) -> bool:
        return spot in game.comparisons(player) and all(game.showing[at] == seen.showing[at] for at in (own, spot))

    return {spot for spot in seen.comparisons(player) if all(stands(spot, game) for game in since)}
