"""A short way to tell what the hands did at a table."""

from collections.abc import Iterable

from referee import RANK_AND_COLOUR, Log, Memory, Rules, Taken, TurnedDown, TurnedUp, grid
from referee.calls import Call
from referee.corrections import Entry


class Story:
    """A game in progress. `tell` returns what the referee said about the part just told."""

    def __init__(self, players=("Ann", "Ben"), places=None, match=RANK_AND_COLOUR, **rules):
        self.log = Log(Memory(players, places or grid(4, 3), Rules(match=match, **rules)))

    @property
    def game(self) -> Memory:
        return self.log.game

    @property
    def fouls(self) -> list[str]:
        return [foul.kind for foul in self.game.fouls]

    @property
    def rulings(self) -> list[tuple[str, bool]]:
        return [(turn.player, turn.matched) for turn in self.game.turns]

    def tell(self, *parts: Entry | Iterable[Entry]) -> list[Call]:
        said = []
        for part in parts:
            for entry in part if isinstance(part, Iterable) else [part]:
                self.log, calls = self.log.after(entry)
                said += calls
        return said


def up(**faces: str) -> list[TurnedUp]:
    return [TurnedUp(place, face) for place, face in faces.items()]


def unsure(place: str, *candidates: tuple[str, float]) -> TurnedUp:
    return TurnedUp(place, candidates[0][0], sure=False, candidates=candidates)


def down(*places: str) -> list[TurnedDown]:
    return [TurnedDown(place) for place in places]


def take(*places: str) -> list[Taken]:
    return [Taken(place) for place in places]


def miss(**faces: str) -> list[TurnedUp | TurnedDown]:
    return [*up(**faces), *down(*faces)]


def pair(**faces: str) -> list[TurnedUp | Taken]:
    return [*up(**faces), *take(*faces)]
