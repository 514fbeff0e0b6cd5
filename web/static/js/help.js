// Help for a weaker player: what it is called, and the controls that give it.

import { html, icon } from "./dom.js";
import { tr } from "./i18n.js";
import { headStartLabel } from "./player.js";

/** @typedef {{hints?: string | null, third_flip?: boolean, head_start?: number}} Help */
/** @typedef {(changes: Help) => void} Give */

/** @type {Record<string, string>} */
const HINTS = { nudge: tr("Hints: a reminder"), direction: tr("Hints: the row"), place: tr("Hints: the card") };
const THIRD_FLIP = tr("Third flip");

/** @type {Help} */
export const NO_HELP = { hints: null, third_flip: false, head_start: 0 };

/** @param {Help} help */
export const isHelped = ({ hints, third_flip }) => Boolean(hints || third_flip);

/** @param {Help} help */
const labelsOf = ({ hints, third_flip }) => [hints && HINTS[hints], third_flip && THIRD_FLIP].filter(Boolean);

/** @param {Help} help */
export function helpInWords(help) {
  const labels = help.head_start ? [...labelsOf(help), headStartLabel(help.head_start)] : labelsOf(help);
  return labels.join(" · ") || tr("No help");
}

/**
 * A light bulb, for the score tile of a player who has help.
 * @param {Help} help
 */
export function helpMark(help) {
  return (
    isHelped(help) && html("span", { class: "help-mark" }, icon("bulb"), html("span", {}, labelsOf(help).join(" · ")))
  );
}

/**
 * @param {Help & {name: string}} player
 * @param {Give} give
 */
export function helpChoices({ name, hints, third_flip }, give) {
  const options = [["", tr("No hints")], ...Object.entries(HINTS)];
  const strength = html(
    "select",
    { "aria-label": tr("Hints for {player}", { player: name }), "data-key": `hints-${name}` },
    options.map(([value, text]) => html("option", { value, selected: value === hints }, text)),
  );
  const tick = html("input", { type: "checkbox", checked: third_flip, "data-key": `third-flip-${name}` });
  strength.addEventListener("change", () => give({ hints: strength.value || null }));
  tick.addEventListener("change", () => give({ third_flip: tick.checked }));
  return [strength, html("label", { class: "choice" }, tick, THIRD_FLIP)];
}
