"""Memory at a table: its house rules, its words and its view, and the pace at which the computer and a screen play."""

from companion.memory.setup import MemorySetup
from companion.memory.sitting import MemorySitting

__all__ = ["MemorySetup", "MemorySitting"]
