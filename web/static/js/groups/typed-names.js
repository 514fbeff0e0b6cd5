// Names that are typed beside a list of ticks.

import { listed, tr } from "../i18n.js";
import { request } from "../request.js";
import { toast } from "../toast.js";

/** Here a lone "Grandma Jo" is one person, though a tournament's list would make two of her. */
const IS_A_LIST = /[,;\t\n，；、،]/;

/**
 * The names in any kind of list. The user is told of whatever is left out.
 * @param {string} typed
 * @returns {Promise<string[]>}
 */
export async function namesIn(typed) {
  const text = typed.trim();
  if (!IS_A_LIST.test(text)) return text ? [text] : [];
  /** @type {{entrants: {name: string}[], duplicates: string[], ignored: string[]}} */
  const { entrants, duplicates, ignored } = await request("POST", "/api/tournaments/names", { text });
  const notes = [
    duplicates.length > 0 &&
      tr("Listed twice, and entered once: {names}. If they are two people, add an initial.", {
        names: listed(duplicates),
      }),
    ignored.length > 0 && tr("Not taken for a name: {lines}.", { lines: listed(ignored) }),
  ].filter(Boolean);
  if (notes.length > 0) toast(notes.join(" "));
  return entrants.map(({ name }) => name);
}
