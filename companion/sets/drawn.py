"""The sets that pairwatch comes with. Each is a folder in `art`, where a drawing's file has its English name."""

from collections.abc import Iterable
from importlib.resources import files

from companion.sets.pictures import Artwork, Picture, PictureSet
from i18n import tr, trc

_ART = files("companion.sets") / "art"

_SHAPES = (
    trc("picture", "arrow"), trc("picture", "circle"), trc("picture", "cloud"), trc("picture", "cross"),
    trc("picture", "diamond"), trc("picture", "drop"), trc("picture", "flower"), trc("picture", "heart"),
    trc("picture", "hexagon"), trc("picture", "lightning"), trc("picture", "moon"), trc("picture", "oval"),
    trc("picture", "square"), trc("picture", "star"), trc("picture", "triangle"),
)  # fmt: skip
_ANIMALS = (
    trc("picture", "butterfly"), trc("picture", "cat"), trc("picture", "crab"), trc("picture", "dog"),
    trc("picture", "duck"), trc("picture", "elephant"), trc("picture", "fish"), trc("picture", "frog"),
    trc("picture", "giraffe"), trc("picture", "horse"), trc("picture", "lion"), trc("picture", "pig"),
    trc("picture", "rabbit"), trc("picture", "snail"), trc("picture", "turtle"),
)  # fmt: skip
_SYMBOLS = (
    trc("picture", "anchor"), trc("picture", "apple"), trc("picture", "balloon"), trc("picture", "banana"),
    trc("picture", "bell"), trc("picture", "bicycle"), trc("picture", "boat"), trc("picture", "bone"),
    trc("picture", "book"), trc("picture", "boot"), trc("picture", "cactus"), trc("picture", "cake"),
    trc("picture", "candle"), trc("picture", "car"), trc("picture", "carrot"), trc("picture", "castle"),
    trc("picture", "chair"), trc("picture", "cherries"), trc("picture", "clock"), trc("picture", "crown"),
    trc("picture", "cup"), trc("picture", "drum"), trc("picture", "flag"), trc("picture", "fork"),
    trc("picture", "ghost"), trc("picture", "glasses"), trc("picture", "grapes"), trc("picture", "guitar"),
    trc("picture", "hammer"), trc("picture", "hand"), trc("picture", "hat"), trc("picture", "house"),
    trc("picture", "ice cream"), trc("picture", "key"), trc("picture", "kite"), trc("picture", "ladder"),
    trc("picture", "leaf"), trc("picture", "light bulb"), trc("picture", "mushroom"), trc("picture", "music note"),
    trc("picture", "owl"), trc("picture", "padlock"), trc("picture", "pencil"), trc("picture", "pineapple"),
    trc("picture", "plane"), trc("picture", "present"), trc("picture", "rainbow"), trc("picture", "robot"),
    trc("picture", "rocket"), trc("picture", "scissors"), trc("picture", "snake"), trc("picture", "snowman"),
    trc("picture", "spider"), trc("picture", "strawberry"), trc("picture", "sun"), trc("picture", "sweet"),
    trc("picture", "t-shirt"), trc("picture", "teapot"), trc("picture", "teddy"), trc("picture", "train"),
    trc("picture", "tree"), trc("picture", "umbrella"),
)  # fmt: skip


def drawing(set_id: str, picture_id: str) -> Artwork:
    return Artwork((_ART / set_id / f"{picture_id}.svg").read_bytes(), is_drawing=True)


def _drawn(set_id: str, title: str, names: Iterable[str]) -> PictureSet:
    pictures = tuple(Picture.of(set_id, name.replace(" ", "-"), name) for name in names)
    return PictureSet(set_id, title, own=False, pictures=pictures)


DRAWN = {
    "shapes": _drawn("shapes", tr("Shapes"), _SHAPES),
    "numbers": _drawn("numbers", tr("Numbers"), map(str, range(1, 16))),
    "animals": _drawn("animals", tr("Animals"), _ANIMALS),
    "symbols": _drawn("symbols", tr("Symbols"), _SYMBOLS),
}
