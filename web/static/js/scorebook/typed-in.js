// Games that are entered afterwards: a friendly one with no tournament, and another date for a past one.

import { askFor } from "../dialogs.js";
import { tr } from "../i18n.js";
import { Refusal, request } from "../request.js";
import { closeSheet } from "../sheet.js";
import { explainImport } from "./importing.js";
import { changeHistory } from "./previews.js";
import { askForPairs, dayField, termsOf } from "./result-form.js";
import { askWhoPlays } from "./tournament.js";

/** @param {{ names?: string[] }} given On a group's page, its players. */
async function typeGame(given) {
  const names = given.names ?? (await request("GET", "/api/result-form/names")).names;
  askWhoPlays({ names, isOpen: true, title: tr("Who played?") }, askForFriendlyResult);
}

/**
 * Its own page is shown afterwards, since a game of last year would be far down the list.
 * @param {string[]} named
 */
function askForFriendlyResult(named) {
  const sides = named.filter((name, place) => named.findIndex((other) => isSameName(name, other)) === place);
  if (sides.length < 2) throw new Refusal(tr("Choose two or more different players or teams."));
  // One id for the whole form, so that a lost reply cannot enter two games.
  const requestId = crypto.randomUUID();
  return askForPairs({ sides }, tr("Save the result"), async (typed) => {
    const { id } = await request("POST", "/api/games", { request_id: requestId, ...typed });
    closeSheet();
    location.hash = `#/games/${id}`;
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
