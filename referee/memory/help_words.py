"""Help, in words and on the map. Each strength of hint tells as much as was agreed, and no more."""

from collections.abc import Callable

from i18n import tr
from referee.cards import Place
from referee.deck import cell
from referee.memory.hints import PartnerHint
from referee.memory.state import MemoryState
from referee.rules import HintStrength
from referee.turns import Player


def hint_in_words(hint: PartnerHint, name_of: Callable[[Place], str]) -> str:
    match hint.strength:
        case HintStrength.NUDGE:
            return tr("You have seen that one before, {player}.", player=hint.player)
        case HintStrength.DIRECTION:
            return tr("Look in row {row}, {player}.", row=cell(hint.partner)[0] + 1, player=hint.player)
        case HintStrength.PLACE:
            # Translators: {place} is a card's place, such as "B3" or "card 7".
            return tr("Try {place}, {player}.", place=name_of(hint.partner), player=hint.player)


def hinted_places(hint: PartnerHint, game: MemoryState) -> list[Place]:
    """The cards to ring."""
    if hint.strength is HintStrength.DIRECTION:
        return [place for place in game.in_play if cell(place)[0] == cell(hint.partner)[0] and place != hint.first]
    return [hint.partner] if hint.strength is HintStrength.PLACE else []


def third_flip_offer(player: Player) -> str:
    return tr("Turn one more card, {player}.", player=player)
