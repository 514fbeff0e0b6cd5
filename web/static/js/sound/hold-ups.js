// Whatever stops the game is said, once, since the players are looking at the cards.

import { tr } from "../i18n.js";
import { news, onNews, onStreamFailure } from "../table.js";
import { isWanted } from "./announce.js";
import { aside } from "./aside.js";

/** @import { Call } from "./aside.js" */
/** @typedef {(call: Call) => void} Say */

/** A stream that is taken up again sooner than this has held nobody up. */
const BROKEN_MS = 3000;

/** The server speaks every ten seconds. A dropped Wi-Fi raises no error; it only goes quiet. */
const QUIET_MS = 15_000;

const commentary = () => news.table.game?.commentary;
const openQuestion = () => (commentary()?.question ? `${news.table.game.id} ${commentary().question.id}` : null);

/** @type {string | null | undefined} Undefined until the first news, whose question was asked before this page opened. */
let lastQuestion;

/**
 * Follow a question with its answers. One that has waited behind another is asked again when its turn comes.
 * @param {Call[]} calls
 */
export function withQuestion(calls) {
  const question = openQuestion();
  const isNew = question && lastQuestion !== undefined && question !== lastQuestion;
  lastQuestion = question;
  if (!isNew) return calls;
  const { speech, answers } = commentary().question;
  const stands = () => openQuestion() === question;
  const isAsked = calls.some((call) => call.speech.includes(speech));
  return [...calls, ...(isAsked ? [] : [aside(speech, stands, "question")]), aside(answers, stands)];
}

/** @param {Say} say */
export function watchForHoldUps(say) {
  remindOnce(say);
  watchTheConnection(say);
}

/**
 * A hold-up that lasts is said once, however often it comes and goes within one turn.
 * @param {Say} say
 */
function remindOnce(say) {
  const said = new Set();
  let awaited = "";
  let timer = 0;
  const current = () => commentary()?.reminder?.speech ?? "";
  const remind = () => {
    const { game, announcement } = news.table;
    const { speech, told_by } = game.commentary.reminder;
    const occasion = `${game.id} ${game.moment} ${speech}`;
    const isKnown = said.has(occasion) || (announcement?.kind === told_by && isWanted(announcement));
    said.add(occasion);
    if (!isKnown) say(aside(speech, () => current() === speech, "trouble"));
  };
  onNews(() => {
    if (current() === awaited) return;
    awaited = current();
    clearTimeout(timer);
    if (awaited) timer = setTimeout(remind, 1000 * commentary().reminder.after_s);
  });
}

/** @param {Say} say */
function watchTheConnection(say) {
  /** @type {"fine" | "broken" | "said"} */
  let connection = "fine";
  let lastNews = news;
  let timer = 0;
  const tell = () => {
    if (news?.table.phase !== "playing") return;
    connection = "said";
    const speech = tr("I’ve lost the connection to the computer. Please wait a moment.");
    say({ kind: "trouble", speech, essential: true, stands: () => connection === "said" });
  };
  const tellAfter = (/** @type {number} */ delayMs) => {
    clearTimeout(timer);
    timer = setTimeout(tell, delayMs);
  };
  onStreamFailure(() => {
    if (connection !== "fine") return;
    connection = "broken";
    tellAfter(BROKEN_MS);
  });
  onNews(() => {
    if (news === lastNews) return; // The page is only being drawn again.
    const wasSaid = connection === "said";
    [lastNews, connection] = [news, "fine"];
    tellAfter(QUIET_MS);
    if (wasSaid) say(aside(tr("I’m connected to the computer again."), () => connection === "fine", "other"));
  });
}
