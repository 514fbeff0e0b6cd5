// Choosing an entrant's head start.

import { html } from "../dom.js";
import { words } from "../words.js";

export function headStartChoice(name, attributes = {}) {
  const options = [0, 1, 2, 3, 4, 5, 6].map((pairs) => html("option", { value: pairs }, words.headStart(pairs)));
  return html("select", { "aria-label": words.headStartOf(name), ...attributes }, options);
}
