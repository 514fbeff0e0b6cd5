"""What is said of teaching a deck."""

PHRASES: dict[str, str] = {}
