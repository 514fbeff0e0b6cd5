// Memory with no map: the pairs that are still to be found, and the keeper's two buttons.

import { byId, html, redraw } from "../dom.js";
import { trn } from "../i18n.js";
import { actOnTurn, onGame } from "../table.js";
import { drawBack } from "./cards.js";
import { planOf } from "./layout.js";

/** A pair that has been found keeps its place, or the buttons would move under the keeper's finger. */
function pairs({ left, found }) {
  const pair = (_, index) => html("span", { class: index < left ? "fan" : "fan is-found" }, drawBack(), drawBack());
  const toFind = trn("{count} pair to find", "{count} pairs to find", left);
  return [html("div", {}, Array.from({ length: left + found }, pair)), html("p", {}, toFind)];
}

onGame(({ game, camera }) => {
  const hasNoMap = game.capabilities.includes("face-down") && !planOf(game, camera);
  const found = game.turns.filter(({ pair }) => pair).length;
  redraw(byId("pairs-left"), hasNoMap && { game: game.id, left: game.pairs_left, found }, pairs);
  byId("keeper").hidden = !game.by_taps;
});

byId("tap-pair").addEventListener("click", () => actOnTurn("tap", { pair: true }));
byId("tap-miss").addEventListener("click", () => actOnTurn("tap", { pair: false }));
