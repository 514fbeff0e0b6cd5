"""The `print` commands, and the options that `dobble make` shares with them."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from pairwatch.options import USUAL_DATA_DIR, DataDir, Replace, path

if TYPE_CHECKING:
    from companion.sets import Portfolio

printing = typer.Typer(name="print", help="Print a picture set, or the rules.")

Output = Annotated[Path, typer.Option("--output", "-o", parser=path, metavar="FILE", help="The PDF to write.")]
PaperSize = Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The size of the paper.")]
Backs = Annotated[bool, typer.Option(help="Make every second page the backs, for printing on both sides.")]


@printing.command("set")
def print_set(
    pictures: Annotated[
        str,
        typer.Argument(
            metavar="SET", help="Shapes, Numbers, Animals, Symbols, a set of your own, or a folder of pictures."
        ),
    ],
    output: Output = Path("tiles.pdf"),
    paper: PaperSize = "a4",
    pairs: Annotated[int | None, typer.Option(metavar="N", help="Print only the first N pictures.")] = None,
    size: Annotated[int, typer.Option(metavar="MM", help="The width of a tile, from 30 to 90.")] = 60,
    is_round: Annotated[bool, typer.Option("--round", help="Round tiles, not square.")] = False,
    backs: Backs = True,
    replace: Replace = False,
    data_dir: DataDir = USUAL_DATA_DIR,
) -> None:
    """Write a PDF of Memory tiles to cut out."""
    from companion.printing.sheet import Paper
    from companion.printing.tiles import tiles_pdf

    def make() -> bytes:
        found = pictures_called(pictures, data_dir)
        return tiles_pdf(found, pairs=pairs, paper=Paper(paper), size_mm=size, is_round=is_round, backs=backs)

    write_pdf(output, make, replace=replace)


@printing.command("rules")
def print_rules(
    name: Annotated[
        str | None,
        typer.Argument(metavar="NAME", help="House rules that you saved. Without it: the usual ones, for tiles."),
    ] = None,
    output: Output = Path("rules.pdf"),
    paper: PaperSize = "a4",
    replace: Replace = False,
    data_dir: DataDir = USUAL_DATA_DIR,
) -> None:
    """Write a one-page PDF of how to play."""
    from companion.journal.rulebook import Rulebook
    from companion.printing.rules import rules_pdf
    from companion.printing.sheet import Paper
    from companion.storage.database import database_in

    def make() -> bytes:
        with database_in(data_dir) as database:
            return rules_pdf(Rulebook(database), name, Paper(paper))

    write_pdf(output, make, replace=replace)


def pictures_called(name: str, data_dir: Path) -> "Portfolio":
    """Those in the folder of that name, or else in the set."""
    from companion.sets import Sets
    from companion.storage.database import database_in

    if name and (folder := path(name)).is_dir():
        from companion.sets.photos import photos_in

        return photos_in(folder, lambda warning: typer.echo(warning, err=True))
    with database_in(data_dir) as database:
        sets = Sets(database)
        return sets.portfolio(sets.named(name).id)


def write_pdf(output: Path, make: Callable[[], bytes], *, replace: bool) -> None:
    from companion.storage.atomic_write import save

    save(output, ".pdf", make, replace=replace)
    print(f"{output} is ready. Print it at actual size.")
