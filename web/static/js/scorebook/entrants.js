// Who enters a tournament: the list that is typed, and what can be chosen for each name in it.

import { button, byId, html, icon, redraw, showText } from "../dom.js";
import { helpChoices } from "../help.js";
import { listed, tr, trn } from "../i18n.js";
import { COMPUTER_LEVELS, computerName, headStartLabel } from "../player.js";
import { request } from "../request.js";
import { news } from "../table.js";
import { askToDrawTeams, FEWEST_FOR_TEAMS, membersOf } from "../team-draw.js";

const HEAD_STARTS = [0, 1, 2, 3, 4, 5, 6];
const LARGEST_TEAM = 6;

export const readNames = (text, teams) => request("POST", "/api/tournaments/names", { text, teams });

/** The first panel of the form for a new tournament. */
export class EntrantList {
  #form;
  #onChange;

  /** Head starts and the computer's levels by name, so that they outlast changes to the list. */
  #allowances;

  /** Entrants that came from a group or a draw. Until their text is changed they are not read, so any name will do. */
  given;

  constructor(form, onChange, allowances = [], given = null) {
    this.given = given;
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
    const [text, areTeams] = [this.#form.names.value, this.#form.teams.checked];
    const isAsGiven = text === this.given?.text && (areTeams || !this.given.entrants.some(({ members }) => members));
    const reading = isAsGiven ? this.given : await readNames(text, areTeams);
    const allowed = ({ name, members }) => ({
      name,
      members,
      little_ones: members?.filter((member) => this.#allowances.get(member)?.little_one),
      ...this.#allowances.get(name),
    });
    return { ...reading, entrants: reading.entrants.map(allowed) };
  }

  /** In place of the list. Whoever is usually a little one is one here. */
  enterPlayers(names) {
    for (const name of names) this.#allow(name, { little_one: this.#isLittle(name) });
    this.#give(names.map((name) => ({ name })));
  }

  show({ entrants = [], duplicates = [], ignored = [], trouble }) {
    const areTeams = this.#form.teams.checked;
    const notes = [
      duplicates.length > 0 &&
        tr("Listed twice, and entered once: {names}. If they are two people, add an initial.", {
          names: listed(duplicates),
        }),
      ignored.length > 0 && tr("Not read as a name: {lines}.", { lines: listed(ignored) }),
    ];
    showText(byId("list-trouble"), trouble ?? notes.filter(Boolean).join(" "));
    byId("allowances").hidden = entrants.length === 0;
    byId("draw-entrants").hidden = peopleIn(entrants).length < FEWEST_FOR_TEAMS;
    byId("draw-entrants").onclick = () => this.#drawTeams(entrants);
    byId("entered").textContent = areTeams
      ? trn("{count} team", "{count} teams", entrants.length)
      : trn("{count} player", "{count} players", entrants.length);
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

  #isLittle(name) {
    const usual = news.table.roster.find((seat) => seat.name.toLowerCase() === name.toLowerCase());
    return this.#allowances.get(name)?.little_one ?? usual?.little_one ?? false;
  }

  #give(entrants) {
    const quoted = (name) => (name.includes(",") ? `"${name}"` : name);
    this.#form.names.value = entrants.map((entrant) => membersOf(entrant).map(quoted).join(", ")).join("\n");
    this.#form.teams.checked = entrants.some(({ members }) => members);
    this.given = { text: this.#form.names.value, entrants };
    this.#onChange();
  }

  /** The computer joins no team, and stays an entrant of its own. */
  #drawTeams(entrants) {
    const players = peopleIn(entrants).map((name) => ({ name, little_one: this.#isLittle(name) }));
    const teamsOf = (size, round = Math.ceil) => Math.max(2, round(players.length / size));
    const counts = { fewest: teamsOf(LARGEST_TEAM), most: teamsOf(2), usual: teamsOf(2, Math.floor) };
    askToDrawTeams(players, counts, (teams, ticked) => {
      for (const { name, little_one } of ticked) this.#allow(name, { little_one });
      this.#give([...teams, ...entrants.filter(({ computer }) => computer)]);
    });
  }

  #enter(name) {
    const { names } = this.#form;
    names.value = `${names.value.trimEnd()}\n${name}`.trimStart();
    this.#onChange();
  }

  #enterComputer() {
    let number = 1;
    while (this.#form.names.value.includes(computerName(number))) number++;
    this.#allow(computerName(number), { computer: "medium" });
    byId("allowances").open = true;
    this.#enter(computerName(number));
  }
}

const peopleIn = (entrants) => entrants.filter(({ computer }) => !computer).flatMap(membersOf);

/** `allow(changes)` hears of each choice. */
function entrantRow(entrant, allow) {
  const { name, members, computer } = entrant;
  const title = html("b", {}, html("bdi", {}, name), members && html("small", { class: "soft" }, members.join(", ")));
  return html("li", { class: "row" }, title, computer ? levelChoice(entrant, allow) : allowanceChoices(entrant, allow));
}

export function headStartChoice(label, attributes, chosen = 0) {
  const option = (pairs) => html("option", { value: pairs, selected: pairs === chosen }, headStartLabel(pairs));
  return html("select", { "aria-label": label, ...attributes }, HEAD_STARTS.map(option));
}

function allowanceChoices(entrant, allow) {
  const { name, little_one, head_start } = entrant;
  const onchange = ({ target }) => allow({ little_one: target.checked });
  const giveHeadStart = ({ target }) => allow({ head_start: Number(target.value) });
  return [
    html(
      "label",
      { class: "choice" },
      html("input", { type: "checkbox", checked: little_one, onchange }),
      tr("Little one"),
    ),
    headStartChoice(tr("Head start for {player}", { player: name }), { onchange: giveHeadStart }, head_start),
    helpChoices(entrant, allow),
  ];
}

function levelChoice({ name, computer }, allow) {
  const option = ([value, label]) => html("option", { value, selected: value === computer }, label);
  const onchange = ({ target }) => allow({ computer: target.value });
  const label = tr("How well {player} plays", { player: name });
  return html("select", { "aria-label": label, onchange }, Object.entries(COMPUTER_LEVELS).map(option));
}
