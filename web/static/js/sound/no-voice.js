// Telling the family why this device only chimes.

import { html } from "../dom.js";
import { tr } from "../i18n.js";
import { prefer, preference } from "../preferences.js";
import { canSpeak, onVoicesListed } from "./speech.js";

/** A browser that has listed no suitable voice after this long is taken to have none. */
const LISTING_MS = 3000;
const SHOWN_FOR_MS = 12_000;

const NO_VOICE = tr("This device has no voice of its own for this language, so it chimes instead.");

/** For the sound sheet, where it always stands. */
export const noVoiceNote = () => !canSpeak() && html("p", { class: "soft no-voice" }, NO_VOICE);

/** Show the reason over the page, once for each language on this device. */
export function explainChimes() {
  const told = `told-of-no-voice-${document.documentElement.lang}`;
  setTimeout(() => {
    if (canSpeak() || preference(told)) return;
    prefer(told, true);
    const note = html("p", { id: "why-chimes", class: "no-voice", role: "status" }, NO_VOICE);
    document.body.prepend(note); // It stands where a toast does, and any toast must cover it.
    setTimeout(() => note.remove(), SHOWN_FOR_MS);
  }, LISTING_MS);
}

onVoicesListed(() => {
  if (canSpeak()) for (const note of document.querySelectorAll(".no-voice")) note.remove();
});
