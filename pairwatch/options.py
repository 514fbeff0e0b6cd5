"""The options that several commands share, so that each has one name and one meaning."""

import os
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Annotated, Literal

import typer
from platformdirs import user_data_path


def path(typed: str) -> Path:
    """Windows' shells leave a `~` as it is. Unlike Path's own method, this lets a file be called `~draft.csv`."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111


USUAL_DATA_DIR = user_data_path("pairwatch", appauthor=False)

Match = Literal["rank", "rank-colour", "picture"]
Cards = Literal["playing", "tiles"]

DataDir = Annotated[Path, typer.Option(parser=path, metavar="FOLDER", help="Where pairwatch keeps everything.")]
DeckName = Annotated[str | None, typer.Option("--deck", metavar="NAME", help="A deck that you have taught it.")]
AsJson = Annotated[bool, typer.Option("--json", help="Write JSON.")]
Replace = Annotated[bool, typer.Option("--replace", help="Write over a file of that name.")]


def pictures_named(names: Iterable[str]) -> Iterator[str]:
    """A folder stands for the pictures in it, and a pattern for its matches, since Windows' shells expand none.

    Any other name stands for itself, just as it was typed, and is refused later if it is no picture.
    """
    from vision.pictures import pictures_in

    for name in names:
        given = path(name)
        found = pictures_in(given) if name else []  # Path would take "" for the current folder.
        if not found and "*" in given.name:
            found = [picture for picture in pictures_in(given.parent) if fnmatch(picture.name, given.name)]
        yield from map(str, found) if found else [name]
