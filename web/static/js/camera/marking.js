// "Mark the cards": showing the referee a deal that it has not found, by the corners of the grid or of one card.

import { guarded, option } from "../dialogs.js";
import { html } from "../dom.js";
import { tr, trc } from "../i18n.js";
import { openSheet } from "../live-sheet.js";
import { closeSheet } from "../sheet.js";
import { news, onNews, send, tableUrl } from "../table.js";
import { cornerPicker } from "./corner-picker.js";

const LONGEST_ROW = 13;

/**
 * @typedef {object} View
 * @property {string} phase
 * @property {{ state: string, ready: boolean, marked: boolean }} camera
 * @property {{ map?: object, on_screen: boolean } | null} game
 */

/** @param {View} view */
function canBeMarked({ phase, camera, game }) {
  return camera.state === "live" && (phase === "setup" || (phase === "playing" && !game?.map && !game?.on_screen));
}

function markingForm() {
  /** @type {number[][] | null} */
  let corners = null;
  const submit = html("button", { class: "gold" }, tr("These are the cards"));
  const picker = cornerPicker(`${tableUrl}/picture?${Date.now()}`, (placed) => {
    corners = placed;
    submit.disabled = !placed;
  });
  const mark = async (/** @type {HTMLFormElement} */ form) => {
    const chosen = new FormData(form);
    const size = { columns: Number(chosen.get("columns")), rows: Number(chosen.get("rows")) };
    await send("mark-deal", { corners, ...(chosen.get("what") === "grid" && size) });
    closeSheet();
  };
  const findAgain = async () => {
    await send("find-deal");
    closeSheet();
  };
  return html(
    "form",
    { class: "stack marking", onsubmit: guarded(mark) },
    html("div", { class: "row" }, choice("grid", tr("The whole grid")), choice("card", tr("One card"))),
    html("p", { class: "of-a-grid" }, tr("Tap the four outer corners of the grid. Drag a corner to move it.")),
    html("p", { class: "of-a-card" }, tr("Tap the four corners of one card. I’ll look for the others like it.")),
    picker,
    html(
      "div",
      { class: "row of-a-grid" },
      count("columns", trc("how many cards in a row", "Across")),
      count("rows", trc("how many cards in a column", "Down")),
    ),
    html("div", { class: "row" }, submit, news.table.camera.marked && option(tr("Forget my marks"), findAgain)),
  );
}

/** @type {(value: string, label: string) => HTMLElement} */
function choice(value, label) {
  const input = html("input", { type: "radio", name: "what", value, checked: value === "grid" });
  return html("label", { class: "choice" }, input, html("span", {}, label));
}

/** @type {(name: string, label: string) => HTMLElement} */
function count(name, label) {
  const numbers = Array.from({ length: LONGEST_ROW }, (_, index) => index + 1);
  const options = numbers.map((number) => html("option", { selected: number === 4 }, number));
  return html("label", { class: "setting" }, label, html("select", { name }, options));
}

const openers = document.querySelectorAll("[data-marks-deal]");

for (const opener of openers) {
  opener.addEventListener("click", () => openSheet(tr("Mark the cards"), canBeMarked, markingForm));
}

onNews((/** @type {View} */ view) => {
  const isUnderWay = view.phase === "playing" && view.camera.ready && !view.camera.marked;
  for (const opener of openers) opener.toggleAttribute("hidden", isUnderWay || !canBeMarked(view));
});
