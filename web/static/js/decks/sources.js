// Where a photo comes from: this device's camera, its files, or the camera that watches the table.

import { askWhich } from "../dialogs.js";
import { button, byId, fill, html, icon, showText } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { closeSheet } from "../sheet.js";
import { choosePhotos, sendable } from "../side-page/files.js";
import { isTableCameraLive, tableId } from "../side-page/table-camera.js";
import { explained } from "../toast.js";
import { addPhoto, allCards, keptIn, lesson } from "./lesson.js";

let hasTableCamera = false;

export async function offerSources() {
  fill(byId("refusals"));
  hasTableCamera = await isTableCameraLive();
  fill(byId("sources"), sources({}));
  if (lesson) showProgress();
}

/** Until some cards are found, getting a photo is the thing to do. */
export function showProgress() {
  const found = allCards().length;
  byId("sources").firstChild?.classList.toggle("gold", found === 0);
  const soFar = trn("{count} card so far. Are there more?", "{count} cards so far. Are there more?", found);
  showText(byId("progress"), found > 0 ? soFar : null);
}

export function retake(photo) {
  const cards = keptIn(photo).length;
  const warning = trn(
    "The new photo replaces {count} card, and your corrections to it.",
    "The new photo replaces {count} cards, and your corrections to them.",
    cards,
  );
  askWhich(tr("Take it again"), cards > 0 && html("p", {}, warning), sources({ replaces: photo.id }));
}

/** A phone's own camera app focuses better, and has more pixels, than a page can get from it. */
function sources(details) {
  const source = (symbol, label, onclick) => button({ onclick }, icon(symbol), label);
  const upload = async (file, { capture }) => addPhoto({ ...details, ...nameOf(file, capture) }, await sendable(file));
  const fromFiles = (attributes) => () =>
    choosePhotos((files) => send(files.map((file) => () => upload(file, attributes))), attributes);
  const fromTable = () => send([() => addPhoto({ ...details, table: tableId })]);
  const isHandheld = matchMedia("(pointer: coarse)").matches;
  return [
    isHandheld && source("phone", tr("Take a photo"), fromFiles({ capture: "environment" })),
    source("picture", tr("Choose photos"), fromFiles({ multiple: !details.replaces })),
    hasTableCamera && source("camera", tr("Use the table’s camera"), fromTable),
  ];
}

/** A phone calls every photo that it has just taken image.jpg, so those are numbered instead. */
const nameOf = (file, isJustTaken) => (isJustTaken ? {} : { file: file.name });

function hold(isBusy) {
  for (const id of ["give-up", "sources", "review", "photos"]) byId(id).inert = isBusy;
}

/** One at a time, so that a file that is refused is named and the rest still go in. */
async function send(jobs) {
  closeSheet();
  fill(byId("refusals"));
  hold(true);
  for (const [done, job] of jobs.entries()) {
    const oneOfMany = tr("Looking at photo {number} of {total}…", { number: done + 1, total: jobs.length });
    showText(byId("progress"), jobs.length > 1 ? oneOfMany : tr("Looking at the photo…"));
    await job().catch((error) => byId("refusals").append(html("p", { class: "trouble" }, explained(error))));
  }
  hold(false);
  showProgress();
  // Being inert has taken the focus from whatever had it.
  byId("sources").firstChild.focus();
}
