"""How a game of Memory is judged when everyone is on one side: by its turns, and never by who found what."""

from i18n import trn
from referee.game import Game
from referee.memory.perfect import PerfectScore, against_perfect_memory, on_a_usual_deal
from referee.turns import Ending


def is_cleared_together(game: Game) -> bool:
    return game.rules.together and game.outcome is not None and game.outcome.ending is Ending.ALL_MATCHED


def against_perfect(game: Game) -> PerfectScore | None:
    if not is_cleared_together(game):
        return None
    return against_perfect_memory(game.turns, game.rules.match) or on_a_usual_deal(game.pairs_won)


def how_it_went(game: Game) -> str:
    """For a game that is over."""
    if is_cleared_together(game):
        return trn("You did it together, in {count} turn!", "You did it together, in {count} turns!", len(game.turns))
    return trn(
        "The game ends here. Together you found {count} pair.",
        "The game ends here. Together you found {count} pairs.",
        game.pairs_won,
    )
