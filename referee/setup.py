"""What is chosen before any game: who plays, who starts, and with what. Each kind of game adds its own choices."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, Literal, Self, get_args

from pydantic import Field, field_validator, model_validator

from i18n import listed, tr, trn
from referee.cards import MATCHES, Match
from referee.deck import FEWEST_CARDS, MOST_CARDS
from referee.errors import Refused
from referee.faces import PLAYING, TILES
from referee.forms import Form, Id
from referee.game import Game
from referee.names import LONGEST_NAME, checked_name, tidy_name
from referee.rules import HintStrength, Level, Penalty, Rules
from referee.turns import FoulKind, Player

MOST_PLAYERS = 12
SHORTEST_TURN_S, LONGEST_TURN_S = 5, 600

Colour = Literal["red", "blue", "green", "orange", "purple", "teal", "pink", "brown", "yellow", "black", "grey", "lime"]
COLOURS: tuple[Colour, ...] = get_args(Colour)


class Help(Form):
    """What a weaker player is given in Memory, in everybody's sight."""

    head_start: int = Field(default=0, ge=0, le=MOST_CARDS // 2)
    hints: HintStrength | None = None
    third_flip: bool = False

    @property
    def is_helped(self) -> bool:
        """During play. A head start changes only the score."""
        return bool(self.hints or self.third_flip)

    def check_is_for_a_person(self, computer: Level | None) -> None:
        if computer and self.is_helped:
            raise Refused(tr("Hints and a third flip are for people. Choose a harder computer instead."))


class Seat(Help):
    name: Player
    colour: Colour | None = None
    little_one: bool = False
    computer: Level | None = None

    @field_validator("name", mode="before")
    @classmethod
    def _tidy(cls, name: object) -> object:
        return checked_name(name) if isinstance(name, str) else name

    @model_validator(mode="after")
    def _check_help(self) -> Self:
        self.check_is_for_a_person(self.computer)
        return self


class Equipment(Form):
    """What a game is played with."""

    on_screen: bool = False
    card_set: Id = PLAYING
    deck: Id | None = None
    """A deck that pairwatch has been taught."""

    @model_validator(mode="after")
    def _check_equipment(self) -> Self:
        if self.on_screen and (self.card_set == TILES or self.deck):
            raise Refused(tr("Picture tiles and taught decks are for a real table. Choose other cards for the screen."))
        if not self.on_screen and self.card_set not in (PLAYING, TILES):
            raise Refused(tr("That set is for the screen. If you have printed it, choose picture tiles."))
        return self


class Setup(Equipment):
    kind: str
    players: tuple[Seat, ...]
    starter: Player | None = None
    """The first player, unless named."""
    teams: dict[str, tuple[Player, ...]] = Field(default_factory=dict)
    """By name, the players who share a score."""

    @field_validator("players")
    @classmethod
    def _seat_everyone(cls, players: tuple[Seat, ...]) -> tuple[Seat, ...]:
        if not 0 < len(players) <= MOST_PLAYERS:
            raise Refused(tr("A game takes 1 to {most} players. Name that many.", most=MOST_PLAYERS))
        names = Counter(seat.name.casefold() for seat in players)
        if twice := next((seat.name for seat in players if names[seat.name.casefold()] > 1), None):
            raise Refused(tr("Two players are called {player}. Give each a different name.", player=twice))
        return _with_colours(players)

    @field_validator("starter")
    @classmethod
    def _tidy(cls, starter: Player | None) -> Player | None:
        return starter and tidy_name(starter)

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        members = [member for team in self.teams.values() for member in team]
        if stranger := next((name for name in (self.first_player, *members) if name not in self.names), None):
            raise Refused(tr("Nobody called {player} is playing.", player=stranger))
        if self.teams and (
            sorted(members) != sorted(self.names) or any(checked_name(team) != team for team in self.teams)
        ):
            raise Refused(tr("Give each team a name, and put each player in exactly one."))
        return self

    @property
    def names(self) -> tuple[Player, ...]:
        return tuple(seat.name for seat in self.players)

    @property
    def first_player(self) -> Player:
        return self.starter or self.names[0]

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.players if not seat.computer)

    @property
    def computers(self) -> dict[Player, Level]:
        return {seat.name: seat.computer for seat in self.players if seat.computer}

    @property
    def is_helped(self) -> bool:
        return any(seat.is_helped for seat in self.players)

    def with_help(self, given: Mapping[Player, Help]) -> Self:
        """In place of the help that these players have had."""
        if stranger := next((name for name in given if name not in self.names), None):
            raise Refused(tr("Nobody called {player} is playing.", player=stranger[:LONGEST_NAME]))
        players = [dict(seat) | dict(given.get(seat.name, {})) for seat in self.players]
        return self.model_validate(dict(self) | {"players": players})

    def without_help(self) -> Self:
        players = tuple(seat.model_copy(update={"hints": None, "third_flip": False}) for seat in self.players)
        return self.model_copy(update={"players": players})

    def seating(self) -> Rules:
        """The rules that come of who sits where."""
        return Rules(
            little_ones=frozenset(seat.name for seat in self.players if seat.little_one),
            head_starts={seat.name: seat.head_start for seat in self.players},
            hints={seat.name: seat.hints for seat in self.players if seat.hints},
            third_flips=frozenset(seat.name for seat in self.players if seat.third_flip),
            teams={member: team for team, members in self.teams.items() for member in members},
            computers=self.computers,
        )

    def again(self, game: Game, starter: Player) -> Self:
        """The same set-up for those who are still at the table. Raises Refused if they are too few for it."""
        players = tuple(seat for seat in self.players if seat.name not in game.absent)
        starter = game.seat_after(starter) if starter in game.absent else starter
        teams = {team: tuple(name for name in names if name not in game.absent) for team, names in self.teams.items()}
        return self.model_validate(dict(self) | {"players": players, "starter": starter, "teams": teams})

    def rematch(self, game: Game) -> Self:
        return self.again(game, game.seat_after(self.first_player))


