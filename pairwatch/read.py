"""The `read` command: the cards in pictures, and which of them pair."""

from __future__ import annotations

import json
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pairwatch.deck import taught_deck
from pairwatch.options import USUAL_DATA_DIR, AsJson, Cards, DataDir, DeckName, Match, path, pictures_named
from referee.errors import Refused

if TYPE_CHECKING:
    from calibration.geometry import Array
    from pairwatch.readings import Reader


def read(
    images: Annotated[list[str], typer.Argument(metavar="IMAGE", help="Pictures, or folders of them.")],
    match: Annotated[Match, typer.Option(help="What makes two playing cards a pair.")] = "rank",
    cards: Annotated[
        Literal[Cards, "dobble"] | None,
        typer.Option(help="The kind of cards, if not playing cards. Pictures of tiles are one game, in order."),
    ] = None,
    deck: DeckName = None,
    annotate: Annotated[
        Path | None, typer.Option(parser=path, metavar="FOLDER", help="Save copies here, with the cards marked.")
    ] = None,
    as_json: AsJson = False,
    data_dir: DataDir = USUAL_DATA_DIR,
) -> None:
    """Read the cards in pictures, and say which pair."""
    from vision.pictures import load_picture

    reader, failed = _reader(cards, match, deck, data_dir), False
    for name in pictures_named(images):
        try:
            found = reader(load_picture(path(name)))
            print(json.dumps({"image": name, **found.fields}) if as_json else "\n  ".join([name, *found.lines]))
            if annotate:
                _save_marked(found.marked(), annotate, Path(name).stem)
        except Refused as error:
            typer.echo(error, err=True)
            failed = True
    if failed:
        raise typer.Exit(1)


def _reader(cards: str | None, match: Match, deck: str | None, data_dir: Path) -> Reader:
    from companion.decks import decks_in
    from pairwatch.readings import reader, round_cards
    from vision.playing import PlayingCards
    from vision.tiles import Tiles

    if deck is not None:
        with decks_in(data_dir) as decks:
            return reader(decks.cards(taught_deck(decks, deck, cards).id), match)
    if cards == "dobble":
        return round_cards
    return reader(Tiles() if cards == "tiles" else PlayingCards(), match)


def _save_marked(image_bgr: Array, folder: Path, stem: str) -> None:
    """Under a name that is not taken, so that no picture is ever overwritten."""
    from vision.pictures import encode_jpeg

    try:
        folder.mkdir(parents=True, exist_ok=True)
        copies = (folder / f"{stem}-cards{f'-{number}' if number > 1 else ''}.jpg" for number in count(1))
        next(copy for copy in copies if not copy.exists()).write_bytes(encode_jpeg(image_bgr, max(image_bgr.shape)))
    except OSError as error:
        raise Refused(f"{folder} cannot be written to ({error.strerror}). Give --annotate another folder.") from None
