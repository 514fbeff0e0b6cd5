"""Running tournaments: `tournaments` knows the rules, and this package knows the people, tables and dates.

The `Organiser` takes requests and results, the `Shelf` stores each `Competition`, and `view` puts one into words.
"""
