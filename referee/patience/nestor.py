"""Nestor's layout: eight columns of six, in which no rank comes twice, and below them a reserve of four."""

from collections.abc import Sequence
from random import Random

from referee.cards import RANK, Face, Place
from referee.deck import grid

_COLUMNS, _ROWS, _RESERVE = 8, 6, 4
_IN_COLUMNS = grid(_COLUMNS, _ROWS)
PLACES = grid(_COLUMNS, _ROWS + 1)[: len(_IN_COLUMNS) + _RESERVE]

covered_by = dict(zip(_IN_COLUMNS, _IN_COLUMNS[_COLUMNS:], strict=False)).get


def arrange(cards: Sequence[Face], places: Sequence[Place], chance: Random) -> list[Face]:
    """Deal as people do: pass over a card whose rank is in its column already, and begin again if only such remain."""
    while True:
        pack, dealt = chance.sample(cards, len(cards)), list[Face]()
        for index in range(len(_IN_COLUMNS)):
            column = dealt[index % _COLUMNS :: _COLUMNS]
            card = next((card for card in pack if not any(RANK.pairs(card, other) for other in column)), None)
            if card is None:
                break
            pack.remove(card)
            dealt.append(card)
        else:
            return dealt + pack
