// What the camera sees, with the places found drawn over it. There is one viewfinder, which moves from view to view.

import { byId, html, redraw, showText, svg } from "../dom.js";
import { act, may, news, onNews, tableUrl } from "../table.js";
import { isFilming } from "./filming.js";

/** Another device's picture is fetched now and then: a stream of them would hold a connection, and the Wi-Fi. */
const PICTURE_EVERY_MS = 250;

const viewfinder = byId("viewfinder");
const [video, picture] = [byId("own-picture"), byId("far-picture")];
let marks = null;
let picturesFetched = Date.now();

export function moveViewfinderInto(slot) {
  slot.append(viewfinder);
}

/** Outline these (`{ corners, look }`) in place of the grid, or with null go back to the grid. */
export function markInViewfinder(outlines) {
  marks = outlines;
  draw();
}

/** The first flip fixes the places, and gives the game its map. */
const isDealing = () => !news.table.game?.map;

function draw() {
  const { camera, game } = news.table;
  const hasFarPicture = !isFilming() && ["live", "searching"].includes(camera.state);
  video.hidden = !isFilming();
  picture.hidden = !hasFarPicture;
  viewfinder.classList.toggle("is-empty", !isFilming() && !hasFarPicture);
  viewfinder.classList.toggle("is-ready", camera.ready);
  viewfinder.classList.toggle("is-dealing", isDealing());

  const [width, height] =
    isFilming() && video.videoWidth ? [video.videoWidth, video.videoHeight] : (camera.size ?? [16, 9]);
  viewfinder.style.setProperty("--shape", width / height);

  const pointedAt = game?.questions?.[0]?.places ?? game?.waiting?.places ?? [];
  const grid = camera.places.map(({ name, corners }) => ({
    corners,
    look: pointedAt.includes(name) ? "pointed-at" : "place",
  }));
  redraw(byId("outlines"), marks ?? grid, (outlines) => outlines.map(outline));
  showText(byId("camera-text"), camera.text);
  const advice = camera.advice.filter(({ text }) => text !== camera.text);
  redraw(byId("advice"), advice, () => advice.map(({ text }) => html("li", {}, text)));
}

function outline({ corners, look }) {
  return svg("polygon", { class: look, points: corners.join(" ") });
}

function fetchPicture() {
  const isWanted = !picture.hidden && !document.hidden && viewfinder.offsetParent;
  if (isWanted && picture.complete) picture.src = `${tableUrl}/picture?${picturesFetched++}`;
}

function tapPlace(event) {
  if (!may("play") || !isDealing() || marks) return;
  const box = byId("outlines").getBoundingClientRect();
  act("tap-place", { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height });
}

onNews(draw);
for (const change of ["filmingchange", "resize"]) video.addEventListener(change, draw);
byId("outlines").addEventListener("click", tapPlace);
setInterval(fetchPicture, PICTURE_EVERY_MS);
