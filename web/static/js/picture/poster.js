// A result as a picture: the winners on playing cards, on a podium if they have places, and the others listed below.

import { letters, write } from "./lettering.js";
import { colourOf, drawConfetti, drawFelt, drawIcon, drawSlab, outline, PALETTE } from "./scenery.js";

const WIDTH = 1080;
const MIDDLE = WIDTH / 2;
const MARGIN = 70;
const INNER = WIDTH - 2 * MARGIN;
const GAP = 24;

const HEAD_HEIGHT = 230;
const CROWN_HEIGHT = 100;
const CARD = { width: 290, height: 390 };
const CUP_HEIGHT = 280;
const VERDICT_HEIGHT = 200;
const ROW_HEIGHT = 88;
const FOOT_HEIGHT = 110;
const MOST_IN_ONE_COLUMN = 5;

/** For first, second and third. */
const STEPS = [
  { height: 190, top: "#ffd968", foot: "#e0a51f" },
  { height: 135, top: "#eef1f5", foot: "#aeb7c2" },
  { height: 95, top: "#eab384", foot: "#bd7a43" },
];

/** @typedef {import("./lettering.js").Pen} Pen */
/** @typedef {import("./scenery.js").Box} Box */
/** @typedef {{ name: string, colour: string, won: boolean, place: number | null, figure: string, members: string }} Entry */
/**
 * @typedef {object} Poster As web/posters.py gives it.
 * @property {string} title
 * @property {string} day
 * @property {string} subtitle
 * @property {string} headline
 * @property {string | null} note
 * @property {string} unit
 * @property {Entry[]} stage
 * @property {Entry[]} others
 * @property {string | null} more
 */

/** @param {Poster} poster */
export function drawPoster(poster) {
  const { stage, others } = poster;
  const stageHeight = stage.length ? CROWN_HEIGHT + CARD.height + (stepOf(stage[0])?.height ?? 0) : CUP_HEIGHT;
  const floor = HEAD_HEIGHT + stageHeight;
  const listTop = floor + VERDICT_HEIGHT + (poster.note ? 40 : 0);
  const columns = others.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  const listHeight = others.length && Math.ceil(others.length / columns) * ROW_HEIGHT + GAP;
  const height = listTop + listHeight + (poster.more ? 50 : 0) + FOOT_HEIGHT;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const line = { x: MIDDLE, width: INNER, colour: PALETTE.onFelt };
  const aside = { ...line, size: 34, weight: 600, colour: PALETTE.onFeltSoft };

  drawFelt(pen);
  write(pen, named(poster.title), { ...line, y: 112, height: 110, size: 78 });
  write(pen, poster.subtitle, { ...aside, y: 190 });
  drawStage(pen, poster, floor);
  write(pen, poster.headline, { ...line, y: floor + 105, height: 150, size: 62, colour: PALETTE.gold });
  if (poster.note) write(pen, poster.note, { ...aside, y: floor + 195 });
  if (others.length) drawList(pen, others, columns, { x: MARGIN, y: listTop, width: INNER, height: listHeight });
  if (poster.more) write(pen, poster.more, { ...aside, y: listTop + listHeight + 45 });
  write(pen, "pairwatch", { ...aside, y: height - 62, size: 28 });
  return canvas;
}

/** @type {(name: string) => string} It runs in its own direction, whatever the page's is. */
const named = (name) => `\u2068${name}\u2069`;

/** @type {(entry: Entry) => typeof STEPS[0] | undefined} */
const stepOf = ({ place }) => (place ? STEPS[place - 1] : undefined);

/**
 * @param {Pen} pen
 * @param {Poster} poster
 * @param {number} floor
 */
function drawStage(pen, { stage, others, unit }, floor) {
  const winners = [...stage, ...others].filter(({ won }) => won);
  const air = { x: MARGIN - 15, y: HEAD_HEIGHT + 10, width: INNER + 30, height: floor - HEAD_HEIGHT - 30 };
  const colours = [PALETTE.gold, PALETTE.onFelt, ...winners.map(({ colour }) => colourOf(colour).fill)];
  if (winners.length) drawConfetti(pen, air, colours);
  if (!stage.length) drawIcon(pen, winners.length ? "cup" : "cards", { x: MIDDLE, y: floor - 130, size: CUP_HEIGHT });

  // The runner-up stands to the left of a lone winner, as on any podium.
  const order = winners.length === 1 && stage.length > 1 ? [stage[1], stage[0], ...stage.slice(2)] : stage;
  const pitch = Math.min(CARD.width + GAP, (INNER + GAP) / order.length);
  for (const [index, entry] of order.entries()) {
    const fromMiddle = index - (order.length - 1) / 2;
    const step = stepOf(entry);
    const x = MIDDLE + fromMiddle * pitch;
    if (step)
      drawStep(pen, entry, { x: x - pitch / 2 + 4, y: floor - step.height, width: pitch - 8, height: step.height });
    pen.save();
    pen.translate(x, floor - (step ? step.height + 8 : 0) - CARD.height);
    if (!step && order.length === 1) pen.rotate(-0.04);
    drawCard(pen, entry, pitch - GAP, unit);
    pen.restore();
  }
}

