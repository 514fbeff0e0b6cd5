"""Backups while the server runs: `service` saves and restores them, and `daily` makes the automatic ones.

`contents` says what one holds, and `editor` deletes a player or a game from those that are kept.
"""
