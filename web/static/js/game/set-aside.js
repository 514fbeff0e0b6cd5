// A tournament's game has stopped counting while it is being played. Every screen says so until the players choose.

import { byId } from "../dom.js";
import { actOnGame, onGame } from "../table.js";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (byId(id));

onGame((/** @type {{ game: { set_aside: string | null, result: object | null } }} */ { game }) => {
  part("set-aside").hidden = !game.set_aside;
  part("set-aside-text").textContent = game.set_aside;
  part("set-aside-choices").hidden = Boolean(game.result);
});

part("play-as-friendly").addEventListener("click", () => actOnGame("play-as-friendly"));
part("stop-set-aside").addEventListener("click", () => actOnGame("new-game"));
