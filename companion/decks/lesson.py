"""Teaching one deck. Nothing is kept until all of it is right, and then it is kept as one."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict
from itertools import count
from uuid import uuid4

from calibration.geometry import Array
from companion.decks.order import Order, likeliest_orders, typed_face
from companion.decks.photos import LessonCard, LessonPhoto, join
from companion.decks.review import Review, fault_of
from companion.decks.store import DeckKind, Decks, NamedPicture, SavedDeck
from i18n import joined, tr
from referee.cards import Face
from referee.errors import Missing, Refused
from referee.forms import Json
from vision.pictures import decode_picture
from vision.playing import TaughtDeck
from vision.playing.repeats import same_card
from vision.teaching import tiles_among

MOST_PHOTOS = 20


class Lesson:
    def __init__(self, decks: Decks, lesson_id: str, kind: DeckKind, deck: SavedDeck | None = None) -> None:
        """If there is a deck already, the lesson adds to it."""
        self._decks, self.id, self.deck = decks, lesson_id, deck
        self.kind = deck.kind if deck else kind
        self.photos: list[LessonPhoto] = []
        self._numbers = count(1)

    @property
    def review(self) -> Review:
        return Review(self.photos, self._decks.faces(self.deck.id) if self.deck else ())

    @property
    def cards(self) -> list[LessonCard]:
        return [card for photo in self.photos for card in photo.cards]

    def card(self, card_id: str) -> LessonCard:
        for card in self.cards:
            if card.id == card_id:
                return card
        raise Missing(tr("That card’s photo has been removed."))

    def photo(self, photo_id: str) -> LessonPhoto:
        for photo in self.photos:
            if photo.id == photo_id:
                return photo
        raise Missing(tr("That photo has been removed."))

    def add_photo(self, image_bgr: Array, name: str | None = None, replaces: str | None = None) -> None:
        """A retake stands where the photo that it replaces stood."""
        position = self.photos.index(self.photo(replaces)) if replaces else len(self.photos)
        if position >= MOST_PHOTOS:
            raise Refused(
                tr(
                    "A deck is taught from at most {most} photos at a time. Save it, and add the rest after.",
                    most=MOST_PHOTOS,
                )
            )
        examples = self._decks.examples(self.deck.id) if self.deck else {}
        taught = TaughtDeck(examples) if self.kind == "playing" else None
        number = next(self._numbers)
        photo = LessonPhoto.of(image_bgr, str(number), name or tr("Photo {number}", number=number), self.kind, taught)
        if replaces and self.photos[position].cards and not photo.cards:
            raise Refused(joined([fault_of(photo), tr("The earlier photo is kept.")]))
        earlier = [card for other in self.photos if other.id != replaces for card in other.kept]
        if self.kind == "playing":
            _leave_out_repeated_cards(photo, earlier)
        else:
            stored = [picture for pictures in examples.values() for picture in pictures]
            _leave_out_repeated_pairs(photo, stored + [decode_picture(tile.jpeg) for tile in earlier])
        self.photos[position : position + 1] = [photo]
        self._part_lone_tiles()

    def turn_photo(self, photo_id: str) -> None:
        self.photo(photo_id).turn()
        self._part_lone_tiles()

    def remove_photo(self, photo_id: str) -> None:
        self.photos.remove(self.photo(photo_id))
        self._part_lone_tiles()

    def name(self, card_id: str, name: str) -> None:
        self._must_be("playing")
        card, face = self.card(card_id), typed_face(name)
        card.face, card.sure, card.left_out, card.known = face, True, False, face

    def name_in_order(self, order: Order, *, overrule: bool = False) -> None:
        """Unless it is to overrule them, the order gives way to the cards that are known already."""
        self._must_be("playing")
        if sideways := next((photo for photo in self.photos if photo.lies_sideways), None):
            raise Refused(
                tr("{name} lies on its side. Turn it until the first card is at the top left.", name=sideways.name)
            )
        cards = self.review.cards
        for card, name in zip(cards, order.names([None if overrule else card.known for card in cards]), strict=True):
            card.face, card.sure = name

    def pair(self, one_id: str, other_id: str) -> None:
        """If that leaves two tiles without their partners, they belong together."""
        self._must_be("tiles")
        one, other = self.card(one_id), self.card(other_id)
        if one is other:
            raise Refused(tr("A pair is two different tiles."))
        deserted = [tile for tile in (*self._part(one), *self._part(other)) if tile not in (one, other)]
        join(one, other, by_hand=True)
        if len(deserted) == 2:
            join(*deserted, by_hand=True)

    def leave_out(self, card_id: str) -> None:
        card = self.card(card_id)
        if self.kind == "tiles":
            self._part(card)
        card.left_out = True

    def save(self, name: str = "") -> SavedDeck:
        """The name is for a new deck."""
        if obstacle := next(self.review.obstacles(), None):
            raise Refused(obstacle)
        deck_id = self.deck.id if self.deck else uuid4().hex[:12]
        if self.deck:
            self._decks.add_to(deck_id, self._named())
        else:
            self._decks.create(deck_id, name, self.kind, self._named())
        return self._decks.get(deck_id)

    def view(self) -> Json:
        review = self.review
        names = self._pair_names() if self.kind == "tiles" else {}
        orders = likeliest_orders([card.known or card.guess for card in review.cards]) if self.kind == "playing" else []
        return {
            "id": self.id,
            "kind": self.kind,
            "deck": self.deck and asdict(self.deck),
            "photos": [_photo_view(photo, names, review.doubled) for photo in self.photos],
            "obstacles": list(review.obstacles()),
            "doubts": list(review.doubts()),
            "missing": review.missing(),
            "orders": [order.as_typed() for order in orders],
        }

    def _must_be(self, kind: DeckKind) -> None:
        if self.kind != kind:
            no_names = tr("Tiles have no names. They are taught in pairs.")
            no_pairs = tr("Playing cards are not taught in pairs. Name each one.")
            raise Refused(no_names if self.kind == "tiles" else no_pairs)

    def _part(self, tile: LessonCard) -> list[LessonCard]:
        """Undo its pair, and give the two that were in it."""
        pair = [other for other in self.cards if tile.face and other.face == tile.face]
        for other in pair:
            other.face = None
        return pair

    def _part_lone_tiles(self) -> None:
        """A tile's partner may have been in a photo that has since been turned, retaken or removed."""
        tiles = self.cards if self.kind == "tiles" else []
        sharing = Counter(tile.face for tile in tiles)
        for tile in tiles:
            if sharing[tile.face] == 1:
                tile.face = None

    def _pair_names(self) -> dict[Face, Face]:
        review = self.review
        unused = (name for number in count(1) if (name := f"pair-{number}") not in review.taught)
        return dict(zip(dict.fromkeys(tile.face for tile in review.cards if tile.face), unused, strict=False))

    def _named(self) -> list[NamedPicture]:
        names = self._pair_names() if self.kind == "tiles" else {}
        return [(names.get(card.face, card.face), card.jpeg) for card in self.review.cards if card.face]


