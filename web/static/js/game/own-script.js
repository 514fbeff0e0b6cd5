// A game that draws its own map names a `script`: js/games/NAME.js, with css/games/NAME.css.

import { html } from "../dom.js";
import { retell } from "../table.js";
import { toastError } from "../toast.js";

/** @type {Map<string, { drawMap: (map: HTMLElement, game: object) => void } | null>} Null while it is on its way. */
const scripts = new Map();

/**
 * Have the game's script draw it. The first time, the script is fetched, and the page is then drawn again.
 * @param {HTMLElement} map
 * @param {{ script: string }} game
 */
export function drawByOwnScript(map, game) {
  if (!scripts.has(game.script)) load(game.script).catch(toastError);
  scripts.get(game.script)?.drawMap(map, game);
}

/** @param {string} name */
async function load(name) {
  scripts.set(name, null);
  const styled = new Promise((onload, onerror) => {
    document.head.append(html("link", { rel: "stylesheet", href: `/static/css/games/${name}.css`, onload, onerror }));
  });
  const [script] = await Promise.all([import(`../games/${name}.js`), styled]);
  scripts.set(name, script);
  retell();
}
