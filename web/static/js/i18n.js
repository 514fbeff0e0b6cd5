// Words for the family, as gettext messages, and how lists and numbers are written. The server's side is i18n/.
// For Babel to find a message, it must be a plain literal, and not stand within a `template` or another `tr(...)`.

/**
 * The server puts this part of the reader's catalogue into the page.
 * @type {{locale: string, messages: Record<string, string[]>, formByCount: number[]}}
 */
const { locale, messages, formByCount } = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");
const translations = new Map(Object.entries(messages));

const GAP = /\{(\w+)\}/g;

const lists = new Intl.ListFormat(locale);
const numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 2, useGrouping: false });

/** @typedef {Record<string, string | number>} Gaps */

/**
 * The message with its gaps filled, such as `{player}`. A gap that is not given stays, for `withElements`.
 * @param {string} message
 * @param {Gaps} [gaps]
 */
export function tr(message, gaps = {}) {
  return filled(translations.get(message)?.[0] ?? message, gaps);
}

/**
 * A short message that has several meanings, such as "K". The context tells translators which.
 * @param {string} context
 * @param {string} message
 */
export function trc(context, message) {
  return translations.get(`${context}\x04${message}`)?.[0] ?? message;
}

/**
 * A message that depends on a number, which fills the gap `{count}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Gaps} [gaps]
 */
export function trn(singular, plural, count, gaps = {}) {
  const whole = Number.isInteger(count) ? Math.abs(count) : 2;
  const translation = translations.get(singular)?.[formByCount[whole < 100 ? whole : 100 + (whole % 100)]];
  return filled(translation ?? (count === 1 ? singular : plural), { count, ...gaps });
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

/** @type {(isoDate: string) => string} Such as "4 Mar 2026". */
export const day = (isoDate) =>
  new Date(`${isoDate}T12:00`).toLocaleDateString(locale, { day: "numeric", month: "short", year: "numeric" });

/** @type {(seconds: number) => string} Such as "2:05". */
export const duration = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** @type {(message: string, gaps: Gaps) => string} */
function filled(message, gaps) {
  return message.replace(GAP, (gap, name) => {
    const value = gaps[name] ?? gap;
    return typeof value === "number" ? numbers.format(value) : value;
  });
}
