"""What a kind of game must provide. The table, the journal, the history and the dashboard know nothing more of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from random import Random
from typing import Generic

from i18n import tr
from referee.awards import Award
from referee.context import AnySetup, Context, Step
from referee.corrections import Entry
from referee.errors import Refused, Stale
from referee.events import Seated, Tapped
from referee.faces import PLAYING, Faces
from referee.forms import Json, parse
from referee.game import AnyGame, Game
from referee.narration import Narrator
from referee.turns import Flip, Player
from referee.view import GameView, ViewBuilder


class Capability(StrEnum):
    """What the rest of pairwatch, and its scripts, ask of a game in place of its name."""

    FACE_DOWN = "face-down"
    """Cards are turned one at a time and remembered. A player keeps their pairs, and may have help or a head start."""
    FACE_UP = "face-up"
    """Two cards are taken together, and there are hints."""
    OVERLAPPING = "overlapping"
    """Cards lie over one another, so that only a corner shows."""
    JOINED_BY_LINE = "joined-by-line"
    """A line is drawn between the cards of a pair, through the gaps and round the outside."""
    ALL_AT_ONCE = "all-at-once"
    """There is no order of turns."""
    CONTEST = "contest"
    """Otherwise the players win or lose together."""
    FEWEST_WIN = "fewest-win"
    """The lowest score wins. Ratings and tournaments take the highest for the best, so it cannot be `RATED`."""
    RATED = "rated"
    CAMERA = "camera"
    """It can be played with real cards too."""
    TAPS = "taps"
    """A keeper's "pair" and "miss" can stand in for the camera."""
    COMPUTER = "computer"
    PICTURES = "pictures"
    """It takes other faces than those of playing cards."""


@dataclass(frozen=True)
class MenuEntry:
    """One way to set a game up, under **More games**."""

    id: str
    """Names it in the dashboard's address, after "#"."""
    pitch: str
    rules: str
    art: tuple[str, ...]
    """Playing cards, pictures as "set/picture", or the addresses of the game's own."""
    traits: tuple[str, ...] = ("screen",)
    """The parts of the set-up form that it has: those whose `data-when` names only these."""
    title: str | None = None
    """If it is not the game's own."""
    usual: Json = field(default_factory=dict)
    """The choices with which the form opens."""


@dataclass(frozen=True)
class SetupOption:
    value: str
    label: str
    note: str = ""
    picture: str | None = None
    """Its address."""


@dataclass(frozen=True)
class SetupChoice:
    """A field of a game's own set-up, as the form offers it. The first option is the usual one."""

    name: str
    title: str
    options: tuple[SetupOption, ...]


