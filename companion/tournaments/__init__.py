"""Running tournaments: `tournaments` knows the rules, and this package knows the people, tables and dates.

`service` takes `requests` and results, and `edits` works out what each would do to a `tournament`. `store` keeps them,
in the form that `stored` gives. `view` puts one into words, and `name_list` reads a pasted list. `preview` tries a
change out, and `comparison` tells the `situation` before it from the one after.
"""
