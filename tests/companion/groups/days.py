"""Games on a given day."""

from datetime import date, datetime, time
from itertools import count

from tests.companion.afternoon import tap_a_game

TUESDAY, SUNDAY = date(2020, 3, 31), date(2020, 4, 5)
_n = count()


def played(family, day, **pairs):
    game = tap_a_game(family, **pairs)
    family.act("new-game")
    at = datetime.combine(day, time(12)).timestamp() + next(_n)
    family.home.database.write_now(
        [
            ("UPDATE games SET started_at = ? WHERE id = ?", (at, game)),
            ("UPDATE results SET played_at = ? WHERE game = ?", (at, game)),
        ]
    )
    return game
