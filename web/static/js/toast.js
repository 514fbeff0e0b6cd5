// A short message that goes away by itself.

import { byId, html } from "./dom.js";
import { tr } from "./i18n.js";
import { Refusal } from "./request.js";

const SHOWN_FOR_MS = 7000;

export function toast(text) {
  byId("toast")?.remove();
  const message = html("p", { id: "toast", role: "alert" }, text);
  // An open dialog covers everything that is not inside it.
  (document.querySelector("dialog[open]") ?? document.body).append(message);
  setTimeout(() => message.remove(), SHOWN_FOR_MS);
}

/** What to tell the user of a request that failed. */
export function explained(error) {
  if (error instanceof Refusal) return error.message;
  return tr("pairwatch does not answer. Is it still running, and is this device on the Wi-Fi?");
}

export function toastError(error) {
  toast(explained(error));
}
