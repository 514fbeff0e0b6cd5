"""The words that only Memory has."""

from i18n import joined, listed, tr, trn
from referee.calls import Call
from referee.cards import Place
from referee.memory.help_words import hint_in_words, third_flip_offer
from referee.memory.hints import PartnerHint
from referee.memory.rules import Memory
from referee.memory.setup import LADDER, MemorySetup
from referee.memory.state import Asked, WrongCard
from referee.memory.third_flip import ThirdFlipDeclined
from referee.memory.together import how_it_went
from referee.narration import NamedCard, Narrator
from referee.turns import Ending, Flip, Foul, FoulKind, Outcome

_OBJECTIONS = {
    FoulKind.THIRD_CARD: tr("Only two cards at a time, please."),
    FoulKind.PEEK: tr("Leave your first card face up, {player}. It still counts."),
    FoulKind.FALSE_PAIR: tr("Those two are no pair, {player}. Please put them back where they were."),
    FoulKind.MOVED_CARD: tr("That card has changed places. We’ll play on with the cards where they are."),
}
_OBJECTIONS_TO_NOBODY = _OBJECTIONS | {
    FoulKind.PEEK: tr("Leave my first card face up, please. It still counts."),
    FoulKind.FALSE_PAIR: tr("Those two are no pair. Please put them back where they were."),
}
"""On the computer's turn, there is no telling whose hand it was."""


class MemoryNarrator(Narrator):
    game: Memory
    setup: MemorySetup

    def opening(self) -> str:
        if rung := self.setup.rung:
            # Translators: {pairs} is such as "5 pairs".
            return trn(
                "Level {level}: {pairs} in {count} second.",
                "Level {level}: {pairs} in {count} seconds.",
                rung.seconds,
                level=rung.level,
                pairs=trn("{count} pair", "{count} pairs", rung.pairs),
            )
        helped = [seat.name for seat in self.setup.players if seat.is_helped]
        return joined([tr("There is help for {players}.", players=listed(helped)) if helped else "", super().opening()])

    def call(self, call: Call) -> str:
        match call:
            case Asked(_, place):
                return "" if self.setup.on_screen else tr("Turn over {place} for me, please.", place=self._place(place))
            case WrongCard(_, asked, turned):
                # Translators: {turned} and {asked} are places, such as "B3" or "card 7".
                return tr(
                    "That is {turned}, not {asked}. Never mind, I’ll play it.",
                    asked=self._place(asked),
                    turned=self._place(turned),
                )
            case PartnerHint():
                return hint_in_words(call, self._place) if call == self.game.hint else ""
            case ThirdFlipDeclined():
                return self.whose_turn()
        return super().call(call)

    def whose_turn(self) -> str:
        miss = None if self.game.outcome else self.game.third_flip_after
        return third_flip_offer(miss.player) if miss else super().whose_turn()

    def cards_to_name(self) -> list[NamedCard]:
        """Those that are up, from the last turn on. A pair counts until the next card, though it is taken at once."""
        game, turn = self.game, self.game.last_turn
        flips = [flip for flip in game.up.values() if flip.place not in game.won]
        if turn and turn.matched and not game.first:
            flips += [flip for flip in turn.flips if flip.place in game.won]
        since = min((flip.id for flip in turn.turned if flip.id), default=turn.id) if turn else 0
        recent = {flip.id: flip for flip in flips if flip.id and flip.id >= since and self.may_name(flip)}
        return [self._named_card(number, recent[number]) for number in sorted(recent)]

    def objection(self, foul: Foul) -> str:
        if foul.costs_turn and foul.kind is FoulKind.PEEK:
            return tr("No peeking, {player}.", player=foul.by)
        return _OBJECTIONS[foul.kind].format(player=foul.by) if foul.by else _OBJECTIONS_TO_NOBODY[foul.kind]

    def outcome(self, outcome: Outcome) -> str:
        game, rung, player = self.game, self.setup.rung, self.game.players[0]
        if game.rules.together and game.turns:
            return how_it_went(game)
        if rung and outcome.ending is Ending.OUT_OF_TIME:
            return trn(
                "Time’s up on level {level}, with {count} pair to go.",
                "Time’s up on level {level}, with {count} pairs to go.",
                game.cards_left // 2,
                level=rung.level,
            )
        if len(game.players) > 1 or outcome.ending is not Ending.ALL_MATCHED:
            return super().outcome(outcome)
        if rung is LADDER[-1]:
            return tr("That was the last level. You have climbed the whole ladder, {player}!", player=player)
        if rung:
            return tr("Level {level} is done, {player}.", level=rung.level, player=player)
        return trn(
            "All done in {count} turn, {player}.",
            "All done in {count} turns, {player}.",
            len(game.turns),
            player=player,
        )

    def _named_card(self, number: int, flip: Flip) -> NamedCard:
        game = self.game
        opens_turn = game.first is not None and game.first.id == number
        player = game.last_turn.player if game.last_turn and not opens_turn else game.to_play
        return {
            "flip": number,
            "place": flip.place,
            "name": self.name(flip) if flip.sure else None,
            "opens_turn": opens_turn,
            "by_computer": player in game.rules.computers,
        }

    def _place(self, place: Place) -> str:
        is_numbered = self.setup.numbered and place in self.game.places
        return tr("card {number}", number=self.game.places.index(place) + 1) if is_numbered else place
