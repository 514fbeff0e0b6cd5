// A tournament's game has stopped counting while it is being played. Every screen says so until the players choose.

import { byId } from "../dom.js";
import { actOnGame, onGame } from "../table.js";

const notice = byId("set-aside");

onGame(({ game }) => {
  notice.hidden = !game.set_aside;
  notice.firstElementChild.textContent = game.set_aside;
  notice.querySelector(".row").hidden = Boolean(game.result);
});

byId("play-as-friendly").addEventListener("click", () => actOnGame("play-as-friendly"));
byId("stop-set-aside").addEventListener("click", () => actOnGame("new-game"));
