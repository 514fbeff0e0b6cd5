"""Short ways to make backups in a scripted family, and to look into its data folder."""

import io
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

STORED = Path(__file__).parents[2] / "stored"


def saved_by(home):
    file = io.BytesIO()
    home.backups.save_into(file)
    return file.getvalue()


def restore(home, backup):
    home.backups.restore(io.BytesIO(backup), "ours.zip")


def restore_kept(home, copy):
    with home.backups.opened(copy.id) as kept:
        home.backups.restore(*kept)


def keep_a_copy(home):
    """An automatic backup, as if another day had come."""
    before = home.backups.kept()
    home.backups.make_if_due(date.today() + timedelta(len(before)))
    [copy] = [each for each in home.backups.kept() if each not in before]
    return copy


def names_in(home):
    return sorted(player["name"] for player in home.players.every())


def rows_in(file):
    with closing(sqlite3.connect(file)) as database:
        return list(database.iterdump())


def files_with(secret, folder):
    """Whatever its capitals, and wherever in a file it lies."""
    secret = secret.encode() if isinstance(secret, str) else secret
    return sorted(
        file.name for file in folder.rglob("*") if file.is_file() and secret.lower() in file.read_bytes().lower()
    )
