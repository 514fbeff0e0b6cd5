// Saying a call: to a screen reader always, and aloud as far as this device's listeners want it.

import { byId, html } from "../dom.js";
import { preference } from "../preferences.js";
import { chime, unlockChimes } from "./chimes.js";
import { canSpeak, speak, unlockSpeech } from "./speech.js";
import { inChosenTone } from "./tone.js";

/** Where there is a voice, only these are worth a chime as well. */
const CELEBRATED = ["pair", "result"];

/** The next turn makes a pair or a miss old news, but the table must hear these out. */
const NEVER_CUT = ["foul", "amended", "question", "result"];

let isUnlocked = false;

export const soundAmount = () => preference("sound", "everything");

/** Browsers allow sound only after this has been called during a tap. */
export function unlockSound() {
  unlockChimes();
  if (!isUnlocked) unlockSpeech();
  isUnlocked = true;
}

const isWanted = ({ essential }) => soundAmount() === "everything" || (soundAmount() === "results" && essential);

/** `calls` are the table's announcements, oldest first. */
export function announce(calls, { aloud }) {
  byId("announcer").replaceChildren(...calls.map((call) => html("p", {}, inChosenTone(call))));
  const wanted = aloud && isUnlocked ? calls.filter(isWanted) : [];
  if (!wanted.length) return;
  const { kind } = wanted.at(-1);
  if (!canSpeak() || CELEBRATED.includes(kind)) chime(kind);
  if (canSpeak()) speak(wanted.map((call) => ({ text: inChosenTone(call), mustFinish: NEVER_CUT.includes(call.kind) })));
}
