// Which cards to take from the deck, or why the deck has too few.

import { cardFace } from "../card.js";
import { html, redraw } from "../dom.js";
import { request } from "../request.js";
import { explained } from "../toast.js";
import { words } from "../words.js";

export async function showDeal(element, rules) {
  const { cards, match, ranks, jokers, two_decks, card_set, on_screen } = rules;
  const asked =
    card_set === "playing" ? `/api/deal?${new URLSearchParams({ cards, match, ranks, jokers, two_decks })}` : "";
  if (!asked) redraw(element, card_set === "tiles" && words.dealTiles, (text) => html("p", {}, text));
  if (element.dataset.asked === asked + on_screen) return;
  element.dataset.asked = asked + on_screen;
  if (!asked) return;

  const deal = await request("GET", asked).catch((error) => ({ trouble: explained(error) }));
  if (element.dataset.asked !== asked + on_screen) return;
  redraw(element, (deal.trouble || !on_screen) && deal, ({ trouble, text, faces }) =>
    trouble
      ? html("p", { class: "trouble" }, trouble)
      : [html("p", {}, text), html("div", { class: "spread", "aria-hidden": "true" }, faces.map(cardFace))],
  );
}
