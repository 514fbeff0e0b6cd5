"""The `dobble` commands."""

import json
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from pairwatch.options import USUAL_DATA_DIR, AsJson, DataDir, Replace, path
from pairwatch.printing import Backs, Output, PaperSize, pictures_called, write_pdf

dobble = typer.Typer(name="dobble", help="Make and check decks that are compatible with Dobble.")

LINE_WIDTH = 100


@dobble.command()
def make(
    order: Annotated[int, typer.Option(metavar="N", help="2, 3, 4, 5, 7, 8 or 9. A card has N + 1 symbols.")] = 7,
    pictures: Annotated[
        str | None,
        typer.Option(metavar="SET", help="A set, or a folder of pictures, in place of pairwatch's symbols."),
    ] = None,
    output: Output = Path("deck.pdf"),
    paper: PaperSize = "a4",
    seed: Annotated[int, typer.Option(metavar="N", help="Another number arranges the symbols another way.")] = 0,
    backs: Backs = False,
    replace: Replace = False,
    data_dir: DataDir = USUAL_DATA_DIR,
) -> None:
    """Write a PDF of round cards.

    Any two of them share exactly one symbol.
    """
    from companion.dobble.making import deck_pdf, own_symbols
    from companion.printing.sheet import Paper

    def made() -> bytes:
        symbols = own_symbols() if pictures is None else pictures_called(pictures, data_dir)
        return deck_pdf(symbols, order, seed=seed, paper=Paper(paper), backs=backs)

    write_pdf(output, made, replace=replace)


@dobble.command()
def check(
    file: Annotated[Path, typer.Argument(parser=path, metavar="FILE", help="Text or CSV, a card to a line.")],
    as_json: AsJson = False,
    matrix: Annotated[
        Path | None,
        typer.Option(parser=path, metavar="FILE", help="Also draw which symbol is on which card, as a PNG."),
    ] = None,
    replace: Replace = False,
) -> None:
    """Check a deck that you have typed.

    It says which cards break the rule, how often each symbol appears, and which cards are missing. The exit status
    is 1 if any two cards break the rule.
    """
    from companion.dobble.reading import load_deck
    from companion.dobble.report import Report

    report = Report(load_deck(file))
    if matrix:
        from companion.dobble.matrix import matrix_png
        from companion.storage.atomic_write import save

        save(matrix, ".png", lambda: matrix_png(report), replace=replace)
    if as_json:
        print(json.dumps(report.facts()))
        for section in report.passed_over():
            typer.echo(_set_out(*section), err=True)
    else:
        print("\n\n".join(_set_out(*section) for section in report.sections()))
    if not report.is_valid:
        raise typer.Exit(1)


def _set_out(sentence: str, details: Sequence[str]) -> str:
    wrapper = textwrap.TextWrapper(LINE_WIDTH, "  ", "      ", break_on_hyphens=False)
    return "\n".join([sentence, *map(wrapper.fill, details)])
