// The shared symbol of real cards, from a camera or a photo. The cards are outlined, and the answer waits to be asked.

import { snapshot, wait } from "../camera/darkroom.js";
import { lensTrouble, openLens } from "../camera/lens.js";
import { button, byId, fill, redraw, showText } from "../dom.js";
import { tr } from "../i18n.js";
import { request } from "../request.js";
import { choosePhotos, sendable } from "../side-page/files.js";
import { isTableCameraLive, tableId } from "../side-page/table-camera.js";
import { explained } from "../toast.js";
import { keepAwake } from "../wake-lock.js";
import { rims, rings, whereOn } from "./marks.js";

const BETWEEN_LOOKS_MS = 300;
const CAMERAS = { "own-camera": useOwnCamera, "table-camera": useTableCamera };
const PATIENCE = { patienceMs: 60_000 };
const UNSURE = tr(
  "Not sure. This is the best guess, so check it yourselves. A closer picture, without glare, may settle it.",
);

const video = byId("live");
const welcome = byId("finding").textContent;

/** Where pictures come from: `read()` gives a reading, and a camera has the id of its `button`. */
let source = null;
let reading = null;
let trouble = null;
let chosen = [0, 1];
let isRevealed = false;

const readPhoto = (photo) => request("POST", "/api/dobble/shared-symbols", photo, PATIENCE);

function turnTo(next) {
  for (const track of video.srcObject?.getTracks() ?? []) track.stop();
  video.srcObject = null;
  [source, reading, trouble, isRevealed] = [next, null, null, false];
  draw();
}

/** A picture whose answer is showing stays, however the camera moves. */
async function look(from) {
  const outcome = await from.read().catch((error) => ({ error }));
  if (source !== from || isRevealed) return;
  if (outcome.cards?.length !== reading?.cards.length) chosen = [0, 1];
  [reading, trouble] = outcome.error ? [null, explained(outcome.error)] : [outcome, null];
  draw();
}

async function keepLooking(from) {
  keepAwake();
  while (source === from) {
    if (!isRevealed && !document.hidden) await look(from);
    await wait(BETWEEN_LOOKS_MS);
  }
}

async function useOwnCamera() {
  const camera = { button: "own-camera", read: async () => readPhoto(await snapshot(video)) };
  turnTo(camera);
  try {
    const stream = await openLens();
    if (source !== camera) return stream.getTracks().forEach((track) => track.stop());
    video.srcObject = stream;
    await video.play();
    keepLooking(camera);
  } catch (error) {
    if (source !== camera) return;
    turnTo(null);
    trouble = lensTrouble(error);
    draw();
  }
}

function useTableCamera() {
  turnTo({
    button: "table-camera",
    read: () => request("GET", `/api/tables/${tableId}/shared-symbols`, undefined, PATIENCE),
  });
  keepLooking(source);
}

function usePhoto([photo]) {
  turnTo({ read: async () => readPhoto(await sendable(photo)) });
  look(source);
}

function choose(index) {
  if (!chosen.includes(index)) chosen = [chosen[1], index];
  draw();
}

function answerText({ cards, at, sure }) {
  if (!sure) return UNSURE;
  const [here, there] = cards.map((card, side) => whereOn(reading.cards[card], at[side]));
  // Translators: {here} and {there} are such as "at the top left".
  return tr("They do share one. It is marked: {here} of one card, and {there} of the other.", { here, there });
}

function cardButtons([count]) {
  return Array.from({ length: count }, (_, index) => {
    const attributes = { "aria-pressed": String(chosen.includes(index)), "data-key": index };
    return button({ ...attributes, onclick: () => choose(index) }, tr("Card {number}", { number: index + 1 }));
  });
}

function drawPicture(answer) {
  const isLive = Boolean(video.srcObject) && !isRevealed;
  const [width, height] = reading?.size ?? [video.videoWidth, video.videoHeight];
  byId("glass").hidden = !width;
  byId("glass").style.setProperty("--shape", width / height);
  byId("still").hidden = isLive || !reading;
  if (reading && !isLive) byId("still").src = reading.picture;
  byId("marks").setAttribute("viewBox", `0 0 ${width} ${height}`);
  fill(byId("marks"), reading && rims(reading, chosen), answer && rings(answer));
}

function draw() {
  const pair = reading?.shared.find(({ cards }) => cards.every((card) => chosen.includes(card)));
  const answer = isRevealed && pair;
  drawPicture(answer);
  const progress = source ? (reading?.text ?? tr("Looking for the cards…")) : welcome;
  showText(byId("finding"), trouble ?? (answer ? answerText(answer) : progress));
  byId("finding").classList.toggle("trouble", Boolean(trouble || answer?.sure === false));
  redraw(byId("which-cards"), reading?.cards.length > 2 && [reading.cards.length, chosen], cardButtons);
  showText(byId("reveal"), source && (isRevealed ? tr("Hide it") : tr("Show the symbol")));
  byId("reveal").disabled = !pair;
  for (const id of Object.keys(CAMERAS)) byId(id).setAttribute("aria-pressed", source?.button === id);
  byId("own-camera").classList.toggle("gold", !source);
}

for (const [id, use] of Object.entries(CAMERAS)) {
  byId(id).addEventListener("click", () => (source?.button === id ? turnTo(null) : use()));
}
byId("choose-photo").addEventListener("click", () => choosePhotos(usePhoto));
byId("reveal").addEventListener("click", () => {
  isRevealed = !isRevealed;
  draw();
});
video.addEventListener("resize", draw);
isTableCameraLive().then((isLive) => (byId("table-camera").hidden = !isLive));
