// What is drawn over a picture of real cards: their rims, their numbers, and the rings round a shared symbol.

import { svg } from "../dom.js";
import { tr } from "../i18n.js";

/** A ring stands a little off its symbol. */
const CLEARANCE = 1.15;

/** How far the middle of a card reaches, as a share of its radius. */
const MIDDLE = 0.3;

const WHERE = [
  [tr("at the top left"), tr("at the top"), tr("at the top right")],
  [tr("on the left"), tr("in the middle"), tr("on the right")],
  [tr("at the bottom left"), tr("at the bottom"), tr("at the bottom right")],
];

export function rims({ cards, size }, chosen) {
  const fontSize = Math.max(...size) / 22;
  return cards.map(({ outline }, index) => {
    const [x, y] = outline.reduce((best, point) => (point[0] + point[1] < best[0] + best[1] ? point : best));
    return [
      svg("polygon", { points: outline.join(" "), class: chosen.includes(index) ? "rim chosen" : "rim" }),
      cards.length > 2 && svg("text", { x, y, "font-size": fontSize }, index + 1),
    ];
  });
}

export function rings({ at, radius, sure }) {
  return at.map(([cx, cy], index) => {
    const circle = { cx, cy, r: CLEARANCE * radius[index] };
    return svg("g", { class: sure ? "ring" : "ring unsure" }, svg("circle", circle), svg("circle", circle));
  });
}

/** Where a point lies on a card, for those who cannot see the ring. */
export function whereOn({ centre, outline }, point) {
  const [column, row] = [0, 1].map((axis) => {
    const reach = Math.max(...outline.map((rim) => rim[axis] - centre[axis]));
    const offset = (point[axis] - centre[axis]) / reach;
    return Math.abs(offset) < MIDDLE ? 1 : 1 + Math.sign(offset);
  });
  return WHERE[row][column];
}
