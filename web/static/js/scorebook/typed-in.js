// Games that are entered afterwards: a friendly one with no tournament, and another date for a past one.

import { askFor, option } from "../dialogs.js";
import { html } from "../dom.js";
import { tr, trc } from "../i18n.js";
import { Refusal, request } from "../request.js";
import { closeSheet } from "../sheet.js";
import { readNames } from "./entrants.js";
import { explainImport } from "./importing.js";
import { changeHistory } from "./previews.js";
import { askForPairs, dayField, termsOf } from "./result-form.js";
import { askWhoPlays } from "./tournament.js";

/** @param {{ names?: string[] }} given On a group's page, its players. */
async function typeGame(given) {
  const names = given.names ?? (await request("GET", "/api/result-form/names")).names;
  const options = [option(tr("In teams"), askForTeams)];
  askWhoPlays({ names, isOpen: true, title: tr("Who played?"), options }, askForFriendlyResult);
}

function askForTeams() {
  const list = html("textarea", { name: "teams", rows: 4, dir: "auto", required: true });
  const label = html("label", { class: "field" }, tr("One to a line, such as “Owls: Ann, Ben”"), list);
  askFor(tr("Who played?"), label, trc("go to the next step", "Next"), async (/** @type {HTMLFormElement} */ form) => {
    /** @type {{ entrants: { name: string, members?: string[] }[] }} */
    const { entrants } = await readNames(form.teams.value, true);
    const teams = Object.fromEntries(entrants.map(({ name, members }) => [name, members ?? [name]]));
    await askForFriendlyResult(Object.keys(teams), teams);
  });
}

/**
 * Its own page is shown afterwards, since a game of last year would be far down the list.
 * @param {string[]} named
 * @param {Record<string, string[]>} teams
 */
function askForFriendlyResult(named, teams = {}) {
  const sides = named.filter((name, place) => named.findIndex((other) => isSameName(name, other)) === place);
  if (sides.length < 2) throw new Refusal(tr("Choose two or more different players or teams."));
  // One id for the whole form, so that a lost reply cannot enter two games.
  const requestId = crypto.randomUUID();
  return askForPairs({ sides }, tr("Save the result"), (typed, isInAnEndedSeason) => {
    const game = { request_id: requestId, teams, ...typed };
    const save = async () => {
      const { id } = await request("POST", "/api/games", game);
      closeSheet();
      location.hash = `#/games/${id}`;
    };
    if (!isInAnEndedSeason) return save();
    return changeHistory({ action: "add-game", ...game }, { title: tr("Enter this game?") }, save);
  });
}

/** @type {(name: string, other: string) => boolean} */
const isSameName = (name, other) => name.localeCompare(other, undefined, { sensitivity: "accent" }) === 0;

/** @param {{ id: string }} game */
async function changeDate({ id }) {
  const day = dayField(await termsOf({ game: id }));
  askFor(tr("When was it played?"), day, tr("Save the date"), () => {
    const typed = { played_on: day.control.value };
    const save = () => request("PUT", `/api/games/${id}/date`, typed);
    return changeHistory({ action: "change-date", id, ...typed }, { title: tr("Change the date") }, save);
  });
}

export const typedInActions = { "type-game": typeGame, "change-date": changeDate, "import-games": explainImport };
