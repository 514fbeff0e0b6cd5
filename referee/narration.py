"""The referee's calls, put into words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypedDict

from i18n import capitalised, joined, listed, tr, trn
from referee.calls import Amended, Call, Miss, Pair, SitsOut, TurnLost, Withdrawn
from referee.cards import MISMATCH_REASONS, Mismatch, Place, is_unnamed, suit_of
from referee.corrections import Answer, Doubt, Misread, Peeked, Question, Reassigned, Ruled, Struck
from referee.events import Seated
from referee.faces import Faces
from referee.game import Game
from referee.precedents import ALL, faces_beyond, match_for
from referee.setup import Setup
from referee.suits import SUIT_NAMES, UNKNOWN_SUIT
from referee.turns import Basis, Ending, Flip, Foul, FoulKind, Outcome, Turn

REASONS: dict[str, str] = {
    **{str(mismatch): words for mismatch, words in MISMATCH_REASONS.items()},
    # Translators: this and the next six follow two cards, and say why they were a pair or none.
    "snatched": tr("taken before I saw both cards"),
    "unseen": tr("played while I wasn’t watching"),
    "told": tr("as I was told"),
    "acted": tr("judging by what you did with them"),
    "guess": tr("I can’t tell"),
    "as-before": tr("judging by the earlier turns"),
    "last-two": tr("the last two cards"),
}
"""By the code that a record stores. That of a pair by its faces is "match", and has the words of the game's rule."""

_QUESTIONS = {
    Doubt.WHICH_CARD: tr("Which card is it: {cards}?"),
    Doubt.PAIR_OR_MISS: tr("I couldn’t read those two. Are they a pair?"),
    Doubt.SAME_PICTURE: tr("Are these the same?"),
    Doubt.SECOND_CARD: tr("Did {player} turn a second card that I didn’t see?"),
    Doubt.SNATCHED: tr("Two cards went before I saw them both. Were they a pair?"),
    Doubt.NEVER_RETURNED: tr("Two cards haven’t come back. Were they a pair after all?"),
    Doubt.WHOSE_TURN: tr("I missed the end of that turn. Whose turn is it?"),
}
_EARLY_ENDINGS = {
    Ending.NO_PAIR_LEFT: tr("The cards that are left make no pair, so the game is over."),
    Ending.STOPPED: tr("The game ends here."),
}


