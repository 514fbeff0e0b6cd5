// The way from a group to the set-up of a game, or to the form for a tournament, with its players filled in.

// The set-up must hear the news first. It seats the last game's players, whom these then replace.
import "../setup/form.js";
import { keepDraft } from "../drafts.js";
import { tr } from "../i18n.js";
import { Refusal } from "../request.js";
import { MAX_PLAYERS, seatOnly } from "../setup/players.js";
import { news, onNews, retell, send } from "../table.js";

/** @type {string[] | null} Those who wait for the last result to leave the table. */
let toSeat = null;

/** @param {string[]} names */
export async function setUpGameFor(names) {
  const { phase, game } = news.table;
  if (names.length > MAX_PLAYERS) {
    throw new Refusal(tr("One table seats {most}. Tick fewer, or start a tournament.", { most: MAX_PLAYERS }));
  }
  if (phase === "finished") await send("new-game", { game: game.id });
  else if (phase !== "setup") throw new Refusal(tr("A game is being played at this table. Finish it or end it first."));
  toSeat = names;
  if (location.hash.startsWith("#/")) location.hash = "";
  retell();
}

/**
 * @param {string} group
 * @param {{toEnter?: string[], format?: string}} choices
 */
export function setUpTournamentFor(group, choices) {
  keepDraft(`tournament${group}`, { ...choices, hasChosenFormat: "format" in choices });
  location.hash = `#/tournaments/new?group=${group}`;
}

onNews((/** @type {{phase: string}} */ { phase }) => {
  if (!toSeat || phase !== "setup") return;
  seatOnly(toSeat);
  toSeat = null;
});
