"""The referee's calls, put into words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from companion.games.faces import Faces, suit_name
from companion.games.setup import Setup
from companion.phrases import say
from i18n import listed, tr, trn
from referee import (
    Amended,
    Ending,
    Flip,
    Foul,
    FoulKind,
    Mismatch,
    Misread,
    Miss,
    Outcome,
    Pair,
    Question,
    Reassigned,
    Ruled,
    SitsOut,
    Struck,
    Turn,
    TurnLost,
    Withdrawn,
)
from referee.calls import Call
from referee.cards import is_unnamed, suit_of
from referee.events import Peeked, Seated
from referee.game import Game
from referee.precedents import ALL, faces_beyond, match_for
from referee.questions import Answer, Doubt
from referee.suits import UNKNOWN_SUIT
from referee.turns import Basis


@dataclass(frozen=True)
class Narrator:
    """Tells of one moment of a game, in writing or aloud, and names only the cards that it may.

    It has the words that all games share. A kind of game adds its own in a subclass.
    """

    game: Game
    setup: Setup
    faces: Faces
    may_name: Callable[[Flip], bool]
    aloud: bool

    def opening(self) -> str:
        return tr("{player} starts.", player=self.game.to_play)

    def calls(self, calls: Sequence[Call]) -> str:
        """All that is said after one event. Whose turn it is comes once, after the rulings."""
        rulings = [call for call in calls if not isinstance(call, Question | Outcome)]
        sentences = [self.call(call) for call in rulings]
        if any(isinstance(call, Amended) or _is_withdrawn_turn(call) for call in rulings):
            sentences.append(self.whose_turn())
        sentences += [self.call(call) for call in calls if isinstance(call, Question | Outcome)]
        return joined(dict.fromkeys(sentences))

    def call(self, call: Call) -> str:
        match call:
            case Pair() | Miss() | TurnLost():
                turn = next(turn for turn in self.game.turns if turn.id == call.turn)
                # Everyone can see the cards, so the voice explains only a near miss.
                why = self.why(turn) if not self.aloud or turn.reason is Mismatch.COLOUR else ""
                return joined([self.stood_in(turn), self.ruling(turn), self.whose_turn(), why])
            case Amended(was, turn):
                verdict = say("amended.pair" if turn.matched else "amended.miss", player=turn.player)
                stood_in = self.stood_in(turn) if turn.player != was.player else ""
                return joined([verdict, stood_in, "" if self.aloud else self.why(turn)])
            case Withdrawn(what):
                return (
                    tr("That was no foul after all.")
                    if isinstance(what, Foul)
                    else tr("Correction: that was not a turn.")
                )
            case Foul():
                return self._foul(call)
            case SitsOut(player):
                return tr("{player} sits this one out.", player=player)
            case Question():
                return self._question(call)
            case Outcome():
                return self.outcome(call)
        return ""

    def objection(self, foul: Foul) -> str:
        return say(f"foul.{foul.kind}", player=foul.by)

    def ruling(self, turn: Turn) -> str:
        if turn.basis in (Basis.TIMED_OUT, Basis.FORFEIT):
            return say(f"lost.{turn.basis}")
        return tr("Pair or miss?") if turn.guessed else tr("Pair.") if turn.matched else tr("Miss.")

    def stood_in(self, turn: Turn) -> str:
        """Kind words for a turn that was played out of order."""
        if turn.instead_of is None:
            return ""
        before = next((before for before, after in pairwise(self.game.turns) if after.id == turn.id), None)
        forgot = before and before.matched and before.player == turn.instead_of
        return say("stood-in.after-a-pair" if forgot else "stood-in", player=turn.player, instead_of=turn.instead_of)

    def whose_turn(self) -> str:
        """The extra turn is the rule most often forgotten, so it is always said. Alone, there is nothing to say."""
        game = self.game
        if game.outcome or len(game.players) == 1:
            return ""
        again = game.turns and game.turns[-1].player == game.to_play
        return say("goes-again" if again else "next", player=game.to_play)

    def reason(self, turn: Turn) -> str | None:
        """Such as "7♦ and 7♠: same rank, different colour"."""
        if not turn.flips or not all(self.may_name(flip) for flip in turn.flips if flip.seen):
            return None
        if turn.basis in (Basis.SNATCHED, Basis.UNSEEN):
            return say(f"reason.{turn.basis}")
        names = [self.name(flip) for flip in turn.flips]
        if len(names) < 2 or not any(names):
            return None
        nameless = ("unnamed-card" if is_unnamed(face or "") else "unseen-card" for face in turn.faces)
        cards = listed([name or say(phrase) for name, phrase in zip(names, nameless, strict=True)])
        return tr("{cards}: {reason}", cards=cards, reason=self._grounds(turn))

    def answer(self, question: Question, answer: Answer) -> str:
        match answer:
            case Misread(_, face):
                return self.faces.name(face, self.aloud) or tr("this one")
            case Ruled(_, matched) if question.doubt is Doubt.SAME_PICTURE:
                return tr("Yes, the same") if matched else tr("No, different")
            case Ruled(_, matched):
                return tr("Yes, a pair") if matched else tr("No, a miss")
            case Reassigned(_, player) | Seated(player):
                return player
            case Peeked(_, peeked):
                return tr("No, just the one") if peeked else tr("Yes, two cards")
            case Struck():
                return tr("Nobody’s") if question.doubt is Doubt.WHOSE_PAIR else tr("Neither: it was not a turn")

    def name(self, flip: Flip) -> str | None:
        return self.faces.name(flip.face, self.aloud) if flip.face and self.may_name(flip) else None

    def the(self, flips: Iterable[Flip]) -> str:
        """Such as "the 7♦ and the 9♠". A card that has no name goes by its place."""
        return listed([tr("the {card}", card=name) if (name := self.name(flip)) else flip.place for flip in flips])

    def why(self, turn: Turn) -> str:
        reason = self.reason(turn)
        return f"{reason[0].upper()}{reason[1:]}." if reason else ""

    def outcome(self, outcome: Outcome) -> str:
        game, winners = self.game, outcome.winners
        if not winners:
            return tr("Everyone has left the table.")
        if not game.turns:
            return tr("The game ends before its first turn.")
        pairs = self.winnings(game.shared_score(winners[0]))
        sides = list(dict.fromkeys(map(game.side_of, winners)))
        phrase = "result.shared" if len(sides) > 1 else "result.team" if game.rules.teams else "result.win"
        why = "" if outcome.ending is Ending.ALL_MATCHED else say(f"result.{outcome.ending}")
        return joined([why, say(phrase, player=sides[0], players=listed(sides), pairs=pairs)])

    def winnings(self, score: int) -> str:
        return trn("{count} pair", "{count} pairs", score)

    def _foul(self, foul: Foul) -> str:
        """A peek costs the present turn, and that has a call of its own."""
        miss = self.game.turn(foul.turn) if foul.kind is FoulKind.FALSE_PAIR else None
        cost = (
            tr("That costs your next turn, {player}.", player=foul.by)
            if foul.costs_turn and foul.kind is not FoulKind.PEEK
            else ""
        )
        return joined([self.objection(foul), self.why(miss) if miss else "", cost])

    def _grounds(self, turn: Turn) -> str:
        first, second = turn.faces
        match = self.game.rules.match
        if turn.basis is Basis.READ and faces_beyond(match, turn):
            if turn.guessed:
                return tr("I can’t tell")
            if turn is self.game.last_turn and not self.game.cards_left:
                return tr("the last two cards")
            if faces_beyond(match_for(self.game, turn, ALL), turn) is None:
                return tr("going by the earlier turns")
        if first and second and match.can_say(first, second) and match.pairs(first, second) == turn.matched:
            return say(f"reason.pair.{match.name}" if turn.matched else f"reason.miss.{turn.reason}")
        return tr("as I was told") if turn.basis is Basis.TOLD else tr("going by what you did with them")

    def _question(self, question: Question) -> str:
        if question.doubt is Doubt.WHOSE_PAIR:
            return trn(
                "A pair has gone. Whose is it?",
                "{count} pairs have gone. Whose is this one?",
                sum(other.doubt is question.doubt for other in self.game.questions),
            )
        if question.doubt is Doubt.WHICH_CARD and not all(map(self.may_name, question.turn.flips)):
            return tr("I couldn’t read those two. Are they a pair?")
        if question.doubt is Doubt.PAIR_OR_MISS and question.turn.doubted:
            return tr("I’m not sure what happened in {player}’s turn. Was it a pair?", player=question.turn.player)
        if question.turn.guessed:
            return self._beyond_the_rule(question.turn)
        choices = [self.answer(question, answer) for answer in question.answers if isinstance(answer, Misread)]
        cards = listed([tr("the {card}", card=choice) for choice in choices], either=True)
        return say(f"question.{question.doubt}", cards=cards, player=question.turn.player)

    def _beyond_the_rule(self, turn: Turn) -> str:
        suits = [suit_of(face or "") for face in turn.faces]
        if not all(suits) or not all(map(self.may_name, turn.flips)):
            return tr("I can’t tell from their faces. Are those two a pair?")
        if UNKNOWN_SUIT in suits:
            return tr("They have the same rank, but I can’t tell their suits. Are they a pair?")
        return tr(
            "Do {suits} count as one colour, and make a pair?",
            suits=listed([suit_name(suit) for suit in suits if suit]),
        )


def _is_withdrawn_turn(call: Call) -> bool:
    return isinstance(call, Withdrawn) and isinstance(call.what, Turn)


def joined(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))