def _leave_out_repeated_cards(photo: LessonPhoto, earlier: list[LessonCard]) -> None:
    """Photos of one table overlap."""
    for card in photo.cards:
        namesakes = (other for other in earlier if card.sure and other.sure and other.face == card.face)
        card.left_out = any(same_card(decode_picture(card.jpeg), decode_picture(other.jpeg)) for other in namesakes)


def _leave_out_repeated_pairs(photo: LessonPhoto, earlier: list[Array]) -> None:
    """A pair that was taught twice would have two names, and its tiles could then fail to match."""
    repeated = tiles_among([decode_picture(tile.jpeg) for tile in photo.cards], earlier)
    fresh = {tile.face for tile, is_repeated in zip(photo.cards, repeated, strict=True) if not is_repeated}
    for tile in photo.cards:
        if tile.face not in fresh:
            tile.face, tile.left_out = None, True


def _photo_view(photo: LessonPhoto, names: dict[Face, Face], doubled: list[Face]) -> Json:
    def state(card: LessonCard) -> str:
        faults = {"left-out": card.left_out, "unnamed": not card.face, "doubled": card.face in doubled}
        return next((name for name, found in faults.items() if found), "sure" if card.sure else "guess")

    cards = [
        {"id": card.id, "face": card.face and names.get(card.face, card.face), "state": state(card)}
        | dict(zip(("row", "column"), card.cell, strict=True))
        for card in photo.cards
    ]
    fault = photo.fault and fault_of(photo)
    return {"id": photo.id, "name": photo.name, "fault": fault, "sideways": photo.lies_sideways, "cards": cards}
