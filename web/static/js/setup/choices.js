// The choices of cards and rules, as the server takes them, and how one choice bears on another.

import { RANKS } from "../card.js";

/** Those under "House rules", as they are until somebody changes them. */
export const USUAL_HOUSE_RULES = {
  turn_seconds: null,
  columns: null,
  numbered: false,
  strict_order: false,
  jokers: false,
  two_decks: false,
  ranks: RANKS.join(""),
  fouls: {},
};

export const USUAL = {
  cards: 16,
  level: 1,
  card_set: "playing",
  deck: null,
  match: "rank",
  one_flip: false,
  ...USUAL_HOUSE_RULES,
};

const deckSize = ({ ranks, jokers, two_decks }) => ranks.length * (two_decks ? 8 : 4) + (jokers ? 2 : 0);

/** The rules after `changes`, with whatever those have made impossible put right. Other fields are passed over. */
export function changed(before, changes) {
  const choice = ([name, value]) => [name, name in changes ? (changes[name] ?? USUAL[name]) : value];
  const rules = Object.fromEntries(Object.entries(before).map(choice));
  if (rules.card_set === "playing") {
    if ("cards" in changes) rules.two_decks ||= rules.cards > deckSize({ ...rules, ranks: USUAL.ranks });
    else if (rules.ranks) rules.cards = Math.min(rules.cards, deckSize(rules));
  }
  if (rules.match === "picture" && !rules.two_decks) rules.match = USUAL.match;
  if (rules.columns > rules.cards) rules.columns = null;
  return rules;
}

/** Whether two values of a choice are the same. Fouls may be listed in any order. */
export function isSame(one, other) {
  const spelt = (value) => JSON.stringify(value, Object.keys(value ?? {}).sort());
  return spelt(one) === spelt(other);
}
