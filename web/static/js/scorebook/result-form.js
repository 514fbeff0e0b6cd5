// The form for a typed result: the pairs that each side found, and the day. A total that does not add up is asked about.

import { askFor, field, option } from "../dialogs.js";
import { fill, html } from "../dom.js";
import { tr, trn } from "../i18n.js";
import { request } from "../request.js";

/** In two decks. */
const MOST_PAIRS = 52;
const COUNT = { type: "number", inputmode: "numeric", min: 0, max: MOST_PAIRS };

/** @typedef {Record<string, number>} BySide */
/** @typedef {{ pairs: BySide, played_on: string, head_starts?: BySide }} Typed */
/** @typedef {{ tournament?: string, game?: string }} Subject With neither, it is a new friendly game. */
/**
 * @typedef {object} Terms
 * @property {string} played_on
 * @property {string} first_day
 * @property {string} last_day
 * @property {number | null} cards Null if the deal is not known.
 * @property {number[]} usual_pairs
 * @property {[string, string][]} ended_seasons The first and last day of each.
 */

/**
 * @param {Subject} subject
 * @returns {Promise<Terms>}
 */
export function termsOf({ tournament = "", game = "" }) {
  return request("GET", `/api/result-form?${new URLSearchParams({ tournament, game })}`);
}

/**
 * A game's own date is always allowed, even if a change of time zone has put it out of range.
 * @param {Terms} terms
 */
export function dayField({ played_on, first_day, last_day }) {
  const [min, , max] = [first_day, played_on, last_day].sort();
  return field(tr("Played on"), { type: "date", name: "played_on", value: played_on, min, max, required: true });
}

/**
 * @param {Subject & { sides: string[], pairs?: BySide, others?: HTMLElement[] }} about
 * `pairs` are those that stand now, and `others` are options for below the form.
 * @param {string} submit
 * @param {(typed: Typed, isInAnEndedSeason: boolean) => Promise<unknown>} work
 */
export async function askForPairs({ sides, pairs = {}, others, ...subject }, submit, work) {
  const terms = await termsOf(subject);
  const isFriendly = !(subject.tournament || subject.game);
  const found = countsFor(sides, (side) => [
    side,
    { required: true, value: Object.hasOwn(pairs, side) && pairs[side] },
  ]);
  const ahead = countsFor(sides, (side) => [tr("Head start for {player}", { player: side }), {}]);
  const headStarts = isFriendly
    ? html("details", {}, html("summary", {}, tr("Somebody had a head start")), ahead.element)
    : html("p", { class: "soft" }, tr("Do not count any head start: pairwatch adds it."));
  const day = dayField(terms);
  const doubt = html("div", { class: "doubt", role: "alert" });
  const typed = () => ({
    pairs: found.read(),
    played_on: day.control.value,
    ...(isFriendly && { head_starts: ahead.read() }),
  });
  const save = () => {
    const { value } = day.control;
    const isInAnEndedSeason = terms.ended_seasons.some(([first, last]) => first <= value && value <= last);
    return work(typed(), isInAnEndedSeason);
  };

  /** @param {HTMLFormElement} form */
  const check = async (form) => {
    const isAsBefore = sides.every((side) => typed().pairs[side] === pairs[side]);
    const question = !isAsBefore && doubtAbout(typed().pairs, terms);
    if (!question) return save();
    const yes = option(tr("Yes, that is right"), () => form.reportValidity() && save());
    fill(doubt, html("p", {}, html("b", {}, question), " ", tr("If not, change the numbers.")), yes);
    doubt.scrollIntoView({ block: "nearest" });
  };
  found.element.addEventListener("input", () => fill(doubt));
  askFor(tr("How many pairs did each find?"), [found.element, doubt, headStarts, day], submit, check, others);
}

/**
 * A field for each side.
 * @param {string[]} sides
 * @param {(side: string) => [string, object]} describe Its label, and its attributes.
 */
function countsFor(sides, describe) {
  const fields = sides.map(describe).map(([label, attributes]) => field(label, { ...COUNT, ...attributes }));
  return {
    element: html("div", { class: "pairs-found" }, fields),
    /** @returns {BySide} */
    read: () => Object.fromEntries(sides.map((side, seat) => [side, fields[seat].control.valueAsNumber || 0])),
  };
}

/**
 * More pairs than a known deal has are not asked about, since the server refuses them.
 * @param {BySide} pairs
 * @param {Terms} terms
 */
function doubtAbout(pairs, { cards, usual_pairs }) {
  const total = Object.values(pairs).reduce((sum, count) => sum + count, 0);
  if (usual_pairs.includes(total) || 2 * total > (cards ?? 2 * MOST_PAIRS)) return null;
  const sum = trn("That makes {count} pair in all.", "That makes {count} pairs in all.", total);
  const question =
    cards === null
      ? trn("Did you play with {count} card?", "Did you play with {count} cards?", 2 * total)
      : trn(
          "The game has {count} pair. Were some cards left over?",
          "The game has {count} pairs. Were some cards left over?",
          cards / 2,
        );
  return `${sum} ${question}`;
}
