// Mending the history: renaming, merging and deleting.

import { askFor, askWhich, field, option } from "../dialogs.js";
import { html } from "../dom.js";
import { tr } from "../i18n.js";
import { request } from "../request.js";
import { changeHistory } from "./previews.js";
import { askForNewResult } from "./results.js";

const LOSSES = {
  player: tr("Their name and their games alone are erased. The others keep their results. This cannot be undone."),
  game: tr("Its turns and pictures are erased. In a tournament, it is to be played again. This cannot be undone."),
  tournament: tr("Its schedule and standings are erased. Its games stay in the history."),
};

const playerPath = (name) => `/player?${new URLSearchParams({ name })}`;

function giveName(player, name, merge, question) {
  return changeHistory({ action: "rename-player", player, name, merge }, question, async () => {
    await request("PUT", `/api${playerPath(player)}`, { name, merge });
    location.replace(`#${playerPath(name.trim())}`);
  });
}

function rename({ name }) {
  const input = field(tr("New name"), { name: "to", value: name, required: true });
  const [title, yes] = [tr("Rename {name}", { name }), tr("Rename")];
  askFor(title, input, yes, (form) => giveName(name, form.to.value, false, { title, yes }));
}

async function merge({ name }) {
  const others = (await request("GET", "/api/players")).players.filter((player) => player.name !== name);
  const confirm = (other) => {
    const title = tr("Merge {name} into {other}?", { name, other });
    const consequence = tr("All of {name}’s games become {other}’s. This cannot be undone.", { name, other });
    return giveName(name, other, true, { title, consequence, yes: tr("Merge") });
  };
  const options = others.map((other) => option(other.name, () => confirm(other.name)));
  const nobody = html("p", {}, tr("Nobody else has played yet."));
  askWhich(tr("Who is {name} really?", { name }), options.length ? options : nobody);
}

function remove(change, title, consequence, path, thenShow) {
  return changeHistory(change, { title, consequence, yes: tr("Delete") }, async () => {
    await request("DELETE", `/api${path}`);
    location.replace(thenShow);
  });
}

export const historyActions = {
  rename,
  merge,
  "correct-game": askForNewResult,
  "delete-player": ({ name }) => {
    const change = { action: "delete-player", player: name };
    return remove(change, tr("Delete {name}?", { name }), LOSSES.player, playerPath(name), "#/players");
  },
  "delete-game": ({ id }) =>
    remove({ action: "delete-game", id }, tr("Delete this game?"), LOSSES.game, `/games/${id}`, "#/games"),
  "delete-tournament": ({ id }) => {
    const change = { action: "delete-tournament", id };
    return remove(change, tr("Delete this tournament?"), LOSSES.tournament, `/tournaments/${id}`, "#/tournaments");
  },
};
