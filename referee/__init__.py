"""The rules. Pure: no clock, no files, no unseeded chance.

`Memory.after` takes an event and gives the next game and the referee's calls. A `Log` does the same, and also takes
corrections. `Rules` holds what a family may choose. Programs may rely on the names exported here, as docs/python.md
describes them. The modules serve pairwatch itself, and may change.

Each game is a folder, such as `memory`, and `registry` lists them. The modules beside them are what games share:

- playing: `game`, `events`, `turns`, `calls` and `rules`; `log`, with `corrections`, `amendments` and `revisions`
- cards: `cards`, `suits`, `deck` and `inventory`; `card_game`, with `moves`, `rulings`, `doubt` and `precedents`
- meeting a table: `kind` says what a game must provide, from `setup`, `context`, `screen`, `narration` and `view`
"""

from referee.amendments import ImpossibleCorrectionError
from referee.calls import Amended, Miss, Pair, SitsOut, TurnLost, Withdrawn
from referee.cards import RANK, RANK_AND_COLOUR, SAME_PICTURE, Match, Mismatch, card
from referee.corrections import Doubt, Misread, Overlooked, Peeked, Question, Reassigned, Ruled, Struck, Waived
from referee.deck import grid
from referee.events import Left, Seated, Stopped, Tapped, TimedOut
from referee.log import Log
from referee.memory.rules import Memory
from referee.moves import Acted, HalfSeen, Played, PutDown, Snatched, Taken, TurnedDown, TurnedUp
from referee.rules import Penalty, Rules
from referee.turns import Ending, Flip, Foul, FoulKind, Outcome, Turn

__all__ = [
    "RANK",
    "RANK_AND_COLOUR",
    "SAME_PICTURE",
    "Acted",
    "Amended",
    "Doubt",
    "Ending",
    "Flip",
    "Foul",
    "FoulKind",
    "HalfSeen",
    "ImpossibleCorrectionError",
    "Left",
    "Log",
    "Match",
    "Memory",
    "Mismatch",
    "Misread",
    "Miss",
    "Outcome",
    "Overlooked",
    "Pair",
    "Peeked",
    "Penalty",
    "Played",
    "PutDown",
    "Question",
    "Reassigned",
    "Ruled",
    "Rules",
    "Seated",
    "SitsOut",
    "Snatched",
    "Stopped",
    "Struck",
    "Taken",
    "Tapped",
    "TimedOut",
    "Turn",
    "TurnLost",
    "TurnedDown",
    "TurnedUp",
    "Waived",
    "Withdrawn",
    "card",
    "grid",
]