class NamedCard(TypedDict):
    """A card that has just been turned up. It has no `name` if it is nameless, or its reading is unsure."""

    flip: int
    place: Place
    name: str | None
    opens_turn: bool
    by_computer: bool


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
                verdict = (
                    tr("Correction: that is a pair for {player}.")
                    if turn.matched
                    else tr("Correction: that is no pair for {player}.")
                )
                stood_in = self.stood_in(turn) if turn.player != was.player else ""
                return joined([verdict.format(player=turn.player), stood_in, "" if self.aloud else self.why(turn)])
            case Withdrawn(what):
                return (
                    tr("That was no foul after all.")
                    if isinstance(what, Foul)
                    else tr("Correction: that was not a turn.")
                )
            case Foul():
                return self._foul(call)
            case SitsOut(player):
                return tr("{player} skips this turn.", player=player)
            case Question():
                return self._question(call)
            case Outcome():
                return self.outcome(call)
        return ""

    def objection(self, foul: Foul) -> str:
        """What is said of a foul, in a game that has any."""
        return ""

    def ruling(self, turn: Turn) -> str:
        if turn.basis in (Basis.TIMED_OUT, Basis.FORFEIT):
            return tr("Time’s up.") if turn.basis is Basis.TIMED_OUT else tr("That costs the turn.")
        return tr("Pair or no pair?") if turn.guessed else tr("Pair.") if turn.matched else tr("No pair.")

    def praise(self) -> str:
        """Of the latest turn. Only a warm voice has any."""
        return ""

    def cards_to_name(self) -> list[NamedCard]:
        """For a voice that names the cards, in the order in which they were turned."""
        return []

    def stood_in(self, turn: Turn) -> str:
        """Kind words for a turn that was played out of order."""
        if turn.instead_of is None:
            return ""
        before = next((before for before, after in pairwise(self.game.turns) if after.id == turn.id), None)
        forgot = before and before.matched and before.player == turn.instead_of
        words = (
            tr("{instead_of} could have gone again, but {player} played. Never mind.")
            if forgot
            else tr("It was {instead_of}’s turn, but {player} played. Never mind.")
        )
        return words.format(player=turn.player, instead_of=turn.instead_of)

    def whose_turn(self) -> str:
        """The extra turn is the rule most often forgotten, so it is always said. Alone, there is nothing to say."""
        game = self.game
        if game.outcome or len(game.players) == 1:
            return ""
        again = game.turns and game.turns[-1].player == game.to_play
        return (tr("{player} goes again.") if again else tr("{player}’s turn.")).format(player=game.to_play)

    def reason(self, turn: Turn) -> str | None:
        """Such as "7♦ and 7♠: same rank, different colour"."""
        if not turn.flips or not all(self.may_name(flip) for flip in turn.flips if flip.seen):
            return None
        code = self.reason_code(turn)
        if code in (None, "snatched", "unseen"):
            return REASONS.get(code or "")
        names = [self.name(flip) for flip in turn.flips]
        if not any(names):
            return None
        nameless = (
            tr("this card") if is_unnamed(face or "") else tr("a card that I didn’t see") for face in turn.faces
        )
        cards = listed([name or instead for name, instead in zip(names, nameless, strict=True)])
        # Translators: such as "7♦ and 9♠: different ranks".
        return tr("{cards}: {reason}", cards=cards, reason=REASONS.get(code or "", self.game.rules.match.reason))

    def answer(self, question: Question, answer: Answer) -> str:
        match answer:
            case Misread(_, face):
                return self.faces.name(face, self.aloud) or tr("this one")
            case Ruled(_, matched) if question.doubt is Doubt.SAME_PICTURE:
                return tr("Yes, the same") if matched else tr("No, different")
            case Ruled(_, matched):
                return tr("Yes, a pair") if matched else tr("No, not a pair")
            case Reassigned(_, player) | Seated(player):
                return player
            case Peeked(_, peeked):
                return tr("No, just the one") if peeked else tr("Yes, two cards")
            case Struck():
                # Translators: answers to "Whose pair is it?" and to "Was it a pair?".
                return tr("Nobody’s") if question.doubt is Doubt.WHOSE_PAIR else tr("Neither: it was not a turn")

    def name(self, flip: Flip) -> str | None:
        return self.faces.name(flip.face, self.aloud) if flip.face and self.may_name(flip) else None

    def the(self, flips: Iterable[Flip]) -> str:
        """Such as "the 7♦ and the 9♠". A card that has no name goes by its place."""
        # Translators: where an article would have to agree with the card, write {card} alone.
        return listed([tr("the {card}", card=name) if (name := self.name(flip)) else flip.place for flip in flips])

    def why(self, turn: Turn) -> str:
        reason = self.reason(turn)
        return joined([capitalised(reason), "."], "") if reason else ""

    def outcome(self, outcome: Outcome) -> str:
        game, winners = self.game, outcome.winners
        if not winners:
            return tr("Everyone has left the table.")
        if not game.turns:
            return tr("The game ends before its first turn.")
        sides = list(dict.fromkeys(map(game.side_of, winners)))
        return joined([_EARLY_ENDINGS.get(outcome.ending), self.win(sides, game.shared_score(winners[0]))])

    def win(self, sides: Sequence[str], score: int) -> str:
        winner = listed(sides)
        if len(sides) > 1:
            return trn(
                "{players} share the win, with {count} pair each.",
                "{players} share the win, with {count} pairs each.",
                score,
                players=winner,
            )
        if self.game.rules.teams:
            return trn(
                "A win for {team}, with {count} pair.", "A win for {team}, with {count} pairs.", score, team=winner
            )
        return trn("{player} wins with {count} pair.", "{player} wins with {count} pairs.", score, player=winner)

    def _foul(self, foul: Foul) -> str:
        """A peek costs the present turn, and that has a call of its own."""
        miss = self.game.turn(foul.turn) if foul.kind is FoulKind.FALSE_PAIR else None
        cost = (
            tr("That costs your next turn, {player}.", player=foul.by)
            if foul.costs_turn and foul.kind is not FoulKind.PEEK
            else ""
        )
        return joined([self.objection(foul), self.why(miss) if miss else "", cost])

    def reason_code(self, turn: Turn) -> str | None:
        """What the ruling on a turn rests on: "match", or one of `REASONS`."""
        if turn.flips and turn.basis in (Basis.SNATCHED, Basis.UNSEEN):
            return turn.basis
        if len(turn.flips) != 2:
            return None
        (first, second), match = turn.faces, self.game.rules.match
        if turn.basis is Basis.READ and faces_beyond(match, turn):
            if turn.guessed:
                return "guess"
            if turn is self.game.last_turn and not self.game.cards_left:
                return "last-two"
            if faces_beyond(match_for(self.game, turn, ALL), turn) is None:
                return "as-before"
        if first and second and match.can_say(first, second) and match.pairs(first, second) == turn.matched:
            return "match" if turn.matched else turn.reason
        return "told" if turn.basis is Basis.TOLD else "acted"

    def _question(self, question: Question) -> str:
        if question.doubt is Doubt.WHOSE_PAIR:
            return trn(
                "A pair has gone. Whose is it?",
                "{count} pairs have gone. Whose is this one?",
                sum(other.doubt is question.doubt for other in self.game.questions),
            )
        if question.doubt is Doubt.WHICH_CARD and not all(map(self.may_name, question.turn.flips)):
            return _QUESTIONS[Doubt.PAIR_OR_MISS]
        if question.doubt is Doubt.PAIR_OR_MISS and question.turn.doubted:
            return tr("I’m not sure what happened in {player}’s turn. Was it a pair?", player=question.turn.player)
        if question.turn.guessed:
            return self._beyond_the_rule(question.turn)
        choices = [self.answer(question, answer) for answer in question.answers if isinstance(answer, Misread)]
        cards = listed(choices, either=True)
        return _QUESTIONS[question.doubt].format(cards=cards, player=question.turn.player)

    def _beyond_the_rule(self, turn: Turn) -> str:
        suits = [suit_of(face or "") for face in turn.faces]
        if not all(suits) or not all(map(self.may_name, turn.flips)):
            return tr("I can’t tell from their faces. Are those two a pair?")
        if UNKNOWN_SUIT in suits:
            return tr("They have the same rank, but I can’t tell their suits. Are they a pair?")
        return tr(
            "Do {suits} count as one colour, and make a pair?",
            suits=listed([SUIT_NAMES[suit] for suit in suits if suit]),
        )


def _is_withdrawn_turn(call: Call) -> bool:
    return isinstance(call, Withdrawn) and isinstance(call.what, Turn)
