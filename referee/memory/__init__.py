"""Memory. `game` is its state, and `play` is its rules.

`findings` rules on turns that a watcher did not see whole, `questions` asks about what is left in doubt, and `survey`
catches up after a break.
"""

from referee.memory.game import Memory

__all__ = ["Memory"]
