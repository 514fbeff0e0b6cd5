// Speaking with a voice that lives on this device. The others would send the players' names to a company.

import { bestVoice } from "./voice-choice.js";

/** Chrome can drop what it is given straight after a cancel. */
const AFTER_CANCEL_MS = 60;

/** A browser may never report that a line has ended, and must not fall silent for good. */
const OWED_FOR_MS = 12_000;

const synthesis = window.speechSynthesis;

/** What is being said, and then what waits for it. */
let lines = [];
let nextUp = null;

/** iOS speaks later only if it has first spoken during a tap, and that tap may come before it has listed its voices. */
export function unlockSpeech() {
  if (canSpeak()) synthesis.speak(utterance(" "));
  else if (synthesis?.getVoices().length === 0) synthesis.speak(new SpeechSynthesisUtterance(""));
}

export function canSpeak() {
  return Boolean(localVoice());
}

/** Some browsers list their voices only a while after the page has loaded. */
export function onVoicesListed(listener) {
  if (synthesis) synthesis.onvoiceschanged = listener;
}

/**
 * Say these `{ text, mustFinish, stands }` in order. If they `interrupt`, what was said before is stale by now, unless
 * it must be finished. A line that has `stands` is never interrupted, and lasts only as long as `stands()`.
 */
export function speak(fresh, { interrupt }) {
  const nowMs = Date.now();
  const owed = lines.filter((line) => (!interrupt || line.mustFinish || line.stands) && nowMs - line.sinceMs < OWED_FOR_MS);
  goOnWith([...owed, ...fresh.map((line) => ({ ...line, said: utterance(line.text), sinceMs: nowMs }))]);
}

/** Drop whatever no longer stands, even in mid-word. */
export function dropStale() {
  goOnWith(lines);
}

function goOnWith(next) {
  const [current] = lines;
  lines = next.filter(({ stands }) => stands?.() ?? true);
  if (lines[0] !== current) beginFirstLine();
}

export function hush() {
  lines = [];
  beginFirstLine();
}

function beginFirstLine() {
  const isBusy = synthesis?.speaking || synthesis?.pending;
  const [line] = lines;
  clearTimeout(nextUp);
  if (isBusy) synthesis.cancel();
  if (!line) return;
  line.said.onend = line.said.onerror = () => {
    if (lines[0] !== line) return;
    lines.shift();
    beginFirstLine();
  };
  nextUp = setTimeout(() => synthesis.speak(line.said), isBusy ? AFTER_CANCEL_MS : 0);
}

function utterance(text) {
  const voice = localVoice();
  return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
}

function localVoice() {
  return bestVoice(synthesis?.getVoices() ?? [], document.documentElement.lang, navigator.languages);
}

// The first look makes the browser load its list of voices.
synthesis?.getVoices();
