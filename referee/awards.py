"""The stickers that a game can end with, and what is said of each."""

from collections.abc import Sequence
from enum import StrEnum

from typing_extensions import TypedDict

from i18n import joined, listed, tr, trn
from referee.turns import Player

MOST_TOLD_IN_FULL = 4
"""Of more awards than this, the voice gives only the titles."""


class Sticker(StrEnum):
    """The values are stored, and name the drawings in web/static/art/stickers."""

    ELEPHANT = "elephant"
    OWL = "owl"
    ROCKET = "rocket"
    RAINBOW = "rainbow"
    CLOVER = "clover"
    BIRD = "bird"
    FLAG = "flag"
    CHERRIES = "cherries"
    LIGHTHOUSE = "lighthouse"
    BALLOON = "balloon"
    TORTOISE = "tortoise"
    HEART = "heart"


class Award(TypedDict):
    player: Player
    sticker: Sticker
    count: int
    """The number in its reason, or 0 if that has none."""


TITLES = {
    # Translators: this and the next eleven are the titles of stickers that children collect.
    Sticker.ELEPHANT: tr("Elephant memory"),
    Sticker.OWL: tr("Wise owl"),
    Sticker.ROCKET: tr("Rocket"),
    Sticker.RAINBOW: tr("Great comeback"),
    Sticker.CLOVER: tr("Lucky clover"),
    Sticker.BIRD: tr("Early bird"),
    Sticker.FLAG: tr("Grand finish"),
    Sticker.CHERRIES: tr("Pair finder"),
    Sticker.LIGHTHOUSE: tr("Lighthouse"),
    Sticker.BALLOON: tr("Explorer"),
    Sticker.TORTOISE: tr("Steady tortoise"),
    Sticker.HEART: tr("Good company"),
}


def reason_for(award: Award) -> str:
    count, player = award["count"], award["player"]
    reasons = {
        Sticker.ELEPHANT: trn(
            "{player} remembered {count} pair.", "{player} remembered {count} pairs.", count, player=player
        ),
        Sticker.OWL: trn(
            "{player} remembered a card after {count} turn.",
            "{player} remembered a card after {count} turns.",
            count,
            player=player,
        ),
        Sticker.ROCKET: trn(
            "{player} found {count} pair in a row.", "{player} found {count} pairs in a row.", count, player=player
        ),
        Sticker.RAINBOW: tr("{player} caught up from behind.", player=player),
        Sticker.CLOVER: trn(
            "{player} made {count} lucky find.", "{player} made {count} lucky finds.", count, player=player
        ),
        Sticker.BIRD: tr("{player} found the first pair.", player=player),
        Sticker.FLAG: tr("{player} found the last pair.", player=player),
        Sticker.CHERRIES: trn("{player} found {count} pair.", "{player} found {count} pairs.", count, player=player),
        Sticker.LIGHTHOUSE: trn(
            "{player} showed the way to {count} pair.",
            "{player} showed the way to {count} pairs.",
            count,
            player=player,
        ),
        Sticker.BALLOON: trn(
            "{player} discovered {count} new card.", "{player} discovered {count} new cards.", count, player=player
        ),
        Sticker.TORTOISE: trn(
            "{player} kept going for {count} turn.", "{player} kept going for {count} turns.", count, player=player
        ),
        Sticker.HEART: tr("Thank you for joining us, {player}.", player=player),
    }
    return reasons[award["sticker"]]


def read_out(awards: Sequence[Award]) -> str:
    if not awards:
        return ""
    if len(awards) == 1:
        return joined([tr("Here is your sticker!"), reason_for(awards[0])])
    if len(awards) <= MOST_TOLD_IN_FULL:
        return joined([tr("A sticker for everyone!"), *map(reason_for, awards)])
    holders: dict[Sticker, list[Player]] = {}
    for award in awards:
        holders.setdefault(award["sticker"], []).append(award["player"])
    # Translators: a sticker's title, and those who get it.
    titles = (tr("{title}: {players}.", title=TITLES[each], players=listed(names)) for each, names in holders.items())
    return joined([tr("A sticker for everyone!"), *titles])
