"""What a game is, apart from any table: its `setup`, its `session`, its `narration` and its part of the `view`.

The modules here are what all games share. `memory`, `patience` and `race` each extend those four, and `kinds` lists
them. The rules themselves are in `referee`.
"""
