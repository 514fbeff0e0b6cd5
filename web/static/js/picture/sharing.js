// Showing the picture of a result, to share or to save.

import { button, html, icon } from "../dom.js";
import { tr } from "../i18n.js";
import { request } from "../request.js";
import { showSheet } from "../sheet.js";
import { toast } from "../toast.js";
import { drawPoster } from "./poster.js";

/** @typedef {import("./poster.js").Poster} Poster */

/**
 * The file is made before the buttons appear, since a browser shares only in the very moment of a tap.
 * @param {{ of: "games" | "tournaments", id: string }} subject
 */
export async function offerPicture({ of, id }) {
  /** @type {Poster} */
  const poster = await request("GET", `/api/${of}/${id}/poster`);
  const address = drawPoster(poster).toDataURL("image/png");
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (byte) => byte.charCodeAt(0));
  const files = [new File([bytes], fileName(poster), { type: "image/png" })];
  const canShare = Boolean(navigator.canShare?.({ files }));
  const saving = { class: canShare ? "button" : "button gold", href: address, download: files[0].name };
  showSheet(
    tr("A picture to send"),
    html("img", { class: "poster", src: address, alt: `${poster.title}. ${poster.headline}` }),
    html(
      "div",
      { class: "row poster-actions" },
      // Translators: a button that sends a picture on, by the phone's own menu.
      canShare && button({ class: "gold", onclick: () => share(files) }, icon("picture"), tr("Share")),
      html("a", saving, icon("save"), tr("Save the picture")),
    ),
  );
}

/** @param {File[]} files */
async function share(files) {
  try {
    await navigator.share({ files });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) toast(tr("This device could not share the picture. Save it instead."));
  }
}

/** @type {(poster: Poster) => string} With nothing that a file system would refuse. */
const fileName = ({ title, day }) => `${[...(title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []), day].join("-")}.png`;
