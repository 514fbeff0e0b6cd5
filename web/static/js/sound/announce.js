// Saying a call: to a screen reader always, and aloud as far as this device's listeners want it.

import { byId, html } from "../dom.js";
import { preference } from "../preferences.js";
import { chime, unlockChimes } from "./chimes.js";
import { explainChimes } from "./no-voice.js";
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

export const isWanted = ({ essential }) => soundAmount() === "everything" || (soundAmount() === "results" && essential);

/**
 * `calls` are the table's announcements, oldest first, and any asides between them. An aside, such as a card's name,
 * waits its turn and interrupts nothing. Whatever has `stands` is spoken only while that holds.
 */
export function announce(calls, { aloud }) {
  byId("announcer").replaceChildren(...calls.map((call) => html("p", {}, inChosenTone(call))));
  const wanted = aloud && isUnlocked ? calls.filter(isWanted) : [];
  if (!wanted.length) return;
  const kind = wanted.findLast((call) => call.kind)?.kind;
  if (kind && (!canSpeak() || CELEBRATED.includes(kind))) chime(kind);
  if (!canSpeak()) return explainChimes();
  const line = (call) => ({ text: inChosenTone(call), mustFinish: NEVER_CUT.includes(call.kind), stands: call.stands });
  speak(wanted.map(line), { interrupt: wanted.some((call) => !call.isAside) });
}
