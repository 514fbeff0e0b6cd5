// One round card, with its symbols where the server has laid them out.

import { button, html } from "../dom.js";

/**
 * @typedef {object} CardSymbol Lengths are in card radii from the centre.
 * @property {string} face
 * @property {string} label
 * @property {string} picture
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {number} angle_deg
 */

/**
 * @param {CardSymbol[]} card
 * @param {((face: string) => void) | null} point What a tap on a symbol does, if the card can be tapped.
 * @param {string} keys One for each symbol, or none.
 */
export function symbolsOf(card, point, keys = "") {
  return card.map((symbol, place) =>
    point ? symbolButton(symbol, point, keys[place]) : html("span", placing(symbol), picture(symbol)),
  );
}

/**
 * Give a class to one symbol of a card, and take it from the others.
 * @param {Element} card
 * @param {string} className
 * @param {string | null | undefined} face
 */
export function mark(card, className, face) {
  for (const symbol of card.querySelectorAll(".symbol")) {
    symbol.classList.toggle(className, symbol.getAttribute("data-face") === face);
  }
}

/**
 * A click comes only when a lone finger lifts, so fingers count as they land. A click with no pointer is a key's.
 * @param {CardSymbol} symbol
 * @param {(face: string) => void} point
 * @param {string | undefined} key
 */
function symbolButton(symbol, point, key) {
  const onpointerdown = (/** @type {PointerEvent} */ event) => event.button === 0 && point(symbol.face);
  const onclick = (/** @type {MouseEvent} */ event) => event.detail === 0 && point(symbol.face);
  return button(
    { ...placing(symbol), "data-key": key, "aria-keyshortcuts": key, onpointerdown, onclick },
    picture(symbol),
    key && html("kbd", { "aria-hidden": "true" }, key),
  );
}

/** @param {CardSymbol} symbol */
function placing({ face, x, y, radius, angle_deg }) {
  return { class: "symbol", "data-face": face, "--x": x, "--y": y, "--radius": radius, "--angle": `${angle_deg}deg` };
}

/** @param {CardSymbol} symbol */
function picture({ picture: src, label }) {
  return html("img", { src, alt: label, draggable: "false" });
}