/** @type {(pen: Pen, entry: Entry, box: Box) => void} */
function drawStep(pen, { place }, box) {
  const { top, foot } = STEPS[(place ?? 1) - 1];
  const metal = pen.createLinearGradient(0, box.y, 0, box.y + box.height);
  metal.addColorStop(0, top);
  metal.addColorStop(1, foot);
  drawSlab(pen, box, metal);
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  write(pen, String(place), { ...middle, width: box.width, size: box.height * 0.62, colour: PALETTE.ink });
}

/** @type {(pen: Pen, entry: Entry, width: number, unit: string) => void} The pen stands at the middle of its top edge. */
function drawCard(pen, entry, width, unit) {
  const { name, members, figure } = entry;
  drawSlab(pen, { x: -width / 2, y: 0, width, height: CARD.height });
  outline(pen, { x: 10 - width / 2, y: 10, width: width - 20, height: CARD.height - 20 }, 14);
  Object.assign(pen, { strokeStyle: colourOf(entry.colour).fill, lineWidth: 3 });
  pen.stroke();
  if (entry.won) drawIcon(pen, "crown", { x: 0, y: -38, size: 130 });

  const line = { x: 0, width: width - 44, colour: PALETTE.ink };
  const soft = { ...line, size: 24, weight: 600, colour: PALETTE.inkSoft };
  const drop = figure ? 0 : 45;
  drawBadge(pen, entry, { x: 0, y: 80 + drop, radius: 48 });
  write(pen, named(name), { ...line, y: (members ? 175 : 202) + drop, height: members ? 76 : 130, size: 52 });
  if (members) write(pen, members, { ...soft, y: 240 + drop, height: 56 });
  if (!figure) return;
  write(pen, unit, { ...soft, y: 288 });
  write(pen, figure, { ...line, y: 336, size: 62 });
}

/** @type {(pen: Pen, entry: Entry, where: { x: number, y: number, radius: number }) => void} */
function drawBadge(pen, { name, colour }, { x, y, radius }) {
  const { fill, ink } = colourOf(colour);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
  write(pen, letters(name)[0].toUpperCase(), { x, y, width: radius * 1.5, size: radius * 1.1, colour: ink });
}

/** @type {(pen: Pen, entries: Entry[], columns: number, box: Box) => void} */
function drawList(pen, entries, columns, box) {
  drawSlab(pen, box);
  const rows = Math.ceil(entries.length / columns);
  const pitch = box.width / columns;
  const hasMarks = entries.some(({ won, place }) => won || place);
  for (const [index, entry] of entries.entries()) {
    const x = box.x + Math.floor(index / rows) * pitch + GAP;
    const row = { x, y: box.y + GAP / 2 + (index % rows) * ROW_HEIGHT, width: pitch - 2 * GAP, height: ROW_HEIGHT };
    pen.fillStyle = PALETTE.line;
    if (index % rows) pen.fillRect(row.x, row.y - 1, row.width, 2);
    drawRow(pen, entry, row, hasMarks ? 54 : 0);
  }
}

/** @type {(pen: Pen, entry: Entry, row: Box, markWidth: number) => void} The mark is a crown, or a place. */
function drawRow(pen, entry, row, markWidth) {
  const { name, members, figure, won, place } = entry;
  const y = row.y + row.height / 2;
  const mark = { x: row.x + 20, y, size: 46 };
  if (won) drawIcon(pen, "crown", mark);
  else if (place) write(pen, String(place), { ...mark, width: 44, size: 32, colour: PALETTE.inkSoft });
  drawBadge(pen, entry, { x: row.x + markWidth + 27, y, radius: 27 });

  const right = row.x + row.width;
  const left = row.x + markWidth + 68;
  /** @type {import("./lettering.js").TextBox} */
  const line = { x: left, y, width: right - left - (figure ? 90 : 0), size: 38, colour: PALETTE.ink, align: "left" };
  write(pen, named(name), members ? { ...line, y: y - 15, size: 34 } : { ...line, height: row.height - 12 });
  if (members) write(pen, members, { ...line, y: y + 22, size: 23, weight: 600, colour: PALETTE.inkSoft });
  write(pen, figure, { ...line, x: right - 4, width: 78, size: 42, align: "right" });
}
