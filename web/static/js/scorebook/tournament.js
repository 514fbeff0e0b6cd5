// What the buttons on a tournament's page do.

import { askFor, askWhich, field, option } from "../dialogs.js";
import { html } from "../dom.js";
import { onShow, proposeChange } from "./changes.js";
import { headStartChoice, readNames } from "./entrants.js";
import { askAboutFixture, askForCorrection, askForSeasonResult, askForUnexpectedResult } from "./results.js";
import { playAtAFreeTable } from "./tables.js";
import { words } from "./words.js";

const play = (game) => playAtAFreeTable(onShow().tournament, game);

/** There is room for names that the season has never heard. */
function askWhoPlays({ names, isOpen }, work) {
  const box = (name) => html("input", { type: "checkbox", name: "side", value: name });
  const choices = names.map((name) => html("label", { class: "choice" }, box(name), html("bdi", {}, name)));
  const fields = [html("div", {}, choices), field(isOpen ? words.otherNames : words.newMembers, { name: "others" })];
  askFor(words.whoPlays, fields, words.next, async (form) => {
    const typed = form.others.value.split(",").map((name) => name.trim());
    await work([...new FormData(form).getAll("side"), ...typed.filter(Boolean)]);
  });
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
    field(words.newcomer, { name: "newcomer", required: true }),
    headStartChoice(words.theNewcomer, { name: "head_start" }),
  ];
  const returns = gone.map((name) => option(words.isBack(name), () => comeBack({ name })));
  askFor(words.whoHasCome, fields, words.next, join, returns);
}

function withdraw({ names }) {
  const options = names.map((side) => option(side, () => proposeChange("withdraw", { side })));
  askWhich(words.whoLeaves, options);
}

export const tournamentActions = {
  play,
  enter: askAboutFixture,
  arrive,
  withdraw,
  finish: () => proposeChange("finish"),
  reopen: () => proposeChange("reopen"),
  final: () => proposeChange("final"),
  "come-back": comeBack,
  "enter-redrawn": askForUnexpectedResult,
  "play-in-season": (season) => askWhoPlays(season, (sides) => play({ sides })),
  "enter-in-season": (season) => askWhoPlays(season, askForSeasonResult),
  "correct-in-tournament": (game) => askForCorrection(game, game.fixture, game.sides),
};
