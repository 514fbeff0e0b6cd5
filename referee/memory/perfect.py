"""What a perfect memory would have needed, for a side that plays against nobody."""

from collections.abc import Sequence
from math import log
from typing import TypedDict

from i18n import tr, trn
from referee.cards import Match
from referee.memory.recall import deal_as_met, perfect_turns
from referee.turns import Turn

TURNS_PER_PAIR, TURNS_SAVED = 3 - 2 * log(2), 2 * log(2) - 7 / 8
"""The mean for a perfect memory, as a straight line. It is right to a twentieth of a turn even for two pairs."""


class PerfectScore(TypedDict):
    turns: int
    text: str


def against_perfect_memory(turns: Sequence[Turn], match: Match) -> PerfectScore | None:
    """On this very deal, or None unless all of it was seen."""
    deal = deal_as_met(turns)
    if deal is None:
        return None
    perfect = perfect_turns(deal, match)
    text = tr("A perfect memory would have needed just as many turns on this deal.")
    if len(turns) > perfect:
        text = trn(
            "Even a perfect memory would have needed {count} turn on this deal.",
            "Even a perfect memory would have needed {count} turns on this deal.",
            perfect,
        )
    elif len(turns) < perfect:
        text = trn(
            "A perfect memory would have needed {count} turn on this deal, so luck was on your side.",
            "A perfect memory would have needed {count} turns on this deal, so luck was on your side.",
            perfect,
        )
    return {"turns": perfect, "text": text}


def on_a_usual_deal(pairs: int) -> PerfectScore:
    """For a game whose cards nobody told the referee."""
    turns = round(TURNS_PER_PAIR * pairs - TURNS_SAVED)
    text = trn(
        "A perfect memory needs about {count} turn for so many cards.",
        "A perfect memory needs about {count} turns for so many cards.",
        turns,
    )
    return {"turns": turns, "text": text}
