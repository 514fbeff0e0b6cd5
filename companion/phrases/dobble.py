"""What is said of finding the shared symbol, and racing for it."""

PHRASES: dict[str, str] = {}
