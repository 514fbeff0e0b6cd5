// Ticking who is here, and starting a game or a tournament with them.

import { askFor, field, guarded } from "../dialogs.js";
import { button, html, icon } from "../dom.js";
import { tr, trc } from "../i18n.js";
import { Refusal, request } from "../request.js";
import { closeSheet, showSheet } from "../sheet.js";
import { setUpGameFor, setUpTournamentFor } from "./starting.js";
import { namesIn } from "./typed-names.js";

/** @typedef {{name: string, here: boolean, guest: boolean}} Line */

/** @param {{id: string}} group */
export async function askWhoIsHere({ id }) {
  const list = await tickList(id);
  /** @param {(here: string[]) => unknown} start */
  const saveAnd = (start) =>
    guarded(async () => {
      const here = await list.save();
      if (here.length === 0) throw new Refusal(tr("Tick who is here first."));
      await start(here);
      closeSheet();
    });
  const summary = { class: "button", href: `#/groups/${id}/afternoon`, onclick: closeSheet };
  const choices = [
    button({ class: "gold", onclick: saveAnd(setUpGameFor) }, icon("play"), tr("Start a game")),
    button(
      { onclick: saveAnd((here) => setUpTournamentFor(id, { toEnter: here })) },
      icon("cup"),
      tr("Start a tournament"),
    ),
    html("button", {}, tr("Save")),
    list.hasMet && html("a", summary, icon("flag"), tr("Today’s summary")),
  ];
  const onsubmit = guarded(() => list.save().then(closeSheet));
  const form = html("form", { class: "stack", onsubmit }, list.fields, html("div", { class: "row" }, choices));
  showTicks(tr("Who is here today?"), form);
}

/**
 * For games that are entered afterwards.
 * @param {{id: string, today: string}} group
 */
export function askWhoWasHere({ id, today }) {
  const when = field(tr("Which day?"), { type: "date", name: "day", max: today, required: true });
  askFor(
    tr("Who was here on another day?"),
    when,
    trc("go to the next step", "Next"),
    async (/** @type {HTMLFormElement} */ asked) => {
      const day = String(new FormData(asked).get("day"));
      const list = await tickList(id, day);
      const onsubmit = guarded(async () => {
        await list.save();
        closeSheet();
        location.hash = `#/groups/${id}/afternoon?day=${day}`;
      });
      const save = html("button", { class: "gold" }, tr("Save"));
      showTicks(tr("Who was here?"), html("form", { class: "stack", onsubmit }, list.fields, save));
    },
  );
}

/**
 * The focus stays out of the guests' field, or a phone's keyboard would hide the ticks.
 * @param {string} title
 * @param {HTMLElement} form
 */
function showTicks(title, form) {
  showSheet(title, form);
  document.getElementById("sheet-title")?.focus();
}

/**
 * @param {string} group
 * @param {string} [day] Today, unless it is given.
 */
async function tickList(group, day) {
  const url = `/api/groups/${group}/attendance`;
  /** @type {{players: Line[]}} */
  const { players } = await request("GET", day ? `${url}?day=${day}` : url);
  /** @type {HTMLInputElement[]} */
  const boxes = players.map(({ name, here }) => html("input", { type: "checkbox", value: name, checked: here }));
  const lines = players.map(({ name, guest }, index) => {
    const words = html("span", {}, html("bdi", {}, name), guest && html("small", {}, tr("guest")));
    return html("label", { class: "choice" }, boxes[index], words);
  });
  /** @param {boolean} checked */
  const tickAll = (checked) => () => {
    for (const box of boxes) box.checked = checked;
  };
  const shortcuts = [
    button({ class: "small", onclick: tickAll(true) }, tr("Everyone")),
    button({ class: "small", onclick: tickAll(false) }, tr("Nobody")),
  ];
  const guests = field(tr("Any guests?"), { placeholder: tr("Ann, Ben…"), autocapitalize: "words" });

  /** @returns {Promise<string[]>} Who is here. */
  async function save() {
    const ticked = boxes.filter(({ checked }) => checked).map(({ value }) => value);
    const here = [...ticked, ...(await namesIn(guests.querySelector("input").value))];
    return (await request("PUT", url, { here, day })).here;
  }

  const fields = [html("div", { class: "row" }, shortcuts), html("div", { class: "name-ticks" }, lines), guests];
  return { fields, save, hasMet: players.some(({ here }) => here) };
}
