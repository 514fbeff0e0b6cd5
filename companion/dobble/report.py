"""What was found in a deck, for a program and in words. Cards are numbered from 1."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.dobble.reading import TypedDeck
from companion.phrases import counted, say
from i18n import listed, tr, trn
from referee.dobble import deck_size
from referee.dobble.inspection import Findings, Mend, inspect
from referee.forms import Json

MOST_TOLD = 10
"""One slip of the finger makes many clashes, and the first few tell the story."""

LONGEST_QUOTE = 80

Section = tuple[str, Sequence[str]]
"""A sentence, and the lines that belong under it."""


class Report:
    def __init__(self, deck: TypedDeck) -> None:
        self.deck = deck
        self.findings: Findings = inspect(deck.cards)

    @property
    def is_valid(self) -> bool:
        return not self.findings.clashes

    def facts(self) -> Json:
        found = self.findings
        return {
            "valid": self.is_valid,
            "cards": len(self.deck.cards),
            "order": found.order,
            "symbols": found.counts,
            "clashes": [
                {"cards": [card + 1 for card in clash.cards], "shared": clash.shared} for clash in found.clashes
            ],
            "suspects": [
                {
                    "card": mend.card + 1,
                    "remove": mend.remove,
                    "add": mend.add,
                    "copy_of": None if mend.copy_of is None else mend.copy_of + 1,
                }
                for mend in found.mends
            ],
            "missing": found.missing,
            "unknown": found.unknown,
        }

    def sections(self) -> list[Section]:
        return [self._verdict(), *self._suspects(), self._counts(), *self._missing(), *self.passed_over()]

    def _verdict(self) -> Section:
        found = self.findings
        size = tr(
            "{cards} cards of {each} symbols, and {symbols} symbols in all.",
            cards=len(self.deck.cards),
            each=found.order + 1,
            symbols=len(found.counts),
        )
        if self.is_valid:
            return f"{size} {say('dobble-deck.valid')}", []
        clashes = [
            tr("{cards} share {shared}", cards=listed([self._card(card) for card in clash.cards]), shared=shared)
            for clash in found.clashes[:MOST_TOLD]
            for shared in [listed(clash.shared) or tr("nothing")]
        ]
        more = len(found.clashes) - len(clashes)
        clashes += [tr("and {count} more", count=more)] if more else []
        return f"{size} {counted('dobble-deck.clashes', len(found.clashes))}", clashes

    def _suspects(self) -> Iterator[Section]:
        if mends := self.findings.mends:
            yield tr("Look again at:"), [f"{self._card(mend.card)}: {self._cure(mend)}" for mend in mends]

    def _cure(self, mend: Mend) -> str:
        symbols = self.deck.cards[mend.card]
        remove, add = (listed([f"“{symbol}”" for symbol in some]) for some in (mend.remove, mend.add))
        if mend.copy_of is not None:
            return tr("it repeats {card}", card=self._card(mend.copy_of))
        if remove and add:
            return tr("{remove} should probably be {add}", remove=remove, add=add)
        if remove or add:
            return (
                tr("it should probably lose {symbols}", symbols=remove)
                if remove
                else tr("it probably lacks {symbols}", symbols=add)
            )
        if len(set(symbols)) != self.findings.order + 1:
            return tr(
                "it has {count} different symbols, and the others have {usual}",
                count=len(set(symbols)),
                usual=self.findings.order + 1,
            )
        return tr("it does not fit the others")

    def _counts(self) -> Section:
        counts = self.findings.counts
        alike = [(count, list(symbols)) for count, symbols in groupby(counts, counts.__getitem__)]
        return tr("How often each symbol appears:"), [
            f"{counted('dobble-deck.appear', len(symbols))} {counted('dobble-deck.times', count)}: {', '.join(symbols)}"
            for count, symbols in alike
        ]

    def _missing(self) -> Iterator[Section]:
        found = self.findings
        if found.missing:
            yield (
                trn("{count} card is missing:", "{count} cards are missing:", len(found.missing)),
                [", ".join(card) for card in found.missing],
            )
        if found.unknown is None:
            yield tr("These cards are part of no full deck, so none can be called missing."), []
        elif found.unknown:
            yield (
                tr(
                    "A full deck has {full} cards. These are too few to tell what is on the other {count}.",
                    full=deck_size(found.order),
                    count=found.unknown,
                ),
                [],
            )
        elif not found.missing:
            yield tr("No card is missing."), []

    def passed_over(self) -> Iterator[Section]:
        if lines := self.deck.passed_over:
            notes = [tr("line {line}: {text}", line=line.number, text=line.text[:LONGEST_QUOTE]) for line in lines]
            yield tr("Taken for a title or a note:"), notes

    def _card(self, card: int) -> str:
        line = self.deck.lines[card].number
        return say("dobble-deck.card" if line == card + 1 else "dobble-deck.card-on-line", card=card + 1, line=line)
