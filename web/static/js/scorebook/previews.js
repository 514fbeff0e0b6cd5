// Showing what a change will do to the tournaments and seasons, before it is made.

import { askFirst } from "../dialogs.js";
import { html } from "../dom.js";
import { tr } from "../i18n.js";
import { Refusal, request } from "../request.js";
import { closeSheet } from "../sheet.js";

/** In letters. A longer sentence lists a great many games, and shows only its beginning until it is tapped. */
const LONG_SENTENCE = 240;
const RIGHT_TO_LEFT_WORDS = /([\p{scx=Arabic}\p{scx=Hebrew}]+(?: [\p{scx=Arabic}\p{scx=Hebrew}]+)*)/u;

/** @typedef {{ name: string, consequences: string[] }} Changed */
/** @typedef {{ title: string, consequence?: string, yes?: string }} Question */

/**
 * Or the score after a name in Arabic would run from right to left too, and 3–1 would be shown as 1–3.
 * @param {string} text
 */
const isolated = (text) =>
  text.split(RIGHT_TO_LEFT_WORDS).map((part, index) => (index % 2 ? html("bdi", {}, part) : part));

/** @param {string[]} consequences */
export function sentences(consequences) {
  const folded = (/** @type {string} */ text) => html("details", {}, html("summary", {}, isolated(text)));
  const items = consequences.map((text) => html("li", {}, text.length > LONG_SENTENCE ? folded(text) : isolated(text)));
  return items.length > 0 && html("ul", { class: "consequences" }, items);
}

/** @param {Changed[]} tournaments */
export function inOtherTournaments(tournaments) {
  return tournaments.map(({ name, consequences }) =>
    html("section", {}, html("h3", {}, html("bdi", {}, name)), sentences(consequences)),
  );
}

/**
 * Asks before `work` makes a `change`, unless that touches no tournament and has no `consequence` of its own.
 * @param {object} change as `/api/history/preview` takes it
 * @param {Question} question
 * @param {() => Promise<unknown>} work
 */
export async function changeHistory(change, question, work) {
  const look = () => request("POST", "/api/history/preview", change, { patienceMs: 60_000 });
  const { title, consequence, yes = tr("Yes, go ahead") } = question;

  /** @param {{ consequences: string[], tournaments: Changed[] }} shown */
  const ask = (shown) => {
    const told = [consequence && html("p", {}, consequence), sentences(shown.consequences)];
    askFirst({ title, consequence: [told, inOtherTournaments(shown.tournaments)], yes }, async () => {
      const latest = await look();
      if (wordsOf(latest.tournaments) === wordsOf(shown.tournaments)) return work();
      ask(latest);
      throw new Refusal(tr("The tournament has changed meanwhile. Have a look, then try again."));
    });
  };

  const preview = await look();
  if (consequence || preview.tournaments.length > 0) return ask(preview);
  await work();
  closeSheet();
}

/** @param {Changed[]} tournaments */
const wordsOf = (tournaments) => JSON.stringify(tournaments.map(({ consequences }) => consequences));
