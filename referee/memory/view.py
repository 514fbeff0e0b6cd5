"""What a screen may know of a game of Memory."""

from typing import TypedDict

from i18n import tr, trn
from referee.cards import Place
from referee.context import Context
from referee.memory.help_words import hinted_places, third_flip_offer
from referee.memory.perfect import PerfectScore
from referee.memory.rules import Memory
from referee.memory.setup import LADDER, MemorySetup
from referee.memory.state import Asked
from referee.memory.together import against_perfect
from referee.narration import Narrator
from referee.turns import Flip, Player
from referee.view import CardGameView, MapView, PlaceView, ViewBuilder, Waiting, held_up, waiting

MemoryContext = Context[MemorySetup, Memory]


class MemoryPlaceView(PlaceView):
    number: int
    owner: Player | None


class LadderView(TypedDict):
    level: int
    levels: int
    seconds: int


class MemoryView(CardGameView):
    match: str
    one_flip: bool
    ladder: LadderView | None
    help: str | None
    perfect: PerfectScore | None
    map: MapView[MemoryPlaceView] | None


def is_public(context: MemoryContext, flip: Flip) -> bool:
    """A face shows while it lies face up, once it is won, and while it is being asked about."""
    game = context.game
    if context.is_open:
        return True
    if not flip.seen:
        return flip.place in game.done_with and flip in game.won[flip.place].flips
    claimed = [game.won[flip.place]] if flip.place in game.won else []
    in_question = [question.turn for question in game.questions]
    lies_face_up = game.is_up(flip) and context.sees_the_cards
    return lies_face_up or any(flip.id == other.id for turn in claimed + in_question for other in turn.flips)


def memory_view(context: MemoryContext, builder: ViewBuilder) -> MemoryView:
    setup, game, rung = context.setup, context.game, context.setup.rung
    awaited = _on_screen(game) if setup.on_screen else _at_table(game, builder.narrator)
    return {
        **builder.card_game(_with_help(game, builder.narrator) or awaited),
        "help": game.hint.strength if game.hint else "third-flip" if _offers_third_flip(game) else None,
        "match": setup.match,
        "one_flip": setup.one_flip,
        "ladder": rung and {"level": rung.level, "levels": len(LADDER), "seconds": rung.seconds},
        "perfect": against_perfect(game),
        "map": builder.map(_place(place, game, builder) for place in context.cells if place in game.places),
    }


def left_up(game: Memory) -> list[Place]:
    """The cards that should have been turned back."""
    if game.third_flip_after:
        return []
    playing = game.first.place if game.first else None
    return [place for place in game.in_play if place in game.up and place != playing and place not in game.bare]


def _place(place: Place, game: Memory, builder: ViewBuilder) -> MemoryPlaceView:
    won, flip = game.won.get(place), game.up.get(place)
    if won:
        state, flip = "won", won.flips[won.places.index(place)]
    elif place in game.bare:
        state, flip = "away", None
    else:
        state = "up" if flip and builder.is_public(flip) else "down"
    return {
        **builder.place(place, state, flip),
        "number": game.places.index(place) + 1,
        "owner": won.player if won else None,
    }


def _offers_third_flip(game: Memory) -> bool:
    miss = game.third_flip_after
    return miss is not None and not (miss.guessed or game.outcome)


def _with_help(game: Memory, narrator: Narrator) -> Waiting | None:
    if game.hint:
        return waiting(narrator.call(game.hint), hinted_places(game.hint, game))
    return held_up(third_flip_offer(game.to_play), told_by="miss") if _offers_third_flip(game) else None


def _on_screen(game: Memory) -> Waiting:
    return waiting(tr("Remember where they are.")) if left_up(game) else _for_a_flip(game)


def _at_table(game: Memory, narrator: Narrator) -> Waiting:
    away = [place for place in game.in_play if place in game.bare]
    if len(away) > 2 * len(game.unplaced_pairs) + 1:  # One card in a hand is only being turned.
        cards, unnamed = _named(away, game, narrator), tr("Put the missing cards back, face down.")
        text = tr("Put {cards} back, face down.", cards=cards) if cards else unnamed
        return held_up(text, away, speech=unnamed, told_by="foul")
    if (turn := game.last_turn) and turn.guessed and not game.first and all(map(game.is_up, turn.flips)):
        return held_up(tr("If they are a pair, take them. If not, turn them back over."), turn.places)
    if game.asked_for:
        return waiting(narrator.call(Asked(game.to_play, game.asked_for)), [game.asked_for], asked=True)
    if places := left_up(game):
        cards, unnamed = (
            _named(places, game, narrator),
            trn("Turn that one back over.", "Turn them back over.", len(places)),
        )
        speech = trn("Please turn the card back over.", "Please turn the cards back over.", len(places))
        return held_up(tr("Turn {cards} back over.", cards=cards) if cards else unnamed, places, speech=speech)
    return _for_a_flip(game)


def _named(places: list[Place], game: Memory, narrator: Narrator) -> str | None:
    """None unless every card has a name. A real table has no labels, so there the map points them out."""
    flips = [flip for place in places if (flip := game.up.get(place)) and narrator.name(flip)]
    return narrator.the(flips) if len(flips) == len(places) else None


def _for_a_flip(game: Memory) -> Waiting:
    if game.to_play in game.rules.computers:
        return waiting(tr("{player} is thinking.", player=game.to_play))
    words = tr("{player}, turn over a second card.") if game.first else tr("{player}, turn over a card.")
    return waiting(words.format(player=game.to_play))
