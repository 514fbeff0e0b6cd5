// Names that are typed beside a list of ticks.

import { listed, tr } from "../i18n.js";
import { Refusal, request } from "../request.js";

const LONGEST_NAME = 40;

/** Here a lone "Grandma Jo" is one person, though a tournament's list would make two of her. */
const IS_A_LIST = /[,;\t\n，；、،]/;

/**
 * The names in any kind of list. It passes over headings, but throws a Refusal rather than lose a person.
 * @param {string} typed
 * @returns {Promise<string[]>}
 */
export async function namesIn(typed) {
  const text = typed.trim();
  if (!IS_A_LIST.test(text)) return text ? [text] : [];
  /** @type {{entrants: {name: string}[], duplicates: string[], ignored: string[]}} */
  const { entrants, duplicates, ignored } = await request("POST", "/api/tournaments/names", { text });
  const tooLong = ignored.filter((line) => line.length > LONGEST_NAME);
  if (tooLong.length > 0) throw new Refusal(tr("Not read as a name: {lines}.", { lines: listed(tooLong) }));
  if (duplicates.length > 0) {
    throw new Refusal(tr("Two players are called {player}. Give each a different name.", { player: duplicates[0] }));
  }
  return entrants.map(({ name }) => name);
}
