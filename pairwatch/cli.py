"""The `pairwatch` program. Commands import what they need when they run, so that every one starts quickly."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import typer

from pairwatch import terminal
from pairwatch.deck import deck
from pairwatch.dobble import dobble
from pairwatch.doctor import doctor
from pairwatch.history import backup, export, restore
from pairwatch.importing import import_games
from pairwatch.printing import printing
from pairwatch.read import read
from pairwatch.replay import replay
from pairwatch.serve import demo, serve
from referee.errors import PairwatchError

FAILED = 1
INTERRUPTED = 130

HELP_FLAGS = ("-h", "--help")

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": HELP_FLAGS, "max_content_width": 110},
)
for command in serve, demo, read, replay, export, backup, restore, doctor:
    app.command()(command)
app.command("import")(import_games)
for commands in deck, printing, dobble:
    app.add_typer(commands)


def _show_version(is_wanted: bool) -> None:
    if is_wanted:
        from importlib.metadata import version

        print(f"pairwatch {version('pairwatch')}")
        raise typer.Exit


@app.callback()
def _program(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")] = False,
) -> None:
    """A webcam watches real cards, and pairwatch referees Memory. With no command, it starts the dashboard."""


def main() -> None:
    terminal.prepare_output()
    terminal.stop_as_on_ctrl_c()
    try:
        sys.exit(run(sys.argv[1:]))
    except OSError as error:  # Most likely the output: a full disk, or a closed window.
        with suppress(OSError):
            _complain(f"pairwatch cannot go on: {error}.")
        with suppress(OSError):
            sys.stdout.close()  # Or Python would try the same write again as it exits.
        sys.exit(FAILED)


def run(arguments: Sequence[str]) -> int:
    """Run a command line, and return its exit status. A command fails by raising, and that is told here in one line."""
    words = list(arguments)
    if not words or (words[0].startswith("-") and words[0] not in (*HELP_FLAGS, "--version")):
        words.insert(0, "serve")
    try:
        return int(app(words, prog_name="pairwatch", standalone_mode=False) or 0)
    except PairwatchError as error:
        _complain(str(error))
        return FAILED
    except ImportError as error:
        from companion.checkup import cure_for_missing_dll

        _complain(f"A library does not load ({error}). {cure_for_missing_dll(error) or 'Run `pairwatch doctor`.'}")
        return FAILED
    except typer.TyperException as error:
        _complain(_misuse(error))
        return error.exit_code
    except (typer.Abort, KeyboardInterrupt):
        return INTERRUPTED


def _misuse(error: typer.TyperException) -> str:
    context = getattr(error, "ctx", None)
    sentence = " ".join(error.format_message().replace("Value error, ", "").removeprefix("Invalid value: ").split())
    full_stop = "" if sentence.endswith((".", "?", "?)")) else "."
    return f"{sentence}{full_stop} See `{context.command_path if context else 'pairwatch'} --help`."


def _complain(line: str) -> None:
    print(line, file=sys.stderr)
