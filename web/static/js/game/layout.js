// Which places the map has, how large it is drawn on this screen, and which way round.

import { byId } from "../dom.js";
import { prefer, preference } from "../preferences.js";
import { retell } from "../table.js";
import { hasPlayingCards } from "./cards.js";

/** Heights, in widths: of a playing card, and of the room that an upright phone has for the cards. */
const CARD_SHAPE = 1.4;
const UPRIGHT_SHAPE = 1.3;

/** On a card narrower than this, pips are too small to count. */
const SMALL_PX = 56;

const upright = matchMedia("(orientation: portrait)");

export let areCardsSmall = false;

/** The `rows`, `columns` and `places` of the table, or null if nothing can see it. */
export function planOf(game, camera) {
  return game.by_taps ? null : (game.map ?? dealSoFar(camera));
}

/** The game has no map until its first flip, but the camera knows where the cards lie. */
function dealSoFar({ places }) {
  if (!places.length) return null;
  const extent = (axis) => 1 + Math.max(...places.map((place) => place[axis]));
  const faceDown = places.map((place, index) => ({ ...place, state: "down", number: index + 1 }));
  return { rows: extent("row"), columns: extent("column"), places: faceDown };
}

/** The `rows` and `columns` to draw, and `drawnAt([row, column])` for any place, even one outside the grid. */
export function layOut(game, { rows, columns }) {
  const turns = game.on_screen ? 0 : preference("map-turns", 0);
  if (game.on_screen && isLargerOnItsSide(game, rows, columns)) {
    return { rows: columns, columns: rows, drawnAt: ([row, column]) => [column, row] };
  }
  const drawnAt = ([row, column]) => {
    const [fromBottom, fromRight] = [rows - 1 - row, columns - 1 - column];
    return [
      [row, column],
      [column, fromBottom],
      [fromBottom, fromRight],
      [fromRight, row],
    ][turns];
  };
  return turns % 2 ? { rows: columns, columns: rows, drawnAt } : { rows, columns, drawnAt };
}

/** Columns of overlapping cards must stay columns, and so must those that are chosen, or named in a hint. */
function isLargerOnItsSide({ capabilities, setup, script }, rows, columns) {
  const cardWidth = (across, down) => Math.min(1 / across, UPRIGHT_SHAPE / down / (hasPlayingCards() ? CARD_SHAPE : 1));
  const namesRows = setup.players.some(({ hints }) => hints === "direction");
  const isFixed = capabilities.includes("overlapping") || setup.columns || script || namesRows;
  return upright.matches && !isFixed && cardWidth(rows, columns) > cardWidth(columns, rows);
}

/** A quarter turn clockwise, until a real table's map matches the players' seats. */
export function turnMap() {
  prefer("map-turns", (preference("map-turns", 0) + 1) % 4);
  retell();
}

upright.addEventListener("change", retell);

// Container units would do this, but the browser then styles every card afresh at each tap.
new ResizeObserver(([{ target, contentRect }]) => {
  target.style.setProperty("--room-width", `${contentRect.width}px`);
  target.style.setProperty("--room-height", `${contentRect.height}px`);
}).observe(byId("map-area"));

new ResizeObserver(([{ target }]) => {
  const [widthPx, wereSmall] = [target.firstChild?.offsetWidth, areCardsSmall];
  if (widthPx) areCardsSmall = widthPx < SMALL_PX;
  if (areCardsSmall !== wereSmall) retell();
}).observe(byId("map"));
