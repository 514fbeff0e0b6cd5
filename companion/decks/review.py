"""What is wrong with a lesson, in words."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from companion.decks.photos import LessonCard, LessonPhoto
from i18n import listed, tr, trn
from referee.cards import JOKER, Face, label
from referee.inventory import WholeDeck, suits_of, take_inventory
from vision.quality import Fault

MOST_LISTED = 12

_FAULTS = {
    Fault.TOO_DARK: tr("{name} is too dark. Switch on a light, and take it again."),
    Fault.NO_CARDS: tr("{name} shows no cards. Lay them face up, a finger apart, and take it again."),
    Fault.TOO_SMALL: tr("The cards in {name} are too small. Come closer, and take a few rows at a time."),
    Fault.BLURRED: tr("{name} is blurred. Hold the camera still, let it focus, and take it again."),
    Fault.CUT_OFF: tr("{name} cuts off some cards, so they are not taught. Step back, and take it again."),
}


@dataclass(frozen=True)
class Review:
    photos: Sequence[LessonPhoto]
    taught: Collection[Face]
    """The faces that the deck has already."""

    @property
    def cards(self) -> list[LessonCard]:
        return [card for photo in self.photos for card in photo.kept]

    @property
    def doubled(self) -> list[Face]:
        faces = Counter(card.face for photo in self.photos if photo.kind == "playing" for card in photo.kept)
        return [face for face, count in faces.items() if face and face != JOKER and count > 1]

    def obstacles(self) -> Iterator[str]:
        """Each of these stands in the way of saving."""
        yield from (fault_of(photo) for photo in self.photos if not photo.cards)
        if unnamed := sum(card.face is None for card in self.cards):
            if self.photos[0].kind == "tiles":
                yield trn(
                    "One tile has no partner. Pair it, or leave it out.",
                    "{count} tiles have no partner. Pair them, or leave them out.",
                    unnamed,
                )
            else:
                yield trn(
                    "One card has no name. Name it, or leave it out.",
                    "{count} cards have no name. Name them, or leave them out.",
                    unnamed,
                )
        if self.doubled:
            yield tr(
                "There is more than one {faces}. Correct the wrong ones, or leave them out.",
                faces=_some(self.doubled),
            )
        if not self.cards and all(photo.cards for photo in self.photos):
            yield tr("There are no cards to teach yet. Add a photo of them.")

    def doubts(self) -> Iterator[str]:
        """These should be looked at first."""
        yield from (fault_of(photo) for photo in self.photos if photo.cards and photo.fault)
        if guesses := sum(bool(card.face and not card.sure) for card in self.cards):
            yield trn("One card’s name is a guess.", "The names of {count} cards are guesses.", guesses)

    def missing(self) -> str | None:
        """It is no fault: a deck may be short, and only the cards that are misread need be taught."""
        if not self.cards or self.photos[0].kind == "tiles" or not all(card.face for card in self.cards):
            return None
        shown = {card.face for card in self.cards}.union(self.taught)
        if inventory := take_inventory(shown):
            missing = inventory.missing
        else:
            missing = tuple(face for face in WholeDeck(suits_of(shown)).faces if face not in shown)
        return tr("Not shown: {faces}.", faces=_some(missing)) if missing else None


def fault_of(photo: LessonPhoto) -> str:
    return _FAULTS[photo.fault or Fault.NO_CARDS].format(name=photo.name)


def _some(faces: Sequence[Face]) -> str:
    others = len(faces) - MOST_LISTED
    labels = list(map(label, faces))
    return listed([*labels[:MOST_LISTED], tr("{count} more", count=others)] if others > 1 else labels)
