"""What was found in a deck, for a program and in words. Cards are numbered from 1."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.dobble.reading import TypedDeck
from i18n import joined, listed, tr, trn
from referee.dobble import deck_size
from referee.dobble.inspection import Clash, Findings, Mend, inspect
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
            "Cards: {cards}. Symbols on each: {each}. Symbols in all: {symbols}.",
            cards=len(self.deck.cards),
            each=found.order + 1,
            symbols=len(found.counts),
        )
        if self.is_valid:
            return joined([size, tr("Any two cards share exactly one symbol.")]), []
        clashes = [self._clash(clash) for clash in found.clashes[:MOST_TOLD]]
        more = len(found.clashes) - len(clashes)
        clashes += [tr("and {count} more", count=more)] if more else []
        broken = trn("One pair of cards breaks the rule:", "{count} pairs of cards break the rule:", len(found.clashes))
        return joined([size, broken]), clashes

    def _clash(self, clash: Clash) -> str:
        words = tr("{cards} share {shared}") if clash.shared else tr("{cards} share nothing")
        return words.format(cards=listed(map(self._card, clash.cards)), shared=listed(clash.shared))

    def _suspects(self) -> Iterator[Section]:
        if mends := self.findings.mends:
            yield tr("Look again at:"), [self._cure(mend) for mend in mends]

    def _cure(self, mend: Mend) -> str:
        card, count, usual = self._card(mend.card), len(set(self.deck.cards[mend.card])), self.findings.order + 1
        remove, add = (listed(tr("“{symbol}”", symbol=symbol) for symbol in some) for some in (mend.remove, mend.add))
        if mend.copy_of is not None:
            return tr("{card}: it repeats {other}", card=card, other=self._card(mend.copy_of))
        if remove and add:
            return tr("{card}: {remove} should probably be {add}", card=card, remove=remove, add=add)
        if remove:
            return tr("{card}: it should probably lose {symbols}", card=card, symbols=remove)
        if add:
            return tr("{card}: it probably lacks {symbols}", card=card, symbols=add)
        if count == usual:
            return tr("{card}: it does not fit the others", card=card)
        return trn(
            "{card}: it has {count} symbol, and the others have {usual}",
            "{card}: it has {count} different symbols, and the others have {usual}",
            count,
            card=card,
            usual=usual,
        )

    def _counts(self) -> Section:
        counts = self.findings.counts
        alike = groupby(counts, counts.__getitem__)
        return tr("How often each symbol appears:"), [_appearances(list(symbols), times) for times, symbols in alike]

    def _missing(self) -> Iterator[Section]:
        found = self.findings
        if found.missing:
            heading = trn("{count} card is missing:", "{count} cards are missing:", len(found.missing))
            yield heading, [", ".join(card) for card in found.missing]
        if found.unknown is None:
            yield tr("These cards are part of no full deck, so none can be called missing."), []
        elif found.unknown:
            too_few = tr("A full deck has {full} cards. These are too few to tell what is on the other {count}.")
            yield too_few.format(full=deck_size(found.order), count=found.unknown), []
        elif not found.missing:
            yield tr("No card is missing."), []

    def passed_over(self) -> Iterator[Section]:
        if lines := self.deck.passed_over:
            notes = [tr("line {line}: {text}", line=line.number, text=line.text[:LONGEST_QUOTE]) for line in lines]
            yield tr("Read as a title or a note:"), notes

    def _card(self, card: int) -> str:
        line = self.deck.lines[card].number
        words = tr("card {card}") if line == card + 1 else tr("card {card} (line {line})")
        return words.format(card=card + 1, line=line)


def _appearances(symbols: Sequence[str], times: int) -> str:
    count, names = len(symbols), ", ".join(symbols)
    # Translators: it fills the gap {often}, in "3 symbols appear 2 times".
    often = tr("once") if times == 1 else trn("{count} time", "{count} times", times)
    return trn(
        "{count} symbol appears {often}: {names}",
        "{count} symbols appear {often}: {names}",
        count,
        often=often,
        names=names,
    )
