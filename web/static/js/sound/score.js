// The score in words, for a player who cannot see it.

import { listed, tr, trn } from "../i18n.js";
import { sheetButton } from "../sheet.js";
import { news } from "../table.js";

/**
 * @typedef {object} Game
 * @property {{name: string, score: number, team: {name: string, score: number} | null}[]} players
 * @property {object | null} together
 * @property {number} pairs_left
 * @property {{numbered?: boolean}} setup
 * @property {{places: {number: number, state: string}[]} | null} map
 */

/** @param {Game} game */
export function scoreInWords({ players, together, pairs_left }) {
  const sides = new Map(players.map((player) => player.team ?? player).map(({ name, score }) => [name, score]));
  const scores = [...(together ? [] : sides)].map(([name, score]) =>
    // Translators: spoken. {name} is a player or a team.
    trn("{name}: {count} pair.", "{name}: {count} pairs.", score, { name }),
  );
  return [...scores, trn("{count} pair is left.", "{count} pairs are left.", pairs_left)].join(" ");
}

/**
 * Which numbers may still be called, by whichever list is shorter.
 * @param {Game} game
 */
function numbersInWords({ setup, map }) {
  const places = setup.numbered && map ? map.places : [];
  const taken = places.filter(({ state }) => state === "won");
  const left = places.filter(({ state }) => state !== "won");
  if (!taken.length || !left.length) return "";
  const numbers = listed((taken.length < left.length ? taken : left).map(({ number }) => String(number)));
  return taken.length < left.length
    ? tr("These numbers are taken: {numbers}.", { numbers })
    : tr("These numbers are left: {numbers}.", { numbers });
}

/** @param {(call: import("./aside.js").Call) => void} say */
export function scoreButton(say) {
  const tell = () => {
    const { game } = news.table;
    if (game) say({ speech: `${scoreInWords(game)} ${numbersInWords(game)}`.trim(), essential: true });
  };
  return news.table.game?.capabilities.includes("face-down") && sheetButton(tr("Say the score"), tell);
}
