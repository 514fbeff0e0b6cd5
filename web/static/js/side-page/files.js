// Choosing files, and getting a photo under the size that the server takes.

import { byId, html } from "../dom.js";
import { tr } from "../i18n.js";
import { Refusal } from "../request.js";

const LARGEST_BYTES = 8_000_000;

/** Along the shorter side. It leaves the server room to crop a photo, and a whole deck's cards large enough to read. */
const SHRUNK_PX = 1600;

/** The input is put in the page, so that it lives until the choice is made. */
export function chooseFiles(onChosen, attributes) {
  const onchange = () => input.files.length > 0 && onChosen([...input.files]);
  const input = html("input", { type: "file", id: "chooser", hidden: true, onchange, ...attributes });
  byId("chooser")?.remove();
  document.body.append(input);
  input.click();
}

export function choosePhotos(onChosen, attributes) {
  chooseFiles(onChosen, { accept: "image/*,.heic,.heif", ...attributes });
}

/** A file that fits goes as it is, since the server reads more kinds than a browser does. */
export async function sendable(file) {
  if (file.size <= LARGEST_BYTES) return file;
  const picture = await createImageBitmap(file).catch(() => {
    throw new Refusal(tr("{name} is too large for this browser to send. Save a smaller copy, or a JPEG.", file));
  });
  const scale = Math.min(1, SHRUNK_PX / Math.min(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * scale));
  const canvas = html("canvas", { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  return new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.92));
}
