"""What is said of picture sets, and decks to print."""

PHRASES: dict[str, str] = {}
