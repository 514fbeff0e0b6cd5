// Mahjong solitaire: tiles in layers. The free ones are bright, and those that are held lie in shade.

import { button, html, redraw, showText, spoken } from "../dom.js";
import { pick } from "../game/picking.js";
import { tr } from "../i18n.js";
import { may, retell } from "../table.js";

/** An upright phone. On a wider or a shorter screen, turning the layout would gain too little. */
const tallAndNarrow = matchMedia("(max-width: 500px) and (max-aspect-ratio: 27/50)");
tallAndNarrow.addEventListener("change", retell);

/** There, a layout with this many columns to each row has larger tiles when it is turned a quarter. */
const WIDE_SHAPE = 1.5;

/**
 * @typedef {object} Tile
 * @property {string} name
 * @property {number} row
 * @property {number} column
 * @property {number} layer
 * @property {"up" | "down" | "away"} state "down" while another tile lies on it.
 * @property {boolean} free
 * @property {string | null} label
 * @property {string | null} picture
 */

/**
 * @param {HTMLElement} map
 * @param {{ id: string, hint: string[] | null, map: { rows: number, columns: number, places: Tile[] } }} game
 */
export function drawMap(map, { id, hint, map: { rows, columns, places } }) {
  const isTurned = tallAndNarrow.matches && columns / rows > WIDE_SHAPE;
  const whyNotFree = isTurned
    ? tr("That tile is not free. One of its long sides must be open.")
    : tr("That tile is not free. Its left or its right side must be open.");
  map.classList.toggle("is-turned", isTurned);
  redraw(map, [id, isTurned], () => places.map((tile) => blankTile(tile, whyNotFree)));
  map.querySelectorAll("button").forEach((element, index) => {
    show(element, places[index]);
    element.classList.toggle("is-hinted", hint?.includes(places[index].name) ?? false);
  });
}

/**
 * @param {Tile} tile
 * @param {string} whyNotFree
 */
function blankTile({ name, row, column, layer }, whyNotFree) {
  const position = { "--row": row, "--column": column, "--layer": layer, "--diagonal": (row + column) * 2 };
  const onclick = () => pick(name, whyNotFree);
  return button(
    { class: "mahjong-tile", "data-place": name, ...position, onclick },
    spoken(""),
    html("span", { class: "slab" }),
  );
}

/**
 * @param {HTMLButtonElement} element
 * @param {Tile} tile
 */
function show(element, tile) {
  const [words, face] = element.children;
  element.dataset.state = tile.state;
  element.disabled = tile.state !== "up" || !may("play");
  // A tile that has been taken keeps its looks while it fades.
  if (tile.state === "away") return;
  element.classList.toggle("is-free", tile.free);
  element.ariaHidden = String(tile.state === "down");
  showText(words, tile.label && described(tile));
  redraw(face, tile.picture, () => html("img", { src: tile.picture, alt: "", draggable: "false" }));
}

/** @param {Tile} tile */
function described({ label, free, row, column, layer }) {
  const gaps = { tile: String(label), row: Math.floor(row) + 1, column: Math.floor(column) + 1, layer: layer + 1 };
  return free
    ? tr("{tile}, free. Row {row}, column {column}, layer {layer}", gaps)
    : tr("{tile}, not free. Row {row}, column {column}, layer {layer}", gaps);
}
