// Fitting words of any length and any script into a box on a canvas.

const SHRINK = 0.93;
/** Of the size that was asked for. Below this, it is better to break a long word than to shrink it. */
const SMALLEST = 0.55;
const LINE_HEIGHT = 1.22;

/** A line may end after a space or a hyphen, or anywhere in Chinese and Japanese. */
const PIECES = /[^\s\-\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]*(?:[-\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|$|\s)\s*/gu;

/** @typedef {CanvasRenderingContext2D} Pen */
/**
 * @typedef {object} TextBox
 * @property {number} x The middle, or the edge that the text is aligned to.
 * @property {number} y The middle.
 * @property {number} width
 * @property {number} size
 * @property {string} colour
 * @property {number} [height] With none, there is one line.
 * @property {number} [weight]
 * @property {CanvasTextAlign} [align]
 */

/** @type {(text: string) => string[]} What a reader takes for single letters: a family emoji is one, and so is "कि". */
export const letters = (text) =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment) : [...text];

/**
 * As large as it fits, up to the box's `size`. Nothing is ever cut off.
 * @param {Pen} pen
 * @param {string} text
 * @param {TextBox} box
 */
export function write(pen, text, box) {
  const { lines, size } = fitted(pen, text, box);
  Object.assign(pen, { fillStyle: box.colour, textAlign: box.align ?? "center", textBaseline: "alphabetic" });
  const firstBaseline = box.y + size * 0.35 - ((lines.length - 1) * size * LINE_HEIGHT) / 2;
  for (const [index, line] of lines.entries()) {
    pen.fillText(line, box.x, firstBaseline + index * size * LINE_HEIGHT, box.width);
  }
}

/**
 * It leaves the pen set to the font that it chose.
 * @param {Pen} pen
 * @param {string} text
 * @param {TextBox} box
 */
function fitted(pen, text, { width, height = 0, size: largest, weight = 800 }) {
  const family = getComputedStyle(document.documentElement).fontFamily;
  const fits = (/** @type {string} */ line) => pen.measureText(line.trim()).width <= width;
  const words = text.match(PIECES) ?? [];
  for (let size = largest; ; size *= SHRINK) {
    pen.font = `${weight} ${size}px ${family}`;
    const mayBreakWords = size < largest * SMALLEST;
    const pieces = words.flatMap((word) => (mayBreakWords && !fits(word) ? letters(word) : word));
    const lines = wrapped(pieces, fits);
    const hasRoom = lines.length === 1 || lines.length * size * LINE_HEIGHT <= height;
    if ((hasRoom && lines.every(fits)) || size < 8) return { lines, size };
  }
}

/**
 * @param {string[]} pieces
 * @param {(line: string) => boolean} fits
 */
function wrapped(pieces, fits) {
  const lines = [""];
  for (const piece of pieces.filter(Boolean)) {
    const last = lines.length - 1;
    if (!lines[last] || fits(lines[last] + piece)) lines[last] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}
