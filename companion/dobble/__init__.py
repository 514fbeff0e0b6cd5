"""Round cards of the Dobble kind, away from any game.

`making` prints a deck. `reading` takes one that was typed, and `report` and `matrix` say what is wrong with it.
`spotting` finds the symbol that real cards share. The games on the screen are in `referee.dobble`.
"""