@dataclass(frozen=True, kw_only=True)
class GameKind(ABC, Generic[AnySetup, AnyGame]):
    name: str
    title: str
    setup: type[AnySetup]
    capabilities: tuple[Capability, ...]
    menu: tuple[MenuEntry, ...]
    narrator: type[Narrator] = Narrator
    warm_narrator: type[Narrator] | None = None
    """For the voice that praises and varies its words, in a game that has one."""
    page: str | None = None
    """The address of its own page, if the dashboard does not draw it."""
    script: str | None = None
    """NAME, if js/games/NAME.js and css/games/NAME.css draw its map on the dashboard."""
    choices: tuple[SetupChoice, ...] = ()
    """They go in its set-up form and its record, and each way to choose has personal bests of its own."""
    faces: Faces | None = None
    """If it has cards of its own. Its set-up's `card_set` is then theirs."""

    @abstractmethod
    def new_game(self, setup: AnySetup) -> AnyGame:
        """The game before anything has happened to it."""

    @abstractmethod
    def deal(self, context: Context[AnySetup, AnyGame], chance: Random) -> Sequence[Entry]:
        """The first entries of a game on the screen. No screen is shown the log until the game is over."""

    @abstractmethod
    def pick(self, context: Context[AnySetup, AnyGame], picks: Sequence[str], player: Player | None) -> Sequence[Entry]:
        """What a move on the screen comes to, or Refused with the reason. It names its player if all play at once."""

    @abstractmethod
    def is_public(self, context: Context[AnySetup, AnyGame], flip: Flip) -> bool:
        """Whether a screen may show a card that has been turned. This is the one place that decides."""

    @abstractmethod
    def view(self, context: Context[AnySetup, AnyGame]) -> GameView:
        """Its own part of the public view."""

    def pick_late(
        self, context: Context[AnySetup, AnyGame], picks: Sequence[str], player: Player | None, moment: int
    ) -> Sequence[Entry]:
        """As `pick`, for a move made after the step `moment`, if the game has moved on since. It may still count."""
        raise Stale(tr("That tap came too late. The turn is over."))

    def due(self, context: Context[AnySetup, AnyGame], chance: Random) -> Sequence[Entry]:
        """What time alone brings about. Whatever chance decides must be in the entries, since it is not kept."""
        return ()

    def hint(self, context: Context[AnySetup, AnyGame]) -> Sequence[Entry]:
        raise Refused(tr("This game has no hints."))

    def is_timed(self, context: Context[AnySetup, AnyGame]) -> bool:
        """Whether the turn timer, if there is one, should be running."""
        return False

    def has_begun(self, context: Context[AnySetup, AnyGame]) -> bool:
        """Dealing is not a move, so with a camera the clock waits for the first flip."""
        return context.by_taps or bool(context.steps)

    def moves_on(self, step: Step) -> bool:
        """Whether a tap that was made before this step is stale."""
        before = step.before
        is_another_turn = (len(before.turns), before.to_play) != (len(step.game.turns), step.game.to_play)
        is_third_flip = any(turn.spare and turn.ended == step.id for turn in step.game.turns[-1:])
        return is_another_turn or is_third_flip or isinstance(step.entry, Tapped | Seated)

    def record(self, context: Context[AnySetup, AnyGame]) -> Json:
        """Its own part of the game record."""
        return {}

    def awards(self, context: Context[AnySetup, AnyGame]) -> Sequence[Award]:
        """Once it is over, one for each person, if the game has any."""
        return ()

    # The rest is the same for every kind.

    def has(self, capability: Capability) -> bool:
        return capability in self.capabilities

    def read_setup(self, choices: Mapping[str, object]) -> AnySetup:
        setup = parse(self.setup, choices)
        if setup.computers and not self.has(Capability.COMPUTER):
            raise Refused(tr("The computer plays only Memory."))
        if not (setup.on_screen or self.has(Capability.CAMERA)):
            raise Refused(tr("{game} is played on the screen only.", game=self.title))
        if setup.card_set != PLAYING and not self.has(Capability.PICTURES):
            raise Refused(tr("{game} needs playing cards.", game=self.title))
        # A remembered player may bring their help along to a game that has no use for it.
        return setup if self.has(Capability.FACE_DOWN) else setup.without_help()

    def chosen(self, setup: AnySetup) -> dict[str, str]:
        return {choice.name: getattr(setup, choice.name) for choice in self.choices}

    def labels(self, values: Iterable[object]) -> list[str]:
        """The words for what was chosen, from a value for each of its choices."""
        chosen = zip(self.choices, values, strict=False)
        return [option.label for choice, value in chosen for option in choice.options if option.value == value]

    def narrate(
        self, context: Context[AnySetup, AnyGame], game: Game | None = None, aloud: bool = False, *, warm: bool = False
    ) -> Narrator:
        """For the game as it stands, or as it stood."""
        may_name = partial(self.is_public, context)
        narrator = self.warm_narrator if warm and self.warm_narrator else self.narrator
        return narrator(game or context.game, context.setup, context.faces, may_name, aloud)

    def view_builder(self, context: Context[AnySetup, AnyGame]) -> ViewBuilder:
        return ViewBuilder(context, self.narrate(context))
