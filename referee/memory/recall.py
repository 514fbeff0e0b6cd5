"""What only a referee that saw every card can tell: which pairs were remembered, and which were luck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from referee.cards import Face, Match, Mismatch, Place
from referee.deck import pair_off
from referee.turns import Player, Turn


class Knack(StrEnum):
    REMEMBERED = "remembered"
    """A pair whose second card had been seen."""
    LUCKY = "lucky"
    """A pair whose second card had not."""
    MISSED = "missed"
    """A miss, when what had been seen would have made a pair."""
    HELPED = "helped"
    """A pair that came after a hint, or with a third flip."""


@dataclass(frozen=True)
class Insight:
    knack: Knack | None = None
    """None for a miss that nobody could help, for the last two cards, and for cards that the camera did not see."""
    had_been_seen: tuple[tuple[Face, Place], ...] = ()
    """Of a chance missed: the first card's partner, or else both cards of another pair."""


def insights(turns: Sequence[Turn], match: Match, cleared: bool) -> Iterator[Insight]:
    """One for each turn. If the table was `cleared`, the last pair took neither memory nor luck."""
    seen: dict[Place, Face] = {}
    for turn in turns:
        in_the_dark = len(turn.flips) < 2 or not all(flip.seen for flip in turn.flips)
        yield Insight() if in_the_dark or (cleared and turn is turns[-1]) else _insight(turn, seen, match)
        for flip in turn.turned:
            if turn.matched and flip in turn.flips:
                seen.pop(flip.place, None)
            elif flip.face:
                seen[flip.place] = flip.face
        if turn.matched and not turn.flips:  # Two cards have gone, and there is no telling which.
            seen.clear()


def longest_run(turns: Sequence[Turn], player: Player, is_a_race: bool = False) -> int:
    """The most pairs that a player found without a miss between them. In a race, a card that another wins is one."""
    theirs = (turn for turn in turns if turn.player == player or (is_a_race and turn.matched))
    runs = groupby(turn.matched and turn.player == player for turn in theirs)
    return max((len(list(run)) for matched, run in runs if matched), default=0)


def deal_as_met(turns: Sequence[Turn]) -> list[Face] | None:
    """The cards in the order in which they were first turned, if every one was seen."""
    faces = {flip.place: flip.face for turn in turns for flip in turn.turned}
    known = [face for face in faces.values() if face]
    return known if len(known) == len(faces) and all(turn.flips for turn in turns) else None


def perfect_turns(deal: Sequence[Face], match: Match) -> int:
    """The turns that it takes to clear these cards, turning new ones in this order and forgetting none."""
    known: list[Face] = []

    def claim(face: Face) -> bool:
        partner = next((other for other in known if match.pairs(face, other)), None)
        if partner is None:
            known.append(face)
        else:
            known.remove(partner)
        return partner is not None

    turns, unturned = 0, iter(deal)
    for first in unturned:
        turns += 1
        if not claim(first) and (second := next(unturned, None)):
            turns += claim(second) and not match.pairs(first, second)
    return turns


def _without_guesses(match: Match) -> Match:
    """Nobody is said to have missed a pair that may have been none."""
    return Match(match.name, lambda a, b: match.mismatch(a, b) if match.can_say(a, b) else Mismatch.PICTURE)


def _insight(turn: Turn, seen: dict[Place, Face], match: Match) -> Insight:
    if turn.hinted or turn.spare:
        return Insight(Knack.HELPED if turn.matched else None)
    first, second = turn.flips
    match = _without_guesses(match)
    if turn.matched:
        return Insight(Knack.REMEMBERED if second.place in seen else Knack.LUCKY)
    cards = [(face, place) for place, face in seen.items() if place != first.place]
    partners = [card for card in cards if card[1] != second.place and first.face and match.pairs(first.face, card[0])]
    if partners:
        return Insight(Knack.MISSED, (partners[-1],))
    known_pairs, _ = pair_off([face for face, _ in cards], match)
    return Insight(Knack.MISSED, tuple(cards[index] for index in known_pairs[0])) if known_pairs else Insight()
