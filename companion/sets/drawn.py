"""The sets that pairwatch comes with. Each is a folder in `art`, where a drawing's file has its English name."""

from collections.abc import Iterable
from importlib.resources import files

from companion.sets.pictures import Artwork, Picture, PictureSet
from i18n import tr

_ART = files("companion.sets") / "art"

_SHAPES = (
    tr("arrow"), tr("circle"), tr("cloud"), tr("cross"), tr("diamond"), tr("drop"), tr("flower"), tr("heart"),
    tr("hexagon"), tr("lightning"), tr("moon"), tr("oval"), tr("square"), tr("star"), tr("triangle"),
)  # fmt: skip
_ANIMALS = (
    tr("butterfly"), tr("cat"), tr("crab"), tr("dog"), tr("duck"), tr("elephant"), tr("fish"), tr("frog"),
    tr("giraffe"), tr("horse"), tr("lion"), tr("pig"), tr("rabbit"), tr("snail"), tr("turtle"),
)  # fmt: skip
_SYMBOLS = (
    tr("anchor"), tr("apple"), tr("balloon"), tr("banana"), tr("bell"), tr("bicycle"), tr("boat"), tr("bone"),
    tr("book"), tr("boot"), tr("cactus"), tr("cake"), tr("candle"), tr("car"), tr("carrot"), tr("castle"), tr("chair"),
    tr("cherries"), tr("clock"), tr("crown"), tr("cup"), tr("drum"), tr("flag"), tr("fork"), tr("ghost"), tr("glasses"),
    tr("grapes"), tr("guitar"), tr("hammer"), tr("hand"), tr("hat"), tr("house"), tr("ice cream"), tr("key"),
    tr("kite"), tr("ladder"), tr("leaf"), tr("light bulb"), tr("mushroom"), tr("music note"), tr("owl"), tr("padlock"),
    tr("pencil"), tr("pineapple"), tr("plane"), tr("present"), tr("rainbow"), tr("robot"), tr("rocket"), tr("scissors"),
    tr("snake"), tr("snowman"), tr("spider"), tr("strawberry"), tr("sun"), tr("sweet"), tr("t-shirt"), tr("teapot"),
    tr("teddy"), tr("train"), tr("tree"), tr("umbrella"),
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
