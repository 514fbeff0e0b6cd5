"""The `deck` commands."""

import typer

deck = typer.Typer(help="Teach pairwatch a deck that it misreads.")
