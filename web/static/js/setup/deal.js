// What to know before the deal: which cards to take from the deck, or that there are too few.

import { cardFace } from "../card.js";
import { html, redraw } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { request } from "../request.js";
import { explained } from "../toast.js";

const DEAL_CARDS = tr("Shuffle, and lay them face down in rows, a finger’s width apart.");
const DEAL_TILES = tr("You can use any set. Shuffle its pairs, and lay them face down in rows, a finger’s width apart.");

const picturesRepeat = (size) =>
  trn(
    "This set has {count} picture, so some will be in more than one pair.",
    "This set has {count} pictures, so some will be in more than one pair.",
    size,
  );

const latestAsked = new WeakMap();

/** `set` is the chosen one of `cardSetsFor`. With no `rules` there is nothing to say. */
export async function showDeal(element, rules, set) {
  latestAsked.set(element, rules);
  const deal = rules && (await dealFor(rules, set));
  if (latestAsked.get(element) !== rules) return;
  redraw(element, deal, ({ text, faces, isTrouble }) => [
    html("p", { class: isTrouble && "trouble" }, text),
    faces && html("div", { class: "spread", "aria-hidden": "true" }, faces.map(cardFace)),
  ]);
}

async function dealFor({ cards, match, ranks, jokers, two_decks, card_set, on_screen, deck }, set) {
  if (card_set === "tiles") return { text: DEAL_TILES };
  if (card_set !== "playing") return cards > 2 * set?.size && { text: picturesRepeat(set.size) };
  try {
    const query = new URLSearchParams({ cards, match, ranks, jokers, two_decks, ...(deck && { deck }) });
    const deal = await request("GET", `/api/deal?${query}`);
    return !on_screen && { ...deal, text: [deal.text, DEAL_CARDS].join(" ") };
  } catch (error) {
    return { text: explained(error), isTrouble: true };
  }
}
