// Saying a call: to a screen reader always, and aloud as far as this device's listeners want it.

import { byId, html } from "../dom.js";
import { preference } from "../preferences.js";
import { chime, unlockChimes } from "./chimes.js";
import { canSpeak, speak, unlockSpeech } from "./speech.js";

/** Where there is a voice, only these are worth a chime as well. */
const CELEBRATED = ["pair", "result"];

let isUnlocked = false;

export const soundAmount = () => preference("sound", "everything");

/** Browsers allow sound only after this has been called during a tap. */
export function unlockSound() {
  unlockChimes();
  if (!isUnlocked) unlockSpeech();
  isUnlocked = true;
}

export function announce({ kind, speech, essential }, { aloud = true } = {}) {
  byId("announcer").replaceChildren(html("p", {}, speech));
  const isWanted = soundAmount() === "everything" || (soundAmount() === "results" && essential);
  if (!aloud || !isUnlocked || !isWanted) return;
  if (!canSpeak() || CELEBRATED.includes(kind)) chime(kind);
  if (canSpeak()) speak(speech);
}
