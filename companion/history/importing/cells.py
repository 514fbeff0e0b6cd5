"""Words and numbers, however they were typed."""

import re
import unicodedata

from i18n import tr
from referee.deck import MOST_CARDS
from referee.errors import Refused

LONGEST_QUOTE = 40


def words_in(cell: str) -> list[str]:
    """Without capitals or accents. A number is a word of its own, so "Player1" is two."""
    plain = "".join(sign for sign in unicodedata.normalize("NFKD", cell) if not unicodedata.combining(sign))
    return re.findall(r"\d+|[^\W\d_]+|#", plain.casefold())


def is_blank(cell: str) -> bool:
    """A dash is how people write that somebody did not play."""
    return not cell.strip("-–—")


def number_in(cell: str) -> float | None:
    try:
        return float(cell.lstrip("'").replace(",", "."))
    except ValueError:
        return None


def score_in(cell: str, player: str) -> int:
    if is_blank(cell):
        raise Refused(tr("{player} has no score.", player=player))
    score = number_in(cell)
    if score is None or not score.is_integer() or not 0 <= score <= MOST_CARDS:
        impossible = tr("{player} cannot have found “{score}” pairs.")
        raise Refused(impossible.format(player=player, score=quoted(cell)))
    return int(score)


def quoted(cell: str) -> str:
    """As much of it as a message can hold, on one line."""
    return "".join(sign if sign.isprintable() else " " for sign in cell[:LONGEST_QUOTE])
