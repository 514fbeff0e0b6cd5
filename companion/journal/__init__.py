"""What a household remembers as it plays: each game's log and result, its players, their bests and their rules.

`journal` saves and loads games, in the form that `entries` and `stored_game` give. A `report` is one game in a zip.
"""
