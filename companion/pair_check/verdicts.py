"""What each rule makes of some cards. A card that is not known gets no verdict."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from companion.decks.check import completeness_facts, completeness_text
from companion.decks.order import typed_face
from i18n import capitalised, joined, listed, tr, trn
from referee.cards import (
    JOKER,
    MISMATCH_REASONS,
    RANK,
    RANK_AND_COLOUR,
    SAME_PICTURE,
    Face,
    Match,
    label,
    rank_of,
    spoken,
)
from referee.forms import Json
from referee.inventory import take_inventory

RULES = (RANK, RANK_AND_COLOUR)
MOST_SPOKEN = 6
"""Of cards without a partner. More are only counted aloud."""


class Answer(StrEnum):
    PAIR = "pair"
    NO_PAIR = "no-pair"
    CANNOT_SAY = "cannot-say"


_HEADLINES = {Answer.PAIR: tr("A pair"), Answer.NO_PAIR: tr("No pair"), Answer.CANNOT_SAY: tr("You decide")}
_TITLES = {RANK.name: tr("By rank"), RANK_AND_COLOUR.name: tr("By rank and colour")}
_SPOKEN = {
    (RANK.name, Answer.PAIR): tr("By rank, they are a pair: {reason}."),
    (RANK.name, Answer.NO_PAIR): tr("By rank, they are no pair: {reason}."),
    (RANK.name, Answer.CANNOT_SAY): tr("By rank, you decide: {reason}."),
    (RANK_AND_COLOUR.name, Answer.PAIR): tr("By rank and colour, they are a pair: {reason}."),
    (RANK_AND_COLOUR.name, Answer.NO_PAIR): tr("By rank and colour, they are no pair: {reason}."),
    (RANK_AND_COLOUR.name, Answer.CANNOT_SAY): tr("By rank and colour, you decide: {reason}."),
}


@dataclass(frozen=True)
class PairedOff:
    """Some cards paired off, each by its index."""

    pairs: list[tuple[int, int]]
    single: list[int]
    undecided: list[int]
    """They have no certain partner, but the rule cannot say that they have none."""


def ruling(match: Match, a: Face, b: Face) -> tuple[Answer, str]:
    """The answer for two cards, and the reason."""
    if not match.can_say(a, b):
        return Answer.CANNOT_SAY, tr("same rank, but these suits are not red and black")
    if mismatch := match.mismatch(a, b):
        return Answer.NO_PAIR, MISMATCH_REASONS[mismatch]
    return Answer.PAIR, tr("both are jokers") if a == b == JOKER else match.reason


def pairing(match: Match, faces: Sequence[Face | None]) -> PairedOff:
    """The most alike are paired first, so that of three sevens it is the one of the other colour that is left."""
    left = {index: face for index, face in enumerate(faces) if face}
    pairs = []
    for likeness in SAME_PICTURE, RANK_AND_COLOUR, match:
        for a in list(left):
            partners = (b for b in left if a in left and b > a and _surely(likeness, match, left[a], left[b]))
            if (b := next(partners, None)) is not None:
                pairs.append((a, b))
                del left[a], left[b]
    undecided = [a for a in left if any(a != b and match.may_pair(left[a], left[b]) for b in left)]
    return PairedOff(sorted(pairs), [index for index in left if index not in undecided], undecided)


def verdicts(faces: Sequence[Face | None], face_down: int = 0) -> Json:
    """For a page to show and to speak. None stands for a card that is face up, and was not read for sure."""
    known = [face for face in faces if face]
    unsure = (
        trn(
            "I’m not sure of one card. Tap it, and tell me which it is.",
            "I’m not sure of {count} cards. Tap each, and tell me which it is.",
            len(faces) - len(known),
        )
        if None in faces
        else None
    )
    inventory = take_inventory([*faces, *[None] * face_down])
    rules = [_two(match, faces) if len(known) == 2 else _many(match, faces) for match in RULES if len(known) > 1]
    if len(faces) < 2 and not unsure:
        text = (
            tr("I need two cards face up. Turn them over.")
            if face_down
            else tr("I see only one card. Show a second beside it, a finger apart.")
            if faces
            else tr("I can’t see any cards. Show two, face up, with all of each in the picture.")
        )
        speech: list[str] = [text]
    elif len(known) == 2:
        text, aloud = (
            tr("I see {first} and {second}.", first=name(known[0]), second=name(known[1])) for name in (label, spoken)
        )
        speech = [aloud, *(rule["speech"] for rule in rules)]
    else:
        text = trn("I see one card.", "I see {count} cards.", len(faces) + face_down)
        speech = [completeness_text(inventory, spoken)] if inventory else [text, *(rule["speech"] for rule in rules)]
    return {
        "text": text,
        "labels": [face and label(face) for face in faces],
        "unsure": unsure,
        "rules": rules,
        "deck": inventory and completeness_facts(inventory),
        "speech": joined([*speech, unsure]),
    }


def face_named(name: str) -> Face:
    """As a reader or a person names it."""
    return name if rank_of(name) else typed_face(name)


def named_for_sure(face: Face, sure: bool) -> Face | None:
    """A face that has no rank, and is no joker, gives the rules nothing to go by."""
    return face if sure and (face == JOKER or rank_of(face)) else None


def _surely(likeness: Match, match: Match, a: Face, b: Face) -> bool:
    return likeness.pairs(a, b) and match.pairs(a, b) and match.can_say(a, b)


def _two(match: Match, faces: Sequence[Face | None]) -> Json:
    answer, reason = ruling(match, *(face for face in faces if face))
    return _shown(match, pairing(match, faces)) | {
        "answer": answer,
        "headline": _HEADLINES[answer],
        "details": [joined([capitalised(reason), "."], "")],
        "speech": _SPOKEN[match.name, answer].format(reason=reason),
    }


def _many(match: Match, faces: Sequence[Face | None]) -> Json:
    found = pairing(match, faces)
    pairs = len(found.pairs)
    if match is RANK:
        summary = trn("By rank: {count} pair.", "By rank: {count} pairs.", pairs) if pairs else tr("By rank: no pair.")
    elif pairs:
        summary = trn("By rank and colour: {count} pair.", "By rank and colour: {count} pairs.", pairs)
    else:
        summary = tr("By rank and colour: no pair.")
    return _shown(match, found) | {
        "answer": None,
        "headline": trn("{count} pair", "{count} pairs", pairs) if pairs else tr("No pair"),
        "details": _left_over(faces, found, label, len(faces)),
        "speech": joined([summary, *_left_over(faces, found, spoken, MOST_SPOKEN)]),
    }


def _left_over(faces: Sequence[Face | None], found: PairedOff, name: Callable[[Face], str], most: int) -> list[str]:
    """The cards that are in no pair: by name, or counted if there are more than `most`."""
    single, undecided = (
        [name(face) for index, face in enumerate(faces) if face and index in indices]
        for indices in (found.single, found.undecided)
    )
    if None in faces:
        named = tr("Without a partner so far: {cards}.")
        counted = trn(
            "Without a partner so far: {count} card.", "Without a partner so far: {count} cards.", len(single)
        )
    else:
        named = tr("Without a partner: {cards}.")
        counted = trn("Without a partner: {count} card.", "Without a partner: {count} cards.", len(single))
    sentences: list[str] = [counted if len(single) > most else named.format(cards=listed(single))] if single else []
    if len(undecided) > most:
        sentences.append(
            trn(
                "Not red or black, so you decide: {count} card.",
                "Not red or black, so you decide: {count} cards.",
                len(undecided),
            )
        )
    elif undecided:
        sentences.append(tr("Not red or black, so you decide: {cards}.", cards=listed(undecided)))
    return sentences or ([] if None in faces else [tr("Every card has a partner.")])


def _shown(match: Match, found: PairedOff) -> Json:
    return {"match": match.name, "title": _TITLES[match.name], "pairs": found.pairs, "single": found.single}
