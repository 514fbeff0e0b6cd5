"""Mahjong solitaire, on the screen.

`tiles` says what pairs with what, `layouts` where the tiles lie and which are free, and `dealer` stacks them so that
they can be cleared. `rules` is the game, `view` what a screen is shown of it, and `kind` its entry in the registry.
"""
