"""The command that brings past results in from a spreadsheet: `import`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from pairwatch.options import USUAL_DATA_DIR, DataDir, path
from referee.errors import Refused


def import_games(
    file: Annotated[Path, typer.Argument(parser=path, metavar="FILE", help="A workbook (.xlsx) or a CSV file.")],
    dates: Annotated[
        Literal["day-first", "month-first", "year-first"] | None,
        typer.Option(help="How to read 03/04/2026 or 26-03-04, if no other date in the file shows it."),
    ] = None,
    ignore_unknown_columns: Annotated[
        bool, typer.Option("--ignore-unknown-columns", help="Leave out the columns that it does not know.")
    ] = False,
    preview: Annotated[bool, typer.Option("--preview", help="Say what would be added, and change nothing.")] = False,
    data_dir: DataDir = USUAL_DATA_DIR,
) -> None:
    """Add past results from a spreadsheet. Games that are in the history already are left as they are."""
    from contextlib import closing

    from companion.history.importing.files import LARGEST_FILE_BYTES
    from companion.history.importing.importer import Importer
    from companion.history.importing.questions import ImportChoices, Unsettled
    from companion.history.ratings import bring_ratings_up_to_date
    from companion.journal.journal import Journal
    from companion.storage.database import FILE_NAME

    try:
        with file.open("rb") as opened:
            data = opened.read(LARGEST_FILE_BYTES + 1)
    except OSError as error:
        raise Refused(f"{file} cannot be read ({error.strerror}).") from None
    choices = ImportChoices(dates=dates, ignore_unknown_columns=ignore_unknown_columns)
    with closing(Journal(None if preview and not (data_dir / FILE_NAME).exists() else data_dir)) as journal:
        importer = Importer(journal, journal.database.transaction)
        try:
            found = importer.preview(data, choices) if preview else importer.add(data, choices)
        except Unsettled as question:
            flags = " or ".join(
                _as_flag(*choice) for answer in question.answers for choice in answer["choices"].items()
            )
            raise Refused(f"{question} Answer with {flags}.") from None
        bring_ratings_up_to_date(journal.database)

    print(f"Games {'to add' if preview else 'added'}: {found['new']}. In the history already: {found['known']}.")
    if found["days"]:
        print("They are from {} to {}.".format(*found["days"]))
    if found["new_players"]:
        print(f"New players: {', '.join(found['new_players'])}.")
    if found["letters_guessed"]:
        print("The file does not say which alphabet it uses. If a name looks wrong, save it as a workbook (.xlsx).")
    for season in found["tournaments"]:
        print(f"{season['name']}: {' '.join(season['consequences'])}")


def _as_flag(choice: str, value: object) -> str:
    return f"--{choice.replace('_', '-')}" + ("" if value is True else f" {value}")
