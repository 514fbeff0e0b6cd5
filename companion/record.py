"""The game record: a game's turns, fouls, questions and result, as JSON. docs/record.md describes it."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from companion.session import GameSession
from referee import Amended, Flip, Foul, Miss, Pair, Question, Turn, TurnLost
from referee.awards import Award
from referee.calls import Call
from referee.context import Step
from referee.corrections import ManualCorrection
from referee.forms import Json

FORMAT = 1
"""It rises only if a field changes its meaning. A new field needs no new format."""


def game_record(session: GameSession) -> Json:
    if session.record:
        return session.record
    game, narrator = session.game, session.narrator()
    called_s = {_subject(call): round(step.time_s, 3) for step, call in _calls(session)}
    still_open = {question.id for question in game.questions}
    return {
        "format": FORMAT,
        "game": session.setup.kind,
        "on_screen": session.setup.on_screen,
        "card_set": session.setup.card_set,
        "players": list(game.players),
        "teams": {team: list(members) for team, members in session.setup.teams.items()},
        **session.kind.chosen(session.setup),
        "match": game.rules.match.name,
        "grid": session.size and "{}x{}".format(*session.size),
        "cards": len(session.cells) or None,
        "finished": game.outcome is not None,
        "ending": game.outcome.ending if game.outcome else None,
        "scores": dict(game.scores),
        "winners": list(game.outcome.winners) if game.outcome else [],
        "awards": list(awards_of(session)),
        "played_s": session.played_s,
        "turns": [
            {
                "player": turn.player,
                "instead_of": turn.instead_of,
                "faces": list(turn.faces),
                "places": list(turn.places),
                "flips": list(turn.numbers),
                "match": turn.matched,
                "hinted": turn.hinted,
                "spare": turn.spare and {"face": turn.spare.face, "place": turn.spare.place, "flip": turn.spare.id},
                "reason": narrator.reason(turn),
                "reason_code": narrator.reason_code(turn),
                "time": called_s.get(turn.id, round(session.ended_s(turn), 3)),
            }
            for turn in game.turns
        ],
        "fouls": [
            {"kind": foul.kind, "player": foul.by, "places": list(foul.places), "time": called_s[foul.id]}
            for foul in game.fouls
        ],
        "questions": [
            {
                "kind": call.doubt,
                "text": session.narrator(step.game).call(call),
                "places": list(call.turn.places),
                "settled": call.id not in still_open,
                "time": round(step.time_s, 3),
            }
            for step, call in _calls(session)
            if isinstance(call, Question) and not _was_forestalled(call, step, session)
        ],
    } | session.kind.record(session.context)


def turns_in(record: Json) -> list[Turn]:
    """As they were called, with their numbers for ids."""
    return [_turn(number, told) for number, told in enumerate(record["turns"], 1)]


def awards_of(session: GameSession) -> Sequence[Award]:
    """A game that was read back has those that it was stored with."""
    return session.record.get("awards", []) if session.record else session.kind.awards(session.context)


def _turn(number: int, told: Json) -> Turn:
    flips, spare = tuple(map(Flip, told["flips"], told["places"], told["faces"])), told.get("spare")
    spare = spare and Flip(spare["flip"], spare["place"], spare["face"])
    return Turn(number, told["player"], flips, told["match"], hinted=told.get("hinted", False), spare=spare)


def _calls(session: GameSession) -> Iterator[tuple[Step, Call]]:
    return ((step, call) for step in session.steps for call in step.calls)


def _was_forestalled(question: Question, asked: Step, session: GameSession) -> bool:
    """A camera may tell of a guess together with the moves that settle it, and then nobody is asked."""
    if not question.turn.guessed:
        return False
    together = (step for step in session.steps[asked.id :] if step.time_s == asked.time_s)
    games = (step.game for step in takewhile(lambda step: not isinstance(step.entry, ManualCorrection), together))
    return any(question.id not in {each.id for each in game.questions} for game in games)


def _subject(call: Call) -> int | str | None:
    """The id of the turn or the foul that a call is about."""
    match call:
        case Pair() | Miss() | TurnLost():
            return call.turn
        case Amended():
            return call.now.id
        case Foul():
            return call.id
    return None
