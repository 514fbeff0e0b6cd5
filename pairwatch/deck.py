"""The `deck` commands."""

from __future__ import annotations

import json
from contextlib import closing, suppress
from itertools import groupby
from typing import TYPE_CHECKING, Annotated
from uuid import uuid4

import typer

from pairwatch.options import USUAL_DATA_DIR, AsJson, Cards, DataDir, path, pictures_named
from pairwatch.terminal import agreed
from referee.errors import Missing, Refused

if TYPE_CHECKING:
    from companion.decks import Decks, SavedDeck
    from companion.decks.lesson import Lesson
    from companion.decks.order import Order

deck = typer.Typer(name="deck", help="Teach pairwatch a deck that it misreads.")

Name = Annotated[str, typer.Argument(metavar="NAME", help="What the deck is called.")]


@deck.command()
def teach(
    name: Name,
    photos: Annotated[list[str], typer.Argument(metavar="PHOTO", help="The cards, face up and a finger apart.")],
    in_order: Annotated[
        str | None, typer.Option(metavar="SUITS", help="The cards lie suit after suit, such as SHCD, then any jokers.")
    ] = None,
    ranks: Annotated[
        str | None, typer.Option("--ranks", metavar="RANKS", help="With --in-order: the ranks, if not A23456789TJQK.")
    ] = None,
    face: Annotated[
        list[str] | None, typer.Option(metavar="NUMBER=FACE", help="Put a card right (12=QH), or leave it out (12=-).")
    ] = None,
    cards: Annotated[Cards, typer.Option(help="The kind of cards. Tiles lie with each pair side by side.")] = "playing",
    anyway: Annotated[
        bool,
        typer.Option(
            "--anyway", help="Save even with guesses or cards cut off, and let --in-order overrule sure readings."
        ),
    ] = False,
    data_dir: DataDir = USUAL_DATA_DIR,
) -> None:
    """Teach a new deck, or add to one.

    It shows what it read, and saves nothing until all of that is in order.
    """
    from companion.decks import Decks
    from companion.decks.order import Order
    from companion.storage.database import Database

    if in_order is None and ranks is not None:
        raise typer.BadParameter("--ranks goes with --in-order")
    with closing(Database(data_dir)) as database:
        order = Order.typed(in_order, ranks or Order.ranks) if in_order is not None else None
        lesson = _lesson(Decks(database), name, cards, photos)
        try:
            _put_right(lesson, order, face or [], anyway)
        finally:
            _show(lesson)
        review = lesson.review
        if troubles := [*review.obstacles(), *(() if anyway else review.doubts())]:
            cure = "Nothing was saved. Use --face or --in-order to name cards, and --anyway to accept guesses."
            raise Refused("\n".join([*troubles, cure]))
        print(f"Saved {_described(lesson.save(name))}.")


@deck.command("list")
def list_decks(as_json: AsJson = False, data_dir: DataDir = USUAL_DATA_DIR) -> None:
    """List the decks that have been taught."""
    from companion.decks import decks_in
    from companion.decks.check import decks_facts

    with decks_in(data_dir) as decks:
        lines = "\n".join(map(_described, decks.all())) or "No deck has been taught yet."
        print(json.dumps(decks_facts(decks)) if as_json else lines)


@deck.command()
def delete(
    name: Name,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data_dir: DataDir = USUAL_DATA_DIR,
) -> None:
    """Delete a taught deck, and its pictures."""
    from companion.decks import decks_in

    with decks_in(data_dir) as decks:
        taught = decks.named(name)
        if not (yes or agreed(f"Delete {_described(taught)}?")):
            raise Refused(f"{taught.name} is kept. To delete it without being asked, add --yes.")
        decks.delete(taught.id)
    print(f"Deleted {taught.name}.")


def taught_deck(decks: Decks, name: str, cards: str | None) -> SavedDeck:
    """The one that `--deck` names. It knows what kind of cards it has, so `--cards` may only agree."""
    taught = decks.named(name)
    if cards not in (None, taught.kind):
        raise typer.BadParameter(f"{taught.name} was taught as --cards {taught.kind}")
    return taught


def _lesson(decks: Decks, name: str, kind: Cards, photos: list[str]) -> Lesson:
    from companion.decks.lesson import Lesson
    from vision.pictures import load_picture

    known = None
    with suppress(Missing):
        known = decks.named(name)
    decks.free_name(name, known.id if known else None)
    if known and known.kind != "tiles" and kind == "tiles":
        raise Refused("Playing cards are not taught in pairs. Name each one.")
    lesson = Lesson(decks, uuid4().hex[:12], kind, known)
    for photo in pictures_named(photos):
        lesson.add_photo(load_picture(path(photo)), photo)
    return lesson


def _put_right(lesson: Lesson, order: Order | None, options: list[str], anyway: bool) -> None:
    """Cards are left out before the order is counted, and named after it, so that a name overrules the order."""

    ids, faces = {str(number): card.id for number, card in enumerate(lesson.cards, 1)}, {}
    for number, _, face in (option.replace(" ", "").partition("=") for option in options):
        if number not in ids or not face:
            raise Refused(
                f"Give --face a number from 1 to {len(ids)} and a face, such as 1=QH, or 1=- to leave it out."
            )
        if face == "-":
            lesson.leave_out(ids[number])
        else:
            faces[ids[number]] = face
    if order and all(photo.cards for photo in lesson.photos):
        lesson.name_in_order(order, overrule=anyway)
    for card_id, face in faces.items():
        lesson.name(card_id, face)


def _show(lesson: Lesson) -> None:
    """The cards as they lie, each with the number that --face knows it by."""
    from referee.cards import label

    view = lesson.view()
    numbers = {card.id: number for number, card in enumerate(lesson.cards, 1)}
    marks = {"sure": "{}", "guess": "{}?", "doubled": "{}!", "unnamed": "?", "left-out": "-"}
    for photo in (photo for photo in view["photos"] if photo["cards"]):
        print(photo["name"])
        for _, row in groupby(photo["cards"], lambda card: card["row"]):
            cells = (f"{numbers[c['id']]:>3}={marks[c['state']].format(label(c['face'] or '')):<4}" for c in row)
            print("".join(cells).rstrip())
    if view["missing"]:
        print(view["missing"])


def _described(deck: SavedDeck) -> str:
    unit = "pair" if deck.kind == "tiles" else "card"
    return f"{deck.name} ({deck.faces} {unit}{'' if deck.faces == 1 else 's'})"
