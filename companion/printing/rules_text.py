"""What the rules sheet says, whether it is a PDF or a page that a browser prints."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.journal.rulebook import Rulebook
from i18n import tr
from referee.memory.instructions import in_sentences
from referee.memory.setup import HouseRules

FRIEZE = ("cat", "duck", "elephant", "frog", "lion", "fish", "rabbit")
"""The animals along its top."""


class Part(NamedTuple):
    heading: str
    points: Sequence[str]


def how_to_play() -> list[Part]:
    deal = [
        tr("Shuffle the cards. Lay them face down in rows, with a little gap round each."),
        tr("Choose who starts. Turns go round the table."),
    ]
    turn = [
        tr("Turn over two cards, one after the other, so that everyone can see them."),
        tr("If they are a pair, keep them."),
        tr("If they are not, turn them back over in the same places. Then the next player goes."),
    ]
    end = [tr("When the last pair is found, whoever has most pairs wins. Equal scores share the win.")]
    return [Part(tr("Getting ready"), deal), Part(tr("On your turn"), turn), Part(tr("Who wins"), end)]


def house_rules(rulebook: Rulebook, name: str | None) -> list[str]:
    """Those that are saved under `name`, or else the usual ones for the tiles that pairwatch prints."""
    return in_sentences(HouseRules(card_set="tiles") if name is None else rulebook.named(name))
