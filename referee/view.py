"""What a screen may be shown of a game. A card's face goes out only if its kind of game says that it is public."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, NotRequired, TypedDict, TypeVar

from referee.cards import Face, Place
from referee.context import Context, size_of
from referee.corrections import Answer, Misread, Peeked, Question, Reassigned, Ruled, Struck
from referee.events import Seated
from referee.faces import FaceView
from referee.narration import Narrator
from referee.turns import Flip, Foul, Player, Turn

PATIENCE_S = 6.0
"""Hands mend most hold-ups sooner than this, and need no telling."""


class Reminder(TypedDict):
    """What the voice says, once, if a hold-up lasts. It names no card, since that may go down in mid-sentence."""

    speech: str
    after_s: float
    told_by: str | None
    """The kind of announcement that tells of it too. Whoever has just heard that needs no reminder."""


class Waiting(TypedDict):
    """What is awaited, and the places to point at. If `asked`, the computer wants that card turned."""

    text: str
    places: list[Place]
    asked: bool
    reminder: NotRequired[Reminder]


class GameView(TypedDict):
    """The least that a kind of game puts in the table's view."""

    waiting: Waiting


class CardView(FaceView):
    flip: int | None
    evidence: bool


class PlayedCardView(CardView):
    place: Place


class PlaceView(CardView):
    name: Place
    row: float
    column: float
    covered: bool
    state: str


_Place = TypeVar("_Place", bound=PlaceView)


class MapView(TypedDict, Generic[_Place]):
    rows: int
    columns: int
    places: list[_Place]


class TurnView(TypedDict):
    id: int
    number: int
    player: Player
    instead_of: Player | None
    remark: str | None
    pair: bool
    guessed: bool
    cards: list[PlayedCardView]
    hidden: bool
    text: str
    reason: str | None


class FoulView(TypedDict):
    id: str
    kind: str
    player: Player | None
    turn: int
    text: str
    places: list[Place]


class AnswerView(TypedDict):
    id: str
    text: str
    face: Face | None
    player: Player | None


class QuestionView(TypedDict):
    id: str
    kind: str
    text: str
    places: list[Place]
    cards: list[PlayedCardView]
    answers: list[AnswerView]


class CardGameView(GameView):
    rule: str
    pairs_left: int
    turns: list[TurnView]
    fouls: list[FoulView]
    questions: list[QuestionView]


class ViewBuilder:
    """Makes the parts of a view that games of cards share."""

    def __init__(self, context: Context[Any, Any], narrator: Narrator) -> None:
        self._context, self.narrator, self.is_public = context, narrator, narrator.may_name

    def card_game(self, waiting: Waiting) -> CardGameView:
        game = self.narrator.game
        return {
            "waiting": waiting,
            "rule": game.rules.match.rule,
            "pairs_left": game.cards_left // 2,
            "turns": [self._turn(number, turn) for number, turn in enumerate(game.turns, 1)],
            "fouls": [self._foul(foul) for foul in game.fouls],
            "questions": [self._question(question) for question in game.questions],
        }

    def map(self, places: Iterable[_Place]) -> MapView[_Place] | None:
        if not self._context.cells:
            return None
        columns, rows = size_of(self._context.cells)
        return {"rows": rows, "columns": columns, "places": list(places)}

    def place(self, place: Place, state: str, flip: Flip | None) -> PlaceView:
        row, column = self._context.cells[place]
        covered = place in self._context.covered and not self.narrator.game.outcome
        return {"name": place, "row": row, "column": column, "covered": covered, "state": state, **self._card(flip)}

    def cards(self, flips: Iterable[Flip]) -> list[PlayedCardView]:
        """Even a hidden card of a turn has its number, by which it can be struck out."""
        return [{**self._card(flip), "flip": flip.id, "place": flip.place} for flip in flips]

    def cards_of(self, turn: Turn) -> Sequence[CardView]:
        """A turn with no flips may still have faces, such as the symbol that was called out in a race."""
        faces = self._context.faces
        return self.cards(turn.flips) or [{**faces.view(face), "flip": None, "evidence": False} for face in turn.faces]

    def _card(self, flip: Flip | None) -> CardView:
        faces = self._context.faces
        if flip is None or not self.is_public(flip):
            return {**faces.view(None), "flip": None, "evidence": False}
        return {**faces.view(flip.face), "flip": flip.id, "evidence": flip.id in self._context.pictured}

    def _turn(self, number: int, turn: Turn) -> TurnView:
        return {
            "id": turn.id,
            "number": number,
            "player": turn.player,
            "instead_of": turn.instead_of,
            "remark": self.narrator.stood_in(turn) or None,
            "pair": turn.matched,
            "guessed": turn.guessed,
            "cards": self.cards(turn.flips),
            "hidden": not all(self.is_public(flip) for flip in turn.flips if flip.seen),
            "text": self.narrator.ruling(turn),
            "reason": self.narrator.reason(turn),
        }

    def _foul(self, foul: Foul) -> FoulView:
        return {
            "id": foul.id,
            "kind": foul.kind,
            "player": foul.by,
            "turn": foul.turn,
            "text": self.narrator.call(foul),
            "places": list(foul.places),
        }

    def _question(self, question: Question) -> QuestionView:
        answers: list[AnswerView] = [
            {
                "id": answer_id(answer),
                "text": self.narrator.answer(question, answer),
                "face": answer.face if isinstance(answer, Misread) else None,
                "player": answer.player if isinstance(answer, Reassigned | Seated) else None,
            }
            for answer in question.answers
        ]
        asked = {answer.flip for answer in question.answers if isinstance(answer, Misread)}
        flips = [flip for flip in question.turn.flips if not asked or flip.id in asked]
        return {
            "id": question.id,
            "kind": question.doubt,
            "text": self.narrator.call(question),
            "places": [flip.place for flip in flips],
            "cards": self.cards(flips),
            "answers": answers,
        }


def waiting(text: str, places: Sequence[Place] = (), *, asked: bool = False) -> Waiting:
    return {"text": text, "places": list(places), "asked": asked}


def held_up(text: str, places: Sequence[Place] = (), *, speech: str = "", told_by: str | None = None) -> Waiting:
    """As `waiting`, for what stops the game, and so must reach players who are not looking at the screen."""
    awaited = waiting(text, places)
    awaited["reminder"] = {"speech": speech or text, "after_s": PATIENCE_S, "told_by": told_by}
    return awaited


def answer_id(answer: Answer) -> str:
    """Named for its meaning, since a better look may reorder the answers while a finger is on its way."""
    match answer:
        case Misread(_, face):
            return face
        case Ruled(_, matched):
            return "pair" if matched else "miss"
        case Reassigned(_, player) | Seated(player):
            return f"player:{player}"
        case Peeked(_, peeked):
            return "peek" if peeked else "second-card"
        case Struck():
            return "no-turn"
