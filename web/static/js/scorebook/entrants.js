// Who enters a tournament: the list that is typed, and what can be chosen for each name in it.

import { button, byId, html, icon, redraw, showText } from "../dom.js";
import { request } from "../request.js";
import { news } from "../table.js";
import { words as common } from "../words.js";
import { words } from "./words.js";

const HEAD_STARTS = [0, 1, 2, 3, 4, 5, 6];

export const readNames = (text, teams) => request("POST", "/api/tournaments/names", { text, teams });

/** The first panel of the form for a new tournament. */
export class EntrantList {
  #form;
  #onChange;

  /** Head starts and the computer's levels by name, so that they outlast changes to the list. */
  #allowances;

  constructor(form, onChange, allowances = []) {
    this.#form = form;
    this.#allowances = new Map(allowances);
    this.#onChange = onChange;
    byId("enter-computer").addEventListener("click", () => this.#enterComputer());
  }

  get allowances() {
    return [...this.#allowances];
  }

  /** The `entrants` with their allowances, the `duplicates` and the lines that are `ignored`. */
  async read() {
    const reading = await readNames(this.#form.names.value, this.#form.teams.checked);
    return { ...reading, entrants: reading.entrants.map((each) => ({ ...each, ...this.#allowances.get(each.name) })) };
  }

  show({ entrants = [], duplicates = [], ignored = [], trouble }) {
    const areTeams = this.#form.teams.checked;
    const notes = [duplicates.length > 0 && words.duplicates(duplicates), ignored.length > 0 && words.ignored(ignored)];
    showText(byId("list-trouble"), trouble ?? notes.filter(Boolean).join(" "));
    byId("allowances").hidden = entrants.length === 0;
    byId("entered").textContent = words.entered(entrants.length, areTeams);
    const row = (entrant) => entrantRow(entrant, (changes) => this.#allow(entrant.name, changes));
    const who = entrants.map(({ name, members }) => [name, members]);
    redraw(byId("entrants"), who, () => entrants.map(row));

    const entered = entrants.map(({ name }) => name.toLowerCase());
    const others = news.table.roster.map(({ name }) => name).filter((name) => !entered.includes(name.toLowerCase()));
    const offer = (name) =>
      button({ class: "small", onclick: () => this.#enter(name) }, icon("add"), html("bdi", {}, name));
    redraw(byId("remembered"), !areTeams && others, () => others.map(offer));
  }

  #allow(name, changes) {
    this.#allowances.set(name, { ...this.#allowances.get(name), ...changes });
  }

  #enter(name) {
    const { names } = this.#form;
    names.value = `${names.value.trimEnd()}\n${name}`.trimStart();
    this.#onChange();
  }

  #enterComputer() {
    let number = 1;
    while (this.#form.names.value.includes(common.computer(number))) number++;
    this.#allow(common.computer(number), { computer: "medium" });
    byId("allowances").open = true;
    this.#enter(common.computer(number));
  }
}

/** `allow(changes)` hears of each choice. */
function entrantRow(entrant, allow) {
  const { name, members, computer } = entrant;
  const title = html("b", {}, html("bdi", {}, name), members && html("small", { class: "soft" }, members.join(", ")));
  return html("li", { class: "row" }, title, computer ? levelChoice(entrant, allow) : allowanceChoices(entrant, allow));
}

export function headStartChoice(name, attributes, chosen = 0) {
  const option = (pairs) => html("option", { value: pairs, selected: pairs === chosen }, common.headStart(pairs));
  return html("select", { "aria-label": common.headStartOf(name), ...attributes }, HEAD_STARTS.map(option));
}

function allowanceChoices({ name, little_one, head_start }, allow) {
  const onchange = ({ target }) => allow({ little_one: target.checked });
  return [
    html(
      "label",
      { class: "choice" },
      html("input", { type: "checkbox", checked: little_one, onchange }),
      common.littleOne,
    ),
    headStartChoice(name, { onchange: ({ target }) => allow({ head_start: Number(target.value) }) }, head_start),
  ];
}

function levelChoice({ name, computer }, allow) {
  const option = ([value, label]) => html("option", { value, selected: value === computer }, label);
  const onchange = ({ target }) => allow({ computer: target.value });
  return html("select", { "aria-label": common.levelOf(name), onchange }, Object.entries(common.levels).map(option));
}
