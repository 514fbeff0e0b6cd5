"""What is said of the files that pairwatch keeps."""

PHRASES = {
    # Problem reports
    "report.unreadable": "{path} cannot be read ({cause}).",
    "report.damaged": "{path} is not a pairwatch problem report, or is damaged. Save the report again.",
    "report.too-large": "{path} is larger than any problem report of one game. Save the report again.",
    "report.newer": "{path} was made by a newer pairwatch. Upgrade pairwatch.",
    # Backups
    "backup.nothing": "There is no history in {folder}. Name its folder with --data-dir.",
    "backup.in-the-way": "{path} exists, and is not an earlier backup. Choose another name.",
    "backup.failed": "{path} cannot be written ({cause}).",
    "backup.behind": (
        "{path} is written, but lacks the latest turns: the pairwatch that is running on {folder} has not been able to"
        " save them. Make room on that disk, then back up again."
    ),
    "restore.missing": "There is no file called {path}.",
    "restore.damaged": "{path} is not a pairwatch backup, or is damaged. Nothing has been changed.",
    "restore.newer": "{path} was made by a newer pairwatch. Upgrade pairwatch.",
    "restore.running": "pairwatch is running on {folder}. Stop it first.",
    "restore.unasked": "{folder} has a history already. To put the backup in its place, add --replace.",
    # Storage
    "saving.full": "The disk is full.",
    "saving.failed": "Nothing can be written in {folder} ({cause}).",
    "saving.play-on": "{trouble} Play on: the game will be saved as soon as that is mended.",
    "saving.unchanged": "{trouble} Nothing has been changed.",
    "saving.waiting": "{trouble} The latest turns are not saved. Mend that, or press Ctrl-C again to lose them.",
    "saving.lost": "{trouble} pairwatch has stopped, and the latest turns are not saved.",
    "stale.request": "That was saved already, before your last change. Have a look, and correct it if need be.",
    "stale.in-a-game": "The game at table {table} is being played with those. Finish it or end it first.",
    "stale.in-a-tournament": "“{name}” is being played with those. Finish it or delete it first.",
    "journal.unreadable": "{path} cannot be read ({cause}).",
    "journal.newer": "{path} was made by a newer pairwatch. Upgrade pairwatch, or choose another --data-dir.",
    "journal.damaged": "{path} is not a pairwatch database, or is damaged. Move it away, or choose another --data-dir.",
    "journal.not-upgraded": "{path} could not be brought up to date for this pairwatch ({cause}). It is as it was.",
    "journal.damaged-row": "Part of {path} is damaged. Restore a backup, or delete what cannot be shown.",
}
