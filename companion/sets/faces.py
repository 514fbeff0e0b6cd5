"""The faces and the name of whichever cards a game is played with."""

from contextlib import suppress

from companion.sets import DRAWN, PictureSet, Sets
from i18n import tr
from referee.errors import Missing
from referee.faces import PLAYING, TILES, Faces
from referee.registry import KINDS

OWN_FACES = {kind.faces.card_set: kind.faces for kind in KINDS.values() if kind.faces}
"""The cards that come with a game."""

_REAL_CARDS = {PLAYING: tr("playing cards"), TILES: tr("picture tiles")}


def faces_of(card_set: str, sets: Sets | None = None) -> Faces:
    if card_set in OWN_FACES:
        return OWN_FACES[card_set]
    pictures = found.pictures if (found := _picture_set(card_set, sets)) else ()
    return Faces(card_set, {each.id: each.name for each in pictures}, {each.id: each.url for each in pictures})


def set_name(card_set: str, sets: Sets) -> str:
    found = _picture_set(card_set, sets)
    return found.name if found else _REAL_CARDS.get(card_set, tr("photos that have been deleted"))


def _picture_set(card_set: str, sets: Sets | None) -> PictureSet | None:
    """A set of photos may have been deleted since its game, or be another household's."""
    if sets and card_set not in (PLAYING, TILES, *DRAWN):
        with suppress(Missing):
            return sets.one(card_set)
    return DRAWN.get(card_set)
