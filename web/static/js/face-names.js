// What a card is called, and what it bears in its corner.

import { COLOURS, deckOf, NUMBERS, rankAndSuit, UNKNOWN_SUIT } from "./faces.js";
import { tr, trc } from "./i18n.js";

export const SUIT_SIGNS = { S: "♠", H: "♥", C: "♣", D: "♦" };

/** @type {Record<string, string>} */
export const SUIT_NAMES = {
  S: trc("suit", "spades"),
  H: trc("suit", "hearts"),
  C: trc("suit", "clubs"),
  D: trc("suit", "diamonds"),
  coins: trc("suit", "coins"),
  cups: trc("suit", "cups"),
  swords: trc("suit", "swords"),
  batons: trc("suit", "batons"),
  acorns: trc("suit", "acorns"),
  leaves: trc("suit", "leaves"),
  bells: trc("suit", "bells"),
  red: trc("suit", "red"),
  yellow: trc("suit", "yellow"),
  green: trc("suit", "green"),
  blue: trc("suit", "blue"),
};

/** @type {Record<string, string>} Of players. */
export const COLOUR_NAMES = {
  red: tr("red"),
  yellow: tr("yellow"),
  green: tr("green"),
  blue: tr("blue"),
  orange: tr("orange"),
  purple: tr("purple"),
  teal: tr("teal"),
  pink: tr("pink"),
  brown: tr("brown"),
  black: tr("black"),
  grey: tr("grey"),
  lime: tr("light green"),
};

/** @type {Record<string, (rank: string) => string>} */
const LATIN_CARDS = {
  coins: (rank) => tr("{rank} of coins", { rank }),
  cups: (rank) => tr("{rank} of cups", { rank }),
  swords: (rank) => tr("{rank} of swords", { rank }),
  batons: (rank) => tr("{rank} of batons", { rank }),
};

/** @type {Record<string, Record<string, string>>} By the kind of deck. */
const RANK_NAMES = {
  french: { A: trc("rank", "ace"), T: "10", J: trc("rank", "jack"), Q: trc("rank", "queen"), K: trc("rank", "king") },
  latin: { J: trc("rank", "page"), Q: trc("rank", "knight") },
  german: { J: trc("rank", "Unter"), Q: trc("rank", "Ober") },
};

/** @type {Record<string, Record<string, string>>} */
const INDICES = {
  french: {
    A: trc("letter on a card", "A"),
    T: "10",
    J: trc("letter on a card", "J"),
    Q: trc("letter on a card", "Q"),
    K: trc("letter on a card", "K"),
  },
  latin: { A: "1", J: "10", Q: "11", K: "12" },
  german: { J: "U", Q: "O" },
};

/** @param {string | null | undefined} face */
export function faceName(face) {
  const [rank, suit] = rankAndSuit(face);
  if (!rank) return face === "joker" ? tr("joker") : tr("card");
  if (COLOURS.includes(suit)) return tr("{colour} {number}", { colour: SUIT_NAMES[suit], number: cornerIndex(face) });
  const name = RANK_NAMES[deckOf(face) ?? "french"][rank] ?? RANK_NAMES.french[rank] ?? rank;
  if (suit in LATIN_CARDS) return LATIN_CARDS[suit](name);
  return suit === UNKNOWN_SUIT ? name : tr("{rank} of {suit}", { rank: name, suit: SUIT_NAMES[suit] ?? suit });
}

/** @param {string | null | undefined} face */
export function cornerIndex(face) {
  const [rank, suit] = rankAndSuit(face);
  if (COLOURS.includes(suit)) return String(NUMBERS.indexOf(rank));
  return INDICES[deckOf(face) ?? "french"][rank] ?? INDICES.french[rank] ?? rank;
}
