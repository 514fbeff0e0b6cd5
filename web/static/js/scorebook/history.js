// Mending the history: renaming, merging and deleting.

import { askFirst, askFor, askWhich, field, option } from "../dialogs.js";
import { html } from "../dom.js";
import { request } from "../request.js";
import { closeSheet } from "../sheet.js";
import { askForNewResult } from "./results.js";
import { words } from "./words.js";

const playerPath = (name) => `/player?${new URLSearchParams({ name })}`;

async function giveName(name, newName, merge) {
  await request("PUT", `/api${playerPath(name)}`, { name: newName, merge });
  closeSheet();
  location.replace(`#${playerPath(newName.trim())}`);
}

function rename({ name }) {
  const input = field(words.newName, { name: "to", value: name, required: true });
  askFor(words.renameTitle(name), input, words.rename, (form) => giveName(name, form.to.value, false));
}

async function merge({ name }) {
  const others = (await request("GET", "/api/players")).players.filter((player) => player.name !== name);
  const confirm = (other) => askFirst(words.confirmMerge(name, other), () => giveName(name, other, true));
  const options = others.map((other) => option(other.name, () => confirm(other.name)));
  askWhich(words.mergeTitle(name), options.length ? options : html("p", {}, words.nobodyToMerge));
}

function remove(question, path, thenShow) {
  askFirst(question, async () => {
    await request("DELETE", `/api${path}`);
    location.replace(thenShow);
  });
}

export const historyActions = {
  rename,
  merge,
  "correct-game": askForNewResult,
  "delete-player": ({ name }) => remove(words.confirmDeletePlayer(name), playerPath(name), "#/players"),
  "delete-game": ({ id }) => remove(words.confirmDeleteGame, `/games/${id}`, "#/games"),
  "delete-tournament": ({ id }) => remove(words.confirmDeleteTournament, `/tournaments/${id}`, "#/tournaments"),
};
