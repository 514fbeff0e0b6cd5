// Which game is being set up. The part of the address after "#" names it, and the registry's menu describes it.

import { drawFaces } from "../card.js";
import { byId } from "../dom.js";

const GAMES = JSON.parse(byId("shelf").dataset.games);

export const isShelfWanted = () => location.hash === "#more";

export const gameWanted = () => GAMES.find(({ id }) => id === location.hash.slice(1)) ?? GAMES[0];

/** The game that the fields of a `start` are for. */
export function gameOf({ kind, on_screen, ladder }) {
  const fits = ({ traits }) => traits.includes("screen") === on_screen && traits.includes("ladder") === Boolean(ladder);
  return GAMES.find((game) => game.kind === kind && fits(game));
}

/** Show each part whose `data-when` lists only these traits, and hide the others. */
export function showPartsFor(traits, parts) {
  for (const part of parts) part.hidden = !part.dataset.when.split(" ").every((each) => !each || traits.includes(each));
}

drawFaces(byId("shelf"));
