// What a card is called, and what it bears in its corner.

import { COLOURS, deckOf, NUMBERS, rankAndSuit, UNKNOWN_SUIT } from "./faces.js";
import { tr } from "./i18n.js";

export const SUIT_SIGNS = { S: "♠", H: "♥", C: "♣", D: "♦" };

/** @type {Record<string, string>} */
export const SUIT_NAMES = {
  S: tr("spades"),
  H: tr("hearts"),
  C: tr("clubs"),
  D: tr("diamonds"),
  coins: tr("coins"),
  cups: tr("cups"),
  swords: tr("swords"),
  batons: tr("batons"),
  acorns: tr("acorns"),
  leaves: tr("leaves"),
  bells: tr("bells"),
};

/** @type {Record<string, string>} Of number cards, and of players. */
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
};

/** @type {Record<string, Record<string, string>>} By the kind of deck. */
const RANK_NAMES = {
  french: { A: tr("ace"), T: "10", J: tr("jack"), Q: tr("queen"), K: tr("king") },
  latin: { J: tr("page"), Q: tr("knight") },
  german: { J: tr("Unter"), Q: tr("Ober") },
};

/** @type {Record<string, Record<string, string>>} */
const INDICES = {
  // Translators: the letters in the corners of an ace, a jack, a queen and a king.
  french: { A: tr("A"), T: "10", J: tr("J"), Q: tr("Q"), K: tr("K") },
  latin: { A: "1", J: "10", Q: "11", K: "12" },
  german: { J: "U", Q: "O" },
};

/** @param {string | null | undefined} face */
export function faceName(face) {
  const [rank, suit] = rankAndSuit(face);
  if (!rank) return face === "joker" ? tr("joker") : tr("card");
  if (COLOURS.includes(suit)) return tr("{colour} {number}", { colour: COLOUR_NAMES[suit], number: cornerIndex(face) });
  const name = RANK_NAMES[deckOf(face) ?? "french"][rank] ?? RANK_NAMES.french[rank] ?? rank;
  return suit === UNKNOWN_SUIT ? name : tr("{rank} of {suit}", { rank: name, suit: SUIT_NAMES[suit] ?? suit });
}

/** @param {string | null | undefined} face */
export function cornerIndex(face) {
  const [rank, suit] = rankAndSuit(face);
  if (COLOURS.includes(suit)) return String(NUMBERS.indexOf(rank));
  return INDICES[deckOf(face) ?? "french"][rank] ?? INDICES.french[rank] ?? rank;
}
