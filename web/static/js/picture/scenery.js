// What a picture is made of, apart from its words: felt, confetti, paper and icons. It is the same by day and by night.

import { html } from "../dom.js";

export const PALETTE = {
  felt: "#1b8058",
  feltEdge: "#0a3f2b",
  onFelt: "#fffdf7",
  onFeltSoft: "#cfe9d9",
  paper: "#fffaef",
  line: "#e6dcc4",
  ink: "#26212e",
  inkSoft: "#5c5665",
  gold: "#ffcb45",
  goldEdge: "#c08a10",
};

const SCRAPS = 90;
const ICON_SIZE = 24;

/** @typedef {import("./lettering.js").Pen} Pen */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** @type {(name: string) => { fill: string, ink: string }} A player's colour, and that of a letter on it. */
export function colourOf(name) {
  const probe = document.body.appendChild(html("i", { class: "badge", "data-colour": name }));
  const { backgroundColor: fill, color: ink } = getComputedStyle(probe);
  probe.remove();
  return { fill, ink };
}

/** @param {Pen} pen */
export function drawFelt(pen) {
  const { width, height } = pen.canvas;
  const light = pen.createRadialGradient(width / 2, height * 0.4, 0, width / 2, height * 0.4, height * 0.8);
  light.addColorStop(0, PALETTE.felt);
  light.addColorStop(1, PALETTE.feltEdge);
  pen.fillStyle = light;
  pen.fillRect(0, 0, width, height);
  outline(pen, { x: 24, y: 24, width: width - 48, height: height - 48 }, 36);
  Object.assign(pen, { strokeStyle: PALETTE.gold, lineWidth: 4 });
  pen.stroke();
}

/**
 * Steps of two irrational sizes spread the scraps evenly, and the same result always gives the same picture.
 * @param {Pen} pen
 * @param {Box} box
 * @param {string[]} colours
 */
export function drawConfetti(pen, box, colours) {
  for (let scrap = 0; scrap < SCRAPS; scrap++) {
    pen.save();
    pen.translate(box.x + ((scrap * 0.7549) % 1) * box.width, box.y + ((scrap * scrap * 0.5698) % 1) * box.height);
    pen.rotate(scrap * 2.4);
    pen.fillStyle = colours[scrap % colours.length];
    pen.fillRect(-9, -4, 12 + (scrap % 4) * 3, 8);
    pen.restore();
  }
}

/**
 * A rounded slab that casts a shadow on the felt.
 * @param {Pen} pen
 * @param {Box} box
 * @param {string | CanvasGradient} fillStyle
 */
export function drawSlab(pen, box, fillStyle = PALETTE.paper) {
  pen.save();
  Object.assign(pen, { fillStyle, shadowColor: "#00000059", shadowBlur: 26, shadowOffsetY: 10 });
  outline(pen, box, 22);
  pen.fill();
  pen.restore();
}

/**
 * One of the page's icons, in gold, about its middle.
 * @param {Pen} pen
 * @param {string} name
 * @param {{ x: number, y: number, size: number }} where
 */
export function drawIcon(pen, name, { x, y, size }) {
  const path = new Path2D(document.querySelector(`#icon-${name} path`)?.getAttribute("d") ?? "");
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / ICON_SIZE, size / ICON_SIZE);
  Object.assign(pen, { fillStyle: PALETTE.gold, strokeStyle: PALETTE.goldEdge, lineWidth: 1, lineJoin: "round" });
  pen.fill(path);
  pen.stroke(path);
  pen.restore();
}

/**
 * By hand, since Safari before 16 has no `roundRect`.
 * @param {Pen} pen
 * @param {Box} box
 * @param {number} radius
 */
export function outline(pen, { x, y, width, height }, radius) {
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.closePath();
}
