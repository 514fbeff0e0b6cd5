"""The `print` commands."""

import typer

printing = typer.Typer(help="Print a picture set, or the rules.")
