// The table's voice. One screen has it at a time; a screen reader hears the calls on any of them.

import { byId, html, icon, redraw } from "../dom.js";
import { tr } from "../i18n.js";
import { prefer } from "../preferences.js";
import { request } from "../request.js";
import { showSheet } from "../sheet.js";
import { news, onNews, retell, screenId, tableUrl } from "../table.js";
import { toastError } from "../toast.js";
import { keepAwake } from "../wake-lock.js";
import { announce, soundAmount, unlockSound } from "./announce.js";
import { watchForHoldUps, withQuestion } from "./hold-ups.js";
import { namesCards, namingSwitch } from "./naming-switch.js";
import { noVoiceNote } from "./no-voice.js";
import { scoreButton } from "./score.js";
import { dropStale, hush } from "./speech.js";
import { toneSwitch } from "./tone.js";

const AMOUNTS = { everything: tr("Everything"), results: tr("Results and questions only"), silent: tr("Nothing") };
const BUTTON_LABELS = {
  off: tr("Turn on sound"),
  elsewhere: tr("Speak here"),
  everything: tr("Sound"),
  results: tr("Results only"),
  silent: tr("Silent"),
};

let wantsVoice = false;
let lastHeard;

export const hasVoice = () => wantsVoice;

/** Say something now: to a screen reader, and aloud if this screen has the voice. */
export const say = (...calls) => announce(calls, { aloud: wantsVoice });

const commentators = [withQuestion];

/** At every change, `commentator(calls, view)` is given the new calls, if any, and returns them with its own among them. */
export function addCommentator(commentator) {
  commentators.push(commentator);
}

/** A page that was reloaded may still have the voice, but the browser keeps it mute until it is tapped. */
const isSpeaker = () => wantsVoice && news.speaker === screenId;

function takeVoice() {
  wantsVoice = true;
  unlockSound();
  request("PUT", `${tableUrl}/speaker`, { screen: screenId, names_cards: namesCards() }).catch(toastError);
}

function chooseAmount() {
  const choose = (chosen) => {
    prefer("sound", chosen);
    hush();
    drawButton();
  };
  const choices = Object.entries(AMOUNTS).map(([value, label]) => {
    const checked = value === soundAmount();
    const radio = html("input", { type: "radio", name: "sound", checked, onchange: () => choose(value) });
    return html("label", { class: "choice" }, radio, label);
  });
  showSheet(tr("What should the referee say?"), choices, toneSwitch(retell), namingSwitch(takeVoice), scoreButton(say), noVoiceNote());
}

function drawButton() {
  const state = isSpeaker() ? soundAmount() : news.speaker && news.speaker !== screenId ? "elsewhere" : "off";
  byId("sound").classList.toggle("gold", state === "off" && news.table.phase === "playing");
  redraw(byId("sound"), state, () => [
    icon(["everything", "results"].includes(state) ? "sound" : "silent"),
    html("span", {}, BUTTON_LABELS[state]),
  ]);
}

let previousSpeaker = null;

onNews(() => {
  if (news.speaker !== previousSpeaker && news.speaker !== screenId) {
    // Either the server was restarted, and has forgotten us, or another screen has taken over.
    if (news.speaker) wantsVoice = false;
    else if (wantsVoice) takeVoice();
  }
  previousSpeaker = news.speaker;
  drawButton();

  // What was said before this page opened is not said again, nor is what a new stream repeats.
  const said = news.announcements;
  const unheard = lastHeard === undefined ? [] : said.slice(said.findIndex(({ id }) => id === lastHeard) + 1);
  lastHeard = said.at(-1)?.id ?? lastHeard ?? null;
  const calls = commentators.reduce((soFar, commentator) => commentator(soFar, news.table), unheard);
  dropStale();
  if (calls.length) say(...calls);
});

watchForHoldUps(say);

byId("sound").addEventListener("click", () => (isSpeaker() ? chooseAmount() : takeVoice()));

/** Any tap will do to keep the screen on, and to start the sound if no other screen has it. */
function wakeUp() {
  keepAwake();
  if (wantsVoice) unlockSound();
  else if (news && [null, screenId].includes(news.speaker)) takeVoice();
}

// An iPhone does not tell the document of a tap on plain text or on the felt.
for (const part of document.querySelectorAll("header, main")) part.addEventListener("click", wakeUp);
