// The verdicts, and the cards that they are about.

import { boldFace } from "../card.js";
import { button, html, icon, spoken } from "../dom.js";
import { tr } from "../i18n.js";

/** @import { Verdicts } from "./server.js" */

const LOOKS = { pair: "good", "no-pair": "bad", "cannot-say": "open" };
const WHOLENESS = { good: tr("Yes"), bad: tr("No"), open: tr("Not sure yet") };

/** @type {Record<string, string>} */
const ICONS = { good: "tick", bad: "close", open: "bulb", count: "cards" };

/** @param {Verdicts} verdicts */
export function verdictPanels({ deck, rules }) {
  const deckLook = deck?.whole === null ? "open" : deck?.whole ? "good" : "bad";
  return [
    deck && panel(deckLook, tr("Is this deck whole?"), WHOLENESS[deckLook], [deck.text]),
    rules.map(({ answer, title, headline, details }) =>
      panel(answer ? LOOKS[answer] : "count", title, headline, details),
    ),
  ];
}

/**
 * @param {string} look
 * @param {string} title
 * @param {string} headline
 * @param {string[]} details
 */
function panel(look, title, headline, details) {
  const text = html("div", {}, html("h2", {}, title), html("b", {}, headline), html("p", {}, details.join(" ")));
  return html("div", { class: "verdict", "data-look": look }, icon(ICONS[look]), text);
}

/**
 * Those that wait for a name come first.
 * @param {(string | null)[]} faces
 * @param {(index: number) => void} onTap
 */
export function cardButtons(faces, onTap) {
  const items = faces.map((face, index) => {
    const attributes = { class: face ? "card-button" : "card-button is-unsure", "data-key": index };
    const drawn = face
      ? boldFace(face)
      : [spoken(tr("Not sure of number {number}:", { number: index + 1 })), boldFace(null)];
    return html("li", {}, button({ ...attributes, onclick: () => onTap(index) }, drawn));
  });
  return [items.filter((_, index) => !faces[index]), items.filter((_, index) => faces[index])];
}
