// What the face-up games add to the map: the stock, the hint, and the line that joined Connect's last pair.

import { byId, html, redraw, svg } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { actOnGame, onGame } from "../table.js";
import { drawBack } from "./cards.js";
import { layOut } from "./layout.js";

/** A line that runs outside the grid keeps this near to it, in places, so that the cards need give up little room. */
const OUTSIDE = 0.2;

function stock([count, pairsLeft]) {
  if (count === null) return trn("{count} pair to find", "{count} pairs to find", pairsLeft);
  if (count === 0) return tr("The stock is empty");
  return [html("span", { class: "pile" }, drawBack()), trn("{count} in the stock", "{count} in the stock", count)];
}

function line([corners, rows, columns]) {
  const centre = (index, extent) => Math.min(Math.max(index + 0.5, -OUTSIDE), extent + OUTSIDE);
  const points = corners.map(([row, column]) => [centre(column, columns), centre(row, rows)]);
  const ends = [points[0], points.at(-1)].map((point) => `M${point}h0`).join("");
  return [svg("polyline", { points: points.join(" ") }), svg("path", { d: ends })];
}

onGame(({ game }) => {
  const isFaceUp = game.capabilities.includes("face-up") && Boolean(game.map);
  byId("face-up-tools").hidden = !isFaceUp;
  if (!isFaceUp) return redraw(byId("path"), null);
  const { rows, columns, drawnAt } = layOut(game, game.map);
  byId("path").setAttribute("viewBox", `0 0 ${columns} ${rows}`);
  redraw(byId("path"), game.path && [game.path.map(drawnAt), rows, columns], line);
  redraw(byId("stock"), [game.stock, game.pairs_left], stock);
});

byId("hint").addEventListener("click", () => actOnGame("hint"));
