// Words for the family, as gettext messages, and how lists and numbers are written. The server's side is i18n/.
// For Babel to find a message, it must be a plain literal, and not stand within a `template` or another `tr(...)`.

const LOCALE = "en-GB";
const GAP = /\{(\w+)\}/g;

const lists = new Intl.ListFormat(LOCALE);
const numbers = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 2, useGrouping: false });
const plurals = new Intl.PluralRules(LOCALE, { maximumFractionDigits: 2 });

/** @typedef {Record<string, string | number>} Gaps */

/**
 * The message with its gaps filled, such as `{player}`. A gap that is not given stays, for `withElements`.
 * @param {string} message
 * @param {Gaps} [gaps]
 */
export function tr(message, gaps = {}) {
  return filled(message, gaps);
}

/**
 * A message that depends on a number, which fills the gap `{count}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Gaps} [gaps]
 */
export function trn(singular, plural, count, gaps = {}) {
  return filled(plurals.select(count) === "one" ? singular : plural, { count, ...gaps });
}

/**
 * A translated message with elements in its gaps, as children for `html`.
 * @param {string} message
 * @param {Record<string, Node>} elements
 */
export function withElements(message, elements) {
  return message.split(GAP).map((part, index) => (index % 2 ? elements[part] : part));
}

/** @type {(things: string[]) => string} Such as "Ann, Ben and Cy". */
export const listed = (things) => lists.format(things);

/** @type {(seconds: number) => string} Such as "2:05". */
export const duration = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** @type {(message: string, gaps: Gaps) => string} */
function filled(message, gaps) {
  return message.replace(GAP, (gap, name) => {
    const value = gaps[name] ?? gap;
    return typeof value === "number" ? numbers.format(value) : value;
  });
}
