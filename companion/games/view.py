"""The parts of a game's public view that games of cards share. A card is shown only if its session allows."""

from collections.abc import Iterable, Mapping, Sequence

from companion.games.sitting import GameSession
from companion.games.situation import Situation
from referee import Flip, Foul, Misread, Question, Reassigned, Ruled, Struck, Turn
from referee.cards import Place
from referee.events import Peeked, Seated
from referee.forms import Json
from referee.questions import Answer


class ViewParts:
    def __init__(self, session: GameSession, situation: Situation) -> None:
        self._session, self._game, self._situation = session, session.game, situation
        self.narrator = session.narrator(situation=situation)

    def calls(self) -> Json:
        game = self._game
        return {
            "pairs_left": game.cards_left // 2,
            "turns": [self._turn(number, turn) for number, turn in enumerate(game.turns, 1)],
            "fouls": [self._foul(foul) for foul in game.fouls],
            "questions": [self._question(question) for question in game.questions],
        }

    def map(self, places: Mapping[Place, Json]) -> Json | None:
        """Where each place is, with what the game says of it."""
        size, covered = self._session.size, () if self._game.outcome else self._situation.scene.covered
        if size is None:
            return None
        laid_out = [
            {"name": place, "row": row, "column": column, "covered": place in covered} | places[place]
            for place, (row, column) in self._session.cells.items()
            if place in places
        ]
        return {"rows": size[1], "columns": size[0], "places": laid_out}

    def is_public(self, flip: Flip) -> bool:
        return self._session.is_public(flip, self._situation)

    def card(self, flip: Flip | None) -> Json:
        """What lies at a place."""
        if flip is None or not self.is_public(flip):
            return self._session.faces.to_json(None) | {"flip": None, "evidence": False}
        return self._session.faces.to_json(flip.face) | {"flip": flip.id, "evidence": flip.id in self._session.evidence}

    def cards(self, flips: Iterable[Flip]) -> list[Json]:
        """Even a hidden card of a turn has its number, by which it can be struck out."""
        return [self.card(flip) | {"flip": flip.id, "place": flip.place} for flip in flips]

    def _turn(self, number: int, turn: Turn) -> Json:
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

    def _foul(self, foul: Foul) -> Json:
        about = {"id": foul.id, "kind": foul.kind, "player": foul.by, "turn": foul.turn}
        return about | {"text": self.narrator.call(foul), "places": list(foul.places)}

    def _question(self, question: Question) -> Json:
        answers = [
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


def waiting(text: str, places: Sequence[Place] = (), *, asked: bool = False) -> Json:
    """What is awaited, and the places to point at. If `asked`, the computer wants that card turned."""
    return {"text": text, "places": list(places), "asked": asked}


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
