"""The `pairwatch` program. Commands import what they need when they run, so that every one starts quickly."""

import io
import sys
from collections.abc import Sequence

import typer

from pairwatch.deck import deck
from pairwatch.dobble import dobble
from pairwatch.doctor import doctor
from pairwatch.history import backup, export, restore
from pairwatch.printing import printing
from pairwatch.read import read
from pairwatch.replay import replay
from pairwatch.serve import demo, serve

app = typer.Typer(
    help="A webcam watches real cards, and pairwatch referees Memory. With no command, it starts the dashboard.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in serve, demo, replay, read, export, backup, restore, doctor:
    app.command()(command)
for name, commands in {"deck": deck, "print": printing, "dobble": dobble}.items():
    app.add_typer(commands, name=name)

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every console can show ♦.
    sys.exit(run(sys.argv[1:] if arguments is None else arguments))


def run(arguments: Sequence[str]) -> int:
    """Run a command line, and return its exit status."""
    words = list(arguments)
    if words == ["--version"]:
        from importlib.metadata import version

        typer.echo(f"pairwatch {version('pairwatch')}")
        return 0
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    try:
        return int(app(words, prog_name="pairwatch", standalone_mode=False) or 0)
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        complaint = " ".join(
            error.format_message().replace("Value error, ", "").removeprefix("Invalid value: ").split()
        )
        full_stop = "" if complaint.endswith((".", "?", "?)")) else "."
        typer.echo(f"{complaint}{full_stop} See `{context.command_path if context else 'pairwatch'} --help`.", err=True)
        return error.exit_code
    except (typer.Abort, KeyboardInterrupt):
        return INTERRUPTED
