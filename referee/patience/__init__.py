"""The face-up pair games: Simple Pairs and its kin. One engine plays them all, and `variants` says how they differ.

`state` is a game at one moment, and `rules` moves it on, with `questions` and `catch_up` for what a camera leaves in
doubt. `screen` deals and takes taps, `narration` has the words, and `kind` the set-up and the public view.
"""
