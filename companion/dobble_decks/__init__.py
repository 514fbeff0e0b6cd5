"""Dobble-style decks on paper and in files.

`making` prints one. `reading` takes one from a text file, `report` says what `referee.dobble` found in it, and
`matrix` draws it.
"""
