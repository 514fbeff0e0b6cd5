"""The SQLite file: writing to it safely, upgrading it, sharing its folder, and backing it up.

`schema` has the tables. `backup` writes a backup, `unpacking` reads one, `copies` are those that pairwatch keeps by
itself, and `erasure` makes a deletion reach them. Nothing here knows what a game is.
"""
