// What the buttons on a tournament's page do.

import { askFor, askWhich, field, option } from "../dialogs.js";
import { html } from "../dom.js";
import { tr, trc } from "../i18n.js";
import { onShow, proposeChange } from "./changes.js";
import { headStartChoice, readNames } from "./entrants.js";
import { askAboutFixture, askForCorrection, askForSeasonResult, askForUnexpectedResult } from "./results.js";
import { playAtAFreeTable } from "./tables.js";

const play = (game) => playAtAFreeTable(onShow().tournament, game);

/** There is room for names that the season has never heard. */
export function askWhoPlays({ names, isOpen, title = tr("Who is playing?"), options }, work) {
  const box = (name) => html("input", { type: "checkbox", name: "side", value: name });
  const choices = names.map((name) => html("label", { class: "choice" }, box(name), html("bdi", {}, name)));
  const others = isOpen ? tr("Anyone else") : tr("Anyone else, who then joins the season");
  const fields = [html("div", { class: "name-ticks" }, choices), field(others, { name: "others" })];
  const next = async (form) => {
    const typed = form.others.value.split(",").map((name) => name.trim());
    await work([...new FormData(form).getAll("side"), ...typed.filter(Boolean)]);
  };
  askFor(title, fields, trc("go to the next step", "Next"), next, options);
}

const comeBack = ({ name }) => proposeChange("arrive", { entrant: { name } });

function arrive({ gone }) {
  const join = async (form) => {
    const text = form.newcomer.value;
    const [team] = text.includes(":") ? (await readNames(text, true)).entrants : [];
    const entrant = { ...(team ?? { name: text }), head_start: Number(form.head_start.value) };
    await proposeChange("arrive", { entrant });
  };
  const fields = [
    field(tr("Name, or a team such as “Owls: Ann, Ben”"), { name: "newcomer", required: true }),
    headStartChoice(tr("Head start for the newcomer"), { name: "head_start" }),
  ];
  const returns = gone.map((name) => option(tr("{player} is back", { player: name }), () => comeBack({ name })));
  askFor(tr("Who has come?"), fields, trc("go to the next step", "Next"), join, returns);
}

function withdraw({ names }) {
  const options = names.map((side) => option(side, () => proposeChange("withdraw", { side })));
  askWhich(tr("Who is leaving?"), options);
}

function rename({ names }) {
  const askForName = (side) => {
    const input = field(tr("New name"), { name: "to", value: side, required: true });
    const propose = (form) => proposeChange("rename", { side, name: form.to.value });
    askFor(tr("Rename {name}", { name: side }), input, trc("go to the next step", "Next"), propose);
  };
  const options = names.map((side) => option(side, () => askForName(side)));
  askWhich(tr("Whose name is wrong?"), options);
}

export const tournamentActions = {
  play,
  enter: askAboutFixture,
  arrive,
  withdraw,
  finish: () => proposeChange("finish"),
  reopen: () => proposeChange("reopen"),
  final: () => proposeChange("final"),
  "tie-break": () => proposeChange("tie-break"),
  "rename-entrant": rename,
  "come-back": comeBack,
  "enter-redrawn": askForUnexpectedResult,
  "play-in-season": (season) => askWhoPlays(season, (sides) => play({ sides })),
  "enter-in-season": (season) => askWhoPlays(season, askForSeasonResult),
  "correct-in-tournament": (game) => askForCorrection(game, game.fixture, game.sides),
};
