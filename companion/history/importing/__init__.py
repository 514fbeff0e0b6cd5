"""Bringing past results in from a spreadsheet: pairwatch's own export, or a family's sheet of scores.

`files` turns a file into sheets of text, `columns` finds what each column holds, `days` reads the dates, and `rows`
makes games of it all. `importer` previews them, and stores those that are new.
"""
