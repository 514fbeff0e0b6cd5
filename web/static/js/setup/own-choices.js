// The choices that only one game has, such as a layout. Its entry in the registry lists them.

import { byId, fill, html } from "../dom.js";

/**
 * @typedef {{ value: string, label: string, note: string, picture: string | null }} Option
 * @typedef {{ name: string, title: string, options: Option[] }} Choice
 */

const panel = /** @type {HTMLElement} */ (byId("own-choices"));

/**
 * @param {Choice[]} choices
 * @param {Record<string, unknown>} chosen What was chosen last time. Otherwise a choice begins at its first option.
 */
export function offerOwnChoices(choices, chosen) {
  panel.hidden = choices.length === 0;
  fill(
    panel,
    choices.map(({ name, title, options }) => {
      const current = options.find(({ value }) => value === chosen[name]) ?? options[0];
      const radios = options.map((option) => radio(name, option, option === current));
      return [html("h2", {}, title), html("fieldset", { class: "card-sets", "aria-label": title }, radios)];
    }),
  );
}

/** @returns {Record<string, string>} As fields of a `start`. */
export function ownChoices() {
  const checked = [...panel.querySelectorAll("input")].filter((input) => input.checked);
  return Object.fromEntries(checked.map(({ name, value }) => [name, value]));
}

/** @type {(name: string, option: Option, checked: boolean) => HTMLElement} */
const radio = (name, { value, label, note, picture }, checked) =>
  html(
    "label",
    {},
    html("input", { type: "radio", name, value, checked }),
    picture && html("img", { src: picture, alt: "" }),
    html("span", {}, label, html("small", {}, note)),
  );
