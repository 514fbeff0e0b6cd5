"""Memory, at a real table or on the screen.

`state` is a game at one moment, and `rules` moves it on, with `findings` and `questions` for what a camera leaves in
doubt. `screen` deals and takes taps, `computer` takes a seat, and `recall` tells memory from luck. `setup` has the
choices, `instructions` and `narration` the words, and `view` what is public. `kind` joins them for the registry.
"""