class TurnRules(Form):
    """The house rules that any game of turns can have: how long a turn may take, and what a foul costs."""

    FOULS: ClassVar[tuple[FoulKind, ...]]
    """Those that the game has."""

    turn_seconds: int | None = Field(default=None, ge=SHORTEST_TURN_S, le=LONGEST_TURN_S)
    fouls: dict[FoulKind, Penalty] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check_fouls(self) -> Self:
        if stray := next((kind for kind in self.fouls if kind not in self.FOULS), None):
            raise Refused(tr("This game has no foul called {kind}.", kind=stray))
        if self.fouls.get(FoulKind.MOVED_CARD) is Penalty.LOSE_TURN:
            raise Refused(tr("A moved card cannot cost a turn, since nobody knows who moved it."))
        return self

    def added_to(self, seating: Rules) -> Rules:
        return replace(seating, penalties=self.fouls, turn_seconds=self.turn_seconds)


def match_named(name: str) -> Match:
    if name not in MATCHES:
        raise Refused(
            tr(
                "There is no rule called {match}. Choose {matches}.",
                match=repr(name[:LONGEST_NAME]),
                matches=listed(list(MATCHES), either=True),
            )
        )
    return MATCHES[name]


def check_card_count(count: int) -> None:
    if count % 2 or not FEWEST_CARDS <= count <= MOST_CARDS:
        raise Refused(
            trn(
                "{count} card cannot be dealt. Choose an even number from 4 to {most}.",
                "{count} cards cannot be dealt. Choose an even number from 4 to {most}.",
                count,
                most=MOST_CARDS,
            )
        )


def _with_colours(players: Sequence[Seat]) -> tuple[Seat, ...]:
    """Those who chose no colour get the least used ones."""
    used = Counter(seat.colour for seat in players)
    seats = []
    for seat in players:
        colour = seat.colour or min(COLOURS, key=used.__getitem__)
        used[colour] += seat.colour is None
        seats.append(seat.model_copy(update={"colour": colour}))
    return tuple(seats)
