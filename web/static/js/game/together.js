// A game in which everyone is one side: its score, and at the end how that compares.

import { byId, html, redraw } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { onGame } from "../table.js";

/** @typedef {{turns: number, pairs: number, best: number | null, new_best: boolean}} Together */

/** @param {number} turns */
const ourBest = (turns) => trn("Our best: {count} turn", "Our best: {count} turns", turns);

/** @param {Together} together */
export function togetherTally({ turns, pairs, best }) {
  return html(
    "li",
    { class: "paper tally together" },
    html("b", {}, trn("{count} pair", "{count} pairs", pairs)),
    html("b", {}, trn("{count} turn", "{count} turns", turns)),
    best && html("span", { class: "soft" }, ourBest(best)),
  );
}

onGame((/** @type {{game: {together: Together | null, perfect?: {text: string} | null}}} */ { game }) => {
  const { together, perfect } = game;
  const lines = together &&
    perfect && [
      together.new_best && html("p", { class: "new-best" }, tr("Your best yet, together!")),
      html("p", {}, perfect.text),
    ];
  redraw(byId("together-result"), lines && [together, perfect], () => lines);
});
