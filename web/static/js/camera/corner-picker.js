// Four corners on a picture. The first four taps place them, and after that the nearest follows the finger.

import { button, html, svg } from "../dom.js";
import { tr } from "../i18n.js";

/** @typedef {[number, number]} Point Across and down, as fractions of the picture. */

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 0.005;
const STEPS_WITH_SHIFT = 10;

/** @type {Point[]} Where the keyboard finds them. */
const AT_FIRST = [
  [0.25, 0.25],
  [0.75, 0.25],
  [0.75, 0.75],
  [0.25, 0.75],
];

/**
 * @param {string} pictureUrl
 * @param {(corners: Point[] | null) => void} onChange Given null until all four are placed.
 * @returns {HTMLElement}
 */
export function cornerPicker(pictureUrl, onChange) {
  const corners = AT_FIRST.map((point, index) => ({
    point,
    isPlaced: false,
    handle: button({
      class: "corner",
      "aria-label": tr("Corner {number}. The arrow keys move it", { number: index + 1 }),
    }),
  }));
  const outline = svg("polygon");
  const picker = html(
    "div",
    { class: "corner-picker" },
    html("img", { src: pictureUrl, alt: tr("The camera’s view of the table"), draggable: "false" }),
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" }, outline),
    corners.map(({ handle }) => handle),
  );
  let held = corners[0];

  function draw() {
    for (const { point, isPlaced, handle } of corners) {
      Object.assign(handle.style, { left: `${100 * point[0]}%`, top: `${100 * point[1]}%` });
      handle.classList.toggle("is-placed", isPlaced);
    }
    const ring = corners.every(({ isPlaced }) => isPlaced) ? clockwise(corners.map(({ point }) => point)) : null;
    outline.setAttribute("points", ring?.join(" ") ?? "");
    onChange(ring);
  }

  /** @param {Point} point */
  function moveHeldTo([x, y]) {
    Object.assign(held, { point: [withinPicture(x), withinPicture(y)], isPlaced: true });
    draw();
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  function pointOf({ clientX, clientY }) {
    const box = picker.getBoundingClientRect();
    return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  }

  picker.addEventListener("pointerdown", (/** @type {PointerEvent} */ event) => {
    const [x, y] = pointOf(event);
    const away = (/** @type {{ point: Point }} */ { point }) => Math.hypot(point[0] - x, point[1] - y);
    held = corners.find(({ isPlaced }) => !isPlaced) ?? [...corners].sort((a, b) => away(a) - away(b))[0];
    picker.setPointerCapture(event.pointerId);
    moveHeldTo([x, y]);
  });
  picker.addEventListener("pointermove", (/** @type {PointerEvent} */ event) => {
    if (picker.hasPointerCapture(event.pointerId)) moveHeldTo(pointOf(event));
  });
  for (const corner of corners) {
    corner.handle.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = STEP * (event.shiftKey ? STEPS_WITH_SHIFT : 1);
      held = corner;
      moveHeldTo([corner.point[0] + step * arrow[0], corner.point[1] + step * arrow[1]]);
    });
  }
  draw();
  return picker;
}

/** @param {number} fraction */
function withinPicture(fraction) {
  return Math.min(1, Math.max(0, fraction));
}

/** @param {Point[]} points */
function clockwise(points) {
  const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const bearing = (/** @type {Point} */ point) => Math.atan2(point[1] - y, point[0] - x);
  return [...points].sort((a, b) => bearing(a) - bearing(b));
}
