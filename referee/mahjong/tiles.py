"""The 144 tiles: their faces, their names, and which of them pair."""

from i18n import tr
from referee.cards import Face, Match, Mismatch
from referee.faces import Faces

ART = "/static/art/mahjong"

_SUITS = {
    # Translators: This and the next two name a Mahjong tile by its number and its suit.
    "dots": tr("{number} of dots"),
    "bamboo": tr("{number} of bamboo"),
    "characters": tr("{number} of characters"),
}
_NUMBERED = {f"{suit}-{number}": name.format(number=number) for number in range(1, 10) for suit, name in _SUITS.items()}
_DRAGONS = {"red-dragon": tr("red dragon"), "green-dragon": tr("green dragon"), "white-dragon": tr("white dragon")}
_WINDS = {"east": tr("east wind"), "south": tr("south wind"), "west": tr("west wind"), "north": tr("north wind")}
_FLOWERS = {
    "plum": tr("plum flower"),
    "orchid": tr("orchid flower"),
    "chrysanthemum": tr("chrysanthemum flower"),
    "lotus": tr("lotus flower"),
}
_SEASONS = {
    "spring": tr("spring season"),
    "summer": tr("summer season"),
    "autumn": tr("autumn season"),
    "winter": tr("winter season"),
}
_NAMES = _DRAGONS | _NUMBERED | _WINDS | _FLOWERS | _SEASONS

TILE_FACES = Faces("mahjong", _NAMES, {face: f"{ART}/{face}.svg" for face in _NAMES})

_PLAINEST = (
    *_DRAGONS,
    "dots-1",
    "dots-2",
    "dots-5",
    "dots-9",
    "bamboo-1",
    "bamboo-2",
    "bamboo-6",
    "characters-3",
    "north",
)

QUARTETS: tuple[tuple[Face, ...], ...] = (
    *((face,) * 4 for face in dict.fromkeys((*_PLAINEST, *_DRAGONS, *_NUMBERED, *_WINDS))),
    tuple(_FLOWERS),
    tuple(_SEASONS),
)
"""The whole set, in fours of which any two pair. Those that are easiest to tell apart come first."""

QUARTET_OF = {face: number for number, quartet in enumerate(QUARTETS) for face in quartet}

SAME_QUARTET = Match(
    "mahjong",
    lambda a, b: None if QUARTET_OF[a] == QUARTET_OF[b] else Mismatch.PICTURE,
    rule=tr("Pairs are two bright tiles that are the same."),
    reason=tr("they match"),
)
