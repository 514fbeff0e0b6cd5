"""Running tournaments: `tournaments` knows the rules, and this package knows the people, tables and dates.

`service` takes `requests` and results, and `edits` works out what each would do to a `tournament`. `store` keeps them,
in the form that `stored` gives. `view` and `preview` put them into words, and `name_list` reads a pasted list.
"""
