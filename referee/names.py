"""The names that people type: of players, teams, tournaments, decks and saved rules."""

import unicodedata
from collections.abc import Sequence

from i18n import Text, tr
from referee.errors import Refused

LONGEST_NAME = 40
_NO_NAME = tr("Give each player a name of 1 to {most} letters, on one line.")


def tidy_name(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip()


def name_key(name: str) -> str:
    """A name is one name, whatever its capitals."""
    return tidy_name(name).casefold()


def checked_name(name: str, complaint: Text = _NO_NAME) -> str:
    """The name, tidied. If it is empty, too long or not one line of text, it is refused with the complaint given."""
    name = tidy_name(name)
    unprintable = any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name)
    if unprintable or not 0 < len(name) <= LONGEST_NAME:
        raise Refused(complaint.format(most=LONGEST_NAME))
    return name


def team_name(members: Sequence[str]) -> str:
    """For a team that has chosen none."""
    return " & ".join(members)[:LONGEST_NAME].strip()
