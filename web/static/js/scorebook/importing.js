// Bringing past results in from a spreadsheet: choosing the file, answering what it leaves open, and a preview.

import { askFirst, option } from "../dialogs.js";
import { html } from "../dom.js";
import { day, listed, tr, trn } from "../i18n.js";
import { Refusal, request } from "../request.js";
import { closeSheet, showSheet } from "../sheet.js";
import { chooseFiles } from "../side-page/files.js";
import { explained } from "../toast.js";
import { inOtherTournaments } from "./previews.js";

const LARGEST_MB = 8;
/** A small computer needs minutes for the longest file. */
const PATIENCE_MS = 300_000;
const NAMES_SHOWN = 20;

/** @typedef {Record<string, string>} Choices */
/** @typedef {{ text: string, answers: { text: string, day?: string, choices: Choices }[] }} Question */
/**
 * @typedef {object} Preview
 * @property {Question} [question] If there is one, there is nothing else.
 * @property {number} new
 * @property {number} known
 * @property {[string, string]} days
 * @property {string[]} new_players
 * @property {boolean} letters_guessed
 * @property {{ name: string, consequences: string[] }[]} tournaments The seasons that have ended, and would change.
 * @property {{ played_on: string, players: { name: string, score: number | null }[] }[]} games
 */

/** @type {(label: string) => HTMLElement} */
const chooser = (label) =>
  option(label, () =>
    chooseFiles((/** @type {File[]} */ [file]) => preview(file, {}), { accept: ".xlsx,.csv,.tsv,.txt,.json" }),
  );

/** @type {(route: string, file: File, choices: Choices) => Promise<Preview>} */
const send = (route, file, choices) =>
  request("POST", `/api/${route}?${new URLSearchParams(choices)}`, file, { patienceMs: PATIENCE_MS });

export function explainImport() {
  const example = [
    [tr("Date"), "Ann", "Ben", "Cy"],
    ["2026-03-14", "5", "3", ""],
    ["2026-03-21", "2", "2", "4"],
  ].map((cells, row) => html("tr", {}, ...cells.map((cell) => html(row ? "td" : "th", {}, cell))));
  showSheet(
    tr("Import a spreadsheet"),
    html("p", {}, tr("Give each game a row, with its date and the pairs that each player found.")),
    html("table", { class: "example-sheet" }, example),
    html("p", {}, tr("“Player 1”, “Score 1” and so on work too, and so does a file that pairwatch has saved.")),
    html("p", { class: "soft" }, tr("It can be a workbook (.xlsx) or CSV, of up to {most} MB.", { most: LARGEST_MB })),
    chooser(tr("Choose a file")),
  );
}

/**
 * @param {File} file
 * @param {Choices} choices
 */
async function preview(file, choices) {
  const waiting = html("p", { role: "status" }, tr("Reading {name}…", { name: file.name }));
  showSheet(tr("Import a spreadsheet"), waiting);
  const isStillWanted = () => waiting.closest("dialog[open]");
  try {
    if (file.size > LARGEST_MB * 1e6)
      throw new Refusal(tr("That is too large: the limit is {most} MB.", { most: LARGEST_MB }));
    const found = await send("import/preview", file, choices);
    if (!isStillWanted()) return;
    if (found.question) ask(found.question, (answer) => preview(file, { ...choices, ...answer }));
    else offer(found, () => send("import", file, choices));
  } catch (error) {
    // In the sheet and not in a toast, since it is to be read beside the spreadsheet.
    const trouble = html("p", { class: "trouble", role: "alert" }, explained(error));
    if (isStillWanted()) showSheet(tr("That file cannot be imported"), trouble, chooser(tr("Choose a file again")));
  }
}

/**
 * @param {Question} question
 * @param {(choices: Choices) => Promise<void>} answer
 */
function ask({ text, answers }, answer) {
  const options = answers.map((each) =>
    option([each.text, each.day && html("span", { class: "soft" }, day(each.day))], () => answer(each.choices)),
  );
  const choices = html("div", { class: "options import-answers" }, options, option(tr("Cancel"), closeSheet));
  showSheet(tr("One question first"), html("p", {}, text), choices);
}

/**
 * @param {Preview} found
 * @param {() => Promise<unknown>} add
 */
function offer(found, add) {
  const known =
    found.known > 0 &&
    trn(
      "{count} game is in the scorebook already, and stays as it is.",
      "{count} games are in the scorebook already, and stay as they are.",
      found.known,
    );
  if (found.new === 0) return showSheet(tr("Nothing is new"), html("p", {}, known));

  const [first_day, last_day] = found.days.map(day);
  const players = found.new_players.slice(0, NAMES_SHOWN);
  const others = found.new_players.length - players.length;
  const newcomers = listed(others ? [...players, tr("{count} more", { count: others })] : players);
  const sentences = [
    first_day !== last_day && tr("They were played from {first_day} to {last_day}.", { first_day, last_day }),
    players.length > 0 &&
      trn("New player: {players}.", "New players: {players}.", players.length, { players: newcomers }),
    found.letters_guessed && tr("If a name looks wrong, save the file as a workbook (.xlsx) and choose that instead."),
    known,
    tr("Ratings and seasons will follow the dates."),
  ];
  const consequence = [
    html(
      "ul",
      { class: "import-preview" },
      found.games.map(gameLine),
      found.new > found.games.length && html("li", {}, "…"),
    ),
    sentences.map((sentence) => sentence && html("p", {}, sentence)),
    inOtherTournaments(found.tournaments),
  ];
  const title = trn("Add {count} game?", "Add {count} games?", found.new);
  askFirst({ title, consequence, yes: tr("Yes, go ahead") }, add);
}

/** @param {Preview["games"][number]} game */
function gameLine({ played_on, players }) {
  const scores = players.map(({ name, score }) => html("span", {}, html("bdi", {}, name), " ", html("b", {}, score)));
  return html("li", {}, html("span", { class: "soft" }, day(played_on)), scores);
}
