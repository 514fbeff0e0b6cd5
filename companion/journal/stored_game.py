"""A game as it is kept, in the database or in a problem report, and how it is taken up again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt
from typing_extensions import TypedDict

from companion.camera.messages import Plan
from companion.record import game_record
from companion.session import GameSession
from referee import Ending, Flip, Foul, FoulKind, Turn
from referee.corrections import Entry, Revised
from referee.events import Storable
from referee.forms import Json, adapter_for
from referee.game import Game
from referee.moves import Watched
from referee.turns import Basis

Seconds = Annotated[float, Field(ge=0, lt=1e9)]


def details_of(entry: Entry) -> Json:
    if isinstance(entry, Revised):
        instead = [{"kind": event.STORED_AS, "details": details_of(event)} for event in entry.instead]
        return {"count": entry.count, "instead": instead}
    return dict(vars(entry))


def entry_from(kind: str, details: Json) -> Entry:
    """Raises KeyError for an unknown kind, and ValueError for details that do not fit. One left out has its default."""
    if kind == Revised.STORED_AS:
        return _revision_from(details)
    entry: Entry = adapter_for(Storable.CLASSES[kind]).validate_python(details)
    return entry


class _Inner(TypedDict):
    kind: str
    details: Json


class _Revision(TypedDict):
    count: NonNegativeInt
    instead: list[_Inner]


def _revision_from(details: Json) -> Revised:
    stored: _Revision = adapter_for(_Revision).validate_python(details)
    instead = [entry_from(inner["kind"], inner["details"]) for inner in stored["instead"]]
    watched = tuple(event for event in instead if isinstance(event, Watched))
    if len(watched) < len(instead):
        raise ValueError("A revision holds only what a watcher reports")
    return Revised(stored["count"], watched)


class Line(BaseModel):
    """An entry of the log, with the words that were said for it."""

    model_config = ConfigDict(defer_build=True)

    time_s: Seconds
    kind: str
    details: Json
    announced: str | None = None

    @property
    def entry(self) -> Entry:
        return entry_from(self.kind, self.details)


class StoredGame(BaseModel):
    model_config = ConfigDict(defer_build=True)

    setup: Json
    plan: Plan | None
    entries: list[Line]
    record: Json | None = None

    @classmethod
    def of(cls, session: GameSession) -> Self:
        lines = [
            Line(time_s=step.time_s, kind=step.entry.STORED_AS, details=details_of(step.entry), announced=told or None)
            for step, told in zip(session.steps, map(session.told, session.steps), strict=True)
        ]
        setup = session.setup.model_dump(mode="json")
        return cls(setup=setup, plan=session.plan, entries=lines, record=game_record(session))

    def restore(self, session: GameSession) -> None:
        """Go over the log in a new session. A finished game then stands as recorded, whatever the rules say now."""
        for line in self.entries:
            session.announced[session.enter_again(line.entry, line.time_s).id] = line.announced or ""
        if self.record is None or not self.record.get("finished"):
            return
        record: _Record = adapter_for(_Record).validate_python(self.record)
        anew = game_record(session)
        if any(self.record[part] != anew[part] for part in ("game", "card_set", "players", "teams", "match")):
            raise ValueError("The record is of another game")
        if record["ending"] and _rulings(self.record) != _rulings(anew):
            session.game = _as_recorded(record, session)
        session.record = self.record


class _Turn(TypedDict):
    player: str
    faces: list[str | None]
    places: list[str]
    flips: list[int | None]
    match: bool
    time: Seconds


class _Foul(TypedDict):
    kind: FoulKind
    player: str | None
    places: list[str]
    time: Seconds


class _Question(TypedDict):
    text: str


class _Record(TypedDict):
    grid: str | None
    ending: Ending | None
    played_s: float
    turns: list[_Turn]
    fouls: list[_Foul]
    questions: list[_Question]


def _rulings(record: Json) -> object:
    turns = [[turn[part] for part in ("player", "faces", "places", "match")] for turn in record["turns"]]
    return turns, [[foul["kind"], foul["player"]] for foul in record["fouls"]], record["ending"]


def _as_recorded(record: _Record, session: GameSession) -> Game:
    now = session.game
    if not {turn["player"] for turn in record["turns"]} <= set(now.players) or not session.steps:
        raise ValueError("The record is of another game")
    turns = tuple(_turn(number, turn, session) for number, turn in enumerate(record["turns"], 1))
    fouls = tuple(
        Foul(foul["kind"], foul["player"], 0, tuple(foul["places"]), number)
        for number, foul in enumerate(record["fouls"], 1)
    )
    result = replace(session.log.start, places=now.places, absent=now.absent, now=now.now)
    return replace(result, turns=turns, fouls=fouls, stopped=record["ending"])


def _turn(number: int, told: _Turn, session: GameSession) -> Turn:
    flips = tuple(Flip(*card) for card in zip(told["flips"], told["places"], told["faces"], strict=True))
    faces: Sequence[str] = [face for face in told["faces"] if face]
    reason = session.game.rules.match.mismatch(*faces) if len(faces) == 2 and not told["match"] else None
    ended = max(1, sum(round(step.time_s, 3) <= told["time"] for step in session.steps))
    return Turn(number, told["player"], flips, told["match"], reason, Basis.TOLD, ended)
