"""The headings of exported columns. In English they are the columns' own names, which programs rely on."""

from i18n import ENGLISH, Language, Text, tr, trc

# An exported file is brought in again by these, so a message that changes makes older files harder to read.
_HEADINGS: dict[str, Text] = {
    # Translators: A spreadsheet's heading, over the code that stands for one game.
    "game": trc("column", "Game"),
    "played": tr("Played on"),
    "kind": trc("column", "Kind of game"),
    "on_screen": trc("column", "On the screen"),
    "card_set": trc("column", "Set of cards"),
    "tournament": trc("column", "Tournament"),
    "match": trc("column", "What makes a pair"),
    "grid": trc("column", "Grid"),
    "turns": trc("column", "Turns"),
    # Translators: Whether a game of patience was won or lost.
    "outcome": trc("column", "Outcome"),
    "typed": trc("column", "Typed in"),
    "seat": trc("column", "Seat"),
    "player": trc("column", "Player"),
    "computer": trc("column", "Computer"),
    "team": trc("column", "Team"),
    # Translators: The pairs and the head start together. Use another word than for "Points" and "Outcome".
    "score": trc("column", "Score"),
    "pairs": tr("Pairs"),
    "head_start": trc("column", "Head start"),
    "won": trc("games", "Won"),
    "points": tr("Points"),
    "remembered": trc("column", "Well remembered"),
    "lucky": trc("column", "Lucky finds"),
    "missed": trc("column", "Chances missed"),
    "longest_run": tr("Most pairs in a row"),
    "shared_win": trc("column", "Shared win"),
    "rated": trc("column", "Rated"),
    "counts": trc("column", "Still counts"),
    "together": trc("column", "Played together"),
    "hints": trc("column", "Hints"),
    "third_flip": tr("Third flip"),
    "deleted": trc("column", "Deleted player"),
    # Translators: First, second and so on.
    "place": trc("column", "Place"),
    "name": trc("column", "Name"),
    "games": tr("Games"),
    "points_per_game": trc("column", "Points per game"),
    "decided_by": trc("column", "Decided by"),
    "rating": tr("Rating"),
    "wins": tr("Wins"),
    "shared_wins": trc("games with a shared win", "Ties"),
    "recall": trc("how well a player remembers", "Recall"),
}


def heading_of(column: str, language: Language) -> str:
    return _HEADINGS[column].translated(language) if language is not ENGLISH and column in _HEADINGS else column
