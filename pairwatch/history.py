"""The commands that take the history out and bring it back: `export`, `backup` and `restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

import typer

from pairwatch.options import USUAL_DATA_DIR, AsJson, DataDir, Replace, path
from pairwatch.terminal import agreed


def export(
    what: Annotated[Literal["games", "standings", "players"], typer.Argument(metavar="WHAT", help="What to write.")],
    tournament: Annotated[str | None, typer.Option(metavar="NAME", help="Only this tournament.")] = None,
    as_json: AsJson = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", parser=path, metavar="FILE", help="A file to write, not standard output."),
    ] = None,
    replace: Replace = False,
    data_dir: DataDir = USUAL_DATA_DIR,
) -> None:
    """Write the games, the standings or the players as CSV, as JSON, or as a workbook if FILE ends in .xlsx."""
    from companion.history.export import Exporter, FileType, Subject
    from companion.history.games import Games
    from companion.history.players import Players
    from companion.journal.journal import Journal
    from companion.storage.atomic_write import save
    from companion.storage.database import FILE_NAME
    from companion.tournaments.store import TournamentStore

    by_suffix = {f".{each}": each for each in FileType}
    file_type = FileType.JSON if as_json else by_suffix.get(output.suffix.lower() if output else "", FileType.CSV)
    has_history = (data_dir / FILE_NAME).exists()
    if not has_history:
        typer.echo(f"There is no history in {data_dir}. Name its folder with --data-dir.", err=True)
    with closing(Journal(data_dir if has_history else None)) as journal:
        tournaments = TournamentStore(journal.database)
        exporter = Exporter(Games(journal), Players(journal.database), tournaments)
        data = exporter.export(Subject(what), file_type, None if tournament is None else tournaments.id_of(tournament))
    if output:
        save(output, f".{file_type}", lambda: data, replace=replace)
    else:
        typer.echo(data, nl=False)


def backup(
    file: Annotated[Path, typer.Argument(parser=path, metavar="FILE", help="The file to write, such as family.zip.")],
    data_dir: DataDir = USUAL_DATA_DIR,
) -> None:
    """Save everything in one file.

    It holds the games, players, tournaments, house rules, taught decks and photos.
    """
    from companion.storage.backup import back_up

    back_up(data_dir, file)
    print(f"Everything is saved in {file}.")


def restore(
    file: Annotated[Path, typer.Argument(parser=path, metavar="FILE", help="What `pairwatch backup` wrote.")],
    replace: Annotated[bool, typer.Option("--replace", help="Set the present history aside without asking.")] = False,
    data_dir: DataDir = USUAL_DATA_DIR,
) -> None:
    """Bring a backup back.

    A history that is there already is replaced only if you say so, and a copy of it is kept.
    """
    from companion.storage import backup as backups

    backups.check_restorable(file, data_dir)
    if not replace and backups.has_history(data_dir):
        replace = agreed(f"{data_dir} has a history already. Put the backup in its place?")
    set_aside = backups.restore(file, data_dir, replace=replace)
    print(f"{file} is restored." + (f" The history that was there is now {set_aside}." if set_aside else ""))
