"""The `dobble` commands."""

import typer

dobble = typer.Typer(help="Make and check decks that are compatible with Dobble.")
